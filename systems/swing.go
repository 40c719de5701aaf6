package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// swing lets a climber take hold of a Handhold, pump its swing, and climb along it. Chipmunk does the swinging.
func swing(w *world.World) {
	// lead is how far the hold may get ahead of the hands, and headroom how near a climber comes to a ceiling.
	const lead, headroom = 0.3, 0.05
	pumpRopes(w)
	eachMotor(w, c.Climb, func(e *world.Entity, motor *c.MotorData, ability *c.ClimbData) {
		if ability.Holding == 0 && c.Handhold.Count(w) > 0 && swingable(e) {
			takeHold(w, e, motor, ability)
		} else if ability.Holding != 0 && !keepsHold(w, e, motor, ability) {
			motor.EndMove(w, e)
			ability.Holding, ability.Along = 0, 0
		}
		if ability.Holding == 0 {
			return
		}
		motor.TakeOver(w, c.Climbing)
		if side := motor.Held.X(); side != 0 {
			e.Body.Facing = side
			e.Body.Vel.X += side.Times(ability.Swing * w.Dt())
		}
		// A hold that the hands can't get to would strain the rope, and then fling the climber. So it slips.
		up, rise := e.Body.Up(), motor.Held.For(e.Body).Y().Times(ability.Speed*w.Dt())
		ahead := up.Times(heldPoint(w.Find(ability.Holding).Body, ability.Along).Y - e.Body.Centre().Add(handsOf(e.Body)).Y)
		if ceiling := w.Space().SweepY(e.Body, e.Body.Pos, up.Times(max(ahead+rise, 0)+headroom)); ceiling.OK {
			rise = min(rise, max(up.Times(ceiling.Face-e.Body.Box().Edge(up))-headroom-ahead, -ability.Speed*w.Dt()))
		}
		if math.Abs(rise) > hair && physics.SideOf(rise).Times(ahead) <= lead {
			climbAlong(w, e, ability, rise)
		}
	})
}

// swingable reports whether a rope can move e. One that it can't would carry the rope off.
func swingable(e *world.Entity) bool { return e.Body.Type == physics.Dynamic }

// isJoined reports whether e hangs from something that Chipmunk moves.
func isJoined(e *world.Entity) bool {
	ability := c.Climb.Get(e)
	return ability != nil && ability.Holding != 0
}

// handsOf returns where a body holds on, from its middle.
func handsOf(body *physics.Body) physics.Vec { return physics.Vec{Y: body.Up().Times(body.Size.Y / 4)} }

// lengthwise returns the way from the middle of a handhold to one of its ends, before it is turned.
func lengthwise(pose physics.Pose) (way physics.Vec, half float64) {
	if pose.Size.X > pose.Size.Y {
		return physics.Vec{X: 1}, float64(pose.Size.X / 2)
	}
	return physics.Vec{Y: 1}, float64(pose.Size.Y / 2)
}

// nearestOn returns how far along a handhold its nearest point to another is, and the distance between them.
func nearestOn(hold *physics.Body, point physics.Vec) (along, distance float64) {
	pose := hold.Pose(1)
	way, half := lengthwise(pose)
	offset := pose.Offset(point)
	along = min(max(float64(offset.X*way.X)+float64(offset.Y*way.Y), -half), half)
	return along, offset.Sub(way.Scale(along)).Len()
}

// heldPoint returns where on the level a climber's hold is.
func heldPoint(hold *physics.Body, along float64) physics.Vec {
	pose := hold.Pose(1)
	way, _ := lengthwise(pose)
	return pose.At(way.Scale(along))
}

// chainOf returns what a handhold is part of, or else itself.
func chainOf(hold *world.Entity) world.ID {
	if link := c.Link.Get(hold); link != nil {
		return link.Chain
	}
	return hold.ID
}

func takeHold(w *world.World, e *world.Entity, motor *c.MotorData, ability *c.ClimbData) {
	body, up := e.Body, motor.Held.For(e.Body).Y()
	hands, least := body.Centre().Add(handsOf(body)), float64(body.Size.X/2)+0.1-hair
	justJumped := motor.Jump != c.NoJump && w.Tick()-motor.JumpedAt <= w.Ticks(ability.RegrabTime)
	free := motor.TakenBy(w) == "" && up >= 0
	reach, stillNear := body.Box().Grown(1), false
	c.Handhold.Each(w, func(hold *world.Entity, grip *c.HandholdData) {
		if !reach.Overlaps(hold.Body.Box()) || !c.Alive(hold) || !hold.Body.Tangible() || !hold.Body.IsProp() {
			return
		}
		// What it has just let go of is caught again only by asking.
		left := chainOf(hold) == ability.Left
		stillNear = stillNear || left
		wants := up > 0 && (!left || !justJumped) || grip.OnTouch && !left && !body.Grounded
		if along, distance := nearestOn(hold.Body, hands); free && wants && distance < least {
			ability.Holding, ability.Along, least = hold.ID, along, distance
		}
	})
	if !stillNear || body.Grounded {
		ability.Left = 0
	}
	if hold := w.Find(ability.Holding); hold != nil {
		ability.Left = chainOf(hold)
		motor.Lock.Stop()
		c.Grabbed.Emit(w, e, c.Item{Item: hold})
	}
}

func keepsHold(w *world.World, e *world.Entity, motor *c.MotorData, ability *c.ClimbData) bool {
	const armsLength = 1.5
	hold, body := w.Find(ability.Holding), e.Body
	if hold == nil || !c.Alive(hold) || !hold.Has(c.Handhold) || !hold.Body.Tangible() || motor.TakenBy(w) != c.Climbing || !swingable(e) {
		return false
	}
	stands := body.Grounded && motor.Held.For(body).Y() <= 0
	return !stands && heldPoint(hold.Body, ability.Along).Sub(body.Centre().Add(handsOf(body))).Within(armsLength)
}

// climbAlong moves a climber's hold up or down, and on to the next link. At the lower end it lets go.
func climbAlong(w *world.World, e *world.Entity, ability *c.ClimbData, rise float64) {
	hold := w.Find(ability.Holding)
	pose := hold.Body.Pose(1)
	way, half := lengthwise(pose)
	along := ability.Along + physics.SideOf(e.Body.Upright(way.Turned(pose.Angle)).Y).Times(rise)
	if math.Abs(along) <= half {
		ability.Along = along
		return
	}
	wanted := heldPoint(hold.Body, along)
	link, least := c.Link.Get(hold), math.Abs(along)-half+0.1
	c.Link.Each(w, func(next *world.Entity, other *c.LinkData) {
		if link == nil || other.Chain != link.Chain || other.Number != link.Number+1 && other.Number != link.Number-1 || !next.Has(c.Handhold) {
			return
		}
		if along, distance := nearestOn(next.Body, wanted); distance < least {
			ability.Holding, ability.Along, least = next.ID, along, distance
		}
	})
	if ability.Holding == hold.ID && rise < 0 {
		c.Motor.Get(e).EndMove(w, e)
	}
}

// addHangers joins each climber to what it holds, for the move. One that has let go flies on with its swing.
func addHangers(w *world.World) {
	const coast = 0.25 // seconds
	world.Each2(w, c.Motor, c.Climb, func(e *world.Entity, motor *c.MotorData, ability *c.ClimbData) {
		if ability.Holding == 0 {
			return
		}
		if hold := w.Find(ability.Holding); hold != nil && c.Alive(e) && motor.TakenBy(w) == c.Climbing {
			way, _ := lengthwise(hold.Body.Pose(1))
			engine.Physics.AddJoint(w.Space(), &physics.Joint{At: handsOf(e.Body), Anchor: way.Scale(ability.Along)}, e.Body, hold.Body)
			return
		}
		ability.Holding, ability.Along = 0, 0
		if motor.Jump != c.NoJump && math.Abs(e.Body.Vel.X) > motor.Speed {
			motor.Lock.StartAfter(w, coast)
		}
	})
}
