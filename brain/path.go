package brain

import (
	"cmp"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

type followPath struct {
	To      int     `yaml:"to" default:"-1" range:"-1,100000" doc:"Unless -1, it goes to this point and stays. Its own place is 0, and the first waypoint 1."`
	Reverse bool    `yaml:"reverse" doc:"It turns round where it is."`
	Speed   float64 `yaml:"speed" range:"0,1000" doc:"Unless 0, its speed from now on, in place of Path.speed."`
	Who     Who     `yaml:"who" default:"self" doc:"Whose Path it is."`
}

func (f *followPath) Needs() []world.AnyComponent {
	if f.Who.Is != "self" {
		return nil
	}
	return []world.AnyComponent{components.Path}
}

func (f *followPath) Do(c Context) {
	for e := range f.Who.All(c) {
		route := components.Path.GetEvenOff(e)
		switch {
		case route == nil:
			side{}.Unfit(c, &f.Who, e, "move", "has no Path")
			continue
		case f.To > len(route.Points):
			c.warn("can't send %s to point %d, as its Path ends at %d", e.Archetype(), f.To, len(route.Points))
			continue
		case f.To >= 0:
			route.Send(e, f.To)
		case f.Reverse:
			route.Goal, route.Parked = 0, false
			route.Reverse()
		case route.Parked: // one that was stopped on its way to a point still goes there
			route.Goal, route.Parked = 0, false
		}
		route.Paused, route.Pace = false, cmp.Or(f.Speed, route.Pace)
	}
}

type arrived struct {
	At  int `yaml:"at" default:"-1" range:"-1,100000" doc:"Unless -1, it holds while it is at this point of its Path. Its own place is 0."`
	Who Who `yaml:"who" default:"self" doc:"Whose Path it is."`
}

func (a *arrived) Holds(c Context) bool {
	const hair = 1e-6
	return a.Who.holdsFor(c, func(e *world.Entity) bool {
		route := components.Path.Get(e)
		if a.At < 0 {
			return e == c.Entity && c.Brain.Arrived || route != nil && route.ArrivedAt >= max(c.Brain.Since, 1)
		}
		return route != nil && a.At <= len(route.Points) && (route.Passed == a.At+1 || e.Body.Pos.Sub(e.Home).Sub(route.Point(a.At)).Within(hair))
	})
}
