// Package texture puts users' pictures on the GPU.
package texture

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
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
