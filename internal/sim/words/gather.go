package words

import (
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
)

type gather struct {
	To brain.Who `yaml:"to" default:"player" doc:"The player whom the others join: the nearest of these."`
}

func (g *gather) Do(c brain.Context) {
	if to := g.To.One(c); components.Player.GetEvenOff(to) != nil && components.Alive(to) {
		coop.Gather(c.World, to)
	}
}
