package brain

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type count struct {
	Who     Who `yaml:"who" required:"true" doc:"What is counted."`
	AtLeast int `yaml:"at_least" range:"0,1000000" doc:"The fewest. With neither bound, this is 1."`
	AtMost  int `yaml:"at_most" default:"1000000" range:"0,1000000" doc:"The most."`
}

func (n *count) Prepare() error {
	if n.AtLeast == 0 && n.AtMost == 1_000_000 {
		n.AtLeast = 1
	}
	return checkBounds(n.AtLeast, n.AtMost)
}

func (n *count) Holds(c Context) bool {
	found := 0
	n.Who.each(c, func(*world.Entity) bool {
		found++
		return found <= n.AtMost
	})
	return n.AtLeast <= found && found <= n.AtMost
}

type course uint8

const (
	anyWay course = iota
	upward
	downward
	sideways
)

func (course) Choices() []string { return []string{"any", "up", "down", "sideways"} }

type moving struct {
	Way    course  `yaml:"way" doc:"The part of its velocity that counts."`
	Faster float64 `yaml:"faster" range:"0,10000" doc:"Only above this speed."`
	Who    Who     `yaml:"who" default:"self" doc:"Who moves."`
}

func (m *moving) Holds(c Context) bool {
	return m.Who.holdsFor(c, func(e *world.Entity) bool {
		v := e.Body.Upright(e.Body.Vel)
		return [...]float64{anyWay: v.Len(), upward: v.Y, downward: -v.Y, sideways: max(v.X, -v.X)}[m.Way] > m.Faster
	})
}

type fits struct {
	Size physics.Vec `yaml:"size" required:"true" range:"0.05,10000" doc:"Width and height, in tiles."`
	Who  Who         `yaml:"who" default:"self" doc:"Who would have it."`
}

func (f *fits) Holds(c Context) bool {
	return f.Who.holdsFor(c, func(e *world.Entity) bool {
		body := e.Body
		if passes(body) {
			body = feeler(body)
		}
		_, found := c.World.Space().RoomFor(body, f.Size)
		return found
	})
}
