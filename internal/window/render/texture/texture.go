// Package texture puts users' pictures on the GPU.
package texture

import (
	"fmt"
	"hash/maphash"
	"image"
	"image/draw"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
)

// LongestSide returns the most that the device allows, or 0 before the game starts. Tests replace it, as their
// device allows more than any file may have.
var LongestSide = ebiten.MaxImageSize

// Pixels is a picture in the form that the GPU takes.
type Pixels struct {
	key
	// rgba is dropped once it is in a texture.
	rgba *image.RGBA
}

// key is the same for pictures that look the same.
type key struct {
	size image.Point
	hash uint64
}

type texture struct {
	*ebiten.Image
	users int
}

var (
	seed = maphash.MakeSeed()
	// textures are shared, so that a reload uploads only what has changed, and rooms with one tileset have one copy.
	textures = map[key]*texture{}
	mutex    sync.Mutex
)

// Ready does the slow part of an upload, on any goroutine.
func Ready(img image.Image) *Pixels {
	rgba := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(rgba, rgba.Rect, img, img.Bounds().Min, draw.Src)
	return &Pixels{key{rgba.Rect.Max, maphash.Bytes(seed, rgba.Pix)}, rgba}
}

// Group is some textures that are freed together. Nothing may draw on one.
type Group struct {
	keys []key
	// Uploaded counts the pixels of those that were new.
	Uploaded int
}

// Add returns the texture of p, which must be in no group that has been freed. One that is too large for the device is an
// error, as Ebitengine would panic on drawing it.
func (g *Group) Add(p *Pixels) (*ebiten.Image, error) {
	if longest := LongestSide(); longest > 0 && max(p.size.X, p.size.Y) > longest {
		return nil, fmt.Errorf("this image is %d × %d, past this device's limit of %d pixels a side; make it smaller",
			p.size.X, p.size.Y, longest)
	}
	return g.AddSmall(p), nil
}

// AddSmall is [Group.Add] for a picture that fits any device.
func (g *Group) AddSmall(p *Pixels) *ebiten.Image {
	mutex.Lock()
	defer mutex.Unlock()
	if textures[p.key] == nil {
		textures[p.key] = &texture{Image: ebiten.NewImageFromImage(p.rgba)}
		g.Uploaded += p.size.X * p.size.Y
	}
	g.keys, p.rgba = append(g.keys, p.key), nil
	textures[p.key].users++
	return textures[p.key].Image
}

// Free empties the group, and frees the textures that are in no other.
func (g *Group) Free() {
	mutex.Lock()
	defer mutex.Unlock()
	for _, k := range g.keys {
		if textures[k].users--; textures[k].users == 0 {
			textures[k].Deallocate()
			delete(textures, k)
		}
	}
	g.keys = nil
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
