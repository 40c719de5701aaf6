package components

import (
	"cmp"
	"math"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// MaxLinks is how many links a chain has at the most. A longer chain has longer ones.
const MaxLinks = 64

// A row of jointed props that is placed as one thing.
var (
	Chain = declare[ChainData]("Chain",
		"Makes a row of jointed props. A Prop hangs from it. Any other body is filled by it: "+
			"a tall one is fixed at the top, and a wide one at both ends.")
	Link = declare[LinkData]("Link", "Is part of a chain, and goes when that does. Chain gives it; an archetype has no need to.")
)

// ChainData is the struct of [Chain].
type ChainData struct {
	Link     string      `yaml:"link" required:"true" short:"true" ref:"archetype" doc:"What each link is: a Prop, which is stretched to fit. Unless a Prop hangs from them, the links share Body.mass."`
	Anchor   physics.Vec `yaml:"anchor" default:"[0, 6]" range:"-1000,1000" doc:"For a Prop: where the chain is fixed, from its middle."`
	Sag      float64     `yaml:"sag" default:"0.5" range:"0,100" doc:"For a wide body: how far the middle of the chain hangs down."`
	Strength float64     `yaml:"strength" range:"0,1000000" doc:"Unless 0, the force that parts two links. A mass of 1 weighs 69."`
	Friction float64     `yaml:"friction" range:"0,10000" doc:"The torque that it takes to bend a joint, for each unit of their mass. A little lets a bridge come to rest."`
	Balance  bool        `yaml:"balance" doc:"Makes just two links, which hang from a pulley at the top of the body, and slide up and down its sides."`
	// Made is the tick in which the links were made.
	Made int
}

// LinkData is the struct of [Link].
type LinkData struct {
	// Chain is the entity that made it, in the tick Since. Number counts from 0, at the fixed end.
	Chain  world.ID
	Since  int
	Number int
}

// course is the line along which a chain is laid.
type course struct {
	from, to physics.Vec
	sag      float64
	// fixedTo holds its start, and endsAt its end. nil stands for the level, and for nothing.
	fixedTo, endsAt *world.Entity
}

func (c *ChainData) courseOf(e *world.Entity, thickness float64) course {
	box, middle, up := e.Body.Box(), e.Body.Centre(), e.Body.Up()
	switch {
	case e.Has(Prop):
		return course{from: middle.Add(e.Body.Upright(c.Anchor)), to: middle, endsAt: e}
	case e.Body.Size.X > e.Body.Size.Y:
		y := box.Edge(up) - up.Times(thickness/2)
		return course{physics.Vec{X: box.Min.X, Y: y}, physics.Vec{X: box.Max.X, Y: y}, up.Times(c.Sag), e, e}
	}
	return course{from: physics.Vec{X: middle.X, Y: box.Edge(up)}, to: e.Body.Feet(), fixedTo: e}
}

func (c *course) at(share float64) physics.Vec {
	return physics.Ray{From: c.from, To: c.to}.At(share).Sub(physics.Vec{Y: float64(4 * c.sag * share * (1 - share))})
}

// Start implements [world.Starter].
func (c *ChainData) Start(w *world.World, e *world.Entity) {
	c.Made = w.Tick()
	kind := w.Level().Archetypes[c.Link]
	if Prop.In(kind) == nil || Chain.In(kind) != nil {
		return // check warns of both
	}
	size := Body.In(kind).Size
	if c.Balance {
		c.hangPans(w, e, size)
		return
	}
	way := c.courseOf(e, min(size.X, size.Y))
	length := way.to.Sub(way.from).Len()
	count := min(max(int(math.Round(length/max(size.X, size.Y))), 1), MaxLinks)
	mass, kin := e.Body.Mass/float64(count), cmp.Or(e.Body.Kin, uint32(e.ID))
	if e.Has(Prop) {
		const share = 0.05 // light enough not to change the swing
		mass *= share
	}
	if e.Has(Prop) || e.Body.Sensor { // a bridge would otherwise ride its own planks
		e.Body.Kin = kin
	}
	previous := way.fixedTo
	for n := range count {
		start := way.at(float64(n) / float64(count))
		link := w.Spawn(c.Link, start)
		if link == nil {
			return
		}
		link.Body.Mass, link.Body.Kin, link.Body.UpsideDown = mass, kin, link.Body.UpsideDown != e.Body.UpsideDown
		engine.Physics.StartWayUp(link.Body)
		lay(link, size, start, way.at(float64(n+1)/float64(count)))
		Link.Add(w, link, LinkData{Chain: e.ID, Since: c.Made, Number: n})
		c.pin(w, link, previous, start, n == 0)
		previous = link
	}
	if way.endsAt != nil {
		c.pin(w, previous, way.endsAt, way.to, way.fixedTo != nil)
	}
}

// hangPans makes the two links of a balance, level with each other and half way down their travel.
func (c *ChainData) hangPans(w *world.World, e *world.Entity, size physics.Vec) {
	const headroom = 1
	reach, travel := float64(max(e.Body.Size.X-size.X, size.X)/2), float64(max(e.Body.Size.Y-size.Y-headroom, 0)/2)
	up := e.Body.Up()
	height := min(e.Body.Level(travel), e.Body.Level(travel+size.Y))
	var pans [2]*world.Entity
	for n, side := range [...]physics.Side{physics.Left, physics.Right} {
		pan := w.Spawn(c.Link, physics.Vec{X: e.Body.Pos.X + side.Times(reach), Y: height})
		if pans[n] = pan; pan == nil {
			return
		}
		pan.Body.Mass, pan.Body.UpsideDown = e.Body.Mass/2, pan.Body.UpsideDown != e.Body.UpsideDown
		engine.Physics.StartWayUp(pan.Body)
		Link.Add(w, pan, LinkData{Chain: e.ID, Since: c.Made, Number: n})
		Join(w, pan, nil, Joint{Type: physics.SliderJoint, Axis: physics.Vec{Y: 1}, Limits: physics.Vec{X: -travel, Y: max(travel, 0.01)}})
	}
	top, wheel := physics.Vec{Y: up.Times(size.Y / 2)}, physics.Vec{Y: e.Body.Box().Edge(up) - pans[0].Body.Centre().Y}
	Join(w, pans[0], pans[1], Joint{Type: physics.PulleyJoint, At: top, Anchor: top, Wheel: wheel, Strength: c.Strength})
}

// lay stretches a link from one point to another, along its longer side.
func lay(link *world.Entity, size, from, to physics.Vec) {
	way := to.Sub(from)
	if size.X > size.Y {
		size.X = way.Len()
	} else {
		size.Y, way = way.Len(), physics.Vec{X: -way.Y, Y: way.X}
	}
	link.Body.Size = size
	Prop.Get(link).Physics().Place(link.Body, from.Add(to).Scale(0.5), way.Angle())
	link.Home = link.Body.Pos
}

func (c *ChainData) pin(w *world.World, link, other *world.Entity, point physics.Vec, fixed bool) {
	joint := physics.Joint{At: link.Body.Pose(1).Offset(point), Anchor: point, Strength: c.Strength, Embedded: fixed}
	joint.Torque = c.Friction * link.Body.Mass
	if other != nil {
		joint.Anchor = other.Body.Pose(1).Offset(point)
	}
	tie(w, link, other, joint)
}
