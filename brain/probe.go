package brain

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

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

type matter uint8

const (
	solidMatter matter = iota
	oneWayMatter
	ladderMatter
	zoneMatter
	hazardMatter
)

func (matter) Choices() []string { return []string{"solid", "one_way", "ladder", "zone", "hazard"} }

type probe struct {
	At   physics.Vec `yaml:"at" range:"-1000,1000" doc:"The bottom centre of the place, ahead of and above its own feet."`
	Size physics.Vec `yaml:"size" default:"[0.02, 0.02]" range:"0.02,100" doc:"The width and height of the place."`
	Body bool        `yaml:"body" doc:"Makes the place as large as its own body."`
	For  []matter    `yaml:"for" doc:"What it looks for: any of these. With neither this nor who, it is solid. Spikes are a hazard."`
	Who  Who         `yaml:"who" doc:"Looks only for these entities. The one that it finds is the other party."`
}

func (p *probe) Holds(c Context) bool {
	place := physics.Body{Size: p.Size, UpsideDown: c.Body.UpsideDown}
	if p.Body {
		place.Size = c.Body.Size
	}
	place.Pos = place.PosFor(c.Body.Feet().Add(c.Body.Upright(physics.Vec{X: c.Body.Facing.Times(p.At.X), Y: p.At.Y})))
	const slack = 1e-3 // what only borders the place isn't in it
	box, wanted, named := place.Box().Grown(-slack), p.For, !p.Who.anyone()
	if len(wanted) == 0 && !named {
		wanted = []matter{solidMatter}
	}
	if !named && slices.ContainsFunc(wanted, func(m matter) bool { return m.inTiles(c.World.Grid(), box) }) {
		return true
	}
	holds := false
	new(Who).eachIn(&c, &box, func(e *world.Entity) bool {
		// What has become another in this tick isn't there yet.
		there := e.Body.Box().Overlaps(box) && e.Body.Layer != 0 && e.Body.Tangible() && c.World.Find(e.ID) == e
		is := there && (len(wanted) == 0 || slices.ContainsFunc(wanted, func(m matter) bool { return m.describes(e, c.Body) }))
		holds = is && (!named || p.Who.Matches(c, e) && c.Pick(e))
		return !holds
	})
	return holds
}

func (m matter) inTiles(grid *physics.Grid, box physics.Box) bool {
	if m == solidMatter {
		return !grid.IsOpen(box)
	}
	for y := int(math.Floor(box.Min.Y)); float64(y) < box.Max.Y; y++ {
		for x := int(math.Floor(box.Min.X)); float64(x) < box.Max.X; x++ {
			tile := grid.At(x, y)
			points, spiked := grid.Spikes(x, y)
			if m == oneWayMatter && tile == physics.OneWay || m == ladderMatter && tile == physics.Ladder ||
				m == hazardMatter && spiked && points.Overlaps(box) {
				return true
			}
		}
	}
	return false
}

// describes reports whether e is of this matter, to the body that asks.
func (m matter) describes(e *world.Entity, asker *physics.Body) bool {
	switch m {
	case solidMatter:
		return !e.Body.OneWay && e.Body.Stops(feeler(asker))
	case oneWayMatter:
		return e.Body.Solid && e.Body.OneWay
	case zoneMatter:
		return e.Has(components.Zone)
	}
	return m == hazardMatter && e.Has(components.Hazard)
}

type doing struct {
	Move components.Move `yaml:"move" required:"true" doc:"The name of a move, such as dash or fall, or one that the action move began."`
	Who  Who             `yaml:"who" default:"self" doc:"Whose Motor does it."`
}

func (d *doing) Needs() []world.AnyComponent { return d.Who.needs(components.Motor) }

func (d *doing) Holds(c Context) bool {
	return d.Who.holdsFor(c, func(e *world.Entity) bool {
		motor := components.Motor.Get(e)
		return motor != nil && (motor.TakenBy(c.World) == d.Move || motor.Move == d.Move && motor.TakenBy(c.World) == "")
	})
}
