package brain

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// touch is the settings of each condition on touches.
type touch struct {
	Who  Who             `yaml:"who" doc:"Only this."`
	Side components.Face `yaml:"side" doc:"Only on this side of its body. flank is left or right, and front is the way that it faces."`
}

// find picks the other party to a touch that is at one of two stages.
func (t *touch) find(c Context, first, last components.Stage) bool {
	for _, met := range components.TouchesOf(c.World, c.Entity.ID) {
		if met.Stage < first || met.Stage > last || !t.Side.Covers(met.Side, c.Body.Facing) || c.Body.Off {
			continue
		}
		other := c.World.Find(met.Other)
		switch {
		case other == nil:
			// What has left the world can't be told from anything else.
			if met.Stage == components.Ended && t.Who.anyone() {
				return true
			}
		case (met.Stage == components.Ended || components.Alive(other) || other.Has(components.Projectile)) && t.Who.Matches(c, other) && c.Pick(other):
			return true
		}
	}
	return false
}

type touched touch

func (*touched) Feels() {}

func (t *touched) Holds(c Context) bool {
	return (*touch)(t).find(c, components.Began, components.Began) && c.JustHappened()
}

type touching touch

func (*touching) Feels() {}

func (t *touching) Holds(c Context) bool {
	return (*touch)(t).find(c, components.Began, components.Lasting)
}

type parted touch

func (*parted) Feels() {}

func (t *parted) Holds(c Context) bool {
	return (*touch)(t).find(c, components.Ended, components.Ended) && c.JustHappened()
}

type stoodOn struct {
	Who Who `yaml:"who" doc:"Only this."`
}

func (*stoodOn) Feels() {}

func (s *stoodOn) Holds(c Context) bool {
	for _, met := range components.TouchesOf(c.World, c.Entity.ID) {
		other := c.World.Find(met.Other)
		if met.Stage == components.Ended || other == nil || !components.Alive(other) {
			continue
		}
		rests := other.Body.Vel.Y <= 0 && physics.RestsOn(other.Body.Box(), c.Body.Box())
		if other.Body.IsProp() || c.Body.IsProp() {
			rests = other.Body.Grounded && other.Body.Pos.Y > c.Body.Pos.Y && met.Side == components.Top
		}
		if c.Body.Solid && !other.Body.Sensor && rests && s.Who.Matches(c, other) && c.Pick(other) {
			return true
		}
	}
	return false
}

type near struct {
	Who    Who     `yaml:"who" default:"player" doc:"What it looks for."`
	Ahead  float64 `yaml:"ahead" range:"0,10000" doc:"How far it reaches past the side that it faces."`
	Behind float64 `yaml:"behind" range:"0,10000" doc:"How far it reaches past its back."`
	Above  float64 `yaml:"above" range:"0,10000" doc:"How far it reaches over its top."`
	Below  float64 `yaml:"below" range:"0,10000" doc:"How far it reaches under its feet. With all four at 0, only who.within limits it."`
}

func (n *near) Holds(c Context) bool {
	left, right := n.Behind, n.Ahead
	if c.Body.Facing < 0 {
		left, right = right, left
	}
	reach := c.Body.Box()
	reach.Min, reach.Max = reach.Min.Sub(physics.Vec{X: left, Y: n.Below}), reach.Max.Add(physics.Vec{X: right, Y: n.Above})
	unbounded := left+right+n.Above+n.Below == 0
	return n.Who.pick(c, func(e *world.Entity) bool { return unbounded || reach.Overlaps(e.Body.Box()) })
}

type facedBy struct {
	Who Who `yaml:"who" default:"player" doc:"Whose facing counts."`
}

func (f *facedBy) Holds(c Context) bool {
	return f.Who.pick(c, func(e *world.Entity) bool { return e.Body.Facing.Times(c.Body.Pos.X-e.Body.Pos.X) >= 0 })
}

type pressed struct {
	Action world.Action `yaml:"action" required:"true" doc:"Such as jump, attack or use."`
	Who    Who          `yaml:"who" default:"player" doc:"Whose Motor it is pressed on."`
}

func (p *pressed) Holds(c Context) bool {
	return components.Alive(c.Entity) && p.Who.holdsFor(c, func(e *world.Entity) bool {
		motor := components.Motor.Get(e)
		return motor != nil && motor.Pressed.Has(p.Action.Input(c.World))
	}) && c.JustHappened()
}

type released pressed

func (r *released) Holds(c Context) bool {
	return components.Alive(c.Entity) && r.Who.holdsFor(c, func(e *world.Entity) bool {
		motor := components.Motor.Get(e)
		return motor != nil && motor.LetGo.Has(r.Action.Input(c.World))
	}) && c.JustHappened()
}

type held pressed

func (h *held) Holds(c Context) bool {
	return h.Who.holdsFor(c, func(e *world.Entity) bool {
		motor := components.Motor.Get(e)
		return motor != nil && motor.Held.Has(h.Action.Input(c.World))
	})
}

type has struct {
	Component world.AnyComponent `yaml:"component" required:"true" of:"other" doc:"Its name."`
	Who       Who                `yaml:"who" default:"self" doc:"Who has it."`
}

func (h *has) Holds(c Context) bool {
	return h.Who.holdsFor(c, func(e *world.Entity) bool {
		if shield := components.Shield.Get(e); shield != nil && h.Component == world.AnyComponent(components.Shield) {
			return shield.Taken < shield.Blows // it is turned off only when the tick ends
		}
		return e.Has(h.Component) && (h.Component != world.AnyComponent(world.Body) || e.Body.Tangible())
	})
}

type ask struct {
	Who Who       `yaml:"who" required:"true" doc:"Whom it asks. It holds if it does for any of them."`
	If  Condition `yaml:"if" required:"true" of:"other" doc:"What is tested, as though it were theirs. For a touch, they must ask about touches themselves."`
}

func (a *ask) Holds(c Context) bool {
	return a.Who.holdsFor(c, func(e *world.Entity) bool {
		theirs := c
		theirs.Entity, theirs.Body = e, e.Body
		return a.If.Holds(theirs)
	})
}
