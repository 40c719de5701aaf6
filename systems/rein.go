package systems

import (
	"cmp"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// sit makes a rider's body that of the pair.
func sit(w *world.World, rider *world.Entity, ride *c.Ride, e *world.Entity) {
	body, pair := rider.Body, e.Body
	body.Pos, body.Prev, body.Size, body.Vel, body.Sensor = pair.Pos, pair.Prev, pair.Size, pair.Vel, true
	body.Facing, body.Grounded = pair.Facing, pair.Grounded
	ride.Shared.Pos, ride.Shared.Size, ride.Shared.Vel = pair.Pos, pair.Size, pair.Vel
	if motor := c.Motor.Get(rider); motor != nil {
		holdMotor(w, rider, motor, c.Riding)
	}
}

// eachRide calls f for each player who is on a mount.
func eachRide(w *world.World, f func(w *world.World, rider *world.Entity, ride *c.Ride, e *world.Entity)) {
	c.Player.EachEvenOff(w, func(rider *world.Entity, player *c.PlayerData) {
		if !player.Ride.On() {
			return
		}
		if e := c.Steered(w, rider); e != rider && c.Alive(rider) {
			f(w, rider, &player.Ride, e)
		}
	})
}

// rein passes on to each mount what has been done to its rider, and what they hold.
func rein(w *world.World) {
	settleRides(w)
	eachRide(w, func(w *world.World, rider *world.Entity, ride *c.Ride, e *world.Entity) {
		passOn(w, rider, ride, e)
		sit(w, rider, ride, e)
		var keys world.Input
		mount := c.Mount.Get(e)
		if reins := c.Motor.Get(rider); reins != nil {
			keys = reins.Intent &^ leaveKey(w, mount)
		}
		for _, action := range mount.Ignores {
			keys &^= action.Input(w)
		}
		drive(w, e, mount, keys)
	})
	settleRides(w) // a pair may have been put where it doesn't fit
}

// passOn has a mount go where its rider has been put, and be thrown and pushed as they have been.
func passOn(w *world.World, rider *world.Entity, ride *c.Ride, e *world.Entity) {
	body, was := rider.Body, ride.Shared
	if body.Pos != was.Pos { // or else it is the mount that has been put somewhere, if either has
		side{}.BringMount(w, rider, e)
	}
	if e.Body.Vel != was.Vel || e.Body.Type == physics.Static {
		return
	}
	if body.Vel.Y != was.Vel.Y && body.Rise() > 0 {
		c.Throw(w, e, body.Rise())
	}
	e.Body.Vel = body.Vel
	if own, theirs := c.Motor.Get(e), c.Motor.Get(rider); own != nil && theirs != nil && theirs.Lock.Running(w) {
		own.Lock = theirs.Lock
	}
}

// BringMount takes a mount to where its rider has been put. They part if there is no room for both, or if it is fixed.
func (side) BringMount(w *world.World, rider, e *world.Entity) {
	body := e.Body
	if rider.Body.Pos == body.Pos {
		return
	}
	if body.Type == physics.Static || e.Has(c.Path) {
		c.Detach(w, e)
		return
	}
	speed := body.Vel
	body.Teleport(rider.Body.Pos)
	w.Grid().Settle(body)
	if !moveClearOf(w, body, rider.Body) {
		c.Detach(w, e)
	}
	body.Vel, c.Player.GetEvenOff(rider).Ride.Clear = speed, body.Pos
}

// drive has a mount obey its rider's keys.
func drive(w *world.World, e *world.Entity, mount *c.MountData, keys world.Input) {
	motor, body := c.Motor.Get(e), e.Body
	if motor == nil {
		if !e.Has(c.Patrol) && !e.Has(c.Path) {
			body.Facing = cmp.Or(keys.X(), body.Facing)
		}
		return
	}
	if keys.X() != 0 {
		motor.Intent &^= world.Left | world.Right
	}
	motor.Intent |= keys
	if route := c.Patrol.Get(e); route != nil && !route.Paused {
		route.Resumes = w.Tick() + 1
	}
	if taken := motor.TakenBy(w); !mount.Fly || taken != "" && taken != c.Flying {
		return
	}
	motor.TakeOver(w, c.Flying)
	goal, time := physics.Vec{X: float64(motor.Intent.X()), Y: float64(motor.Intent.Y())}, motor.DecelTime
	if goal != (physics.Vec{}) {
		goal, time = goal.Scale(motor.Speed/goal.Len()), motor.AccelTime
	}
	change := goal.Sub(body.Vel)
	if most := motor.Speed * w.Dt() / time; change.Len() > most {
		goal = body.Vel.Add(change.Scale(most / change.Len()))
	}
	body.Vel, body.Facing = goal, cmp.Or(motor.Intent.X(), body.Facing)
}

// victimOf returns what takes a blow for e: a mount that has Life takes its rider's.
func victimOf(w *world.World, e *world.Entity) *world.Entity {
	if mount := c.Steered(w, e); mount.Has(c.Life) {
		return mount
	}
	return e
}

// bucks reports whether a blow to one of a pair only parts them.
func bucks(w *world.World, e *world.Entity, damage int) bool {
	e = c.Steered(w, e)
	if mount := c.Mount.Get(e); mount == nil || !mount.Bucks || c.RiderOf(w, e) == nil {
		return false
	}
	spareRider(w, e, damage)
	c.Detach(w, e)
	return true
}

// spareRider gives any rider of e the grace that follows a blow, so that what has parted them doesn't strike again.
func spareRider(w *world.World, e *world.Entity, damage int) {
	if life := c.Life.Get(c.RiderOf(w, e)); life != nil {
		life.HurtAt, life.LastDamage, life.Shielded = w.Tick(), damage, true
		life.Hurting.StartAfter(w, life.HurtGrace)
	}
}
