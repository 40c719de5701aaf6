package hud

import (
	"image"
	"strings"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

const (
	dialogueWidth, dialogueMargin = 400, 10
	// dialogueLines and dialogueBytes keep a page that is far too long on the screen, and quick to wrap.
	dialogueLines, dialogueBytes = 14, 4000
)

// dialogue is the box of what is being said, with any choices under it.
func dialogue(f *view.Frame) view.Widget {
	talk, open := brain.Talking(f.World())
	if !open {
		return view.Widget{}
	}
	const indent = 16
	width := ui.Centred(0, dialogueWidth, 0).Dx()
	inner := width - 2*dialogueMargin
	key, title := f.Key, text.Style{Color: ui.Amber}
	if listener := components.Player.GetEvenOff(talk.Listener); listener != nil && f.World().Coop() {
		key = func(action string) string { return f.KeyOf(listener.Slot, action) }
		title.Color = view.PlayerColor(listener.Slot)
	}
	spoken := func(s string) string {
		s = lang.Spoken(f.World(), s, talk.Speaker, talk.Listener)
		said, _ := render.WithKeys(strings.ToValidUTF8(s[:min(len(s), dialogueBytes)], ""), key)
		return strings.TrimSpace(said)
	}
	page := spoken(talk.Text)
	lines, pitch := text.Wrap(page, inner), text.Pitch(page)+1
	choices, rows := make([][]string, len(talk.Choices)), 1
	for i, choice := range talk.Choices {
		choices[i] = ui.Lines(spoken(choice.Text), inner-indent, 2)
		rows += len(choices[i])
	}
	if talk.Title != "" {
		rows++
	}
	most := min(max((display.Height-44)/pitch-rows, 2), dialogueLines)
	rows += min(len(lines), most)
	size := image.Pt(width, rows*pitch+dialogueMargin+2)
	return view.Widget{Size: size, Draw: func(at image.Point) {
		// It goes to the top, unless it would hide the speaker there.
		const top, headroom = 34, 48
		if f.Pixel(f.Feet(talk.Speaker)).Y-headroom > top+size.Y {
			at.Y = top
		}
		f.Panel(image.Rectangle{Max: size}.Add(at))
		pen := ui.Box(at.X+dialogueMargin, at.Y+dialogueMargin-3, inner, 0)
		write := func(lines []string, rows int, style text.Style) {
			text.Prose(f.Screen, lines, pen, pitch, style)
			pen = pen.Add(image.Pt(0, rows*pitch))
		}
		plain, bright := text.Style{Color: ui.Paper}, text.Style{Color: ui.Gold}
		if talk.Title != "" {
			write([]string{ui.Fit(spoken(talk.Title), inner)}, 1, title)
		}
		write(ui.Paged(lines, most, f.Seconds), min(len(lines), most), plain)
		hint, arrow, arrowAt := pen.Max.X, "▶", pen.Min.X+indent/3
		if text.Leftward(page) {
			arrow, arrowAt, pen.Max.X = "◀", pen.Max.X-indent*2/3, pen.Max.X-indent
		} else {
			pen.Min.X += indent
		}
		for i, choice := range choices {
			style := plain
			if i == talk.Choice {
				style = bright
				text.Draw(f.Screen, arrow, arrowAt, pen.Min.Y, bright)
			}
			write(choice, len(choice), style)
		}
		bright.Align = text.Right
		text.Draw(f.Screen, key("use")+" ▶", hint, pen.Min.Y, bright)
	}}
}
