package brain

import (
	"iter"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Who is a setting that picks out entities, for a condition or an action. In YAML it is one word, or a mapping.
type Who struct {
	Is      string         `yaml:"is" short:"true" ref:"who" doc:"self, other, parent, parts or maker; last_seen, last_heard or last_known, for a place in its Senses; home, to go to; player, enemy, prop, pickup or projectile; or an entity's name, an archetype or a tag. Without it, anything."`
	Layer   physics.Layers `yaml:"layer" doc:"Only those on one of these layers."`
	Within  float64        `yaml:"within" range:"0,10000" doc:"Unless 0, only those that come this near to its middle."`
	Nearest bool           `yaml:"nearest" doc:"Only the nearest of them."`
	Mine    bool           `yaml:"mine" doc:"Only those that it has spawned or shot."`
}

func (who *Who) anyone() bool { return *who == Who{} }

// single returns the one entity that Is can stand for, if it is such a word. That may be nil.
func (who *Who) single(c Context) (e *world.Entity, ok bool) {
	switch who.Is {
	case "self":
		e = c.Entity
	case "other":
		e = c.Other()
	case "parent":
		hold := components.Attached.GetEvenOff(c.Entity)
		if hold == nil && c.acting {
			hold = coming(c.World, c.Entity, components.Attached)
		}
		if hold != nil {
			e = find(c.World, hold.Parent)
		}
	case "maker":
		e = find(c.World, c.Entity.Maker())
	case "last_seen":
		e = bySight.place(c)
	case "last_heard":
		e = byHearing.place(c)
	case "last_known":
		e = eitherSense.place(c)
	default:
		return nil, false
	}
	if e == nil || !who.inReach(&c, e) {
		return nil, true
	}
	return e, true
}

// isName reports whether the word of a Who stands only for the entities that are called it.
func isName(word string) bool {
	own := []string{"", "self", "other", "parent", "parts", "maker", "last_seen", "last_heard", "last_known", "player"}
	return !slices.Contains(own, word) && engine.LayerCalled(word) == 0
}

func (who *Who) inReach(c *Context, e *world.Entity) bool {
	return (who.Layer == 0 || e.Body.Layer&who.Layer != 0) && (!who.Mine || e.Maker() == c.author().ID) &&
		(who.Within == 0 || e.Body.Box().DistanceTo(c.Body.Centre()) <= who.Within)
}

// Matches reports whether e is one of them, whatever Nearest says. Only self and player ever match the entity itself.
func (who *Who) Matches(c Context, e *world.Entity) bool {
	if one, single := who.single(c); single {
		return one != nil && e.ID == one.ID
	}
	if who.Is == "parts" {
		hold := components.Attached.Get(e)
		return hold != nil && hold.Parent == c.Entity.ID && who.inReach(&c, e)
	}
	return (e.ID != c.Entity.ID || who.Is == "player") && who.names(e) && who.inReach(&c, e)
}

func (who *Who) names(e *world.Entity) bool {
	switch who.Is {
	case "":
		return true
	case "player":
		return components.Player.GetEvenOff(e) != nil || e.Gone() && components.Player.In(e.Prefab()) != nil
	}
	if e.Gone() {
		if tags := components.Tags.In(e.Prefab()); tags != nil && slices.Contains(tags.Names, who.Is) {
			return true
		}
	}
	return isCalled(e, who.Is, engine.LayerCalled(who.Is))
}

// isCalled reports whether e has a name, an archetype or a tag, or is on the layer that the name stands for.
func isCalled(e *world.Entity, name string, layer physics.Layers) (is bool) {
	inline(func() { is = e.Body.Layer&layer != 0 || e.IsCalled(name) || slices.Contains(tagsOf(e), name) })
	return is
}

func tagsOf(e *world.Entity) []string {
	if tags := components.Tags.Get(e); tags != nil {
		return tags.Names
	}
	return nil
}

// bounds returns a box that each of them reaches into, of those that reach into area, unless that is nil.
func (who *Who) bounds(c *Context, area *physics.Box) physics.Box {
	reach := math.Inf(1)
	if who.Within != 0 {
		reach = who.Within + 0.001 // which is more than rounding loses
	}
	if area != nil && area.Max.Sub(area.Min).Within(2*reach) {
		return *area
	}
	return physics.Box{Min: c.Body.Centre(), Max: c.Body.Centre()}.Grown(reach)
}

// All yields them in ID order. Only self, other, parent and maker can be dead.
func (who *Who) All(c Context) iter.Seq[*world.Entity] {
	return func(yield func(*world.Entity) bool) {
		if who.Is == "other" && c.Brain.Other == 0 && c.Other() == nil && c.finding().moment == 0 {
			c.warn("can't act on other, as no condition has found one")
		}
		if who.Is == "parent" && c.Entity.Maker() != 0 && components.Attached.GetEvenOff(c.Entity) == nil &&
			coming(c.World, c.Entity, components.Attached) == nil {
			c.warn("can't act on parent, as it isn't attached; for what spawned it, say maker")
		}
		who.each(c, yield)
	}
}

func (who *Who) each(c Context, yield func(*world.Entity) bool) { who.eachIn(&c, nil, yield) }

// eachIn is each, but may leave out those that don't reach into an area, unless that is nil.
func (who *Who) eachIn(c *Context, area *physics.Box, yield func(*world.Entity) bool) {
	if who.Is == "player" {
		who.eachPlayer(c, yield)
		return
	}
	if one, single := who.single(*c); single {
		if one != nil {
			yield(one)
		}
		return
	}
	all, roll := c.World.Entities(), c.rollOf(who)
	layer, unsorted := engine.LayerCalled(who.Is), who.Is != "" && who.Is != "parts" && roll == nil
	switch {
	case roll != nil && who.Nearest:
		if nearest := roll.nearest(c, who); nearest != nil {
			yield(nearest)
		}
		return
	case roll != nil:
		listed := &c.trial.directory.listed
		defer func(outer int) { *listed = (*listed)[:outer] }(len(*listed))
		all = roll.within(c, who.bounds(c, area))
	case unsorted && layer == 0 && c.trial != nil:
		var exact bool
		all, exact = c.trial.namesakes.of(c.World, who.Is)
		unsorted = !exact
	}
	var nearest *world.Entity
	least := math.Inf(1)
	for ; len(all) > 0; all = all[1:] {
		if area != nil && !who.Nearest {
			if all = fromAbreast(all, area.Min.X, area.Max.X); len(all) == 0 {
				break
			}
		}
		e := latest(all[0])
		if unsorted && !isCalled(e, who.Is, layer) || !who.accepts(c, e) {
			continue
		}
		if !who.Nearest {
			if !yield(e) {
				return
			}
		} else if distance := e.Body.Box().DistanceTo(c.Body.Centre()); distance < least {
			nearest, least = e, distance
		}
	}
	if nearest != nil {
		yield(nearest)
	}
}

// fromAbreast returns some entities from the first that may reach in between two places along x.
func fromAbreast(all []*world.Entity, left, right float64) []*world.Entity {
	for i, e := range all {
		// What is out of play may have become something larger.
		if b := e.Body; b.Pos.X+b.Size.X >= left && b.Pos.X-b.Size.X <= right || b.Off {
			return all[i:]
		}
	}
	return nil
}

// accepts reports whether e, which is known to have their name, is alive and one of them.
func (who *Who) accepts(c *Context, e *world.Entity) bool {
	if who.Is == "parts" || who.Mine {
		return components.Alive(e) && who.Matches(*c, e)
	}
	return components.Alive(e) && e.ID != c.Entity.ID && who.inReach(c, e)
}

// One returns the nearest of them, or nil. Unless something is called that, home is where the entity was placed.
func (who *Who) One(c Context) (one *world.Entity) {
	if *who == (Who{Is: "player"}) {
		return latest(c.Player)
	}
	nearest := *who
	nearest.Nearest = true
	nearest.each(c, func(e *world.Entity) bool {
		one = e
		return false
	})
	if one == nil && who.Is == "home" {
		return standIn(c, c.Body.Box().Moved(c.Entity.Home.Sub(c.Body.Pos)), c.Body.UpsideDown)
	}
	return one
}

// wayTo returns the way from the entity's middle to that of the nearest of them.
func (who *Who) wayTo(c Context) (way physics.Vec, found bool) {
	e := who.One(c)
	if e == nil {
		return way, false
	}
	return e.Body.Centre().Sub(c.Body.Centre()), true
}

// pick reports whether test holds for any of them. Unless they are self or parent, that one is the other party.
// area, unless nil, is a box that those for whom it holds reach into.
func (who *Who) pick(c Context, area *physics.Box, test func(e *world.Entity) bool) (holds bool) {
	_, single := who.single(c)
	who.eachIn(&c, area, func(e *world.Entity) bool {
		holds = test(e) && (single || c.Pick(e))
		return !holds
	})
	return holds
}

// holdsFor is pick for a condition that finds no party, and so leaves the other party as it is.
func (who *Who) holdsFor(c Context, test func(e *world.Entity) bool) (holds bool) {
	switch who.Is {
	case "player":
		return who.anyPlayer(c, test)
	case "self":
		return who.inReach(&c, c.Entity) && test(c.Entity)
	}
	who.each(c, func(e *world.Entity) bool {
		holds = test(e)
		return !holds
	})
	return holds
}
