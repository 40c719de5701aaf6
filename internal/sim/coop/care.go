package coop

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// No search can foresee a floor that gives way later, or a belt that is turned round. So a player who was put
// somewhere is spared what the place does to them, until they steer.
const (
	steering = world.Left | world.Right | world.Jump
	// bearings is the seconds in which steering doesn't count, as the keys were held for somewhere else.
	bearings = 0.5
)

// spare notes that a player is where they didn't choose to be.
func spare(w *world.World, e *world.Entity) {
	release(w, e)
	state := standingFor(w, e)
	*state = standing{Active: state.Active, PutAt: w.Tick(), Spared: true}
	life := c.Life.GetEvenOff(e)
	life.Fresh.StartAfter(w, life.RespawnGrace)
}

func move(w *world.World, e *world.Entity, to physics.Vec) {
	if motor := c.Motor.Get(e); motor != nil {
		motor.EndMove(w, e)
		motor.ResetForRespawn()
	}
	e.Body.Teleport(to)
	e.Body.Dropping = false
	spare(w, e)
}

// Rescue takes e from a pit, spikes, a crush or a fixed hazard if it is a player who is spared, and reports whether it did.
func Rescue(w *world.World, e *world.Entity) bool {
	return w.Coop() && c.Player.GetEvenOff(e) != nil && c.Alive(e) && standingFor(w, e).Spared && Recover(w, e)
}

// Recover takes a player in tow of a partner, and reports whether there is one.
func Recover(w *world.World, e *world.Entity) bool {
	if Towed(w, e) {
		return true
	}
	for _, partner := range ranked(w) {
		if partner != e {
			takeInTow(w, e, partner)
			return true
		}
	}
	return false
}

// Towed reports whether e is a player who goes along with the leader, out of play, until there is a place to stand.
func Towed(w *world.World, e *world.Entity) bool {
	return w.Coop() && c.Player.GetEvenOff(e) != nil && standingFor(w, e).Towed
}

// JustPut reports whether a player has been put where they are in this tick or the last.
func JustPut(w *world.World, e *world.Entity) bool {
	return w.Coop() && standingFor(w, e).Spared && standingFor(w, e).PutAt >= w.Tick()-1
}

// takeInTow leaves e alive, so that they keep their health and what they carry.
func takeInTow(w *world.World, e, by *world.Entity) {
	turnLike(w, e, by)
	move(w, e, e.Body.PosAt(by.Body))
	e.Body.SetTangible(false)
	standingFor(w, e).Towed = true
}

func release(w *world.World, e *world.Entity) {
	if state := standingFor(w, e); state.Towed {
		state.Towed = false
		e.Body.SetTangible(true)
	}
}

// tow keeps those in tow with the leader, and sets them down when it can.
func tow(w *world.World) {
	for e, player := range c.Players(w) {
		state := standingOf(w, player.Slot)
		if !state.Towed {
			continue
		}
		state.Waited++
		switch leader := Leader(w); {
		case leader == nil:
			strand(w, e)
		case !fetch(w, e, leader, state.Waited):
			from := e.Body.Prev
			turnLike(w, e, leader)
			e.Body.Teleport(e.Body.PosAt(leader.Body))
			e.Body.Prev, e.Body.Facing = from, leader.Body.Facing
			life := c.Life.GetEvenOff(e)
			life.Fresh.StartAfter(w, life.RespawnGrace)
			if motor := c.Motor.Get(e); motor != nil {
				motor.TakeOver(w, c.Carried)
			}
		}
	}
}

// strand takes down a player who was in tow of the last one standing. It doesn't count among their deaths.
func strand(w *world.World, e *world.Entity) {
	release(w, e)
	life := c.Life.GetEvenOff(e)
	e.Body.Off, life.Health, life.DiedAt = true, 0, w.Tick()
	life.Dying.Start(w, life.RespawnDelay)
	c.Died.Emit(w, e, c.Cause{Cause: "stranded"})
}
