package brain

import (
	"slices"
	"strings"
	"unsafe"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// crowd is the most entities among which words look at every one.
const crowd = 48

// directory lists a crowd by each thing that a [Who] can ask for, so that many who ask don't each look at all the rest.
// It only narrows a search, and is checked against the world after anything that might have changed that.
type directory struct {
	entries []entry
	rolls   map[rubric]*roll
	room    *world.Level
	// checked is whether the entries are known to be true. asked counts the searches since they last were.
	checked bool
	asked   int
	// filed, checks and removals count the times that it was made anew, that it was checked, and that something may have died.
	filed, checks, removals int
	// restless is whether the last check found a change, and acting counts the actions under way that may make one.
	restless bool
	acting   int
	// listed is a stack of the searches' results, as they nest.
	listed []*world.Entity
}

// entry is all that decides which rolls an entity is on.
type entry struct {
	entity *world.Entity
	// firstTag and tags stand for its list of them, which never changes.
	firstTag      *string
	tags          int
	layer         physics.Layers
	maker, parent world.ID
}

// rubric is what the members of a roll have in common. Only layer is ever set together with another.
type rubric struct {
	name          string
	maker, parent world.ID
	layer         physics.Layers
}

func entryOf(e *world.Entity) entry {
	tags := tagsOf(e)
	own := entry{entity: e, firstTag: unsafe.SliceData(tags), tags: len(tags), layer: e.Body.Layer, maker: e.Maker()}
	if hold := components.Attached.Get(e); hold != nil {
		own.parent = hold.Parent
	}
	return own
}

// crowded reports whether the words of c use the directory.
func (c *Context) crowded() bool { return c.trial != nil && len(c.World.Entities()) > crowd }

// stir says that anything may have changed.
func (d *directory) stir() { d.checked, d.asked = false, 0 }

// do does an action. One that isn't known to leave things where and what they are, such as a plugin's, stirs.
func (d *directory) do(c Context, action Action) {
	switch plain(action).(type) {
	case *patrol, *followPath, *stop, *face, *chase, *hunt, *flee, *charge, *jump, *holdKeys, *dive, *returnHome, *push, *shoot, *spawn,
		*play, *sound, *noise, *send, *setVariable, *addToVariable, *branch, *enable, *disable, *heal, *refill, *claim:
		action.Do(c)
	case engine.Remover:
		action.Do(c)
		d.removals++
	default:
		d.acting++
		action.Do(c)
		d.acting--
		d.stir()
	}
}

// rollOf returns a roll that has all of them on it, or nil if every entity must be looked at.
func (c *Context) rollOf(who *Who) *roll {
	// A few searches cost less than a check, and several less than filing everything anew.
	const beforeCheck, beforeFiling = 3, 12
	if !c.crowded() || c.trial.directory.acting > 0 || strings.Contains(who.Is, "#") {
		return nil
	}
	d := &c.trial.directory
	if !d.checked {
		if d.asked++; d.asked <= beforeCheck || d.restless && d.asked <= beforeFiling {
			return nil
		}
		d.check(c.World)
	}
	wide := rubric{name: who.Is}
	switch {
	case who.Is == "parts":
		wide = rubric{parent: c.Entity.ID}
	case who.Mine:
		wide = rubric{maker: c.author().ID}
	}
	all, narrow := d.roll(wide), wide
	if narrow.layer = who.Layer; who.Layer == 0 {
		return all
	}
	some := d.roll(narrow)
	if !some.sifted {
		for _, e := range all.members {
			if e.Body.Layer&who.Layer != 0 {
				some.members = append(some.members, e)
			}
		}
		some.sifted = true
	}
	return some
}

// roll returns the roll under a rubric, which is empty until it is filled.
func (d *directory) roll(h rubric) *roll {
	r := d.rolls[h]
	if r == nil {
		r = new(roll)
		d.rolls[h] = r
	}
	if r.filed != d.filed {
		*r = roll{filed: d.filed, members: r.members[:0], tree: tree{r.leaves[:0], r.nodes[:0]}}
	}
	return r
}

func (d *directory) check(w *world.World) {
	all := w.Entities()
	d.checked, d.checks, d.restless = true, d.checks+1, len(all) != len(d.entries)
	d.entries = slices.Grow(d.entries[:0], len(all))[:len(all)]
	for i, e := range all {
		if now := entryOf(latest(e)); now != d.entries[i] {
			d.entries[i], d.restless = now, true
		}
	}
	// An entity that goes to another room has another name and ID there.
	if d.restless = d.restless || d.room != w.Level(); d.restless {
		d.room = w.Level()
		d.file()
	}
}

// file puts every entity on its rolls.
func (d *directory) file() {
	if d.filed++; d.rolls == nil || len(d.rolls) > 8*len(d.entries) {
		d.rolls = map[rubric]*roll{}
	}
	for _, own := range d.entries {
		e := own.entity
		enter := func(h rubric) {
			if r := d.roll(h); len(r.members) == 0 || r.members[len(r.members)-1] != e {
				r.members = append(r.members, e)
			}
		}
		enter(rubric{})
		enter(rubric{name: e.Archetype()})
		enter(rubric{name: engine.World.PlacedName(e)})
		enter(rubric{maker: own.maker})
		enter(rubric{parent: own.parent})
		for _, tag := range tagsOf(e) {
			enter(rubric{name: tag})
		}
		for _, name := range [...]string{"enemy", "prop", "pickup", "projectile"} {
			if own.layer&engine.LayerCalled(name) != 0 {
				enter(rubric{name: name})
			}
		}
	}
}

// headcount returns how many there are, if that is known without a look at each.
func (c *Context) headcount(who *Who) (count int, known bool) {
	if !c.crowded() || who.Within != 0 || who.Nearest || who.Mine || who.Is == "player" || who.Is == "parts" {
		return 0, false
	}
	if _, single := who.single(*c); single {
		return 0, false
	}
	r := c.rollOf(who)
	if r == nil {
		return 0, false
	}
	if d := &c.trial.directory; r.counted != d.checks+d.removals {
		r.alive, r.counted = 0, d.checks+d.removals
		for _, e := range r.members {
			if components.Alive(e) {
				r.alive++
			}
		}
	}
	if self := find(c.World, c.Entity.ID); self != nil && components.Alive(self) && who.names(self) && who.inReach(c, self) {
		return r.alive - 1, true
	}
	return r.alive, true
}

// Stir has words look at the world afresh, for a system of another package.
func (side) Stir(w *world.World) { trials.Get(w).begin(w, *past.Get(w), true) }
