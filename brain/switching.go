package brain

import "github.com/ledge-engine/ledge/world"

type enable struct {
	Component world.AnyComponent `yaml:"component" required:"true" doc:"One of its own components."`
}

func (e *enable) Do(c Context) { turn(c, e.Component, true) }

type disable enable

func (d *disable) Do(c Context) { turn(c, d.Component, false) }

func turn(c Context, which world.AnyComponent, on bool) {
	for component := range c.Entity.Components() {
		if component == which {
			c.World.Enable(c.Entity, component, on)
		}
	}
}
