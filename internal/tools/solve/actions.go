package solve

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/world"
)

// companions are what each extra action is tried with.
var companions = [...]world.Input{
	0, world.Right | world.Run, world.Left | world.Run,
	world.Jump, world.Right | world.Run | world.Jump, world.Left | world.Run | world.Jump,
	world.Up, world.Down,
}

// tryToo adds holds for some actions that aren't basic.
func (s *search) tryToo(extra world.Input) {
	s.extra, s.holds = extra, slices.Clone(s.holds)
	for _, action := range actions.Each(extra) {
		for _, companion := range companions {
			s.holds = append(s.holds, action|companion)
		}
	}
}

// effects digests what an action may have changed without moving the player, so that a place is new again once a
// lever is pulled or a wall is broken.
func effects(w *world.World) (digest uint64) {
	for _, value := range w.Variables() {
		digest = mix(digest, value)
	}
	for at, tile := range w.Grid().Edits().All() {
		digest = mix(digest, at, int(tile))
	}
	for _, e := range w.Entities() {
		if int(e.ID) > len(w.Level().Placements) {
			break // shots come and go all the time
		}
		digest = mix(digest, int(e.ID), flag(e.Body.Off), flag(e.Body.Solid))
		if life := components.Life.Get(e); life != nil {
			digest = mix(digest, life.Health)
		}
	}
	return digest
}
