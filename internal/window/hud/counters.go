package hud

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// mostCounters is how many fit along the top, with counterGap pixels between their parts.
const mostCounters, counterGap = 8, 4

// counters are those of what the rooms place, and of whatever has since come into them.
type counters struct {
	first, level *world.Level
	known        []components.Readout
}

func withCounter(all []components.Readout, c components.Readout) []components.Readout {
	if slices.ContainsFunc(all, func(old components.Readout) bool { return old.Variable == c.Variable }) {
		return all
	}
	return append(all, c)
}

// note takes in a counter, unless it shows what is a player's own and goes with that player.
func (cs *counters) note(c *components.CounterData, borne bool) {
	for shown := range c.InHUD {
		if !borne || !shown.Variable.Own() {
			cs.known = withCounter(cs.known, shown)
		}
	}
}

// bearerOf returns the player that e is, or is attached to, or nil.
func bearerOf(w *world.World, e *world.Entity) *world.Entity {
	if hold := components.Attached.Get(e); hold != nil && !e.Has(components.Player) {
		e = w.Find(hold.Parent)
	}
	if components.Player.GetEvenOff(e) == nil {
		return nil
	}
	return e
}

// enter takes in a room. The counters of the rooms that were visited stay, even from before a save.
func (cs *counters) enter(w *world.World) {
	levels := []*world.Level{w.Level()}
	if cs.first != w.FirstLevel() {
		cs.first, cs.known = w.FirstLevel(), nil
		for _, name := range rooms.Visited(w) {
			if name == w.Level().Room {
				continue
			}
			room, err := engine.Room(w.Level(), name)
			if err == nil {
				levels = append(levels, room)
			}
		}
	}
	cs.level = w.Level()
	for _, level := range levels {
		for _, p := range slices.Concat(level.Placements, level.Prizes) {
			cs.note(components.Counter.In(p.Prefab), components.Player.In(p.Prefab) != nil)
		}
	}
}

// show is the world's counters, and those of a lone player.
func (cs *counters) show(f *view.Frame) view.Widget {
	w := f.World()
	if w.Level() != cs.level || w.FirstLevel() != cs.first {
		cs.enter(w)
	}
	components.Counter.Each(w, func(e *world.Entity, c *components.CounterData) { cs.note(c, bearerOf(w, e) != nil) })
	return row(alone(cs.showOwn)(f), countersOf(f, cs.known, nil))
}

// showOwn is those of a player's own variables.
func (cs *counters) showOwn(f *view.Frame, player *world.Entity) view.Widget {
	if player == nil {
		return view.Widget{}
	}
	var all []components.Readout
	components.Counter.Each(f.World(), func(e *world.Entity, c *components.CounterData) {
		for shown := range c.InHUD {
			if bearerOf(f.World(), e) == player {
				all = withCounter(all, shown)
			}
		}
	})
	for _, shown := range cs.known {
		all = withCounter(all, shown)
	}
	return countersOf(f, all, player)
}

// countersOf shows those that are an owner's, or with none the world's.
func countersOf(f *view.Frame, all []components.Readout, owner *world.Entity) view.Widget {
	var shown []view.Widget
	for _, c := range all {
		value := c.Variable.Of(f.World(), owner)
		if c.Variable.Own() == (owner != nil) && (value != 0 || !c.HideZero) && len(shown) < mostCounters {
			shown = append(shown, counter(f, c, value))
		}
	}
	return row(shown...)
}

func counter(f *view.Frame, c components.Readout, value int) view.Widget {
	const width, thickness = 44, 6
	amount := label(f, strconv.Itoa(value))
	if c.Full > 0 {
		amount = view.Widget{Size: image.Pt(width, thickness), Draw: func(at image.Point) {
			f.Fill(ui.Box(at.X, at.Y, width, thickness), ui.Slate)
			f.Fill(ui.Box(at.X, at.Y, width*min(max(value, 0), c.Full)/c.Full, thickness), ui.Gold)
		}}
	}
	if c.Label != "" {
		amount = row(label(f, ui.Fit(lang.Text(c.Label), 80)), amount)
	}
	if c.Icon != "" {
		amount = row(smallIcon(f, view.Sprite{Sheet: c.Icon}), amount)
	}
	return f.Badge(view.Sprite{}, amount)
}

// smallIcon fits any sprite into the HUD. One that is a little too large, as a pickup's is with its margin, overhangs.
func smallIcon(f *view.Frame, s view.Sprite) view.Widget {
	const largest = 24
	canvas := f.SpriteSize(s)
	s.Scale = 1 / math.Ceil(float64(max(canvas.X, canvas.Y))/largest)
	size := f.SpriteSize(s)
	return view.Widget{Size: image.Pt(iconSize, iconSize), Draw: func(at image.Point) {
		f.Sprite(s, at.Add(image.Pt(iconSize/2-1-size.X/2, iconSize+2-size.Y)))
	}}
}

func label(f *view.Frame, s string) view.Widget {
	style := view.TextStyle{Color: ui.Paper}
	return view.Widget{Size: text.Size(s), Draw: func(at image.Point) { f.Text(s, at, style) }}
}

// row sets widgets side by side, with their middles level. It leaves out those that are nothing.
func row(widgets ...view.Widget) view.Widget { return line(counterGap, 0.5, widgets...) }

// line is a row in which a short widget drops by a share of the room that it has.
func line(gap int, drop float64, widgets ...view.Widget) (all view.Widget) {
	widgets = slices.DeleteFunc(widgets, func(w view.Widget) bool { return w.Draw == nil })
	if len(widgets) == 0 {
		return all
	}
	size := image.Pt(-gap, 0)
	for i, w := range widgets {
		if i > 0 && size.X+gap+w.Size.X > display.Width-2*gap { // the rest go on a line under these
			return column(2, []view.Widget{line(gap, drop, widgets[i:]...), line(gap, drop, widgets[:i]...)})
		}
		size = image.Pt(size.X+gap+w.Size.X, max(size.Y, w.Size.Y))
	}
	return view.Widget{Size: size, Draw: func(at image.Point) {
		for _, w := range widgets {
			w.Draw(at.Add(image.Pt(0, int(drop*float64(size.Y-w.Size.Y)))))
			at.X += w.Size.X + gap
		}
	}}
}
