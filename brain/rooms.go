package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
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
	all := grants.Peek(w)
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
// its room. That takes back what a plate has counted, which nothing else would. So it does with what a Brain has.
func (side) Release(w *world.World, e *world.Entity) {
	side{}.RepayOwn(w, e)
	release(w, e)
}

func release(w *world.World, e *world.Entity) {
	if mind := Brain.GetEvenOff(e); mind != nil {
		mind.takeBack(w)
	}
	rules := Rules.Get(e)
	if rules == nil || rules.holding == 0 {
		return
	}
	t, holding, list, since := trials.Get(w), rules.holding&^rules.spent, rules.List, rules.mind.Since
	rules.holding = 0
	notices, inRule, once, players := t.notices, t.inRule, t.once, t.players
	t.directory.stir()
	t.aside(func() {
		t.notices, t.inRule, t.players = nil, true, livingPlayers(w, nil)
		for i, rule := range list {
			if holding>>i&1 != 0 && len(rule.Do) > 0 {
				t.found = found{}
				c := t.context(w)
				c.turnTo(e, &rules.mind)
				rules.act(c, rule.Else, true)
			}
		}
	})
	t.notices, t.inRule, t.once, t.players, rules.mind.Since = notices, inRule, once, players, since
}

// Announce lets the next tick's Brains and rules answer an event that happened to e after this one's systems.
func (side) Announce(w *world.World, e *world.Entity, event world.AnyEvent, kind string) {
	notices := past.Get(w)
	*notices = append(*notices, notice{Entity: witnessOf(e), Kind: kind, event: event, Moment: moment(len(w.Events())), Late: true})
	slices.SortStableFunc(*notices, notice.compare)
}

// behind is past any ID in a room, for those who were left in another.
const behind = 1 << 30

// CarryEvents calls change, which changes the room, and keeps the events that have yet to be answered for those who go along.
// A party who stays behind is answered as one that is gone, and its own events reach nothing in the new room.
func (side) CarryEvents(w *world.World, going []*world.Entity, change func()) {
	notices, travellers := slices.Clone(*past.Get(w)), make(map[world.ID]*world.Entity, len(going))
	for _, e := range going {
		travellers[e.ID] = e
	}
	for i := range notices {
		for _, p := range [...]*witness{&notices[i].Entity, &notices[i].Other} {
			if p.ID != 0 && p.ID < behind && travellers[p.ID] == nil {
				p.ID, p.Name = p.ID+behind, engine.World.Ghost(w, p.ID, "", p.made, p.At).Name()
			}
		}
	}
	change()
	var kept []notice
	for _, n := range notices {
		for _, p := range [...]*witness{&n.Entity, &n.Other} {
			if e := travellers[p.ID]; e != nil {
				p.ID = e.ID
			}
			p.Maker = idOf(travellers[p.Maker])
		}
		only := n.For
		if only == 0 && n.source().ID < behind {
			kept = append(kept, n)
			continue
		}
		for _, e := range going {
			if (only == 0 || travellers[only] == e) && (e.Has(Rules) || e.Has(Brain)) {
				n.For = e.ID
				kept = append(kept, n)
			}
		}
	}
	slices.SortStableFunc(kept, notice.compare)
	*past.Get(w) = kept
}

// RebaseEvents gives the places of those events in coordinates that have moved.
func (side) RebaseEvents(w *world.World, by physics.Vec) {
	for i := range *past.Get(w) {
		n := &(*past.Get(w))[i]
		n.Entity.At, n.Other.At = n.Entity.At.Add(by), n.Other.At.Add(by)
	}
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
