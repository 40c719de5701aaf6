package brain

import (
	"cmp"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
)

type shoot struct {
	Archetype string  `yaml:"archetype" required:"true" ref:"archetype" doc:"What it fires."`
	Speed     float64 `yaml:"speed" default:"9" range:"0,1000" doc:"In tiles a second."`
	Aim       bool    `yaml:"aim" doc:"Fires at the player, instead of the way that it faces."`
	Lift      float64 `yaml:"lift" range:"-1000,1000" doc:"Upward speed that is added, for a lob or a fan of shots."`
}

func (s *shoot) Do(c Context) {
	muzzle := c.Body.Centre().Add(physics.Vec{X: c.Body.Facing.Times(float64(c.Body.Size.X / 2))})
	shot := c.World.Spawn(s.Archetype, muzzle)
	if shot == nil {
		return
	}
	// It starts just inside the muzzle, so that a wall right in front stops it.
	body := shot.Body
	body.Teleport(muzzle.Sub(physics.Vec{X: c.Body.Facing.Times(body.Size.X), Y: body.Size.Y}.Scale(0.5)))
	way := physics.Vec{X: float64(c.Body.Facing)}
	if s.Aim && c.Player != nil {
		way = cmp.Or(c.Player.Body.Centre().Sub(body.Centre()), way)
	}
	body.Vel = way.Scale(s.Speed / way.Len()).Add(physics.Vec{Y: s.Lift})
	body.Facing = cmp.Or(physics.SideOf(way.X), c.Body.Facing)
}

type spawn struct {
	Archetype string      `yaml:"archetype" required:"true" ref:"archetype" doc:"What it makes."`
	Offset    physics.Vec `yaml:"offset" range:"-1000,1000" doc:"Where, ahead of and above its own feet."`
}

func (s *spawn) Do(c Context) {
	at := c.Body.Pos.Add(physics.Vec{X: c.Body.Facing.Times(s.Offset.X), Y: s.Offset.Y})
	if e := c.World.Spawn(s.Archetype, at); e != nil {
		e.Body.Facing = c.Body.Facing
	}
}

type play struct {
	Animation string `yaml:"animation" required:"true" ref:"animation" doc:"An animation in its sheet."`
}

func (p *play) Do(c Context) {
	if c.Entering() {
		components.Play(c.World, c.Entity, p.Animation)
	}
}

type sound struct {
	Sound string `yaml:"sound" required:"true" ref:"sound" doc:"The name of a file in assets/sounds, without its ending."`
}

func (s *sound) Do(c Context) {
	components.Sounded.Emit(c.World, c.Entity, components.Sound{Sound: s.Sound})
}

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
