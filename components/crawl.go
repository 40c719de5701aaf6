package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Crawl follows floors, walls and ceilings.
var Crawl = declare[CrawlData]("Crawl", "Follows floors, walls and ceilings, round inner and outer corners. With nothing to hold, it falls.")

// CrawlData is the struct of [Crawl].
type CrawlData struct {
	Speed          float64      `yaml:"speed" default:"2.5" range:"0,100" doc:"Its speed along the surface."`
	StartDirection physics.Side `yaml:"start_direction" default:"-1" doc:"The way that it first goes along a floor."`

	// Turns counts the quarter turns, anticlockwise, from standing on a floor: 2 is hanging from a ceiling.
	Turns int8
	// Holding is whether it has a surface.
	Holding bool
}

// Start implements [world.Starter].
func (c *CrawlData) Start(_ *world.World, e *world.Entity) { e.Body.Facing = c.StartDirection }

// Switched implements [world.Switcher]. With its Crawl off, it lets go.
func (c *CrawlData) Switched(_ *world.World, e *world.Entity, on bool) {
	if !on {
		c.Turns, c.Holding = 0, false
		Drop(e)
	}
}
