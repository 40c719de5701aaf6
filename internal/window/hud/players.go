package hud

import (
	"image"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// alone shows something of a lone player's. With several, hud.players does.
func alone(show func(*view.Frame, *world.Entity) view.Widget) func(*view.Frame) view.Widget {
	return func(f *view.Frame) view.Widget {
		if f.World().Coop() {
			return view.Widget{}
		}
		e, _ := components.FirstPlayer(f.World())
		return show(f, e)
	}
}

// players is a row with the number, health, gauges and counters of each of several.
func players(f *view.Frame, bars *gauges, own *counters) view.Widget {
	const gap, between = 1, 7
	if !f.World().Coop() {
		return view.Widget{}
	}
	var beside, stacked []view.Widget
	counted := false
	for e, player := range components.Players(f.World()) {
		state, counters := f.Counter(icon("skull"), "..."), view.Widget{}
		if components.Alive(e) {
			state, counters = line(gap, 1, health(f, e), bars.show(f, e)), own.showOwn(f, e)
		}
		counted = counted || counters.Draw != nil
		state = line(gap, 1, tag(f, player.Slot), state)
		beside, stacked = append(beside, line(gap, 1, state, counters)), append(stacked, over(counters, state))
	}
	if all := line(between, 1, beside...); all.Size.X == widthOf(between, beside) || !counted {
		return all
	}
	return line(between, 1, stacked...)
}

// over puts one widget, which may be nothing, above another.
func over(top, bottom view.Widget) view.Widget {
	return view.Widget{Size: image.Pt(max(top.Size.X, bottom.Size.X), 2*height+1), Draw: func(at image.Point) {
		if top.Draw != nil {
			top.Draw(at)
		}
		bottom.Draw(at.Add(image.Pt(0, height+1)))
	}}
}

func tag(f *view.Frame, slot int) view.Widget {
	const width = 14
	return view.Widget{Size: image.Pt(width, height), Draw: func(at image.Point) {
		ui.Rounded(f.Screen, ui.Box(at.X, at.Y, width, height), 3, view.PlayerColor(slot))
		f.Text(strconv.Itoa(slot+1), at.Add(image.Pt(width/2, 3)), view.TextStyle{Color: ui.Ink, Centred: true})
	}}
}

// widthOf returns that of widgets on one line.
func widthOf(gap int, widgets []view.Widget) int {
	width := -gap
	for _, w := range widgets {
		width += w.Size.X + gap
	}
	return width
}
