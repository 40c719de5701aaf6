package brain

import (
	"errors"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/routes"
)

type hunt struct {
	To      Who     `yaml:"to" default:"player" doc:"What it goes to: the nearest of these."`
	Speed   float64 `yaml:"speed" range:"0,1000" doc:"Unless 0, its speed on the ground, in place of its Motor's. Jumps keep the Motor's. A flyer's is 4 at 0."`
	Within  float64 `yaml:"within" range:"0,1000" doc:"It stops this near."`
	Beyond  float64 `yaml:"beyond" range:"0,1000" doc:"Unless 0, it backs away until it is this far. With no within, it comes no nearer."`
	Between []Who   `yaml:"between" doc:"In place of to: places to go to in turn, round and round."`
	Wait    float64 `yaml:"wait" range:"0,600" doc:"Seconds that it stays at each of those."`
}

func (h *hunt) Prepare() error {
	if h.Within > 0 && h.Beyond > h.Within {
		return errors.New("hunt can't be both within one distance and beyond a greater one; make within the greater, or leave it out")
	}
	return nil
}

func (h *hunt) Do(c Context) {
	mind, to := c.Brain, &h.To
	if len(h.Between) > 0 {
		if mind.stay.Running(c.World) {
			standStill(c)
			return
		}
		to = &h.Between[mind.stop%len(h.Between)]
	}
	target := to.One(c)
	if target == nil {
		mind.Arrived, mind.NoWay = false, true
		standStill(c)
	} else {
		c.goTo(routes.Goal{Body: target.Body, Within: h.Within, Beyond: h.Beyond, Speed: h.Speed})
	}
	if len(h.Between) > 0 && (mind.Arrived || target == nil) {
		mind.stop = (mind.stop + 1) % len(h.Between)
		mind.stay.StartAfter(c.World, h.Wait)
	}
}

// goTo takes the entity a tick along its way, and notes how that stands for arrived and no_way.
func (c Context) goTo(goal routes.Goal) {
	c.takeReins()
	if c.Entity.Has(components.Gravity) && !c.Entity.Has(components.Motor) {
		c.warn("can't find a way, as it falls and has no Motor; add one, or remove Gravity so that it flies")
	}
	status := routes.Go(c.World, c.Entity, goal)
	c.Brain.Arrived, c.Brain.NoWay = status == routes.Arrived, status == routes.NoWay
}

// navigates reports whether the words that go straight should find a way instead.
func (c Context) navigates() bool {
	if c.Entity.Has(components.Motor) {
		return c.Entity.Has(routes.Navigator)
	}
	return c.Entity.Has(components.Flight) && !c.Entity.Has(components.Gravity)
}

// feetAt returns where its feet would be with its body at a place.
func (c Context) feetAt(pos physics.Vec) physics.Vec { return c.Body.Feet().Add(pos.Sub(c.Body.Pos)) }

type noWay struct{}

func (*noWay) Holds(c Context) bool { return c.Brain.NoWay }
