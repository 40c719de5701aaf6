package systems

import (
	"cmp"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// board has players get on and off mounts. Rules have had their say, so it also ends the rides that they have.
func board(w *world.World) {
	if engine.World.Leaving(w) { // the key may have opened a door
		return
	}
	var busy [world.MaxPlayers]bool
	c.Mount.Each(w, func(e *world.Entity, mount *c.MountData) {
		rider := c.RiderOf(w, e)
		if player := c.Player.GetEvenOff(rider); player != nil {
			busy[player.Slot] = true
			if at, room := wayOff(w, rider, &player.Ride); player.Ride.On() && room {
				if player.Ride.Clear = at; presses(rider, leaveKey(w, mount)) {
					c.Detach(w, e)
				}
			}
		}
	})
	c.Mount.Each(w, func(e *world.Entity, mount *c.MountData) {
		c.Player.Each(w, func(rider *world.Entity, player *c.PlayerData) {
			at := c.Alive(rider) && rider.Body.Box().Grown(peek).Overlaps(e.Body.Box())
			mount.Shuns[player.Slot] = mount.Shuns[player.Slot] && at
			if !at || busy[player.Slot] || player.Ride.On() || !unengaged(w, e) || !unengaged(w, rider) || !boards(w, rider, e, mount, player.Slot) {
				return
			}
			if _, room := pairOf(w, e, rider.Body.Size); room {
				c.Attached.Add(w, e, c.AttachedData{Parent: rider.ID, Since: w.Tick(), As: c.Ridden})
				busy[player.Slot] = true
			}
		})
	})
	settleRides(w)
}

func unengaged(w *world.World, e *world.Entity) bool {
	return c.Alive(e) && !ducked(e) && e.Body.Tangible() && !e.Has(c.Attached) && !engine.World.WillHave(w, e, c.Attached)
}

func ducked(e *world.Entity) bool {
	motor := c.Motor.Get(e)
	return motor != nil && motor.Tall != 0
}

func presses(e *world.Entity, key world.Input) bool {
	motor := c.Motor.Get(e)
	return motor != nil && motor.Pressed&key != 0
}

func leaveKey(w *world.World, mount *c.MountData) world.Input {
	return [...]world.Input{c.LeaveByKey: mount.Key.Input(w), c.LeaveByJump: world.Jump, c.LeaveByRule: 0}[mount.Leave]
}

// boards reports whether a player who is at a mount gets on it.
func boards(w *world.World, rider, e *world.Entity, mount *c.MountData, slot int) bool {
	body := rider.Body
	switch mount.Board {
	case c.BoardByKey:
		return presses(rider, mount.Key.Input(w))
	case c.BoardByTouch:
		return !mount.Shuns[slot]
	case c.BoardByLanding:
		fell := body.Up().Times(body.Prev.Y - body.Pos.Y)
		return !mount.Shuns[slot] && fell > 0 && body.Up().Times(body.Level(fell)-e.Body.Centre().Y) > 0
	default:
		return false
	}
}

// pairOf returns the body that a mount would have with a rider of some size, and whether there is room for that.
func pairOf(w *world.World, e *world.Entity, rider physics.Vec) (pair physics.Body, room bool) {
	pair, seat := *e.Body, seatOn(e)
	resize(&pair, physics.Vec{X: max(pair.Size.X, rider.X+float64(2*max(seat.X, -seat.X))), Y: max(pair.Size.Y, seat.Y+rider.Y)})
	probe := physics.Body{Pos: pair.Pos, Size: pair.Size, Mask: pair.Mask &^ physics.Players, Sensor: pair.Sensor, Kin: pair.Kin}
	probe.UpsideDown = pair.UpsideDown
	room = moveClearOf(w, &probe, e.Body) && probe.Pos.Sub(pair.Pos).Within(float64((pair.Size.X-e.Body.Size.X)/2)+peek)
	pair.Pos = probe.Pos
	return pair, room
}

// moveClearOf is MoveClear for a probe that stands for a body, which mustn't be in its way.
func moveClearOf(w *world.World, probe, body *physics.Body) bool {
	off := body.Off
	body.Off = true
	fits := w.Space().MoveClear(probe, nil)
	body.Off = off
	return fits
}

func seatOn(e *world.Entity) physics.Vec {
	seat := c.Mount.Get(e).Seat
	return physics.Vec{X: seat.X, Y: max(e.Body.Size.Y+seat.Y, 0)}
}

// resize changes a body's size, and leaves its feet where they are.
func resize(body *physics.Body, size physics.Vec) {
	if body.UpsideDown {
		body.Pos.Y, body.Prev.Y = body.Top()-size.Y, body.Prev.Y+body.Size.Y-size.Y
	}
	body.Size = size
}

// wayOff returns where a rider is set down, and whether that is clear of the walls.
func wayOff(w *world.World, rider *world.Entity, ride *c.Ride) (physics.Vec, bool) {
	body := rider.Body
	rise := max(min(ride.Seat.Y, body.Size.Y-ride.Size.Y), 0) // within the pair's box, even if that has ducked
	seat := physics.Vec{X: body.Pos.X + body.Facing.Times(ride.Seat.X), Y: min(body.Level(rise), body.Level(rise+ride.Size.Y))}
	return roomNear(w, rider, ride, seat)
}

// roomNear returns a place at or near another where a rider's own body fits, and whether there is one.
func roomNear(w *world.World, rider *world.Entity, ride *c.Ride, at physics.Vec) (physics.Vec, bool) {
	body := rider.Body
	probe := physics.Body{Pos: at, Size: ride.Size, Mask: body.Mask &^ physics.Players, Sensor: ride.Sensor, Kin: body.Kin}
	probe.UpsideDown = body.UpsideDown
	room := moveClearOf(w, &probe, c.Steered(w, rider).Body)
	return probe.Pos, room
}

// settleRides makes bodies agree with what is attached as ridden, whatever has attached it or parted the two.
func settleRides(w *world.World) {
	if changingForm(w) {
		return
	}
	c.Player.EachEvenOff(w, func(rider *world.Entity, player *c.PlayerData) {
		ride := &player.Ride
		if !ride.On() {
			return
		}
		if rider.Body.Size != ride.Shared.Size { // it has grown, or become another
			ride.Size = rider.Body.Size
			if e := c.Steered(w, rider); e != rider {
				rider.Body.Pos, rider.Body.Size = e.Body.Pos, e.Body.Size
			}
			ride.Shared.Size = rider.Body.Size
		}
		if c.Steered(w, rider) == rider || !c.Alive(rider) || c.IsCarried(rider) {
			getOff(w, rider, ride)
		}
	})
	c.Mount.EachEvenOff(w, func(e *world.Entity, mount *c.MountData) {
		rider := c.RiderOf(w, e)
		player, seated := c.Player.GetEvenOff(rider), mount.Bare != physics.Vec{}
		fit := player != nil && c.Alive(rider) && !c.IsCarried(rider) && c.Alive(e) && e.Has(c.Mount)
		if fit && (seated && player.Ride.On() || getOn(w, rider, &player.Ride, e, mount)) {
			return
		}
		if e.Has(c.Attached) && !c.IsCarried(e) {
			c.Detach(w, e)
		}
		if player != nil && player.Ride.On() {
			getOff(w, rider, &player.Ride)
		}
		if seated {
			unsaddle(w, e, mount)
		}
	})
}

// changingForm reports whether one of a pair is becoming another, and so seems out of play until the tick ends.
func changingForm(w *world.World) (changing bool) {
	c.Mount.Each(w, func(e *world.Entity, _ *c.MountData) {
		rider := c.RiderOf(w, e)
		changing = changing || rider != nil && (engine.World.Latest(e) != e || engine.World.Latest(rider) != rider)
	})
	return changing
}

func getOn(w *world.World, rider *world.Entity, ride *c.Ride, e *world.Entity, mount *c.MountData) bool {
	resize(e.Body, cmp.Or(mount.Bare, e.Body.Size))
	pair, room := pairOf(w, e, cmp.Or(ride.Size, rider.Body.Size))
	if !room || ducked(rider) || ducked(e) {
		return false
	}
	if !ride.On() {
		ride.Size, ride.Sensor, ride.Clear = rider.Body.Size, rider.Body.Sensor, rider.Body.Pos
		c.Mounted.Emit(w, e, c.By{By: rider})
	}
	ride.Seat, mount.Bare = seatOn(e), e.Body.Size
	e.Body.Pos, e.Body.Prev, e.Body.Size = pair.Pos, pair.Prev, pair.Size
	w.Enable(e, c.Body, true) // a journey hands it back as it does anything carried
	sit(w, rider, ride, e)
	return true
}

// getOff gives a rider their own body back: at the seat or, if they don't fit there, where they last would have.
func getOff(w *world.World, rider *world.Entity, ride *c.Ride) {
	body := rider.Body
	at, room := wayOff(w, rider, ride)
	if !room && c.Alive(rider) {
		if back, fits := roomNear(w, rider, ride, ride.Clear); fits {
			at, room = back, true
		}
	}
	speed := body.Vel
	body.Size, body.Sensor, *ride = ride.Size, ride.Sensor, c.Ride{}
	body.Teleport(at)
	if motor := c.Motor.Get(rider); motor != nil {
		motor.EndMove(w, rider)
		motor.Buffer.Stop()
	}
	if body.Vel = speed; !room {
		Kill(w, rider, "crushed") // that place has been filled too
	}
}

// unsaddle gives a mount its own body back, and sends off the player who was on it.
func unsaddle(w *world.World, e *world.Entity, mount *c.MountData) {
	box := e.Body.Box()
	if ducked(e) {
		c.Motor.Get(e).Tall, mount.Bare.Y = mount.Bare.Y, min(mount.Bare.Y, e.Body.Size.Y)
	}
	resize(e.Body, mount.Bare)
	mount.Bare = physics.Vec{}
	rider := w.Find(c.Attached.Donburi().Get(e.Entry()).Parent)
	player := c.Player.GetEvenOff(rider)
	if player == nil {
		c.Dismounted.Emit(w, e, c.By{By: e})
		return
	}
	c.Dismounted.Emit(w, e, c.By{By: rider})
	mount.Shuns[player.Slot] = true
	if body := rider.Body; c.Alive(rider) && !player.Ride.On() && body.Box().Overlaps(box) {
		if !w.Space().MoveClear(body, nil) {
			w.Space().WaitForRoom(e.Body)
		}
		if mount.Hop > body.Rise() {
			c.Throw(w, rider, mount.Hop)
		}
	}
}
