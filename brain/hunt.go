package brain

import (
	"errors"
	"iter"
	"math"
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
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

type noWay struct{}

func (*noWay) Holds(c Context) bool { return c.Brain.NoWay }

// Rounds yields the places that a prefab's words go to, in their order, and how near they must come. Each list begins where
// the entity does.
func (side) Rounds(p *world.Prefab, yield func(places []string, within float64)) {
	each := func(words iter.Seq[reflect.Value]) {
		for value := range words {
			switch word := value.Interface().(type) {
			case *hunt:
				places := []string{word.To.Is}
				if len(word.Between) > 0 {
					places = nil
					for _, who := range append(slices.Clone(word.Between), word.Between[0]) {
						places = append(places, who.Is)
					}
				}
				if word.Beyond == 0 {
					yield(places, word.Within)
				}
			case *walkTo:
				if word.Who.Is == "self" && routes.Navigator.In(p) != nil {
					yield([]string{word.To.Is}, word.Short+math.Abs(word.X))
				}
			}
		}
	}
	if mind := Brain.In(p); mind != nil {
		each(engine.Words(mind))
	}
	if rules := Rules.In(p); rules != nil {
		each(engine.Words(rules))
	}
}
