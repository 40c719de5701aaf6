package routes_test

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestAFlyersRouteIsSketchedOverTheWall(t *testing.T) {
	r := ledgetest.Draw(t, `
		............
		.....#......
		.h...#...P..
		############`, ledgetest.Legend{'P': "player", 'h': "hornet"})
	r.Play("3")
	sketcher := inside.Side[interface {
		Sketch(w *world.World, e *world.Entity, line func(from, to physics.Vec, onRoute bool))
	}]()
	hash, highest, end := r.Hash(), 0.0, physics.Vec{}
	sketcher.Sketch(r.World, r.Entity("hornet"), func(_, to physics.Vec, _ bool) { highest, end = max(highest, to.Y), to })
	if highest < 3 || end.X != r.Body("player").Pos.X || r.Hash() != hash {
		t.Errorf("it rises to %v, and ends at %v", highest, end)
	}
}
