package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// platformSpeed returns the speed of what e stands on or, for a moment after that stops or slows, the speed that it had.
func platformSpeed(w *world.World, e *world.Entity, momentum *c.PlatformMomentumData) physics.Vec {
	var platform world.ID
	if place, ok := w.Space().Ground(e.Body); ok {
		platform = w.Entities()[place].ID
	} else { // tiles have no speed, and there is none to remember
		momentum.Across, momentum.Up, momentum.Platform = c.Slowing{}, c.Slowing{}, 0
		return physics.Vec{}
	}
	if platform == 0 || platform != momentum.Platform {
		momentum.Across, momentum.Up = c.Slowing{}, c.Slowing{}
	}
	speed, up := groundSpeed(w, e), e.Body.Up()
	speed.X = lately(w, momentum, &momentum.Across, speed.X)
	if rise := lately(w, momentum, &momentum.Up, max(up.Times(speed.Y), 0)); rise > 0 {
		speed.Y = up.Times(rise)
	}
	momentum.Platform = 0
	if momentum.Across != (c.Slowing{}) || momentum.Up != (c.Slowing{}) {
		momentum.Platform = platform
	}
	return speed
}

// lately returns the speed that was just lost, if any, or else the present one. One that turns back is not lost.
func lately(w *world.World, momentum *c.PlatformMomentumData, s *c.Slowing, speed float64) float64 {
	last, now := math.Abs(s.Last), math.Abs(speed)
	// A sudden stop has its whole grace, even if it was slowing gently already.
	stopped := now < last/2 && last > math.Abs(s.Lost)/2
	if physics.Still(last-now) > 0 && (stopped || !s.Kept.Running(w)) {
		s.Lost = s.Last
		s.Kept.Start(w, momentum.Grace)
	}
	s.Last = 0
	if now >= momentum.Fast {
		s.Last = speed
	}
	if s.Kept.Running(w) && speed*s.Lost >= 0 && now < math.Abs(s.Lost) {
		return s.Lost
	}
	s.Lost = 0
	s.Kept.Stop()
	return speed
}

// keepWallSpeed notes how fast a wall carries e, for a jump off it.
func keepWallSpeed(w *world.World, e *world.Entity, speed physics.Vec) {
	if momentum := c.PlatformMomentum.Get(e); momentum != nil {
		momentum.Carried = speed
		momentum.Holding.StartAfter(w, c.Motor.Get(e).CoyoteTime)
	}
}

// takeSpeed adds the speed of what has carried a body to its jump.
func takeSpeed(body *physics.Body, momentum *c.PlatformMomentumData) {
	momentum.Drift = physics.Approach(0, momentum.Carried.X, momentum.Cap.X)
	body.Vel.X += momentum.Drift
	body.Vel.Y += body.Up().Times(min(max(body.Upright(momentum.Carried).Y, 0), momentum.Cap.Y))
}
