package shell

import (
	"cmp"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
)

// mouseRest is how long the pause button stays in a level after the mouse has stopped.
const mouseRest = 2 * time.Second

// chipMargin is the pixels around a chip.
const chipMargin = 3

// Chip is a button that stands for a key, so that the mouse or a finger alone can work any screen.
type Chip struct {
	label   string
	presses controls.Set
	// area is given by [Shell.chips], if it is empty.
	area image.Rectangle
}

// The chips that screens share.
var (
	BackChip    = Chip{label: lang.Mark("◀ Back"), presses: controls.SetOf(controls.Back)}
	confirmChip = Chip{label: lang.Mark("OK"), presses: controls.SetOf(controls.Confirm)}
)

// PauseChip lies under the HUD's clock.
func PauseChip() Chip {
	return Chip{lang.Mark("Pause"), controls.SetOf(controls.Pause), ui.Box(display.Width-62, 28, 56, 22)}
}

// chipArea returns a place in the column of chips at the top right.
func (g *Shell) chipArea(n int) image.Rectangle {
	width, height := max(g.Finger(), 62), max(g.Finger(), ui.Down(18, 30))
	return ui.Box(display.Width-chipMargin-width, chipMargin+n*(height+2*chipMargin), width, height)
}

// pointing is what the game keeps of the mouse and fingers from frame to frame.
type pointing struct {
	// cursor is in points, and within is the pixel of that point that the mouse is on.
	cursor, within image.Point
	rested         time.Duration
	// deaf is the time left in which a click is taken for the rest of a double one.
	deaf time.Duration
	// hinted are the hints that were last drawn, on the screen hintedOn.
	hinted   []Chip
	hintedOn Screen
}

// chips returns the buttons that lie over the screen now. One that wants any but Back has a method Chips.
func (g *Shell) chips() []Chip {
	if g.Mapper.Pointing == controls.NoPointer {
		return nil
	}
	chips := []Chip{BackChip}
	if s, ok := g.Screen.(interface{ Chips() []Chip }); ok {
		chips = s.Chips()
	}
	for i := range chips {
		chips[i].area = cmp.Or(chips[i].area, g.chipArea(i))
	}
	return chips
}

// MouseMoved reports whether the mouse is in use, and hasn't come to rest.
func (g *Shell) MouseMoved() bool {
	return g.Mapper.Pointing == controls.Mouse && g.pointing.rested < mouseRest
}

// Hovers reports whether the mouse is over an area.
func (g *Shell) Hovers(area image.Rectangle) bool {
	return g.Mapper.Pointing == controls.Mouse && g.pointing.cursor.In(area)
}

// InPoints has the mouse count as the menus do.
func (g *Shell) InPoints(d *controls.Devices) {
	point := display.Point(d.Cursor)
	g.pointing.within, d.Cursor = d.Cursor.Sub(display.Pixel(point)), point
}

// PixelAt returns the pixel that the mouse or a finger is on.
func (g *Shell) PixelAt(f controls.Frame) image.Point {
	return display.Pixel(f.Cursor).Add(g.pointing.within)
}

// Point turns a click on a chip or a hint into the press that it stands for.
func (g *Shell) Point(f *controls.Frame, dt time.Duration) {
	p := &g.pointing
	p.cursor = f.Cursor
	p.rested += dt
	if f.Clicked || f.Moved != (image.Point{}) {
		p.rested = 0
	}
	if p.deaf = max(p.deaf-dt, 0); p.deaf > 0 {
		f.Clicked, f.Grabbed, f.Moved = false, false, image.Point{}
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
		press(c, c.area.Inset(-chipMargin))
	}
	if p.hintedOn == g.Screen {
		for _, c := range p.hinted {
			press(c, c.area)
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
		p.hinted = append(p.hinted, Chip{area: area, presses: hints[i].Presses})
	}
}

// DrawChips draws them over the screen.
func (g *Shell) DrawChips(dst *ebiten.Image) {
	for _, c := range g.chips() {
		ink := ui.Paper
		display.Note(display.Board, c.area, "")
		ui.Rounded(dst, c.area, 3, ui.Ink)
		ui.Rounded(dst, c.area.Inset(1), 2, ui.Slate)
		if g.Hovers(c.area) {
			ui.Plate(dst, c.area.Inset(1))
			ink = ui.Ink
		}
		style := text.Style{Color: ink, Scale: c.area.Dy() / 36, Align: text.Centre}
		ui.Write(dst, lang.Text(c.label), c.area.Inset(2).Sub(image.Pt(0, 1)), style)
	}
}
