package camera

import "github.com/ledge-engine/ledge/physics"

// Zone is a part of a level that the view keeps within. The zero value is the whole level.
type Zone struct {
	// ID tells a zone that has moved from another one.
	ID  int
	Box physics.Box
	// Seconds is how long the view takes to move in and out.
	Seconds float64
}

// fence is the zone that holds the view, and the move that brings the view there.
type fence struct {
	zone Zone
	// wasBox is where the zone was a tick ago.
	wasBox physics.Box
	// gap is how far from its place the view was when the zone changed.
	gap physics.Vec
	// left is the share of the move that remains, and wasLeft the same a tick ago.
	left, wasLeft float64
	seconds       float64
	// placed is unset after a cut, when there is no view to move from.
	placed bool
}

// Confine keeps the view within a zone. Call it once a tick, after the camera has moved.
func (c *Camera) Confine(zone Zone, dt float64) {
	f := &c.fence
	// One that leaps, as a scroll does after a death, is moved to as another would be.
	leaps := !zone.Box.Min.Sub(f.zone.Box.Min).Within(Half().Y / 2)
	f.wasBox = f.zone.Box
	if zone.ID != f.zone.ID || leaps {
		f.wasBox = zone.Box
	}
	if (zone.ID != f.zone.ID || leaps) && f.placed {
		was := PlaceOf(c.aim(1)).Add(f.lag(1))
		f.seconds = zone.Seconds
		if zone.ID == 0 {
			f.seconds = f.zone.Seconds
		}
		f.zone = zone
		f.gap, f.left = was.Sub(PlaceOf(c.aim(1))), 1
	}
	f.zone, f.placed, f.wasLeft = zone, true, f.left
	if f.seconds > 0 {
		f.left = max(f.left-dt/f.seconds, 0)
	} else {
		f.left, f.wasLeft = 0, 0
	}
}

func (f *fence) lag(alpha float64) physics.Vec {
	t := f.wasLeft + (f.left-f.wasLeft)*alpha
	return f.gap.Scale(t * t * (3 - 2*t))
}

// limits returns where the view's centre may be. On an axis on which the zone is smaller than the view, it is one place.
func (c *Camera) limits(alpha float64) physics.Box {
	if c.fence.zone.ID == 0 {
		return c.bounds
	}
	was, now := c.fence.wasBox, c.fence.zone.Box
	box := physics.Box{Min: Between(was.Min, now.Min, alpha), Max: Between(was.Max, now.Max, alpha)}
	middle := box.Centre()
	inLevel := func(x, y float64) physics.Vec {
		return physics.Vec{X: clamp(x, c.bounds.Min.X, c.bounds.Max.X), Y: c.inside(y)}
	}
	return physics.Box{
		Min: inLevel(min(box.Min.X+Half().X, middle.X), min(box.Min.Y+Half().Y, middle.Y)),
		Max: inLevel(max(box.Max.X-Half().X, middle.X), max(box.Max.Y-Half().Y, middle.Y)),
	}
}
