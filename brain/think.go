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
		if !e.Body.Off && mind.machine != nil && !t.idles(w, e, mind) {
			c.turnTo(e, mind)
			think(&c)
		}
	})
}

// idles is a quick way to learn that a Brain has nothing to do in this tick. It may miss that.
func (t *trial) idles(w *world.World, e *world.Entity, mind *Data) bool {
	s := mind.current
	if s == nil || len(s.do) > 0 || mind.jumping || mind.machine.attaches {
		return false
	}
	for i := range s.exits {
		if x := &s.exits[i]; !t.lacks(w, e, &x.needs, mind.Since) && (!x.plain || x.isSo(w, e)) {
			return false
		}
	}
	return true
}

func think(c *Context) {
	mind, player := c.Brain, c.Player
	if next := c.nextState(); next != nil {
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
func (c *Context) nextState() *state {
	mind := c.Brain
	if mind.current == nil {
		return mind.machine.start
	}
	orphaned := mind.machine.attaches && dropped(c.World, c.Entity)
	for i, exits := 0, mind.current.exits; i < len(exits); i++ {
		if x := &exits[i]; !c.trial.lacks(c.World, c.Entity, &x.needs, mind.Since) && c.first(x.when) {
			return x.to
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
