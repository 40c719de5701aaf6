package brain

import "github.com/ledge-engine/ledge/world"

type enable struct {
	Component world.AnyComponent `yaml:"component" required:"true" doc:"One of its own components."`
}

func (e *enable) Do(c Context) { c.World.Enable(c.Entity, e.Component, true) }

type disable enable

func (d *disable) Do(c Context) { c.World.Enable(c.Entity, d.Component, false) }
