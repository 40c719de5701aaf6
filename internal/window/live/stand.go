package live

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	// Room is looked for at every stride, up to reach tiles from a click, which is as far as the screen is high.
	stride, reach = 0.25, 24
	// snap is how far under a place a floor may be for the player to be put on it.
	snap = 1
)

// nearest returns the nearest stride to a point that fits. It looks in ever larger squares, until none can be nearer.
func nearest(to physics.Vec, fits func(physics.Vec) bool) (best physics.Vec, found bool) {
	// On whole strides, a place is found even in a gap that is just as wide or high as the player.
	origin := physics.Vec{X: math.Round(to.X/stride) * stride, Y: math.Round(to.Y/stride) * stride}
	least := float64(reach)
	for out := 0.0; out < least+stride; out += stride {
		for along := -out; along <= out; along += stride {
			for _, offset := range [...]physics.Vec{{X: along, Y: out}, {X: -out, Y: along}, {X: out, Y: along}, {X: along, Y: -out}} {
				at := origin.Add(offset)
				distance := at.Sub(to).Len()
				if distance < least && fits(at) {
					best, least, found = at, distance, true
				}
			}
		}
	}
	return best, found
}

// placeFor returns the nearest place to a point that has room for the first player, who must be alive.
func placeFor(w *world.World, point physics.Vec) (feet physics.Vec, found bool) {
	e, _ := components.FirstPlayer(w)
	if e == nil || !components.Alive(e) {
		return feet, false
	}
	grid, space := w.Grid(), w.Space()
	probe := &physics.Body{Size: e.Body.Size, Mask: e.Body.Mask &^ physics.Players, Sensor: e.Body.Sensor, Character: true}
	fits := func(at physics.Vec) bool {
		probe.Teleport(at)
		inLevel := at.Y >= 0 && at.Y < float64(grid.Height())
		return inLevel && grid.IsOpen(probe.Box()) && !grid.Spiked(probe) && space.SolidIn(probe, nil) == nil
	}
	feet = point.Sub(physics.Vec{Y: probe.Size.Y / 2})
	found = fits(feet)
	if !found {
		feet, found = nearest(feet, fits)
	}
	floor := space.SweepY(probe, feet, -snap)
	onFloor := physics.Vec{X: feet.X, Y: floor.Face}
	if found && floor.OK && fits(onFloor) {
		feet = onFloor
	}
	return feet, found
}

// CanStand reports whether [Stand] would move the player.
func CanStand(w *world.World, point physics.Vec) bool {
	_, found := placeFor(w, point)
	return found
}

// Stand puts the first player at rest at the place for a point, with any partners beside them, and reports whether
// it could.
func Stand(w *world.World, point physics.Vec) bool {
	feet, found := placeFor(w, point)
	if !found {
		return false
	}
	first, _ := components.FirstPlayer(w)
	for e := range components.Players(w) {
		if !components.Alive(e) {
			continue
		}
		refresh(w, e)
		if e == first {
			e.Body.Teleport(feet)
		} else {
			coop.StandBy(w, e, first, nil)
		}
	}
	return true
}

// refresh ends what a player was doing, and hands back their jumps and dashes.
func refresh(w *world.World, e *world.Entity) {
	e.Body.Dropping = false
	motor := components.Motor.Get(e)
	if motor != nil {
		motor.EndMove(w, e)
		motor.ResetForRespawn()
	}
	for _, value := range e.Components() {
		if state, ok := value.Addr().Interface().(components.Refiller); ok {
			state.RefillAll()
		}
	}
}
