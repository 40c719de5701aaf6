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
	}
	speed, up := groundSpeed(w, e), e.Body.Up()
	if platform == 0 || platform != momentum.Platform {
		momentum.Platform, momentum.Across, momentum.Up = 0, c.Slowing{}, c.Slowing{}
	}
	if platform == 0 || momentum.Platform == 0 && speed == (physics.Vec{}) {
		return speed
	}
	momentum.Platform = platform
	speed.X = lately(w, &momentum.Across, speed.X, momentum.Grace)
	if rise := lately(w, &momentum.Up, max(up.Times(speed.Y), 0), momentum.Grace); rise > 0 {
		speed.Y = up.Times(rise)
	}
	return speed
}

// lately returns the speed that was just lost, if any, or else the present one. One that turns back is not lost.
func lately(w *world.World, s *c.Slowing, speed, grace float64) float64 {
	last, now := math.Abs(s.Last), math.Abs(speed)
	// A sudden stop has its whole grace, even if it was slowing gently already.
	stopped := now < last/2 && last > math.Abs(s.Lost)/2
	if physics.Still(last-now) > 0 && (stopped || !s.Kept.Running(w)) {
		s.Lost = s.Last
		s.Kept.Start(w, grace)
	}
	s.Last = speed
	if s.Kept.Running(w) && speed*s.Lost >= 0 && now < math.Abs(s.Lost) {
		return s.Lost
	}
	s.Lost = 0
	s.Kept.Stop()
	return speed
}
