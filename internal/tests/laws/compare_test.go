package laws

import (
	"fmt"
	"maps"
	"math"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// likeness says how a second run is to be like a first.
type likeness struct {
	// place, unless nil, turns the place of a body in the second into one in the first.
	place func(*physics.Body) physics.Vec
	// ignore, unless nil, says which entities of either aren't compared.
	ignore func(e *world.Entity) bool
	// until, unless nil, ends the comparison when it holds.
	until func(first, second *world.World) bool
}

// alike plays two levels, in which the same things must be in the same places after every tick.
func (tr *Trial) alike(first, second Level, like likeness) {
	const rounding = 1e-4
	a, b := tr.Start(first), tr.Start(second)
	var own, others []*world.Entity
	list := func(into []*world.Entity, w *world.World) []*world.Entity {
		for _, e := range w.Entities() {
			if like.ignore == nil || !like.ignore(e) {
				into = append(into, e)
			}
		}
		return into
	}
	for tick := range first.Keys {
		a.StepParty(first.Keys[tick])
		b.StepParty(second.Keys[tick])
		if like.until != nil && like.until(a, b) {
			return
		}
		own, others = list(own[:0], a), list(others[:0], b)
		if len(own) != len(others) {
			tr.Fatalf("tick %d: one has %s and the other %s", a.Tick(), named(own), named(others))
		}
		for i, e := range own {
			twin, at := others[i], others[i].Body.Pos
			if like.place != nil {
				at = like.place(twin.Body)
			}
			gap := e.Body.Pos.Sub(at)
			if e.Archetype() != twin.Archetype() || components.Alive(e) != components.Alive(twin) || !(math.Abs(gap.X)+math.Abs(gap.Y) < rounding) {
				tr.Fatalf("tick %d: in one, %s; in the other, %s", a.Tick(), describe(e), describe(twin))
			}
		}
	}
	if own, others := maps.Collect(a.Variables()), maps.Collect(b.Variables()); !maps.Equal(own, others) {
		tr.Fatalf("the variables end as %v in one, and %v in the other", own, others)
	}
}

func describe(e *world.Entity) string {
	return fmt.Sprintf("%s went from %.4f to %.4f, at %.2f (alive: %v)", e.Name(), e.Body.Prev, e.Body.Pos, e.Body.Vel, components.Alive(e))
}

func named(entities []*world.Entity) string {
	var names []string
	for _, e := range entities {
		names = append(names, e.Name())
	}
	return strconv.Quote(strings.Join(names, " "))
}
