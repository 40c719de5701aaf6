package brain

import (
	"cmp"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/flight"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

type patrol struct{}

func (*patrol) Needs() []world.AnyComponent { return []world.AnyComponent{components.Patrol} }

func (*patrol) Do(c Context) {
	if route := components.Patrol.GetEvenOff(c.Entity); route != nil {
		route.Paused = false
	}
}

type stop struct {
	Who Who `yaml:"who" default:"self" doc:"What stops."`
}

func (s *stop) Do(c Context) {
	theirs := c
	for e := range s.Who.All(c) {
		theirs.Entity, theirs.Body = e, e.Body
		halt(theirs)
	}
}

type heading uint8

const (
	thePlayer heading = iota
	away
	back
	left
	right
)

func (heading) Choices() []string { return []string{"player", "away", "back", "left", "right"} }

type face struct {
	Toward heading `yaml:"toward" default:"player" doc:"away is from the player, and back is the other way."`
	Who    Who     `yaml:"who" default:"player" doc:"Stands in for the player: the nearest of these."`
}

func (f *face) Do(c Context) {
	var player physics.Side
	if way, found := f.Who.wayTo(c); found {
		player = physics.SideOf(way.X)
	}
	sides := [...]physics.Side{thePlayer: player, away: -player, back: -c.Body.Facing, left: physics.Left, right: physics.Right}
	c.Body.Facing = cmp.Or(sides[f.Toward], c.Body.Facing)
}

type chase struct {
	Speed  float64     `yaml:"speed" default:"4" range:"0.01,1000" doc:"In tiles a second."`
	Who    Who         `yaml:"who" default:"player" doc:"Stands in for the player: the nearest of these."`
	Offset physics.Vec `yaml:"offset" range:"-1000,1000" doc:"Moves the place that it minds, right and up."`
	Level  bool        `yaml:"level" doc:"Keeps a flyer at its height."`
}

func (ch *chase) Do(c Context) { ch.pursue(c, 1) }

type flee chase

func (f *flee) Do(c Context) {
	const outOfSight = 24
	if c.navigates() {
		(&hunt{To: f.Who, Speed: f.Speed, Beyond: outOfSight}).Do(c)
		return
	}
	(*chase)(f).pursue(c, -1)
}

// pursue moves toward whom it minds, or away if sign is -1.
func (ch *chase) pursue(c Context, sign float64) {
	way, found := ch.Who.wayTo(c)
	flies := c.Entity.Has(components.Flight)
	if !found {
		if !flies || !c.Entity.Has(components.Projectile) { // a missile flies on
			halt(c)
		}
		return
	}
	way, speed := way.Add(c.Body.Upright(ch.Offset)).Scale(sign), ch.Speed
	if ch.Level {
		way.Y = 0
	}
	if c.Body.Sensor || flies {
		c.takeReins()
		flight.Steer(c.World, c.Entity, way, speed, false)
		return
	}
	// Right under the player it stands, instead of turning on every tick.
	if sign > 0 && math.Abs(way.X) < c.Body.Size.X/4 {
		way.X = 0
	}
	c.Walk(physics.SideOf(way.X), speed)
	if !components.Falls(c.Entity) && (&ledgeAhead{Depth: 0.6}).Holds(c) {
		c.Walk(physics.Neither, 0)
	}
}

type charge struct {
	Speed float64 `yaml:"speed" default:"12" range:"0.01,1000" doc:"In tiles a second."`
}

func (ch *charge) Do(c Context) { c.Walk(c.Body.Facing, ch.Speed) }

type jump struct{}

func (*jump) Needs() []world.AnyComponent { return []world.AnyComponent{components.Motor} }

func (*jump) Do(c Context) { c.Brain.jumping = c.Brain.jumping || c.Body.Standing() }

type dive struct {
	Speed float64 `yaml:"speed" default:"12" range:"0.01,1000" doc:"In tiles a second."`
	Who   Who     `yaml:"who" default:"player" doc:"Stands in for the player: the nearest of these."`
}

func (d *dive) Do(c Context) {
	if c.Entering() || !c.Brain.aimed {
		c.Brain.Target, c.Brain.Arrived, c.Brain.aimed = c.Body.Pos, false, true
		if way, found := d.Who.wayTo(c); found {
			c.Brain.Target = c.Body.Pos.Add(way)
		}
	}
	flyTo(c, c.Brain.Target, d.Speed)
}

func flyTo(c Context, target physics.Vec, speed float64) {
	c.takeReins()
	blocked := !c.Entering() && (c.Body.BlockedX != 0 || c.Body.BlockedY != 0)
	if c.Entity.Has(components.Flight) {
		c.Brain.Arrived = flight.Steer(c.World, c.Entity, target.Sub(c.Body.Pos), speed, true) || blocked || c.Brain.Arrived
		return
	}
	c.Brain.Arrived = c.Body.FlyTo(target, speed, c.World.Dt()) || blocked || c.Brain.Arrived
}

type returnHome struct {
	Speed float64 `yaml:"speed" default:"4" range:"0.01,1000" doc:"In tiles a second."`
}

func (r *returnHome) Do(c Context) {
	if c.navigates() {
		c.goTo(routes.Goal{At: c.Body.Feet().Add(c.Entity.Home.Sub(c.Body.Pos)), Speed: r.Speed})
		return
	}
	c.Brain.Arrived = c.Brain.Arrived && !c.Entering()
	if !components.Falls(c.Entity) {
		flyTo(c, c.Entity.Home, r.Speed)
		return
	}
	gap := c.Entity.Home.X - c.Body.Pos.X
	c.Brain.Arrived = c.Brain.Arrived || math.Abs(gap) <= r.Speed*c.World.Dt()
	if c.Brain.Arrived {
		gap = 0
	}
	c.Walk(physics.SideOf(gap), r.Speed)
}

// takeReins keeps what usually steers the entity from undoing a move, or says that it can't.
func (c Context) takeReins() {
	if why := unsteerable(c.Entity); why != "" {
		c.warn("can't move by itself, as it %s", why)
	}
	if c.trial != nil && c.trial.inRule {
		interruptPatrol(c.World, c.Entity, c.World.Dt())
	}
}

// unsteerable says why setting the velocity of e does nothing, or is empty.
func unsteerable(e *world.Entity) string {
	if e.Body.Type == physics.Static {
		return "is static; set Body.type to kinematic or dynamic"
	}
	if route := components.Path.Get(e); route != nil && route.Moves() {
		return "follows a Path; stop that first"
	}
	return ""
}

// interruptPatrol pauses a Patrol that is walking, for some seconds after this tick.
func interruptPatrol(w *world.World, e *world.Entity, seconds float64) {
	if route := components.Patrol.Get(e); route != nil && !route.Paused {
		route.Resumes = w.Tick() + 1 + w.Ticks(seconds)
	}
}
