package soak

import (
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// solids checks that no living body is inside a solid one.
type solids struct {
	// excused are the bodies that their author put inside something, or that have been inside since they were spawned.
	excused map[world.ID]bool
	newest  world.ID
	// room is the one that those IDs belong to.
	room *world.Level
}

func newSolids(w *world.World) *solids {
	s := &solids{}
	_ = s.check(w) // everything is new, and so is excused
	return s
}

func (s *solids) check(w *world.World) error {
	if s.room != w.Level() {
		*s = solids{excused: map[world.ID]bool{}, room: w.Level()}
	}
	known := s.newest
	for _, e := range w.Entities() {
		s.newest = max(s.newest, e.ID)
		body := w.Space().SolidIn(e.Body, nil)
		if body == nil || e.Body.IsProp() || s.excused[e.ID] {
			continue
		}
		solid := w.Entities()[slices.IndexFunc(w.Entities(), func(other *world.Entity) bool { return other.Body == body })]
		switch {
		case e.ID > known:
			s.excused[e.ID] = true
		case s.excused[solid.ID], mayBeInside(w, e, solid):
		default:
			return fmt.Errorf("%s went from %v to %v, and is inside %s, which went from %v to %v",
				e.Name(), e.Body.Prev, e.Body.Pos, solid.Name(), body.Prev, body.Pos)
		}
	}
	return nil
}

// mayBeInside lists the rules by which a body is inside a solid that it notices.
func mayBeInside(w *world.World, e, solid *world.Entity) bool {
	player := components.Player.GetEvenOff(e)
	uncrushable := player != nil && player.FinishedAt > 0
	other := components.Player.GetEvenOff(solid)
	uncrushable = uncrushable || other != nil && other.FinishedAt > 0
	wall := e.Body.Type == physics.Static && e.Body.Solid
	// A prop can't move these, so Chipmunk backs it out of them over a few ticks.
	wall = wall || solid.Body.IsProp() && (e.Body.Type == physics.Static || e.Body.Type == physics.Kinematic && e.Body.Solid)
	character := solid.Body.Type == physics.Dynamic && solid.Body.Character && !e.Body.Stops(solid.Body)
	carried := e.Has(components.Attached)
	return uncrushable || wall || character || carried || !w.Grid().IsOpen(e.Body.Box())
}
