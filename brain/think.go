package brain

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// runBrains is the system that runs every [Brain]. Each takes at most one transition in a tick.
func runBrains(w *world.World) {
	repayDue(w)
	t := trials.Get(w)
	t.begin(w, *past.Get(w), false)
	c := t.context(w)
	Brain.Each(w, func(e *world.Entity, mind *Data) {
		if e.Body.Off || mind.machine == nil {
			return
		}
		first, s := 0, mind.current
		if s != nil && !mind.machine.attaches {
			if first = t.nextExit(w, e, mind, 0); first == len(s.exits) && len(s.do) == 0 && !mind.jumping {
				return
			}
		}
		c.turnTo(e, mind)
		think(&c, first)
	})
}

// nextExit returns the first way out of a Brain's state, from one on, that may be open, or else their number.
func (t *trial) nextExit(w *world.World, e *world.Entity, mind *Data, from int) int {
	exits := mind.current.exits
	for ; uint(from) < uint(len(exits)) && t.lacks(w, e, &exits[from].test, mind.Since); from++ {
	}
	return from
}

// think runs a Brain whose ways out before first are known to be shut.
func think(c *Context, first int) {
	mind, player := c.Brain, c.Player
	if next := c.nextState(first); next != nil {
		enter(*c, next)
	}
	c.Player = player
	// An action may have given it another Brain, or form.
	if mind.current != nil && len(mind.current.do) > 0 && latest(c.Entity) == c.Entity {
		do(*c, mind.current.do)
	}
	if mind.jumping {
		holdJump(*c)
	}
}

// nextState returns the state to enter in this tick, if any.
func (c *Context) nextState(first int) *state {
	mind := c.Brain
	if mind.current == nil {
		return mind.machine.start
	}
	orphaned := mind.machine.attaches && dropped(c.World, c.Entity)
	for i, exits := first, mind.current.exits; i < len(exits); i = c.trial.nextExit(c.World, c.Entity, mind, i+1) {
		if c.first(exits[i].when) {
			return exits[i].to
		}
	}
	if orphaned { // or it would wait for ever to be thrown
		return mind.machine.start
	}
	return nil
}

func do(c Context, actions []Action) {
	c.acting = true
	for _, action := range actions {
		if c.Body.Off {
			c.Entity = latest(c.Entity)
			c.Body = c.Entity.Body
		}
		if components.Remembered.Get(c.Entity) == nil && !c.crowded() {
			action.Do(c)
		} else {
			doNoting(c, action)
		}
	}
}

// doNoting does an action, and tells the world who acts and the directory what may have changed.
func doNoting(c Context, action Action) {
	if c.Entity.Has(components.Remembered) {
		was, once := engine.World.Act(c.World, c.Entity, c.once())
		defer engine.World.Act(c.World, was, once)
	}
	if c.crowded() {
		c.trial.directory.do(c, action)
	} else {
		action.Do(c)
	}
}

// holdJump holds the key of a jump that the action jump began, until its top.
func holdJump(c Context) {
	motor := components.Motor.Get(c.Entity)
	c.Brain.jumping = motor != nil && (c.Body.Rise() > 0 || !motor.Held.Has(world.Jump))
	if c.Brain.jumping {
		motor.Intent |= world.Jump
	}
}

func enter(c Context, s *state) {
	mind := c.Brain
	shot, speed := mind.current == nil && c.Entity.Has(components.Projectile), c.Body.Vel
	mind.current, mind.State, mind.Since, mind.Arrived, mind.aimed = s, s.name, c.World.Tick(), false, false
	mind.NoWay = false
	halt(c)
	if shot {
		c.Body.Vel = speed
	}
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
	c.Body.Vel.X, c.Body.Dropping = 0, false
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

// Perform does the actions within a word of another package.
func (side) Perform(c Context, actions []Action) { do(c, actions) }
