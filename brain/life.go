package brain

import (
	"cmp"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

type heal struct {
	Who    Who `yaml:"who" default:"self" doc:"Who is healed."`
	Health int `yaml:"health" default:"1" range:"0,1000" doc:"The health that it gives."`
}

func (h *heal) Do(c Context) {
	for e := range h.Who.All(c) {
		switch life := cmp.Or(components.Life.GetEvenOff(e), coming(c.World, e, components.Life)); {
		case !components.Alive(e):
		case life == nil:
			side{}.Unfit(c, &h.Who, e, "heal", "has no Life")
		default:
			life.Owed = max(life.Owed-max(life.Health+h.Health-life.MaxHealth, 0), 0)
			life.Health = min(life.Health+h.Health, life.MaxHealth)
		}
	}
}

type refill struct {
	Who       Who                `yaml:"who" default:"self" doc:"Who is refilled."`
	Component world.AnyComponent `yaml:"component" of:"other" doc:"Only this one, such as Dash."`
}

func (r *refill) Do(c Context) {
	for e := range r.Who.All(c) {
		refilled := r.Component != nil && engine.World.WillHave(c.World, e, r.Component) && !e.Has(r.Component) // a new gift is full
		for component, value := range e.Components() {
			if store, ok := value.Addr().Interface().(components.Refiller); ok && (r.Component == nil || r.Component == component) {
				store.RefillAll()
				refilled = true
			}
		}
		if !refilled {
			side{}.Unfit(c, &r.Who, e, "refill", "has no such thing that runs out")
		}
	}
}

type despawn struct {
	Who Who `yaml:"who" default:"self" doc:"What is removed."`
}

func (d *despawn) Do(c Context) {
	for e := range d.Who.All(c) {
		if components.Player.GetEvenOff(e) != nil {
			c.warn("can't despawn a player; use kill or hide")
			continue
		}
		side{}.Release(c.World, e)
		e = latest(e)
		e.Body.Off = true
		c.World.Despawn(e)
	}
}
