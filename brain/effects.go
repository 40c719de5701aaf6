package brain

import "github.com/ledge-engine/ledge/components"

type play struct {
	Animation string `yaml:"animation" required:"true" ref:"animation" doc:"An animation in its sheet."`
}

func (p *play) Do(c Context) {
	if sprite := components.Sprite.GetEvenOff(c.Entity); c.Entering() || sprite != nil && sprite.Playing == "" {
		components.Play(c.World, c.Entity, p.Animation)
	}
}

type sound struct {
	Sound string `yaml:"sound" required:"true" ref:"sound" doc:"The name of a file in assets/sounds, without its ending."`
}

func (s *sound) Do(c Context) {
	components.Sounded.Emit(c.World, c.Entity, components.Sound{Sound: s.Sound})
}
