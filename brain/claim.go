package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// keys are the actions of a Motor in one tick.
type keys struct{ held, pressed, letGo world.Input }

// claimed is the actions that words have taken from a Motor. The Motor doesn't see them, and words still do.
type claimed struct {
	Entity        world.ID
	Held, Pressed world.Input
	// Next are those that a Brain has claimed before this tick's intent was known.
	Next world.Input
}

var claims = world.NewList[claimed]("Claims").Routine()

// heldKeys go back to the Motor as soon as nothing claims them. Any other stays claimed until it is let go.
const heldKeys = world.Left | world.Right | world.Up | world.Down | world.Run

// keysOf returns those of e, which may be nil, as words see them.
func keysOf(w *world.World, e *world.Entity) keys {
	motor := components.Motor.Get(e)
	if motor == nil {
		return keys{}
	}
	all := keys{motor.Held, motor.Pressed, motor.LetGo}
	for _, c := range *claims.Get(w) {
		if c.Entity == e.ID {
			all.held, all.pressed = all.held|c.Held, all.pressed|c.Pressed
		}
	}
	return all
}

func (c *claimed) take(motor *components.MotorData, actions world.Input) {
	c.Held, c.Pressed = c.Held|motor.Held&actions, c.Pressed|motor.Pressed&actions
	motor.Held, motor.Pressed = motor.Held&^actions, motor.Pressed&^actions
}

// renewClaims follows intent, which has taken a claimed action that is still held for a new press.
func renewClaims(w *world.World) {
	all := claims.Get(w)
	if len(*all) == 0 {
		return
	}
	for i := range *all {
		was, c := (*all)[i], &(*all)[i]
		*c = claimed{Entity: was.Entity}
		if motor := components.Motor.Get(w.Find(c.Entity)); motor != nil {
			motor.Pressed, motor.LetGo = motor.Pressed&^was.Held, motor.LetGo|was.Held&^motor.Held
			c.take(motor, was.Held&^heldKeys|was.Next)
		}
	}
	*all = slices.DeleteFunc(*all, func(c claimed) bool { return c.Held == 0 })
}

type claim struct {
	Actions []world.Action `yaml:"action" required:"true" doc:"Such as jump, or several. A button stays claimed until it is let go, and a direction or run for this tick."`
	Who     Who            `yaml:"who" default:"self" doc:"Whose Motor goes without."`
}

func (cl *claim) Needs() []world.AnyComponent { return cl.Who.needs(components.Motor) }

func (cl *claim) Do(c Context) {
	var actions world.Input
	for _, action := range cl.Actions {
		actions |= action.Input(c.World)
	}
	for e := range cl.Who.All(c) {
		if !e.Has(components.Motor) {
			side{}.Unfit(c, &cl.Who, e, "claim an action of", "has no Motor")
		}
		c.claimFrom(e, actions)
		if mount := components.Steered(c.World, e); mount != e {
			c.claimFrom(mount, actions)
		}
	}
}

func (c Context) claimFrom(e *world.Entity, actions world.Input) {
	all, motor := claims.Get(c.World), components.Motor.Get(e)
	if motor == nil {
		return
	}
	i := slices.IndexFunc(*all, func(old claimed) bool { return old.Entity == e.ID })
	if i < 0 {
		i, *all = len(*all), append(*all, claimed{Entity: e.ID})
	}
	if c.trial != nil && c.trial.inRule {
		(*all)[i].take(motor, actions.For(e.Body))
	} else {
		(*all)[i].Next |= actions.For(e.Body)
	}
	if actions.Has(world.Jump) {
		motor.Buffer.Stop()
	}
}
