package world

import (
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/physics"
)

// side has the operations that only Ledge's own packages use. Package engine declares them.
type side struct{}

func init() { inside.Offer(side{}) }

// spaces is that side of package physics.
var spaces = inside.Side[interface {
	NewSpace(grid *physics.Grid) *physics.Space
	Begin(s *physics.Space, bodies []*physics.Body)
	Index(s *physics.Space, bodies []*physics.Body)
	Admits(s *physics.Space, b *physics.Body, at physics.Vec) bool
	KeepOutcomes(s *physics.Space)
	TakeLimits(s *physics.Space) []string
	StartWayUp(b *physics.Body)
	Rebase(b *physics.Body, by physics.Vec)
	TerrainChanged(s *physics.Space)
	Overlay(g *physics.Grid, changed func()) *physics.Grid
	Restore(g *physics.Grid, e physics.Edits)
}]()
