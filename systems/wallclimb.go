package systems

import (
	"cmp"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A climber holds a wall between these shares of its height, and goes over a top that is under the middle one.
const lowestGrip, midGrip, highestGrip = 0.4, 0.6, 0.9

// weary is the share of its stamina under which a climber looks tired.
const weary = 0.25

func wallClimb(w *world.World) {
	eachMotor(w, c.WallClimb, func(e *world.Entity, motor *c.MotorData, ability *c.WallClimbData) {
		if ability.Rests && ability.Stamina < ability.MaxStamina && Footed(w, e) {
			ability.Stamina = min(ability.Stamina+ability.MaxStamina*w.Dt()/max(ability.RestTime, w.Dt()), ability.MaxStamina)
		}
		held := keepMove(w, e, motor, c.WallClimbing, !motor.Lock.Running(w))
		if held && ability.Mantle.Left > 0 {
			mantle(w, e, c.WallClimbing, &ability.Mantle, ability.Side, ability.MantleTime)
			return
		}
		side := wallWanted(w, e, motor, ability, held)
		wall := wallToClimb(w, e.Body, ability, side)
		if !wall.OK {
			keepMove(w, e, motor, c.WallClimbing, false)
			return
		}
		if !held {
			ability.Side, ability.Mantle = side, c.Mantle{}
			c.WallGrabbed.Emit(w, e, c.None{})
		}
		ability.Coyote.StartAfter(w, motor.CoyoteTime)
		pullIn(w, e.Body, side, wall)
		if !topOut(w, e, motor, ability) {
			scale(w, e, motor, ability, wall)
		}
	})
}

// wallWanted returns the side on which a climber asks to hold a wall, and is fit to.
func wallWanted(w *world.World, e *world.Entity, motor *c.MotorData, ability *c.WallClimbData, held bool) physics.Side {
	body, up, side := e.Body, motor.Held.For(e.Body).Y(), motor.Held.X()
	asks := up > 0 || held && (up < 0 || side == ability.Side)
	if held {
		side = cmp.Or(side, ability.Side) // a thumb that drifts from the diagonal mustn't drop it
	}
	if ability.Action != "" {
		asks, side = motor.Held.Has(ability.Action.Input(w)), cmp.Or(side, body.Facing)
		if held {
			side = ability.Side
		}
	}
	// It lets a jump rise for as long as that is faster, and rests before it leaves the ground.
	free := held || motor.InControl(w) && body.Rise() <= ability.Speed && motor.Tall == 0
	fit := ability.Stamina > 0 || held && ability.SlipSpeed > 0
	if body.Grounded {
		fit = up > 0 && ability.Speed > 0 && ability.Stamina > 0 && (held || !ability.Rests || ability.Stamina > weary*ability.MaxStamina)
	}
	if !asks || !free || !fit || held && side != ability.Side {
		return physics.Neither
	}
	return side
}

func wallToClimb(w *world.World, body *physics.Body, ability *c.WallClimbData, side physics.Side) physics.Hit {
	if side == physics.Neither {
		return physics.Hit{}
	}
	wall := w.Space().Wall(body, side, armsReach, float64(lowestGrip*body.Size.Y), float64(highestGrip*body.Size.Y))
	if !wall.OK {
		return wall
	}
	hands, slick := float64(lowestGrip*body.Size.Y), false
	c.Surface.Each(w, func(e *world.Entity, surface *c.SurfaceData) {
		slick = slick || e.Body == wall.Body && surface.Grip < 1
	})
	if slick || coveredBy(w, body, wall, hands, ability.Except) || len(ability.Only) > 0 && !coveredBy(w, body, wall, hands, ability.Only) {
		return physics.Hit{}
	}
	return wall
}

// topOut starts over the top of the wall, if that is near and has room. It ducks only if it can climb no higher.
func topOut(w *world.World, e *world.Entity, motor *c.MotorData, ability *c.WallClimbData) bool {
	body, lowest := e.Body, 0.0
	if motor.Held.For(body).Y() <= 0 || ability.Stamina == 0 {
		return false
	}
	highest := float64(midGrip*body.Size.Y) + float64(ability.Speed*w.Dt())
	if w.Space().SweepY(body, body.Pos, body.Up().Times(peek)).OK {
		lowest, highest = motor.Lowest, body.Size.Y
	}
	if ledge, wall := w.Space().Ledge(body, ability.Side, armsReach, 0, highest); wall.OK {
		ability.Mantle = planMantle(w, body, ability.Side, ledge, lowest)
	}
	if ability.Mantle.Left > 0 {
		mantle(w, e, c.WallClimbing, &ability.Mantle, ability.Side, ability.MantleTime)
	}
	return ability.Mantle.Left > 0
}

// scale takes a climber along its wall, and tires it.
func scale(w *world.World, e *world.Entity, motor *c.MotorData, ability *c.WallClimbData, wall physics.Hit) {
	rise, cost, seen := 0.0, ability.HoldCost, c.WallHolding
	switch up := motor.Held.For(e.Body).Y(); {
	case ability.Stamina == 0:
		rise = -ability.SlipSpeed
	case up > 0 && ability.Speed > 0:
		rise, cost, seen = ability.Speed, ability.ClimbCost, c.WallClimbing
	case up < 0 && ability.DownSpeed > 0:
		rise, seen = -ability.DownSpeed, c.WallClimbing
	}
	Cling(w, e, c.WallClimbing, wall, physics.Vec{Y: physics.Still(e.Body.Up().Times(rise))})
	if ability.Spend(w, e, float64(cost*w.Dt())); ability.Stamina < weary*ability.MaxStamina {
		seen = c.Tired
	}
	motor.Show(seen)
}
