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
		if met.Stage < first || met.Stage > last || !t.Side.Covers(met.Side, c.Body.Facing) {
			continue
		}
		if latest(c.Entity).Body.Off && !usedUp(c.World, c.Entity, met) {
			continue
		}
		other := find(c.World, met.Other)
		switch {
		case other == nil:
			// What has left the world can't be told from anything else.
			if met.Stage == components.Ended && t.Who.anyone() {
				return true
			}
		case met.Stage != components.Ended && !components.Alive(other) && !other.Has(components.Projectile) &&
			!usedUp(c.World, other, components.Touch{Other: met.Self, Stage: met.Stage}):
		case t.Who.Matches(c, other) && c.Pick(other):
			return true
		}
	}
	return false
}

// usedUp reports whether e is a pickup or a shot that a touch has taken out of play before the rules could hear of it.
func usedUp(w *world.World, e *world.Entity, met components.Touch) (yes bool) {
	switch {
	case met.Stage != components.Began:
	case e.Has(components.Pickup):
		components.Activated.Each(w, func(item *world.Entity, by components.By) { yes = yes || item == e && by.By.ID == met.Other })
	case e.Has(components.Projectile):
		components.Expired.Each(w, func(shot *world.Entity, _ components.None) { yes = yes || shot == e })
	}
	return yes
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
		other := find(c.World, met.Other)
		if met.Stage == components.Ended || other == nil || !components.Alive(other) {
			continue
		}
		if bears(c.Entity, other, met.Side) && s.Who.Matches(c, other) && c.Pick(other) {
			return true
		}
	}
	crate := crateIn(c.World, c.Entity)
	return crate != nil && s.Who.pick(c, new(crate.Box()), func(e *world.Entity) bool { return e.Body == crate })
}

// crateIn returns a static solid that stands inside e, or nil. What never moves touches nothing, so it must be looked for.
func crateIn(w *world.World, e *world.Entity) *physics.Body {
	body := e.Body
	if body.Solid || !components.Alive(e) || !body.Tangible() {
		return nil
	}
	crate := w.Space().SolidIn(&physics.Body{Pos: body.Pos, Size: body.Size, Mask: physics.Props}, nil)
	if crate == nil || crate.Type != physics.Static || body.Above(crate.Box().Edge(-body.Up())) < 0 {
		return nil
	}
	return crate
}

// bears reports whether e has the weight of something that touches a side of it. What isn't solid bears all that is
// inside it and doesn't fly.
func bears(e, other *world.Entity, side components.Face) bool {
	body := other.Body
	switch {
	case body.Sensor || other.Has(components.Projectile):
		return false
	case !e.Body.Solid:
		return components.Alive(e) && (body.Grounded || body.IsProp() || components.Falls(other) || other.Has(components.Crawl))
	case body.IsProp() || e.Body.IsProp():
		top := components.FaceOf(physics.Vec{Y: float64(body.Up() * e.Body.Up())})
		return body.Grounded && body.Above(e.Body.Box().Edge(-body.Up())) < 0 && side == top
	}
	return body.Rise() <= 0 && body.RestsOn(e.Body.Box())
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
	below, above := n.Below, n.Above
	if c.Body.UpsideDown {
		below, above = above, below
	}
	reach := c.Body.Box()
	reach.Min, reach.Max = reach.Min.Sub(physics.Vec{X: left, Y: below}), reach.Max.Add(physics.Vec{X: right, Y: above})
	if left+right+n.Above+n.Below == 0 {
		return n.Who.pick(c, nil, func(*world.Entity) bool { return true })
	}
	return n.Who.pick(c, &reach, func(e *world.Entity) bool { return reach.Overlaps(e.Body.Box()) })
}

type facedBy struct {
	Who Who `yaml:"who" default:"player" doc:"Whose facing counts."`
}

func (f *facedBy) Holds(c Context) bool {
	return f.Who.pick(c, nil, func(e *world.Entity) bool { return e.Body.Facing.Times(c.Body.Pos.X-e.Body.Pos.X) >= 0 })
}

type pressed struct {
	Action world.Action `yaml:"action" required:"true" doc:"Such as jump, attack or use."`
	Who    Who          `yaml:"who" doc:"Whose Motor it is pressed on. Without it, the player that it is or is carried by, or else any."`
}

// among reports whether the action is among some keys of a Motor that it minds.
func (p *pressed) among(c Context, pick func(keys) world.Input, once bool) bool {
	test := func(e *world.Entity) bool {
		return pick(keysOf(c.World, e)).For(e.Body).Has(p.Action.Input(c.World))
	}
	who, own := p.Who, uint8(0)
	if who.Is == "" {
		who.Is, own = "player", seatOf(c.ownPlayer())
	}
	if who.Is != "player" {
		return who.holdsFor(c, test)
	}
	// Two players' presses are two moments.
	picked := false
	return who.anyPlayer(c, func(e *world.Entity) bool {
		if picked || own&^seatOf(e) != 0 || !test(e) {
			return false
		}
		if once && c.trial != nil && c.trial.moment == 0 {
			picked = c.trial.pick(nil, firstPress+moment(components.Player.GetEvenOff(e).Slot))
			return picked
		}
		return true
	})
}

func (p *pressed) Holds(c Context) bool {
	pick := func(k keys) world.Input { return k.pressed }
	return components.Alive(latest(c.Entity)) && p.among(c, pick, true) && c.JustHappened()
}

type released pressed

func (r *released) Holds(c Context) bool {
	pick := func(k keys) world.Input { return k.letGo }
	return components.Alive(latest(c.Entity)) && (*pressed)(r).among(c, pick, true) && c.JustHappened()
}

type held pressed

func (h *held) Holds(c Context) bool {
	return (*pressed)(h).among(c, func(k keys) world.Input { return k.held }, false)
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
	If  Condition `yaml:"if" required:"true" of:"other" doc:"What is tested, as though it were theirs."`
}

func (a *ask) Holds(c Context) bool {
	return a.Who.holdsFor(c, func(e *world.Entity) bool {
		theirs := c
		theirs.Entity, theirs.Body = e, e.Body
		return theirs.holds(a.If)
	})
}
