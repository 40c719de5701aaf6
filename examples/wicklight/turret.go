package main

import (
	"fmt"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

// Turret is the component, and Fired its event.
var (
	Turret = world.NewComponent[TurretData]("Turret", "Rests, takes aim, and then burns the first thing in its line.")
	Fired  = world.NewEvent[components.None]("fired", "Its beam came on.")
)

// TurretData holds settings, which have yaml tags, and state, which has none.
type TurretData struct {
	Aim   physics.Vec `yaml:"aim" default:"[0, -40]" doc:"From its middle to the end of its reach."`
	Rest  float64     `yaml:"rest" default:"1.6" range:"0.1,60" doc:"Seconds between two beams."`
	Warn  float64     `yaml:"warn" default:"0.6" range:"0,60" doc:"How much of the rest it spends taking aim."`
	Burn  float64     `yaml:"burn" default:"0.8" range:"0.1,60" doc:"Seconds that a beam lasts."`
	Early float64     `yaml:"early" range:"0,60" doc:"Seconds by which it is ahead of other turrets."`

	Age int // in ticks
}

// untilBeam returns the ticks that are left of its rest, which is 0 or less while it burns.
func (t *TurretData) untilBeam(w *world.World) int {
	return w.Ticks(t.Rest) - (t.Age+w.Ticks(t.Early))%w.Ticks(t.Rest+t.Burn)
}

// cast returns where its beam ends. The system and the layer both ask it, so what is drawn is what hurts.
func (t *TurretData) cast(w *world.World, e *world.Entity) world.RayHit {
	from := e.Body.Centre()
	hit, _ := w.Raycast(from, from.Add(t.Aim), physics.Terrain|physics.Players, e)
	return hit
}

func fireTurrets(w *world.World) {
	Turret.Each(w, func(e *world.Entity, turret *TurretData) {
		turret.Age++
		wait := turret.untilBeam(w)
		if wait > 0 {
			return
		}
		if wait == 0 {
			Fired.Emit(w, e, components.None{})
		}
		victim := turret.cast(w, e).Entity
		if victim != nil && victim.Has(components.Player) {
			systems.Hurt(w, victim, 1, e.Name())
		}
	})
}

// lintTurrets warns of a beam that crosses a checkpoint, where the knight would come back only to burn.
func lintTurrets(level *world.Level) (findings []world.Finding) {
	for i, placed := range level.Placements {
		turret := Turret.In(placed.Prefab)
		if turret == nil {
			continue
		}
		from := boxOf(placed).Centre()
		beam := physics.Ray{From: from, To: from.Add(turret.Aim)}
		if wall, ok := level.Grid.Cast(beam); ok {
			beam.To = beam.At(wall.Share)
		}
		for _, other := range level.Placements {
			_, crosses := beam.CrossesBox(boxOf(other))
			if crosses && components.Checkpoint.In(other.Prefab) != nil {
				problem := fmt.Sprintf("this turret's beam crosses the checkpoint %q; move one of them", other.Name)
				findings = append(findings, world.Finding{Problem: problem, Entity: world.ID(i + 1), Component: Turret, Path: []string{"aim"}})
			}
		}
	}
	return findings
}

func boxOf(placed world.Placement) physics.Box {
	body := *components.Body.In(placed.Prefab)
	body.Pos = placed.At
	return body.Box()
}
