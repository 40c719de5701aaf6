package render

import (
	"fmt"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/world"
)

// drawWiring joins what acts on what. A wire is green while its variable is set.
func (f *Shot) drawWiring() {
	for _, e := range f.near {
		if hold := components.Attached.Get(e.Entity); hold != nil {
			f.drawWire(f.world.Find(hold.Parent), e.Entity, "", grey)
		}
	}
	if f.stage.Wires != nil {
		for _, wire := range f.stage.Wires() {
			f.drawWire(f.world.Find(wire.From), f.world.Find(wire.To), wire.Name, found(world.Variable(wire.Name).Get(f.world) > 0))
		}
	}
	f.drawVariables()
}

func (f *Shot) drawWire(from, to *world.Entity, label string, c color.RGBA) {
	if from == nil || to == nil {
		return
	}
	a, b := f.onScreen(from.Body.Centre()), f.onScreen(to.Body.Centre())
	if !image.Rect(a.X, a.Y, b.X, b.Y).Inset(-1).Overlaps(screenBounds()) {
		return
	}
	vector.StrokeLine(f.dst, float32(a.X), float32(a.Y), float32(b.X), float32(b.Y), 1, c, false)
	fill(f.dst, image.Rectangle{Min: b, Max: b}.Inset(-2), c)
	over := display.Point(a.Sub(image.Pt(0, 2*display.Tile)))
	text.Draw(f.dst, label, over.X, over.Y, text.Style{Color: c, Outline: ink, Align: text.Centre})
}

// drawVariables lists those that aren't 0, from the bottom left corner up.
func (f *Shot) drawVariables() {
	const most = 12
	row := 0
	for name, value := range f.world.Variables() {
		row++
		line := fmt.Sprintf("%s %d", name, value)
		if row > most {
			line = "…"
		}
		text.Draw(f.dst, line, 4, display.Height-24-row*rowHeight, text.Style{Color: green, Outline: ink})
		if row > most {
			return
		}
	}
}
