package soak

import (
	"errors"
	"fmt"
	"sync"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// turn is shared by all the worlds that are soaked at once.
var turn sync.Mutex

// shared watches what all worlds have in common, which a system must leave alone.
type shared struct {
	grid   *physics.Grid
	tiles  uint64
	strays int
}

func (s shared) check() error {
	if tileSum(s.grid) != s.tiles {
		return errors.New("a system changed the level's own grid, which every world shares; edit w.Grid(), and not w.Level().Grid")
	}
	if engine.Physics.StrayBodies() != s.strays {
		return errors.New("a system called cp.NewBody or cp.NewSpace, which race when worlds run at once; " +
			"call them inside physics.WithChipmunk, and keep no cp.Space from one tick to the next")
	}
	return nil
}

func tileSum(grid *physics.Grid) (sum uint64) {
	for y := range grid.Height() {
		for x := range grid.Width() {
			sum = sum*31 + uint64(grid.At(x, y))
		}
	}
	return sum
}

// likelyCause says what may have made a restored world differ.
func likelyCause(w *world.World) error {
	if system := engine.World.DonburiUser(w); system != "" {
		return fmt.Errorf("the system %q uses Donburi directly, and the order of a donburi.Query doesn't survive a restore; "+
			"use World.Matching", system)
	}
	return errors.New("look for state outside components and resources, a clock, or a range over a map")
}
