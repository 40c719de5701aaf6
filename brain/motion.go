package brain

import (
	"cmp"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type direction uint8

const (
	fromPusher direction = iota
	ahead
	rightward
	outward
)

func (direction) Choices() []string { return []string{"away", "ahead", "right", "outward"} }

type push struct {
	Speed  physics.Vec `yaml:"speed" required:"true" range:"-1000,1000" doc:"Sideways and up. Below 0 is the other way, and a 0 leaves that part of its speed as it is."`
	Who    Who         `yaml:"who" default:"self" doc:"Who is pushed."`
	Toward direction   `yaml:"toward" doc:"The way that sideways is: away from the pusher, or for itself from the other party; ahead of the pusher; or right. outward sends it straight away, at any angle, as fast as the first figure."`
	Lock   float64     `yaml:"lock" default:"0.2" range:"0,10" doc:"Seconds for which a Motor or a Patrol that is pushed sideways can't steer."`
}

func (p *push) Do(c Context) {
	for e := range p.Who.All(c) {
		body := e.Body
		platform := body.Type == physics.Kinematic && body.Solid && body.Mask == 0
		tide := body.Type == physics.Kinematic && components.Zone.GetEvenOff(e) != nil && e != c.Entity
		if body.Type == physics.Static || platform || tide {
			side{}.Unfit(c, &p.Who, e, "push", "is static, a platform or a zone")
			continue
		}
		if !components.Alive(e) {
			continue
		}
		if why := unsteerable(e); why != "" {
			side{}.Unfit(c, &p.Who, e, "push", why)
		}
		speed := p.speedOf(c, e)
		if speed.Y != 0 {
			components.Throw(c.World, e, (c.Body.Up() * e.Body.Up()).Times(speed.Y))
			components.Drop(e)
		} else if motor := components.Motor.Get(e); motor != nil && speed.X != 0 {
			motor.EndMove(c.World, e)
		}
		if speed.X != 0 {
			components.Shove(c.World, e, p.side(c, e).Times(speed.X), p.Lock)
			interruptPatrol(c.World, e, p.Lock)
		}
	}
}

// source returns what e is pushed away from, or nil.
func source(c Context, e *world.Entity) *world.Entity {
	if e == c.Entity {
		return c.Other()
	}
	return c.Entity
}

func (p *push) speedOf(c Context, e *world.Entity) physics.Vec {
	from := source(c, e)
	if p.Toward != outward || from == nil {
		return p.Speed
	}
	way := cmp.Or(c.Body.Upright(e.Body.Centre().Sub(from.Body.Centre())), physics.Vec{Y: 1})
	return physics.Vec{X: math.Abs(way.X), Y: way.Y}.Scale(p.Speed.X / way.Len()).Add(physics.Vec{Y: p.Speed.Y})
}

func (p *push) side(c Context, e *world.Entity) physics.Side {
	from := source(c, e)
	switch {
	case p.Toward == rightward:
		return physics.Right
	case p.Toward == ahead || from == nil:
		return c.Body.Facing
	}
	return cmp.Or(physics.SideOf(e.Body.Pos.X-from.Body.Pos.X), from.Body.Facing)
}
