package main

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Sneak is the component. From its struct alone it gets YAML, range checks, a schema, snapshots and hashing.
var Sneak = world.NewComponent[SneakData]("Sneak", "Creeps up on a player who is looking the other way.")

// SneakData holds settings, which have yaml tags, and state, which has none.
type SneakData struct {
	Speed float64 `yaml:"speed" default:"3" range:"0,100" doc:"How fast it creeps."`
	Range float64 `yaml:"range" default:"12" range:"0,1000" doc:"How near the player must be."`
	Nerve float64 `yaml:"nerve" default:"0.5" range:"0,60" doc:"Seconds that it waits after the player looks away."`

	Frozen world.Timer
}

// sneak is the system, which runs once in every tick.
func sneak(w *world.World) {
	Sneak.Each(w, func(e *world.Entity, s *SneakData) {
		body := e.Body
		body.Vel.X = 0
		player := components.NearestPlayer(w, body.Centre())
		if player == nil || !components.Alive(e) {
			return
		}
		way := player.Body.Pos.Sub(body.Pos)
		toward := physics.SideOf(way.X)
		if player.Body.Facing != toward || !way.Within(s.Range) {
			s.Frozen.StartAfter(w, s.Nerve)
			return
		}
		body.Facing = toward
		const ahead, down = 0.2, 0.6 // where it looks for floor
		if !s.Frozen.Running(w) && w.Space().FloorAhead(body, ahead, down) {
			body.Vel.X = toward.Times(s.Speed)
		}
	})
}
