package brain

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

type heal struct {
	Who    Who `yaml:"who" default:"self" doc:"Who is healed."`
	Health int `yaml:"health" default:"1" range:"1,1000" doc:"The health that it gives."`
}

func (h *heal) Do(c Context) {
	for e := range h.Who.All(c) {
		if life := components.Life.GetEvenOff(e); life != nil && components.Alive(e) {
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
		for component, value := range e.Components() {
			if store, ok := value.Addr().Interface().(components.Refiller); ok && (r.Component == nil || r.Component == component) {
				store.RefillAll()
			}
		}
	}
}

type despawn struct {
	Who Who `yaml:"who" default:"self" doc:"What is removed."`
}

func (d *despawn) Do(c Context) {
	for e := range d.Who.All(c) {
		if components.Player.GetEvenOff(e) == nil {
			e.Body.Off = true
			c.World.Despawn(e)
		}
	}
}

type become struct {
	Archetype string `yaml:"archetype" required:"true" ref:"archetype" doc:"What it becomes. A player can become only another kind of player."`
	Who       Who    `yaml:"who" default:"self" doc:"Who changes."`
}

func (b *become) Do(c Context) {
	playable := components.Player.In(c.World.Level().Archetypes[b.Archetype]) != nil
	for e := range b.Who.All(c) {
		player := components.Player.GetEvenOff(e)
		if player != nil && (!playable || !components.Alive(e)) {
			continue
		}
		if motor := components.Motor.Get(e); motor != nil {
			motor.EndMove(c.World, e) // or the new form would keep a dash's speed
		}
		next := c.World.Become(e, b.Archetype)
		if next == nil {
			continue
		}
		e.Body.Off = true // so that it does no more in this tick, and is in nothing's way
		if player != nil {
			goOnPlaying(e, next)
		}
		fitIn(c.World, next, e.Body)
		if !e.Body.Standing() && (components.Falls(e) || e.Has(components.Patrol) || next.Has(components.Patrol)) {
			components.Drop(next)
		}
	}
}

// goOnPlaying gives a player's new form their score, their checkpoint, the keys that are down and any time of grace.
func goOnPlaying(old, next *world.Entity) {
	*components.Player.Get(next) = *components.Player.GetEvenOff(old)
	from, to := components.Motor.GetEvenOff(old), components.Motor.Get(next)
	to.Held, to.Jumps, to.Jump, to.JumpedAt, to.Released = from.Held, from.Jumps, from.Jump, from.JumpedAt, from.Released
	to.Thrown, to.ThrowPeak, to.Lock = from.Thrown, from.ThrowPeak, from.Lock
	was, life := components.Life.GetEvenOff(old), components.Life.Get(next)
	life.Hurting, life.Fresh, life.LastDamage = was.Hurting, was.Fresh, was.LastDamage
	// The assist, and not the old archetype's own setting.
	life.Invincible = life.Invincible || was.Invincible && !components.Life.In(old.Prefab()).Invincible
}
