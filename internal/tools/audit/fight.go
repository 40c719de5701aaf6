package audit

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

// fight is how things stand with the bosses, who are those that lock a goal.
type fight struct {
	// bosses is what is left of them, and foe one that is near, or 0.
	bosses int
	foe    world.ID
}

func (t *tester) fight() (f fight) {
	const arena = 20
	components.Goal.Each(t.World, func(_ *world.Entity, goal *components.GoalData) {
		for i := 0; goal.Locked && i < len(t.Entities()); i++ {
			e := t.Entities()[i]
			if !e.IsCalled(goal.LockedBy) || !components.Alive(e) {
				continue
			}
			f.bosses += 1 + solve.HealthOf(e)
			if f.foe == 0 && e.Body.Pos.Sub(t.body.Pos).Within(arena) {
				f.foe = e.ID
			}
		}
	})
	return f
}

// strikes reports whether a stretch lands a blow. It may then end anywhere.
func (s *stretch) strikes() bool { return s.to.bosses < s.from.bosses }

// outlasts reports whether a stretch is a part of a fight with no blow. It is enough to last as long as the run did.
func (s *stretch) outlasts() bool { return s.from.foe != 0 && s.to.foe != 0 && !s.strikes() }
