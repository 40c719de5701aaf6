package online

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

// Edits are joined when over mostUnsent wait to be sent, so that a hook which sets on every tick builds no queue, and when
// over mostKept can't be.
const mostUnsent, mostKept = 8, 1000

// editing is how the host's screens and hooks change variables. An edit takes a round trip to reach its tick, and rules go
// on meanwhile. So it says what the host saw, and every peer works out the same values from that at its tick.
//
// Hooks run on every machine. A guest keeps what they set until the host's own edits have come, and sends it if it becomes the host first.
type editing struct {
	// asked are this peer's edits that no tick has had yet. The first sent of them are in frames.
	asked []wire.Edit
	sent  int
	// numbered counts all that were asked, and open is set while the last takes more changes.
	numbered int
	open     bool
	// expected, unless nil, are the values that they would give now.
	expected map[world.Variable]int
	// read are the variables that the game has asked for.
	read map[world.Variable]bool
}

// Variable returns a confirmed value, with this peer's changes that are on their way.
func (r *Round) Variable(name world.Variable) int {
	r.read[name] = true
	return r.expect(name)
}

func (r *Round) expect(name world.Variable) int {
	if r.Leads() {
		if value, changed := r.Expected()[name]; changed {
			return value
		}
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

// Leads reports whether what is set now may count: this peer is the host, or the game is running a tick's hooks.
func (r *Round) Leads() bool { return r.inTick || r.peer.Hosting() }

// Set has a variable changed in a coming tick, if this peer [Round.Leads]. What is set between two ticks comes in one.
func (r *Round) Set(c replay.Change) {
	w, seen := r.Run.World, r.expect(c.Name)
	if !r.Leads() || !validVariable(c.Name, c.Value) || !r.Exact && c.Value == seen && seen == c.Name.Get(w) {
		return
	}
	r.numbered++
	e := wire.Edit{By: r.peer.room.You, Number: r.numbered, Tick: w.Tick()}
	if e.Changes = []wire.Change{{Name: c.Name, Value: c.Value, Seen: seen, Read: r.read[c.Name]}}; r.inTick {
		e.Hooked = w.Tick()
	}
	if r.asked = append(r.asked, e); len(r.asked) > r.sent+1 && (r.open || len(r.asked) > mostKept) {
		r.join(len(r.asked) - 2)
	}
	r.open, r.expected[c.Name] = true, c.Value
}

// join adds to an edit the next that is also a hook's, or also a screen's, and reports whether there was one that fits.
func (r *Round) join(at int) bool {
	e, later := r.asked[at], r.asked[at+1:]
	next := slices.IndexFunc(later, func(other wire.Edit) bool { return (other.Hooked == 0) == (e.Hooked == 0) })
	if next < 0 {
		return false
	}
	e.Changes, e.Hooked = slices.Clone(e.Changes), later[next].Hooked
	for _, c := range later[next].Changes {
		i := slices.IndexFunc(e.Changes, func(old wire.Change) bool { return old.Name == c.Name })
		if i < 0 {
			e.Changes = append(e.Changes, c)
			continue
		}
		if r.setAt[c.Name] <= e.Tick {
			c.Value = capped(c.Value - c.Seen + e.Changes[i].Value)
		}
		e.Changes[i].Value, e.Changes[i].Read = c.Value, c.Read
	}
	if len(e.Changes) > wire.MaxChanges {
		return false
	}
	r.asked[at], r.asked = e, slices.Delete(r.asked, at+1+next, at+2+next)
	return true
}

// nextEdit returns what goes with the next frame, or nil.
func (r *Round) nextEdit() *wire.Edit {
	if !r.peer.Hosting() || r.sent == len(r.asked) || r.sent == wire.MaxEdits && !r.Exact {
		return nil
	}
	for len(r.asked) > r.sent+mostUnsent && r.join(r.sent) {
		r.expected = nil
	}
	e := r.asked[r.sent]
	e.Term, r.sent = r.peer.room.Term, r.sent+1
	return &e
}

// takeEdits returns the changes that come before the next confirmed tick.
func (r *Round) takeEdits(next tick) []replay.Change {
	values, refused := r.outcome(r.Run.World, next.edits)
	for n, e := range next.edits {
		i := slices.IndexFunc(r.asked, func(own wire.Edit) bool { return own.By == e.By && own.Number == e.Number })
		if i < 0 {
			r.forget(e.Hooked)
			continue
		}
		if r.asked, r.sent = slices.Delete(r.asked, 0, i+1), max(r.sent-i-1, 0); slices.Contains(refused, n) {
			r.refuse()
		}
	}
	if next.idle { // it had run those ticks when it gave this one's input
		r.forget(r.Run.World.Tick() - wire.MaxAhead(r.TPS) - MaxDelay)
	}
	return changesTo(values)
}

// hostIsHeard reports whether the host is another, who gave the last confirmed tick's input.
func (r *Round) hostIsHeard() bool {
	members := r.peer.room.Members
	return len(members) > 0 && !r.peer.Hosting() &&
		slices.ContainsFunc(members[0].Slots[:], func(slot int) bool { return slot >= 0 && !r.away(slot) })
}

// forget drops what was set up to a tick that another host has seen to. The host's screens keep theirs.
func (r *Round) forget(last int) {
	seenTo := func(e wire.Edit) bool { return e.Tick <= last && (e.Hooked != 0 || !r.peer.Hosting()) }
	r.asked = r.asked[:r.sent+len(slices.DeleteFunc(r.asked[r.sent:], seenTo))]
}

// endTerm comes with a change of host. The relay confirms no more of the last one's edits, so the next must have seen the rest.
func (r *Round) endTerm() {
	r.release(r.confirmed)
	asked := len(r.asked)
	r.asked, r.sent, r.expected = slices.DeleteFunc(r.asked, func(e wire.Edit) bool { return e.Hooked == 0 }), 0, nil
	if len(r.asked) < asked {
		r.refuse()
	}
}

func (r *Round) refuse() {
	if r.OnRefused != nil {
		r.OnRefused()
	}
}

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
