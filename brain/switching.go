package brain

type enable struct {
	Component string `yaml:"component" required:"true" ref:"component" doc:"One of its own components."`
}

func (e *enable) Do(c Context) { turn(c, e.Component, true) }

type disable enable

func (d *disable) Do(c Context) { turn(c, d.Component, false) }

func turn(c Context, name string, on bool) {
	for component := range c.Entity.Components() {
		if component.Name() == name {
			c.World.Enable(c.Entity, component, on)
		}
	}
}
