package brain

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Think is the system that runs every [Brain]. Each takes at most one transition in a tick.
func (side) Think(w *world.World) {
	repayDue(w, w.Tick())
	t := trials.Get(w)
	t.players = livingPlayers(w, t.players[:0])
	t.found, t.notices, t.inRule = found{}, *past.Get(w), false
	world.Each2(w, world.Body, Brain, func(e *world.Entity, body *physics.Body, mind *Data) {
		if !body.Off && mind.machine != nil {
			think(Context{World: w, Entity: e, Body: body, Brain: mind, Player: nearestTo(e, t.players), trial: t})
		}
	})
}

func think(c Context) {
	mind := c.Brain
	if mind.current == nil {
		enter(c, mind.machine.start)
	} else {
		for _, x := range mind.current.exits {
			if c.first(x.when) {
				enter(c, x.to)
				break
			}
		}
	}
	if mind.current != nil { // an action may have given it another Brain
		do(c, mind.current.do)
	}
	if mind.jumping {
		holdJump(c)
	}
}

func do(c Context, actions []Action) {
	for _, action := range actions {
		action.Do(c)
	}
}

// holdJump holds the key of a jump that the action jump began, until its top.
func holdJump(c Context) {
	motor := components.Motor.Get(c.Entity)
	c.Brain.jumping = motor != nil && (c.Body.Vel.Y > 0 || !motor.Held.Has(world.Jump))
	if c.Brain.jumping {
		motor.Intent |= world.Jump
	}
}

func enter(c Context, s *state) {
	mind := c.Brain
	mind.current, mind.State, mind.Since, mind.Arrived = s, s.name, c.World.Tick(), false
	halt(c)
	components.Play(c.World, c.Entity, "")
	Changed.Emit(c.World, c.Entity, Change{s.name})
	do(c, s.enter)
}

// halt ends every movement that a Brain can start. What falls goes on falling.
func halt(c Context) {
	if patrol := components.Patrol.GetEvenOff(c.Entity); patrol != nil {
		patrol.Paused = true
	}
	if path := components.Path.GetEvenOff(c.Entity); path != nil {
		path.Paused = true
	}
	standStill(c)
}

func standStill(c Context) {
	if motor := components.Motor.Get(c.Entity); motor != nil {
		motor.Walk(physics.Neither, 0)
		return
	}
	c.Body.Vel.X = 0
	if !components.Falls(c.Entity) {
		c.Body.Vel.Y = 0
	}
}

// Switched implements [world.Switcher]. While a Brain is off, the time in its state stands still, and so does what
// it was steering. A Patrol or Path that it had let go keeps going.
func (d *Data) Switched(w *world.World, e *world.Entity, on bool) {
	if d.current != nil {
		d.Since = w.Tick() - d.Since // while it is off, this is how long it had been in the state
	}
	if !on {
		d.jumping = false
		standStill(Context{World: w, Entity: e, Body: e.Body, Brain: d})
	}
}
