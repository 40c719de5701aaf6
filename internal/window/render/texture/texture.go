// Package texture puts users' pictures on the GPU.
package texture

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
)

// LongestSide returns the most that the device allows, or 0 before the game starts. Tests replace it, as their
// device allows more than any file may have.
var LongestSide = ebiten.MaxImageSize

// New uploads img. One that is too large for the device is an error, as Ebitengine would panic on drawing it.
func New(img image.Image) (*ebiten.Image, error) {
	size, longest := img.Bounds().Size(), LongestSide()
	if longest > 0 && max(size.X, size.Y) > longest {
		return nil, fmt.Errorf("this image is %d × %d, past this device's limit of %d pixels a side; make it smaller",
			size.X, size.Y, longest)
	}
	return ebiten.NewImageFromImage(img), nil
}

// Canvas returns an image the size of the frame: old if that is one, and else a new one in its place.
func Canvas(old *ebiten.Image) *ebiten.Image {
	if old != nil && old.Bounds().Size() == display.Frame {
		return old
	} else if old != nil {
		old.Deallocate()
	}
	return ebiten.NewImage(display.Frame.X, display.Frame.Y)
}
