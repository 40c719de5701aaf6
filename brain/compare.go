package brain

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// compare bounds any number. The other conditions here are short for it, each with one measure.
type compare struct {
	Value   float64   `yaml:"value" required:"true" range:"-1000000000000,1000000000000" doc:"Any number. A measure may be written in its place."`
	AtLeast *float64  `yaml:"at_least" range:"-1000000000000,1000000000000" doc:"The least that it may be. With no bound, it must be above 0."`
	AtMost  *float64  `yaml:"at_most" range:"-1000000000000,1000000000000" doc:"The most that it may be."`
	Above   *float64  `yaml:"above" range:"-1000000000000,1000000000000" doc:"It must be more than this."`
	Below   *float64  `yaml:"below" range:"-1000000000000,1000000000000" doc:"It must be less than this."`
	Equals  []float64 `yaml:"equals" range:"-1000000000000,1000000000000" doc:"It must be this, or one of these."`
}

func (m *compare) Prepare() error { return checkBounds(m.AtLeast, m.AtMost) }

func (m *compare) Holds(Context) bool {
	x := m.Value
	if m.Above == nil && m.Below == nil && m.Equals == nil {
		return within(x, m.AtLeast, m.AtMost)
	}
	return bounded(x, m.AtLeast, m.AtMost) == x && (m.Above == nil || x > *m.Above) && (m.Below == nil || x < *m.Below) &&
		(m.Equals == nil || slices.Contains(m.Equals, x))
}

// within reports whether x keeps to its bounds or, with neither, is above 0.
func within[T int | float64](x T, least, most *T) bool {
	return bounded(x, least, most) == x && (x > 0 || least != nil || most != nil)
}

func checkBounds[T int | float64](least, most *T) error {
	if least != nil && most != nil && *least > *most {
		return world.BadSetting{Path: []string{"at_most"}, Problem: "at_most is less than at_least, so this never holds; swap them"}
	}
	return nil
}

type variable struct {
	Name    world.Variable `yaml:"name" required:"true" ref:"variable" doc:"Its name. One that starts with game. lasts for the whole game, and one with my. is an entity's own."`
	AtLeast *int           `yaml:"at_least" range:"-1000000000,1000000000" doc:"The least that it may be. With neither bound, this is 1."`
	AtMost  *int           `yaml:"at_most" range:"-1000000000,1000000000" doc:"The most that it may be."`
	Equals  []int          `yaml:"equals" range:"-1000000000,1000000000" doc:"It must be this, or one of these."`
	Who     Who            `yaml:"who" default:"self" doc:"Whose it is, if it starts with my. It holds if it does for any of them."`
}

func (v *variable) Prepare() error {
	return errors.Join(checkBounds(v.AtLeast, v.AtMost), badName(v.Name))
}

func (v *variable) allows(x int) bool {
	if v.Equals == nil {
		return within(x, v.AtLeast, v.AtMost)
	}
	return bounded(x, v.AtLeast, v.AtMost) == x && slices.Contains(v.Equals, x)
}

func (v *variable) Holds(c Context) bool {
	if !v.Name.Own() {
		return v.allows(v.Name.Get(c.World))
	}
	return v.Who.holdsFor(c, func(e *world.Entity) bool { return v.allows(v.Name.Of(c.World, latest(e))) })
}

type count struct {
	Who     Who  `yaml:"who" required:"true" doc:"What is counted."`
	AtLeast *int `yaml:"at_least" range:"0,1000000" doc:"The fewest. With neither bound, this is 1."`
	AtMost  *int `yaml:"at_most" range:"0,1000000" doc:"The most."`
}

func (n *count) Prepare() error { return checkBounds(n.AtLeast, n.AtMost) }

func (n *count) Holds(c Context) bool {
	return within(n.Who.count(c, bounded(math.MaxInt, nil, cmp.Or(n.AtMost, n.AtLeast))), n.AtLeast, n.AtMost)
}

type distance struct {
	Below float64 `yaml:"below" default:"1000000" range:"0,1000000" doc:"The furthest."`
	Above float64 `yaml:"above" range:"0,1000000" doc:"The nearest."`
	Way   course  `yaml:"way" doc:"The part of the way there that counts."`
	Who   Who     `yaml:"who" default:"player" doc:"Stands in for the player: the nearest of these."`
}

func (d *distance) Holds(c Context) bool {
	e := d.Who.One(c)
	return e != nil && within((&gap{Way: d.Way}).to(&c, e), &d.Above, &d.Below)
}

type healthBelow struct {
	needsLife
	Health int `yaml:"health" required:"true" range:"1,1001" doc:"It holds at one less than this."`
}

func (h *healthBelow) Holds(c Context) bool {
	return components.Life.GetEvenOff(c.Entity) != nil && (&health{Who{Is: "self"}}).Measure(c) < float64(h.Health)
}

type moving struct {
	Way    course  `yaml:"way" doc:"The part of its velocity that counts. up and ahead are its own, and x and y the level's."`
	Faster float64 `yaml:"faster" range:"0,10000" doc:"Only above this speed."`
	Who    Who     `yaml:"who" default:"self" doc:"Who moves."`
}

func (m *moving) Holds(c Context) bool {
	return m.Who.holdsFor(c, func(e *world.Entity) bool { return (&speed{Way: m.Way}).of(e) > m.Faster })
}

type facing struct {
	Side physics.Side `yaml:"side" required:"true" doc:"The way that it faces."`
	Who  Who          `yaml:"who" default:"self" doc:"Who faces."`
}

func (f *facing) Holds(c Context) bool {
	return f.Who.holdsFor(c, func(e *world.Entity) bool { return e.Body.Facing == f.Side })
}

type steering stick

func (s *steering) Holds(c Context) bool { return (*stick)(s).Measure(c) > 0 }
