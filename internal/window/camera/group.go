package camera

import (
	"math"

	"github.com/ledge-engine/ledge/physics"
)

// Group is several players, for a camera to frame.
type Group struct {
	// Bodies is the box around them, and Footing that around where they last stood, which a jump doesn't move.
	Bodies, Footing physics.Box
	// Height is how far above their footing the view is centred.
	Height float64
}

// The room that is kept around a group, in tiles. The HUD takes some at the top.
var marginLow, marginHigh = physics.Vec{X: 2, Y: 1}, physics.Vec{X: 2, Y: 2.5}

// FrameAtOnce is [Camera.Snap] for a group.
func (c *Camera) FrameAtOnce(g Group) {
	*c = Camera{bounds: c.bounds, grouped: true}
	c.now.follow = c.holding(g, g.Footing.Centre().Add(physics.Vec{Y: g.Height * shrunk().Y}))
	c.prev = c.now
}

// Frame is [Camera.Follow] for a group.
func (c *Camera) Frame(g Group, dt float64) {
	const halfLife, urgentHalfLife = 0.18, 0.04
	at := c.now.follow.Add(c.now.ease)
	wanted := c.holding(g, g.Footing.Centre().Add(physics.Vec{Y: g.Height * shrunk().Y}))
	if gap := wanted.Sub(at); math.Abs(gap.X) > 2*Half().X || math.Abs(gap.Y) > 2*Half().Y {
		c.FrameAtOnce(g)
		return
	}
	pull := 1 - math.Exp2(-dt/halfLife)
	c.prev, c.grouped = centre{follow: at, extra: c.now.extra}, true
	at = Between(at, wanted, pull)
	at = Between(at, c.holding(g, at), 1-math.Exp2(-dt/urgentHalfLife))
	c.now = centre{follow: at, extra: c.look.step(Target{}, Controls{}, dt, pull).Add(c.jolt.step(dt))}
}

// Hold keeps the view where it is for a tick.
func (c *Camera) Hold(dt float64) {
	c.prev = c.now
	c.now.extra = c.jolt.step(dt)
}

// holding returns the nearest centre to a place that shows the whole group, and nothing outside the level.
func (c *Camera) holding(g Group, at physics.Vec) physics.Vec {
	least, most := g.Bodies.Max.Add(marginHigh).Sub(Half()), g.Bodies.Min.Sub(marginLow).Add(Half())
	between := func(x, lo, hi float64) float64 {
		if lo > hi {
			return (lo + hi) / 2
		}
		return clamp(x, lo, hi)
	}
	x := clamp(between(at.X, least.X, most.X), c.bounds.Min.X, c.bounds.Max.X)
	return physics.Vec{X: x, Y: c.inside(between(at.Y, least.Y, most.Y))}
}
