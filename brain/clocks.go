package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// clock counts the ticks for which an entity has held an action or, with none, has been in the air. The world keeps
// only those that some word asks for.
type clock struct {
	Entity world.ID
	Action world.Input
	Ticks  int
	// Over is set for the one tick in which it has stopped.
	Over bool
}

var clocks = world.NewList[clock]("Clocks").Routine()

// timing is the clocks that words ask for, as Feelers has found them in this tick.
type timing struct {
	actions world.Input
	// fliers ask about their own time in the air, and anyFlier is whether one asks about another's.
	fliers   []*world.Entity
	anyFlier bool
}

var timings = world.NewScratch[timing]()

func (t *timing) add(w *world.World, e *world.Entity, asked *wants) {
	for _, action := range asked.timed {
		t.actions |= action.Input(w)
	}
	if asked.flight {
		t.fliers, t.anyFlier = append(t.fliers, e), t.anyFlier || asked.othersFlight
	}
}

func clockOf(w *world.World, e *world.Entity, action world.Input) *clock {
	all := *clocks.Get(w)
	if i := slices.IndexFunc(all, func(c clock) bool { return c.Entity == idOf(e) && c.Action == action }); i >= 0 {
		return &all[i]
	}
	return nil
}

func runClocks(w *world.World) {
	all, asked := clocks.Get(w), timings.Get(w)
	if len(*all) == 0 && asked.actions == 0 && len(asked.fliers) == 0 {
		return
	}
	*all = slices.DeleteFunc(*all, func(c clock) bool { return c.Over })
	for i := range *all {
		(*all)[i].Over = true
	}
	run := func(e *world.Entity, action world.Input) {
		if c := clockOf(w, e, action); c == nil {
			*all = append(*all, clock{Entity: e.ID, Action: action, Ticks: 1})
		} else if c.Over {
			c.Ticks, c.Over = c.Ticks+1, false
		}
	}
	if asked.actions != 0 {
		components.Motor.Each(w, func(e *world.Entity, _ *components.MotorData) {
			for held := keysOf(w, e).held & asked.actions.For(e.Body); held != 0 && components.Alive(e); held &= held - 1 {
				run(e, held&-held)
			}
		})
	}
	fliers := asked.fliers
	if asked.anyFlier {
		fliers = w.Entities()
	}
	for _, e := range fliers {
		if components.Alive(e) && !e.Body.Grounded && (components.Falls(e) || slices.Contains(asked.fliers, e)) {
			run(e, 0)
		}
	}
}

type heldFor struct {
	Action world.Action `yaml:"action" required:"true" doc:"Such as attack."`
	Who    Who          `yaml:"who" doc:"Whose Motor it is held on. Without it, its own, or else that of the player it minds."`
}

func (h *heldFor) Measure(c Context) float64 {
	e := h.Who.steerer(c)
	if e == nil {
		return 0
	}
	action := h.Action.Input(c.World).For(e.Body)
	switch keys, timer := keysOf(c.World, e), clockOf(c.World, e, action); {
	case keys.pressed.Has(action): // a rule that claims runs before the clocks
		return seconds(c.World, 1)
	case timer != nil && (keys.held | keys.letGo).Has(action):
		return seconds(c.World, timer.Ticks)
	}
	return 0
}

type airTime health

func (a *airTime) Measure(c Context) float64 {
	if timer := clockOf(c.World, a.Who.subject(c), 0); timer != nil {
		return seconds(c.World, timer.Ticks)
	}
	return 0
}
