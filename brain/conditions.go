package brain

import (
	"cmp"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type seesPlayer struct {
	Range  float64 `yaml:"range" default:"10" range:"0,10000" doc:"How far it sees."`
	Height float64 `yaml:"height" default:"10000" range:"0,10000" doc:"How far above or below its middle it sees."`
	Ahead  bool    `yaml:"ahead" doc:"Sees only the way that it faces."`
}

func (s *seesPlayer) Holds(c Context) bool {
	var seen uint8
	if !c.World.Coop() && (c.Player == nil || !s.sees(&c, latest(c.Player))) {
		return false
	}
	for player := range c.eachPlayer {
		if !c.World.Coop() || s.sees(&c, player) {
			seen |= seatOf(player)
		}
	}
	if seen != 0 && c.trial != nil {
		c.trial.seen = seen
	}
	return seen != 0
}

func (s *seesPlayer) sees(c *Context, player *world.Entity) bool {
	way := player.Body.Centre().Sub(c.Body.Centre())
	return way.Within(s.Range) && physics.Still(math.Abs(way.Y)-s.Height) <= 0 &&
		(!s.Ahead || c.Body.Facing.Times(way.X) >= 0) && c.World.Space().Sees(c.Body, player.Body)
}

type after struct {
	Time float64 `yaml:"time" required:"true" range:"0,3600" doc:"In seconds."`
}

func (a *after) Holds(c Context) bool { return a.passed(&c) }

func (a *after) passed(c *Context) bool {
	ticks := c.World.Tick() - c.Brain.Since
	if c.trial != nil && c.trial.inRule {
		ticks++ // a rule's Since is the tick after it fired
	}
	return ticks >= c.World.Ticks(a.Time)
}

// passes reports whether nothing stops a body, which then learns of walls and floors only by asking.
func passes(body *physics.Body) bool { return body.Sensor || body.Mask == 0 }

// feeler returns a body in the same place that is stopped by what it notices, or by terrain if that is nothing.
func feeler(body *physics.Body) *physics.Body {
	mask := cmp.Or(body.Mask, physics.Terrain)
	return &physics.Body{Type: physics.Kinematic, Pos: body.Pos, Prev: body.Prev, Size: body.Size, Mask: mask, Facing: body.Facing,
		Kin: body.Kin, UpsideDown: body.UpsideDown}
}

// onFloor reports whether a body that passes has a floor under its feet, or would reach one in this tick.
func onFloor(c Context) bool {
	const reach = 0.05
	fall := float64(c.Body.Rise() * c.World.Dt())
	return fall <= 0 && c.World.Space().SweepY(feeler(c.Body), c.Body.Pos, c.Body.Up().Times(min(fall, -reach))).OK
}

type wallAhead struct {
	Reach float64 `yaml:"reach" default:"0.05" range:"0.001,100" doc:"How far in front it feels."`
}

func (a *wallAhead) Holds(c Context) bool {
	const margin = 0.25 // keeps the floor and ceiling out of it
	body, reach := c.Body, a.Reach
	if passes(body) {
		body, reach = feeler(body), max(reach, float64(math.Abs(body.Vel.X)*c.World.Dt())) // no wall will stop it in time
	}
	left, right := c.World.Space().Walls(body, reach, margin)
	return c.Body.BlockedX == c.Body.Facing || left && c.Body.Facing < 0 || right && c.Body.Facing > 0
}

type ledgeAhead struct {
	Ahead float64 `yaml:"ahead" default:"0.2" range:"0,100" doc:"How far past its front edge it looks, or a tick's travel if that is more."`
	Depth float64 `yaml:"depth" default:"0.6" range:"0,100" doc:"How far down it looks."`
}

func (a *ledgeAhead) Holds(c Context) bool {
	ahead := max(a.Ahead, float64(math.Abs(c.Body.Vel.X)*c.World.Dt()))
	if passes(c.Body) {
		return onFloor(c) && !c.World.Space().FloorAhead(feeler(c.Body), ahead, a.Depth)
	}
	return c.Body.Grounded && !c.World.Space().FloorAhead(c.Body, ahead, a.Depth)
}

type grounded struct{}

func (*grounded) Holds(c Context) bool {
	return (c.Body.Standing() || passes(c.Body) && onFloor(c)) && !c.Brain.jumping
}

type needsLife struct{}

func (needsLife) Needs() []world.AnyComponent { return []world.AnyComponent{components.Life} }

type hurt struct{ needsLife }

func (*hurt) Holds(c Context) bool {
	life := components.Life.GetEvenOff(c.Entity)
	return life != nil && life.HurtAt >= c.Brain.Since
}

type chance struct {
	Odds      float64 `yaml:"odds" required:"true" range:"0,1" doc:"From 0, never, to 1, always."`
	PerSecond bool    `yaml:"per_second" doc:"Spreads the odds over a second's ticks, for a test that is made on every tick."`
}

func (ch *chance) Holds(c Context) bool {
	if ch.PerSecond {
		return c.World.Random() < ch.Odds*c.World.Dt()
	}
	return c.World.Random() < ch.Odds
}

type all struct {
	Of []Condition `yaml:"of" required:"true" doc:"Tested in order, until one fails."`
}

func (a *all) Holds(c Context) bool { return c.holds(a) }

type anyOf struct {
	Of []Condition `yaml:"of" required:"true" doc:"Tested in order, until one holds."`
}

func (a *anyOf) Holds(c Context) bool { return c.holds(a) }

type not struct {
	Of Condition `yaml:"of" required:"true" doc:"The condition to reverse."`
}

func (n *not) Holds(c Context) bool { return c.holds(n) }

// holds tests a condition. It knows the commonest itself, as handing a Context on costs more than they do.
func (c *Context) holds(condition Condition) bool {
	switch when := condition.(type) {
	case *all:
		for _, part := range when.Of {
			if !c.holds(part) {
				return false
			}
		}
		return true
	case *anyOf:
		for _, part := range when.Of {
			before := c.finding()
			if c.holds(part) {
				return true
			}
			c.forget(before)
		}
		return false
	case *not:
		return !c.holdsForAny(when.Of)
	case *after:
		return when.passed(c)
	case *variable:
		if !when.Name.Own() {
			return when.allows(when.Name.Get(c.World))
		}
	}
	return condition.Holds(*c)
}

// holdsForAny reports whether a condition holds for any party. That is a trial of its own, which finds none for the one around it.
func (c *Context) holdsForAny(condition Condition) (holds bool) {
	t := c.trial
	switch {
	case t == nil:
		return c.holds(condition)
	case len(t.ruledOut)+len(t.chosen) > 0:
		t.aside(func() { holds = c.search(condition, t.found, nil) })
		return holds
	}
	from := t.found
	if holds = c.holds(condition); len(t.chosen) > 0 {
		holds = holds || c.searchOn(condition, false, from, nil)
		t.ruledOut, t.chosen = t.ruledOut[:0], t.chosen[:0]
	}
	t.found = from
	return holds
}
