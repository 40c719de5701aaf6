package brain

import (
	"cmp"
	"errors"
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
	Speed  *physics.Vec `yaml:"speed" range:"-1000,1000" doc:"Sideways and up. Below 0 is the other way, and a 0 leaves that part of its speed as it is."`
	Who    Who          `yaml:"who" default:"self" doc:"Who is pushed."`
	Toward direction    `yaml:"toward" doc:"The way that sideways is: away from the pusher, or for itself from the other party; ahead of the pusher; or right. outward sends it straight away, at any angle, as fast as the first figure."`
	Lock   float64      `yaml:"lock" default:"0.2" range:"0,10" doc:"Seconds for which a Motor or a Patrol that is pushed sideways can't steer."`

	X     *float64 `yaml:"x" range:"-1000,1000" doc:"In place of speed: its speed to the right. Here 0 stops it, and an axis that is left out stays as it is."`
	Y     *float64 `yaml:"y" range:"-1000,1000" doc:"Its speed toward the top of the level."`
	Ahead *float64 `yaml:"ahead" range:"-1000,1000" doc:"In place of x: its speed the way that it faces."`
	Up    *float64 `yaml:"up" range:"-1000,1000" doc:"In place of y: its speed toward its own head."`
	Add   bool     `yaml:"add" doc:"Adds to its speed, in place of setting it."`
	Max   float64  `yaml:"max" default:"1000" range:"0,1000" doc:"With add, it adds no further than to this speed."`
}

func (p *push) Prepare() error {
	switch axes := cmp.Or(p.X, p.Y, p.Ahead, p.Up) != nil; {
	case p.Speed == nil && !axes:
		return errors.New("push has no speed; add it, or one of x, y, ahead and up")
	case p.Speed != nil && axes || p.X != nil && p.Ahead != nil || p.Y != nil && p.Up != nil:
		return errors.New("push is given one axis twice; write speed alone, or one of x and ahead with one of y and up")
	}
	return nil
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
		p.apply(c, e)
	}
}

func (p *push) apply(c Context, e *world.Entity) {
	body, motor := e.Body, components.Motor.Get(e)
	// Each axis has a speed along a way, or else nil.
	x, y, right, up := cmp.Or(p.X, p.Ahead), cmp.Or(p.Y, p.Up), physics.Right, body.Up()
	if p.Ahead != nil {
		right = body.Facing
	}
	if p.Up != nil {
		up = 1
	}
	if p.Speed != nil {
		speed := p.speedOf(c, e)
		x, y, right, up = unlessZero(speed.X), unlessZero(speed.Y), p.side(c, e), c.Body.Up()*body.Up()
	}
	if motor != nil && (x != nil || y != nil) {
		motor.EndMove(c.World, e)
		if p.Speed == nil { // only a throw hands the air jumps back
			defer func(jumps int) { motor.Jumps = max(motor.Jumps, jumps) }(motor.Jumps)
		}
	}
	if y != nil {
		components.Throw(c.World, e, p.from(body.Rise(), up.Times(*y)))
		components.Drop(e)
	}
	if x != nil {
		components.Shove(c.World, e, p.from(body.Vel.X, right.Times(*x)), p.Lock)
		interruptPatrol(c.World, e, p.Lock)
	}
}

func unlessZero(x float64) *float64 {
	if x == 0 {
		return nil
	}
	return &x
}

// from returns what a speed along one axis becomes.
func (p *push) from(was, speed float64) float64 {
	if !p.Add {
		return speed + 0 // which turns -0 into 0
	}
	return min(max(was+speed, min(was, -p.Max)), max(was, p.Max))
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
		return *p.Speed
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
