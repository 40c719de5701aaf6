package online

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

// mostUnsent edits wait apart. Later ones join the last, so that a hook which sets on every tick builds no queue.
const mostUnsent = 8

// editing is how the host's screens and hooks change variables. An edit takes a round trip to reach its tick, and rules go
// on meanwhile. So it says what the host saw, and every peer works out the same values from that at its tick.
type editing struct {
	// asked are this peer's edits that no tick has had yet. The first sent of them are in frames.
	asked []wire.Edit
	sent  int
	// numbered counts all that were asked, and open is set while the last takes more changes.
	numbered int
	open     bool
	// expected, unless nil, are the values that they would give now.
	expected map[world.Variable]int
	// read are the variables that the game has asked for, and setAt the last tick in which a rule set each to another value.
	read  map[world.Variable]bool
	setAt map[world.Variable]int
}

// Variable returns a confirmed value, with this peer's changes that are on their way.
func (r *Round) Variable(name world.Variable) int {
	r.read[name] = true
	return r.expect(name)
}

func (r *Round) expect(name world.Variable) int {
	if value, changed := r.Expected()[name]; changed {
		return value
	}
	return name.Get(r.Run.World)
}

// Expected returns the values that this peer's changes would give, if their ticks came now.
func (r *Round) Expected() map[world.Variable]int {
	if r.expected == nil {
		r.expected, _ = r.outcome(r.Run.World, r.asked)
	}
	return r.expected
}

// Set has a variable changed in a coming tick, if this peer [Round.Leads]. What is set between two ticks comes in one.
func (r *Round) Set(c replay.Change) {
	seen := r.expect(c.Name)
	if !r.Leads() || !validVariable(c.Name, c.Value) || !r.Exact && c.Value == seen && seen == c.Name.Get(r.Run.World) {
		return
	}
	unsent := r.asked[r.sent:]
	if n := len(unsent); n == 0 || !r.open && n < mostUnsent || !r.amend(&unsent[n-1], c, seen) {
		r.numbered++
		r.asked = append(r.asked, wire.Edit{By: r.peer.room.You, Number: r.numbered, Tick: r.Run.World.Tick()})
		r.amend(&r.asked[len(r.asked)-1], c, seen)
	}
	r.open, r.expected[c.Name] = true, c.Value
}

// amend reports whether an edit had space for a change.
func (r *Round) amend(e *wire.Edit, c replay.Change, seen int) bool {
	switch i := slices.IndexFunc(e.Changes, func(old wire.Change) bool { return old.Name == c.Name }); {
	case i >= 0:
		old := &e.Changes[i]
		if r.setAt[c.Name] <= e.Tick {
			c.Value = capped(c.Value - seen + old.Value)
		}
		old.Value, old.Read = c.Value, r.read[c.Name]
	case len(e.Changes) == wire.MaxChanges:
		return false
	default:
		e.Changes = append(e.Changes, wire.Change{Name: c.Name, Value: c.Value, Seen: seen, Read: r.read[c.Name]})
	}
	return true
}

// Leads reports whether this peer is the host, and isn't catching up on ticks in which another stood in for it.
func (r *Round) Leads() bool {
	w := r.Run.World
	mine := func(slot int) bool { return slot >= 0 && w.Party()[slot].Playing }
	return r.peer.Hosting() && (r.backlog == 0 || w.Tick() > r.backlog || slices.ContainsFunc(r.peer.room.Members[0].Slots[:], mine) ||
		w.Tick() == r.backlog && !r.inTick)
}

// nextEdit returns what goes with the next frame, or nil.
func (r *Round) nextEdit() *wire.Edit {
	if r.sent == len(r.asked) || r.sent == wire.MaxEdits && !r.Exact {
		return nil
	}
	r.sent++
	return new(r.asked[r.sent-1])
}

// takeEdits returns the changes that some edits make before the next confirmed tick.
func (r *Round) takeEdits(edits []wire.Edit) []replay.Change {
	values, refused := r.outcome(r.Run.World, edits)
	for n, e := range edits {
		i := slices.IndexFunc(r.asked, func(own wire.Edit) bool { return own.By == e.By && own.Number == e.Number })
		if i >= 0 {
			r.asked, r.sent = slices.Delete(r.asked, 0, i+1), max(r.sent-i-1, 0)
		}
		if i >= 0 && slices.Contains(refused, n) && r.OnRefused != nil {
			r.OnRefused()
		}
	}
	return changesTo(values)
}

// forgetEdits follows the loss of the host's place, as the relay takes no more of them.
func (r *Round) forgetEdits() { r.asked, r.sent, r.expected = nil, 0, nil }

func changesTo(values map[world.Variable]int) (changes []replay.Change) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		changes = append(changes, replay.Change{Name: name, Value: values[name]})
	}
	return changes
}

// outcome returns the values that some edits leave in a world, and the indexes of those that it refuses. That is a trade,
// which lowers one variable and changes another, once what the game went by is gone.
func (r *Round) outcome(w *world.World, edits []wire.Edit) (values map[world.Variable]int, refused []int) {
	values = map[world.Variable]int{}
	for n, e := range edits {
		next, pays, outdated := map[world.Variable]int{}, false, false
		for _, c := range e.Changes {
			if !validVariable(c.Name, c.Value) || !validVariable(c.Name, c.Seen) {
				continue
			}
			now, changed := values[c.Name]
			if !changed {
				now = c.Name.Get(w)
			}
			value, stands := r.merge(c, now, r.setAt[c.Name] > e.Tick)
			next[c.Name], pays, outdated = value, pays || c.Value < c.Seen, outdated || !stands
		}
		if pays && outdated && len(next) > 1 {
			refused = append(refused, n)
		} else {
			maps.Copy(values, next)
		}
	}
	return values, refused
}

// merge returns what a change makes of a variable that rules have brought to now, and whether the game would still have
// asked for it. wasSet is whether they set it, and didn't only add to it.
func (r *Round) merge(c wire.Change, now int, wasSet bool) (value int, stands bool) {
	switch sum := capped(now - c.Seen + c.Value); {
	case now == c.Seen || r.Exact || wasSet && !c.Read:
		return c.Value, true
	case wasSet:
		return now, false
	case sum < 0 && c.Value >= 0 && c.Value < c.Seen: // some of it has been spent
		return min(now, 0), !c.Read
	default:
		return sum, true
	}
}

func capped(value int) int { return min(max(value, -world.MaxValue), world.MaxValue) }
