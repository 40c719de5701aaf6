package live

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/view"
)

// Sizes, in points.
const (
	widestLabel = 180
	pinRadius   = 9
	rowHeight   = 14
	margin      = 4
	// mostLabels bounds the cost of a screen full of gems, whose labels would only cover one another.
	mostLabels = 12
)

// Draw draws what has been found in the room that is in play, and two rows of words that end at the pixel row bottom.
// key is the name of the one that hides it all.
func (o *Overlay) Draw(f *view.Frame, key string, bottom int) {
	if o.shown == nil {
		return
	}
	room, found := o.shown.Level().Room, o.audit.latest()
	var arcs sketch
	if o.stood != nil && o.stood.room == room {
		arcs = o.arcs.latest()
	}
	if found.rooms[room] != nil {
		found.rooms[room].draw(f)
	}
	arcs.draw(f)

	status := word{o.Status(), ui.Paper}
	if found.worrying || o.audit.failed() {
		status.colour = ui.Gold
	}
	drawRow(f, bottom-rowHeight, status)
	drawRow(f, bottom-2*rowHeight, append(arcs.legend(), word{"Click to stand. " + key + " hides.", ui.Mist})...)
}

// Status says in a line what the audit has found, and what it is doing.
func (o *Overlay) Status() string {
	found := o.audit.latest()
	switch {
	case o.audit.failed():
		found.doing = "stopped by a panic"
	case found.doing != "" || found.found == "":
		found.doing += "…"
	}
	return "Audit: " + strings.Trim(found.found+", "+found.doing, ", ")
}

func (s *sketch) draw(f *view.Frame) {
	visible := f.Visible().Grown(1)
	shows := func(a, b physics.Vec) bool {
		return visible.Overlaps(physics.Box{Min: a, Max: a}.Union(physics.Box{Min: b, Max: b}))
	}
	for _, box := range s.tints {
		if visible.Overlaps(box) {
			f.Box(box, ui.Faded(trapInk.colour, 0.4))
		}
	}
	// A dark edge keeps a line clear against any sky.
	for _, l := range s.lines {
		if shows(l.from, l.to) {
			f.Line(l.from, l.to, l.ink.width+2, ui.Faded(ui.Ink, 0.45))
		}
	}
	for _, l := range s.lines {
		if shows(l.from, l.to) {
			f.Line(l.from, l.to, l.ink.width, l.ink.colour)
		}
	}
	for _, e := range s.ends {
		e.draw(f)
	}
	var labels []image.Rectangle
	for _, p := range s.pins {
		if shows(p.at, p.at) {
			labels = p.draw(f, labels)
		}
	}
}

func (e end) draw(f *view.Frame) {
	if !e.fatal {
		f.Fill(image.Rect(-2, -2, 2, 2).Add(f.Pixel(e.at)), e.ink.colour)
		return
	}
	for _, arm := range [...]physics.Vec{{X: 0.25, Y: 0.25}, {X: -0.25, Y: 0.25}} {
		f.Line(e.at.Sub(arm), e.at.Add(arm), 2, ui.Coral)
	}
}

// draw puts the label above any of those taken that it would cover, and returns them with its own.
func (p pin) draw(f *view.Frame, taken []image.Rectangle) []image.Rectangle {
	at := f.Pixel(p.at)
	pin := display.Pixels(image.Rectangle{at, at}.Inset(-pinRadius))
	vector.StrokeRect(f.Screen, float32(pin.Min.X), float32(pin.Min.Y), float32(pin.Dx()), float32(pin.Dy()), 2, p.ink.colour, false)
	if len(taken) == mostLabels {
		return taken
	}
	label := ui.Fit(p.label, widestLabel)
	width := text.Width(label) + 2*margin
	box := ui.Box(max(min(at.X-width/2, display.Width-width), 0), max(at.Y-pinRadius-2-rowHeight, 0), width, rowHeight)
	for slices.ContainsFunc(taken, box.Overlaps) {
		box = box.Sub(image.Pt(0, rowHeight))
	}
	f.Fill(box, ui.Faded(ui.Ink, 0.8))
	f.Text(label, box.Min.Add(image.Pt(margin, 1)), view.TextStyle{Color: p.ink.colour})
	return append(taken, box)
}

// legend names the kinds of arc that are shown.
func (s *sketch) legend() (words []word) {
	for _, e := range slices.Backward(s.ends) {
		name := word{e.ink.name, e.ink.colour}
		if !slices.Contains(words, name) {
			words = append(words, name)
		}
	}
	return words
}

type word struct {
	text   string
	colour color.RGBA
}

// drawRow writes words side by side, against the right of the screen.
func drawRow(f *view.Frame, top int, words ...word) {
	right := display.Width
	for _, w := range slices.Backward(words) {
		fitted := ui.Fit(w.text, right-2*margin)
		left := right - text.Width(fitted) - 2*margin
		f.Fill(image.Rect(left, top, right, top+rowHeight), ui.Faded(ui.Ink, 0.8))
		f.Text(fitted, image.Pt(left+margin, top+1), view.TextStyle{Color: w.colour})
		right = left
	}
}
