package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Grant is a change that give or take has made to an entity, in a form that can be stored.
type Grant struct {
	// Give is the components that were given, as YAML. Take is the name of one that was taken.
	Give string `json:"give,omitempty"`
	Take string `json:"take,omitempty"`
	// Seconds are what is left of its time. 0 is for good.
	Seconds float64 `json:"seconds,omitempty"`
}

// Grants returns the changes to e that are in force, oldest first.
func (side) Grants(w *world.World, e *world.Entity) (stored []Grant) {
	all := *grants.Get(w)
	start, end := grantsOf(all, e.ID)
	for _, g := range all[start:end] {
		var one Grant
		switch {
		case g.made != e.Prefab():
			continue
		case g.patch != nil:
			one.Give = g.patch.Text()
		default:
			one.Take = g.taken.Name()
		}
		if g.Until != 0 {
			one.Seconds = float64(max(g.Until-w.Tick(), 1)) / float64(w.TPS())
		}
		stored = append(stored, one)
	}
	return stored
}

// Regrant makes a stored change again. The error says why what was given can no longer be.
func (side) Regrant(w *world.World, e *world.Entity, g Grant) error {
	const longest = 3600
	seconds := min(g.Seconds, longest)
	if g.Give != "" {
		patch, err := engine.World.Atlas(w.Level()).Patch(g.Give)
		if err != nil {
			return err
		}
		record(w, e, grant{patch: patch}, seconds)
		patch.Apply(w, e)
		renew(w, e, patch)
	}
	engine.World.Flush(w)
	for component := range e.Components() {
		if component.Name() == g.Take {
			record(w, e, grant{taken: component}, seconds)
		}
	}
	return nil
}

// Release does the else of each rule of e that has done something and still holds, as e is about to go, alone or with
// its room. That takes back what a plate has counted, which nothing else would.
func (side) Release(w *world.World, e *world.Entity) {
	rules := Rules.Get(e)
	if rules == nil || rules.holding == 0 {
		return
	}
	t, holding, list, since := trials.Get(w), rules.holding&^rules.spent, rules.List, rules.mind.Since
	rules.holding = 0
	t.aside(func() {
		t.notices, t.inRule, t.players = nil, true, livingPlayers(w, nil)
		for i, rule := range list {
			if holding>>i&1 != 0 && len(rule.Do) > 0 {
				t.found = found{}
				rules.act(t.contextOf(w, e, &rules.mind), rule.Else, true)
			}
		}
	})
	rules.mind.Since = since
}

// Announce lets the next tick's Brains and rules answer an event that happened to e after this one's systems.
func (side) Announce(w *world.World, e *world.Entity, event world.AnyEvent, kind string) {
	notices := past.Get(w)
	*notices = append(*notices, notice{Entity: e.ID, made: e.Prefab(), Kind: kind, event: event, Moment: moment(len(w.Events())),
		Late: true})
	slices.SortStableFunc(*notices, notice.compare)
}

// Recalled implements [world.Recaller]. It is in its old state again, whose time starts afresh, and whose actions on
// entering aren't repeated.
func (d *Data) Recalled(w *world.World, e *world.Entity) {
	if d.machine == nil {
		return
	}
	d.current = d.machine.states[d.State]
	if d.current == nil {
		d.State = ""
	} else if e.Has(Brain) {
		d.Since = w.Tick()
	}
}
