package brain

import (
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
