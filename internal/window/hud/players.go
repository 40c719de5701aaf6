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
	var all []view.Widget
	for e, player := range components.Players(f.World()) {
		state := f.Counter(icon("skull"), "...")
		if components.Alive(e) {
			state = line(gap, 1, health(f, e), bars.show(f, e), own.showOwn(f, e))
		}
		all = append(all, line(gap, 1, tag(f, player.Slot), state))
	}
	return line(between, 1, all...)
}

func tag(f *view.Frame, slot int) view.Widget {
	const width = 14
	return view.Widget{Size: image.Pt(width, height), Draw: func(at image.Point) {
		ui.Rounded(f.Screen, ui.Box(at.X, at.Y, width, height), 3, view.PlayerColor(slot))
		f.Text(strconv.Itoa(slot+1), at.Add(image.Pt(width/2, 3)), view.TextStyle{Color: ui.Ink, Centred: true})
	}}
}
