package camera

import (
	"cmp"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Controls is what the player does to the view in one tick. Every y points up.
type Controls struct {
	Input world.Input
	// Stick is the right stick, from -1 to 1.
	Stick physics.Vec
	// Mouse is how many points the mouse has moved.
	Mouse    physics.Vec
	Settings LookSettings
}

// LookSettings are the player's own, on top of the Look component's.
type LookSettings struct {
	// Sensitivity scales each axis. 0 counts as 1.
	Sensitivity      physics.Vec
	InvertX, InvertY bool
}

// mouseRest is the seconds for which the view stays where the mouse left it.
const mouseRest = 1.5

// glance is how far the player has moved the view from where it would be.
type glance struct {
	offset physics.Vec
	mouse  physics.Vec
	held   float64 // seconds for which up or down has been
	idle   float64 // seconds since the mouse moved
}

func (l *glance) step(t Target, c Controls, dt, pull float64) physics.Vec {
	var aim physics.Vec
	if t.Look != nil {
		aim = l.aim(t, c, dt, pull)
	}
	l.offset = Between(l.offset, aim, pull)
	return l.offset
}

func (l *glance) aim(t Target, c Controls, dt, pull float64) physics.Vec {
	gain := physics.Vec{
		X: axisGain(t.Look.Sensitivity.X, c.Settings.Sensitivity.X, t.Look.InvertX != c.Settings.InvertX),
		Y: axisGain(t.Look.Sensitivity.Y, c.Settings.Sensitivity.Y, t.Look.InvertY != c.Settings.InvertY),
	}
	atRest := t.Body.Standing() && t.Body.Vel.X == 0
	l.held += dt
	if !atRest || c.Input.Y() == physics.Neither {
		l.held = 0
	}
	if l.held > t.Look.Delay {
		c.Stick.Y += float64(c.Input.Y())
	}
	l.idle += dt
	if c.Mouse != (physics.Vec{}) {
		l.idle = 0
	}
	// A mouse has no spring, so moving on or leaving it alone is what brings the view back.
	if !atRest || l.idle > mouseRest {
		l.mouse = l.mouse.Scale(1 - pull)
	}
	l.mouse = within(l.mouse.Add(axes.Times(c.Mouse, gain).Scale(display.Zoom/tile())), t.Look.Clamp)
	return within(axes.Times(axes.Times(c.Stick, gain), t.Look.Clamp).Add(l.mouse), t.Look.Clamp)
}

func axisGain(designer, player float64, inverted bool) float64 {
	if inverted {
		designer = -designer
	}
	return designer * cmp.Or(player, 1)
}

func within(v, most physics.Vec) physics.Vec {
	return physics.Vec{X: clamp(v.X, -most.X, most.X), Y: clamp(v.Y, -most.Y, most.Y)}
}

// inSight shortens a look so that the body stays in view. It never turns one round.
func (c *Camera) inSight(look physics.Vec, b *physics.Body) physics.Vec {
	const margin = 0.5
	from, box := c.now.follow.Add(c.now.ease), b.Box()
	from = physics.Vec{X: clamp(from.X, c.bounds.Min.X, c.bounds.Max.X), Y: c.inside(from.Y)}
	reach := Half().Sub(physics.Vec{X: margin, Y: margin})
	least, most := box.Max.Sub(reach).Sub(from), box.Min.Add(reach).Sub(from)
	return physics.Vec{X: clamp(look.X, min(least.X, 0), max(most.X, 0)), Y: clamp(look.Y, min(least.Y, 0), max(most.Y, 0))}
}
