package brain

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// grant is a change that give or take has made to an entity, kept so that it can be undone.
type grant struct {
	Entity world.ID
	// Until is the tick in which it ends, or 0 if it is for good.
	Until int
	// It is either a patch, or a component that is off.
	patch *world.Patch       `shared:"true"`
	taken world.AnyComponent `shared:"true"`
	// made tells the entity from one that later has its ID.
	made *world.Prefab `shared:"true"`
}

// grants are in order of entity, and then of age.
var grants = world.NewList[grant]("Grants").Routine()

func grantsOf(all []grant, id world.ID) (start, end int) {
	start, _ = slices.BinarySearchFunc(all, id, func(g grant, id world.ID) int { return cmp.Compare(g.Entity, id) })
	for end = start; end < len(all) && all[end].Entity == id; {
		end++
	}
	return start, end
}

// record notes a change to e for some seconds, or for good if those are 0. Making it again starts its time afresh.
func record(w *world.World, e *world.Entity, g grant, seconds float64) {
	g.Entity, g.made = e.ID, e.Prefab()
	if seconds > 0 {
		g.Until = w.Tick() + w.Ticks(seconds)
	}
	note(w, g)
}

func note(w *world.World, g grant) {
	all := grants.Get(w)
	start, end := grantsOf(*all, g.Entity)
	for i := start; i < end; i++ {
		if old := (*all)[i]; engine.World.SameGift(old.patch, g.patch) && old.taken == g.taken {
			if old.Until == 0 && g.patch != nil && old.made == g.made {
				g.Until = 0
			}
			*all, end = slices.Delete(*all, i, i+1), end-1
			break
		}
	}
	if g.patch != nil || g.Until != 0 {
		*all = slices.Insert(*all, end, g)
	}
}

// endGrants undoes the changes whose time is up. A death ends every timed change to a player.
func endGrants(w *world.World) {
	if len(grants.Peek(w)) == 0 {
		return
	}
	all := grants.Get(w)
	for i := 0; i < len(*all); {
		g := (*all)[i]
		e := find(w, g.Entity)
		gone := e == nil || e.Prefab() != g.made
		if !gone && (g.Until == 0 || w.Tick() < g.Until && components.Alive(e)) {
			i++
			continue
		}
		*all = slices.Delete(*all, i, i+1)
		if !gone {
			undo(w, e, g, *all)
		}
	}
}

func undo(w *world.World, e *world.Entity, g grant, others []grant) {
	if g.patch == nil {
		w.Enable(e, g.taken, true)
		return
	}
	var kept []*world.Patch
	start, end := grantsOf(others, e.ID)
	for _, other := range others[start:end] {
		if other.patch != nil {
			kept = append(kept, other.patch)
		}
	}
	regift(w, e, g.patch, func() { g.patch.Undo(w, e, kept) })
}

// Inherit gives an entity what another has been given for good, and turns off what that has since lost.
func (side) Inherit(w *world.World, from, to *world.Entity) {
	all := *grants.Get(w)
	start, end := grantsOf(all, from.ID)
	gifted := false
	for _, g := range slices.Clone(all[start:end]) {
		if g.patch != nil && g.Until == 0 && g.made == from.Prefab() {
			record(w, to, grant{patch: g.patch}, 0)
			g.patch.Apply(w, to)
			renew(w, to, g.patch)
			gifted = true
		}
	}
	if !gifted {
		return
	}
	for component := range from.Components() {
		// A shield is worn, and so is one player's own.
		worn := component == world.AnyComponent(components.Shield)
		if (worn || !from.Has(component)) && !to.Has(component) {
			w.Enable(to, component, false)
		}
	}
}

type give struct {
	Components world.Patch `yaml:"components" required:"true" of:"other" doc:"As in an archetype. One that it lacks is added, and in one that it has, only these settings change. Parts are added to those that it has."`
	Who        Who         `yaml:"who" default:"self" doc:"Who gets them."`
	For        float64     `yaml:"for" range:"0,3600" doc:"Seconds until it is undone, or until a death. 0 is for the rest of the level."`
}

func (g *give) Do(c Context) {
	for e := range g.Who.All(c) {
		if !e.Gone() {
			bestow(c.World, e, &g.Components, g.For)
		}
	}
}

type take struct {
	Components []world.AnyComponent `yaml:"component" required:"true" of:"other" doc:"Its name, or several. One that it lacks is passed over."`
	Who        Who                  `yaml:"who" default:"self" doc:"Who loses it."`
	For        float64              `yaml:"for" range:"0,3600" doc:"Seconds until it is back, or until a death. 0 is until something gives or enables it."`
}

func (t *take) Do(c Context) {
	for e := range t.Who.All(c) {
		for _, component := range t.Components {
			takeFrom(c.World, e, component, t.For)
		}
	}
}

func takeFrom(w *world.World, e *world.Entity, component world.AnyComponent, seconds float64) {
	// What something else has turned off mustn't come back when this time is up.
	all := *grants.Get(w)
	start, end := grantsOf(all, e.ID)
	timed := slices.ContainsFunc(all[start:end], func(g grant) bool { return g.taken == component })
	if timed || engine.World.WillHave(w, e, component) && (component != world.AnyComponent(world.Body) || e.Body.Tangible()) {
		record(w, e, grant{taken: component}, seconds)
	}
	w.Enable(e, component, false)
}

type hide struct {
	For float64 `yaml:"for" required:"true" range:"0.001,3600" doc:"Seconds until it is back."`
	Who Who     `yaml:"who" default:"self" doc:"Who is hidden."`
}

func (h *hide) Do(c Context) {
	for e := range h.Who.All(c) {
		takeFrom(c.World, e, world.Body, h.For)
		takeFrom(c.World, e, components.Sprite, h.For)
	}
}
