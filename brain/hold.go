package brain

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

type holdKeys struct {
	Actions []world.Action `yaml:"actions" required:"true" short:"true" doc:"Such as down, or [up, jump]."`
}

func (*holdKeys) Needs() []world.AnyComponent { return []world.AnyComponent{components.Motor} }

func (h *holdKeys) Do(c Context) {
	if motor := components.Motor.Get(c.Entity); motor != nil {
		for _, action := range h.Actions {
			motor.Intent |= action.Input(c.World)
		}
	}
}
