package shell

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/touch"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// mouseRest is how long the pause button stays in a level after the mouse has stopped.
const mouseRest = 2 * time.Second

// Chip is a button that stands for a key, so that the mouse or a finger alone can work any screen.
type Chip struct {
	label   string
	Area    image.Rectangle
	presses controls.Set
}

// The chips that screens share.
var (
	BackChip    = Chip{"◀ Back", ui.Box(render.Width-76, 6, 70, 30), controls.SetOf(controls.Back)}
	confirmChip = Chip{"OK", ui.Box(render.Width-76, 48, 70, 30), controls.SetOf(controls.Confirm)}
	PauseChip   = Chip{"Pause", ui.Box(render.Width-62, 28, 56, 22), controls.SetOf(controls.Pause)}
)

// pointing is what the game keeps of the mouse and fingers from frame to frame.
type pointing struct {
	cursor image.Point
	rested time.Duration
	// hinted are the hints that were last drawn, on the screen hintedOn.
	hinted   []Chip
	hintedOn Screen
}

// chips returns the buttons that lie over the screen now. One that wants any but Back has a method Chips.
func (g *Shell) chips() []Chip {
	if g.Mapper.Pointing == controls.NoPointer {
		return nil
	}
	if s, ok := g.Screen.(interface{ Chips() []Chip }); ok {
		return s.Chips()
	}
	return []Chip{BackChip}
}

// MouseMoved reports whether the mouse is in use, and hasn't come to rest.
func (g *Shell) MouseMoved() bool {
	return g.Mapper.Pointing == controls.Mouse && g.pointing.rested < mouseRest
}

// Hovers reports whether the mouse is over an area.
func (g *Shell) Hovers(area image.Rectangle) bool {
	return g.Mapper.Pointing == controls.Mouse && g.pointing.cursor.In(area)
}

// Point turns a click on a chip or a hint into the press that it stands for.
func (g *Shell) Point(f *controls.Frame, dt time.Duration) {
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
	press := func(c Chip, area image.Rectangle) {
		if f.Clicked && c.presses != 0 && f.Cursor.In(area) {
			f.Pressed, f.Repeated = f.Pressed|c.presses, f.Repeated|c.presses
			f.Clicked, f.Grabbed = false, false
		}
	}
	for _, c := range g.chips() {
		press(c, c.Area.Inset(-slop))
	}
	if p.hintedOn == g.Screen {
		for _, c := range p.hinted {
			press(c, c.Area)
		}
	}
}

// Hints draws the strip along the bottom. Its keys take clicks, and a player who has only fingers is shown none.
func (g *Shell) Hints(dst *ebiten.Image, note string, hints ...ui.Hint) {
	if g.Mapper.Pointing == controls.Finger {
		hints = nil
	}
	p := &g.pointing
	p.hinted, p.hintedOn = p.hinted[:0], g.Screen
	for i, area := range ui.Hints(dst, note, hints...) {
		p.hinted = append(p.hinted, Chip{Area: area, presses: hints[i].Presses})
	}
}

// DrawChips draws them over the screen.
func (g *Shell) DrawChips(dst *ebiten.Image) {
	for _, c := range g.chips() {
		ink := ui.Paper
		ui.Rounded(dst, c.Area, 3, ui.Ink)
		ui.Rounded(dst, c.Area.Inset(1), 2, ui.Slate)
		if g.Hovers(c.Area) {
			ui.Plate(dst, c.Area.Inset(1))
			ink = ui.Ink
		}
		middle := c.Area.Min.Add(c.Area.Max).Div(2)
		text.Draw(dst, c.label, middle.X, middle.Y-text.LineHeight/2-1, text.Style{Color: ink, Align: text.Centre})
	}
}

// TouchControls returns the on-screen controls of some actions.
func (g *Shell) TouchControls(actions ...controls.Action) touch.Offer {
	offer := touch.Offer{Size: g.Settings.TouchSize}
	for _, a := range actions {
		offer.Actions = append(offer.Actions, touch.Control{Action: a, Label: g.Settings.Bindings.TouchLabel(a)})
	}
	return offer
}
