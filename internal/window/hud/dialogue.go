package hud

import (
	"image"
	"strings"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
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
	const inner = dialogueWidth - 2*dialogueMargin
	key, title := f.Key, view.TextStyle{Color: ui.Amber}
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
	lines = lines[:min(len(lines), dialogueLines)]
	rows := len(lines) + len(talk.Choices) + 1
	if talk.Title != "" {
		rows++
	}
	size := image.Pt(dialogueWidth, rows*pitch+dialogueMargin+2)
	return view.Widget{Size: size, Draw: func(at image.Point) {
		// It goes to the top, unless it would hide the speaker there.
		const top, headroom = 34, 48
		if f.Pixel(f.Feet(talk.Speaker)).Y-headroom > top+size.Y {
			at.Y = top
		}
		f.Panel(image.Rectangle{Max: size}.Add(at))
		pen := at.Add(image.Pt(dialogueMargin, dialogueMargin-3))
		write := func(s string, indent int, style view.TextStyle) {
			f.Text(s, pen.Add(image.Pt(indent, 0)), style)
			pen.Y += pitch
		}
		plain, bright := view.TextStyle{Color: ui.Paper}, view.TextStyle{Color: ui.Gold}
		if talk.Title != "" {
			write(ui.Fit(spoken(talk.Title), inner), 0, title)
		}
		for _, line := range lines {
			write(line, 0, plain)
		}
		const indent = 16
		for i, choice := range talk.Choices {
			style := plain
			if i == talk.Choice {
				style = bright
				f.Text("▶", pen.Add(image.Pt(indent/3, 0)), bright)
			}
			write(ui.Fit(spoken(choice.Text), inner-indent), indent, style)
		}
		hint := key("use") + " ▶"
		write(hint, inner-text.Size(hint).X, bright)
	}}
}
