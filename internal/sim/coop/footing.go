package coop

import (
	"slices"

	"github.com/ledge-engine/ledge/brain"
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// footing is how a player would fare who stood in a place and did nothing.
type footing uint8

const (
	harmful footing = iota
	// unsure is on what moves or floats, or in the way of it.
	unsure
	firm
)

// longestRide is the tiles for which a belt or a wind is followed.
const longestRide = 40

// footingAt judges a place on a floor, and wherever that would carry a player.
func (s search) footingAt(at physics.Vec) footing {
	worst := firm
	for range longestRide {
		here, carried := s.judge(at)
		if worst = min(worst, here); worst == harmful || carried == physics.Neither {
			return worst
		}
		if wall := s.world.Space().SweepX(s.bodyAt(at), at, carried.Times(1)); wall.OK {
			if wall.Slope || wall.Body != nil {
				return min(worst, unsure)
			}
			return min(worst, s.surroundings(physics.Vec{X: wall.Face - carried.Times(float64(s.player.Body.Size.X/2)), Y: at.Y}))
		}
		var found bool
		if at, found = s.floorUnder(at.Add(physics.Vec{X: carried.Times(1)}), floorReach); !found {
			return harmful
		}
	}
	return unsure
}

// judge returns the footing in one place, and the way in which it carries a player.
func (s search) judge(at physics.Vec) (footing, physics.Side) {
	verdict, belt, weightless := s.surroundings(at), 0.0, false
	var left, right float64 // the strongest currents, as zones that overlap don't add up
	body := s.bodyAt(at)
	floor := s.world.Space().SweepY(body, at, s.up.Times(-step)).Body
	for _, e := range s.near {
		if zone := c.Zone.GetEvenOff(e); zone != nil && body.Mask&e.Body.Layer != 0 && e.Body.Box().Overlaps(body.Box()) {
			speed := zone.Current.X + zone.Force.X
			left, right, weightless = min(left, speed), max(right, speed), weightless || zone.Gravity <= 0
			if s.up.Times(zone.Current.Y) > 0 || s.up.Times(zone.Force.Y) > 0 {
				verdict = min(verdict, unsure)
			}
		}
		if e.Body != floor {
			continue
		}
		if surface := c.Surface.Get(e); surface != nil {
			belt = surface.Speed
		}
		switch _, onBody := s.world.Space().Ground(floor); {
		case floor.Type == physics.Static && e.Has(brain.Brain): // such as one that crumbles
			verdict = harmful
		case floor.Type != physics.Static || onBody:
			verdict = min(verdict, unsure)
		}
	}
	speed := belt + left + right
	if weightless && speed != 0 || left < 0 && right > 0 { // either of two winds may drop
		verdict = min(verdict, unsure)
	}
	return verdict, physics.SideOf(speed)
}

// surroundings judges what is in a place, or will pass through it. Appearing there mustn't set anything off either,
// unless the partner is in that too.
func (s search) surroundings(at physics.Vec) footing {
	// Beyond an edge, they would take everyone into the next room.
	grid := s.world.Grid()
	sunk := s.up > 0 && at.Y < 0 || s.up < 0 && s.bodyAt(at).Top() > float64(grid.Height())+rounding
	if at.X < 0 || at.X > float64(grid.Width()) || sunk || !s.fits(at) || s.spiked(at) {
		return harmful
	}
	verdict, box := firm, s.bodyAt(at).Box()
	for _, e := range s.near {
		other, hurts := e.Body.Box(), c.Hazard.GetEvenOff(e) != nil
		zone := c.Zone.GetEvenOff(e) != nil // a gust is off between blows
		harmless := e.Has(c.Pickup) || e.Has(c.Checkpoint) || e.Has(c.Prompt) || zone || e.Has(c.Attached) || e.Body.Solid
		switch {
		case zone && c.Zone.GetEvenOff(e).Flips && e.Body.Up() == s.up && other.Overlaps(box):
			return harmful
		case hurts && other.Overlaps(box.Grown(clearance)):
			return harmful
		case !harmless && e.Body.Tangible() && other.Overlaps(box) && !other.Overlaps(s.partner.Body.Box()):
			return harmful
		case (hurts || e.Body.Solid && !e.Body.OneWay) && passesThrough(e, box.Grown(-rounding)):
			verdict = unsure
		}
	}
	return verdict
}

// passesThrough reports whether an entity's Path takes it through a box.
func passesThrough(e *world.Entity, box physics.Box) bool {
	path := c.Path.GetEvenOff(e)
	if path == nil {
		return false
	}
	home := e.Body.Box().Moved(e.Home.Sub(e.Body.Pos))
	last := home
	return slices.ContainsFunc(path.Points, func(point physics.Vec) bool {
		leg := last.Union(home.Moved(point))
		last = home.Moved(point)
		return leg.Overlaps(box)
	}) || path.Loop && last.Union(home).Overlaps(box)
}

func (s search) fits(at physics.Vec) bool {
	body := s.bodyAt(at)
	return (body.Sensor || s.world.Grid().IsOpen(body.Box())) && s.world.Space().SolidIn(body, nil) == nil
}

func (s search) spiked(at physics.Vec) bool {
	body := s.bodyAt(at)
	body.Size.X += elbowRoom
	return s.world.Grid().Spiked(body)
}
