package screens

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// mouseRest is how long the pause button stays in a level after the mouse has stopped.
const mouseRest = 2 * time.Second

// chip is a button that stands for a key, so that the mouse or a finger alone can work any screen.
type chip struct {
	label   string
	area    image.Rectangle
	presses controls.Set
}

var (
	backChip    = chip{"◀ Back", ui.Box(render.Width-76, 6, 70, 30), controls.SetOf(controls.Back)}
	confirmChip = chip{"OK", ui.Box(render.Width-76, 48, 70, 30), controls.SetOf(controls.Confirm)}
	pauseChip   = chip{"Pause", ui.Box(render.Width-62, 28, 56, 22), controls.SetOf(controls.Pause)}
)

// pointing is what the game keeps of the mouse and fingers from frame to frame.
type pointing struct {
	cursor image.Point
	rested time.Duration
	// hinted are the hints that were last drawn, on the screen hintedOn.
	hinted   []chip
	hintedOn screen
}

// chips returns the buttons that lie over the screen now.
func (g *game) chips() []chip {
	if g.mapper.Pointing == controls.NoPointer {
		return nil
	}
	switch s := g.screen.(type) {
	case *titleScreen:
		return nil
	case *playScreen:
		if g.mapper.Pointing == controls.Mouse && g.pointing.rested < mouseRest && !g.Debug && g.views.Has(pauseName) {
			return []chip{pauseChip}
		}
		return nil
	case *customScreen:
		return s.chips()
	}
	return []chip{backChip}
}

// point turns a click on a chip or a hint into the press that it stands for.
func (g *game) point(f *controls.Frame, dt time.Duration) {
	const slop = 6
	p := &g.pointing
	p.cursor = f.Cursor
	p.rested += dt
	if f.Clicked || f.Moved != (image.Point{}) {
		p.rested = 0
	}
	if !f.Clicked {
		return
	}
	press := func(c chip, area image.Rectangle) {
		if f.Clicked && c.presses != 0 && f.Cursor.In(area) {
			f.Pressed, f.Repeated = f.Pressed|c.presses, f.Repeated|c.presses
			f.Clicked, f.Grabbed = false, false
		}
	}
	for _, c := range g.chips() {
		press(c, c.area.Inset(-slop))
	}
	if p.hintedOn == g.screen {
		for _, c := range p.hinted {
			press(c, c.area)
		}
	}
}

// hints draws the strip along the bottom. Its keys take clicks, and a player who has only fingers is shown none.
func (g *game) hints(dst *ebiten.Image, note string, hints ...ui.Hint) {
	if g.mapper.Pointing == controls.Finger {
		hints = nil
	}
	p := &g.pointing
	p.hinted, p.hintedOn = p.hinted[:0], g.screen
	for i, area := range ui.Hints(dst, note, hints...) {
		p.hinted = append(p.hinted, chip{area: area, presses: hints[i].Presses})
	}
}

func (g *game) drawChips(dst *ebiten.Image) {
	for _, c := range g.chips() {
		ink := ui.Paper
		ui.Rounded(dst, c.area, 3, ui.Ink)
		ui.Rounded(dst, c.area.Inset(1), 2, ui.Slate)
		if g.mapper.Pointing == controls.Mouse && g.pointing.cursor.In(c.area) {
			ui.Plate(dst, c.area.Inset(1))
			ink = ui.Ink
		}
		middle := c.area.Min.Add(c.area.Max).Div(2)
		text.Draw(dst, c.label, middle.X, middle.Y-text.LineHeight/2-1, text.Style{Color: ink, Align: text.Centre})
	}
}
