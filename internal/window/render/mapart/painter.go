// Package mapart draws the art of a Tiled or LDtk map, at a cost that depends on the view and not on the level.
package mapart

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/physics"
)

// View says what part of the world a picture shows.
type View struct {
	TopLeft physics.Vec // the world's point at the picture's top left corner
	Scale   float64     // the picture's pixels in one tile
	Seconds float64     // drives animated tiles
}

// Painter draws one map.
type Painter struct {
	art      *maps.Art
	layers   []layer
	pictures []*ebiten.Image // in step with art.Tiles; nil draws nothing
	textures texture.Group
	found    []int32 // reused from frame to frame
}

// Close frees the textures.
func (p *Painter) Close() { p.textures.Free() }

// Opaque reports whether the map's background colour hides whatever was drawn before it.
func (p *Painter) Opaque() bool { return p.art.Background.A == math.MaxUint8 }

// DrawBehind draws the background colour, if it is opaque, and the layers that lie behind the entities.
func (p *Painter) DrawBehind(dst *ebiten.Image, v View) {
	if p.Opaque() {
		dst.Fill(p.art.Background)
	}
	for i := range p.art.Behind {
		p.drawLayer(dst, v, &p.layers[i])
	}
}

// DrawFront draws the layers that lie over the entities.
func (p *Painter) DrawFront(dst *ebiten.Image, v View) {
	for i := p.art.Behind; i < len(p.layers); i++ {
		p.drawLayer(dst, v, &p.layers[i])
	}
}

// DrawEntity draws the tile that the entity called name was placed as, and reports whether it has one.
func (p *Painter) DrawEntity(dst *ebiten.Image, v View, name string, pos physics.Vec, body *physics.Body) bool {
	costume, ok := p.art.Costumes[name]
	if !ok {
		return false
	}
	b := p.brush(dst, v, costume.Tint)
	over := body.UpsideDown != costume.UpsideDown
	if over {
		pos.Y += body.Size.Y + costume.Drop
	} else {
		pos.Y -= costume.Drop
	}
	b.shift = b.shift.Add(settled(physics.Vec{X: pos.X, Y: -pos.Y}.Scale(v.Scale)))
	for _, s := range costume.Sprites {
		if over {
			s.Corner.Y, s.Across.Y, s.Down.Y = -s.Corner.Y, -s.Across.Y, -s.Down.Y
		}
		if body.Facing == -costume.Facing {
			s.Corner.X, s.Across.X, s.Down.X = -s.Corner.X, -s.Across.X, -s.Down.X
		}
		b.draw(s)
	}
	return true
}

// brush draws sprites that share a place, a scale and a tint.
type brush struct {
	*Painter
	dst          *ebiten.Image
	origin       physics.Vec // the sprites' point that lands on shift
	scale        physics.Vec // dst's pixels in one of the map's
	shift        physics.Vec // whole pixels, unless scaling is smooth
	tint         [4]float32
	milliseconds int
}

func (p *Painter) brush(dst *ebiten.Image, v View, tint [4]float32) brush {
	camera := settled(physics.Vec{X: v.TopLeft.X, Y: -v.TopLeft.Y}.Scale(v.Scale))
	return brush{
		Painter: p, dst: dst, tint: tint, milliseconds: int(max(v.Seconds, 0) * 1000),
		scale: physics.Vec{X: v.Scale / p.art.TileSize.X, Y: v.Scale / p.art.TileSize.Y},
		shift: axes.Of(dst.Bounds().Min).Sub(camera),
	}
}

// toScreen puts every corner on a whole pixel, whatever the camera does. Neighbours then share their edges exactly,
// so no seam opens and no tile changes its width as the view moves.
func (b *brush) toScreen(p physics.Vec) physics.Vec {
	return round(axes.Times(p.Sub(b.origin), b.scale)).Add(b.shift)
}

// seen returns the part of the sprites' space that dst shows.
func (b *brush) seen() physics.Box {
	back := func(p image.Point) physics.Vec { return axes.Over(axes.Of(p).Sub(b.shift), b.scale).Add(b.origin) }
	bounds := b.dst.Bounds().Inset(-1)
	return physics.Box{Min: back(bounds.Min), Max: back(bounds.Max)}
}

// frame returns the tile that an animated one shows now.
func (b *brush) frame(tile int) int {
	frames := b.art.Tiles[tile].Frames
	if len(frames) == 0 {
		return tile
	}
	now := b.milliseconds % max(frames[len(frames)-1].Until, 1)
	for _, frame := range frames {
		if now < frame.Until {
			return frame.Tile
		}
	}
	return frames[0].Tile
}

func (b *brush) draw(s maps.Sprite) {
	picture := b.pictures[b.frame(s.Cell.Tile())]
	if picture == nil {
		return
	}
	corner := b.toScreen(s.Corner)
	across, down := b.toScreen(s.Corner.Add(s.Across)).Sub(corner), b.toScreen(s.Corner.Add(s.Down)).Sub(corner)
	if s.Cell&maps.FlipX != 0 {
		corner, across = corner.Add(across), across.Scale(-1)
	}
	if s.Cell&maps.FlipY != 0 {
		corner, down = corner.Add(down), down.Scale(-1)
	}
	if s.Cell&maps.FlipDiagonal != 0 {
		across, down = down, across
	}
	size := axes.Of(picture.Bounds().Size())
	options := ebiten.DrawImageOptions{}
	for row, values := range [2][3]float64{
		{across.X / size.X, down.X / size.Y, corner.X},
		{across.Y / size.X, down.Y / size.Y, corner.Y},
	} {
		for column, value := range values {
			options.GeoM.SetElement(row, column, value)
		}
	}
	options.ColorScale.Scale(b.tint[0], b.tint[1], b.tint[2], 1)
	options.ColorScale.ScaleAlpha(b.tint[3] * s.Alpha)
	texture.Draw(b.dst, picture, &options, texture.Blends(max(across.Len()/size.X, down.Len()/size.Y)))
}

// settled returns a shift in pixels as it is drawn.
func settled(v physics.Vec) physics.Vec {
	if display.Smooth {
		const steps = 64 // few enough that sums stay exact
		return round(v.Scale(steps)).Scale(1.0 / steps)
	}
	return round(v)
}

// round sends halves the same way on both sides of zero, and forgives the rounding error in a sum.
func round(v physics.Vec) physics.Vec {
	const half = 0.5 + 1e-6
	return physics.Vec{X: math.Floor(v.X + half), Y: math.Floor(v.Y + half)}
}
