package plot

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/ledge-engine/ledge/internal/content/font"
	"github.com/ledge-engine/ledge/physics"
)

const (
	margin      = 28
	longestSide = 4096
	leastWidth  = 260 // for the caption
	// sky is the pixels over a level, whose top is open to jumps.
	sky = 100
)

// canvas is an image that is drawn on in tiles.
type canvas struct {
	image         *image.RGBA
	columns, rows int
	scale         float64
}

func newCanvas(columns, rows int) canvas {
	longer := float64(max(columns, rows, 1))
	c := canvas{columns: columns, rows: rows, scale: min(longestSide/longer, 16)}
	if longer <= 32 {
		c.scale = 24
	}
	c.image = image.NewRGBA(image.Rect(0, 0, max(int(float64(columns)*c.scale)+2*margin, leastWidth), int(float64(rows)*c.scale)+sky+margin))
	draw.Draw(c.image, c.image.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	return c
}

// pixel returns where a point lands. One far outside is brought near, so that a line to it is short.
func (c *canvas) pixel(at physics.Vec) image.Point {
	near := func(x float64) int { return int(math.Round(min(max(x*c.scale, -2*sky), longestSide+leastWidth))) }
	return image.Pt(margin+near(at.X), sky+near(float64(c.rows)-at.Y))
}

// paint colours the pixels in box that covers picks, by their place in the level and their colour so far.
func (c *canvas) paint(box physics.Box, covers func(at physics.Vec, was color.RGBA) bool, colour color.RGBA) {
	low, high := c.pixel(box.Min), c.pixel(box.Max)
	for y := high.Y; y < low.Y; y++ {
		for x := low.X; x < high.X; x++ {
			at := physics.Vec{X: (float64(x-margin) + 0.5) / c.scale, Y: float64(c.rows) - (float64(y-sky)+0.5)/c.scale}
			if covers(at, c.image.RGBAAt(x, y)) {
				c.image.SetRGBA(x, y, colour)
			}
		}
	}
}

func (c *canvas) line(from, to physics.Vec, colour color.RGBA) {
	a, way := c.pixel(from), c.pixel(to).Sub(c.pixel(from))
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	for i := range steps + 1 {
		at := a.Add(way.Mul(i).Div(steps))
		c.image.SetRGBA(at.X, at.Y, colour)
	}
}

func (c *canvas) outline(box physics.Box, colour color.RGBA) {
	corners := [...]physics.Vec{box.Min, {X: box.Max.X, Y: box.Min.Y}, box.Max, {X: box.Min.X, Y: box.Max.Y}}
	for i, corner := range corners {
		c.line(corner, corners[(i+1)%len(corners)], colour)
	}
}

func (c *canvas) dot(at physics.Vec, radius int, colour color.RGBA) {
	middle := c.pixel(at)
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if x*x+y*y <= radius*radius+radius/2 {
				c.image.SetRGBA(middle.X+x, middle.Y+y, colour)
			}
		}
	}
}

func (c *canvas) label(text string, at image.Point, colour color.RGBA) {
	font.Each(text, func(g *font.Glyph, cell image.Point) {
		for _, d := range g.Dots {
			c.image.SetRGBA(at.X+cell.X+d.X, at.Y+cell.Y+d.Y, colour)
		}
	})
}
