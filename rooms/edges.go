package rooms

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	// margin is how far past an edge a player's middle must be, so that one who wavers there stays in one room.
	margin = 0.25
	// dip is that for one who is about to be brought back, as by a draught, so that the room doesn't change at each bob.
	dip = reach
)

// crossing is a player's way into another room.
type crossing struct {
	to site
	// way is 1 over the top, -1 under the bottom, and 0 over a side, as the player has them.
	way physics.Side
}

// crossEdges is the system that changes the room when a player's middle is clearly in another. The space holds what
// lies on both sides of an edge, so nothing moves.
func crossEdges(w *world.World) {
	if len(w.Level().Neighbours) == 0 {
		return
	}
	renew(w)
	own := boundsOf(w.Level())
	components.Player.EachEvenOff(w, func(e *world.Entity, player *components.PlayerData) {
		box := e.Body.Box().Grown(margin)
		if !components.Alive(e) || player.FinishedAt != 0 || own.Union(box) == own {
			return
		}
		refuseBroken(w, e)
		sites := sitesOf(w)
		if steered := components.Steered(w, e); leaps(w, steered, sites) {
			lift(w, steered)
		}
		c, across := crossingOf(w, e, sites)
		switch {
		case !across || engine.World.Leaving(w) || c.way == 0 && engine.Physics.InPit(w.Grid(), e.Body):
		case !c.holdBack(w, e):
			engine.World.Leave(w, func() { c.take(w, e) })
		case c.way == 0:
			e.Body.Pos.X, e.Body.Vel.X = min(max(e.Body.Pos.X, -margin), own.Max.X+margin), 0
		}
	})
}

func crossingOf(w *world.World, e *world.Entity, sites []site) (c crossing, across bool) {
	middle, own := e.Body.Centre(), sites[0].box
	i := siteAt(sites, middle)
	c.to = sites[i]
	past := max(own.Min.X-middle.X, middle.X-own.Max.X)
	up := e.Body.Up()
	over, under := up.Times(c.to.box.Edge(-up)-own.Edge(up)) >= 0, up.Times(c.to.box.Edge(up)-own.Edge(-up)) <= 0
	switch depth := up.Times(own.Edge(-up) - middle.Y); {
	case i == 0:
		return c, false
	case over && past <= 0 && tossed(w, e):
		return c, false
	case over:
		c.way, past = 1, max(past, up.Times(middle.Y-own.Edge(up)))
	case under && past <= 0 && buoyed(w, e):
		return crossing{c.to, -1}, depth > dip
	case under:
		c.way, past = -1, max(past, depth)
	}
	return c, past > margin
}

// buoyed reports whether a player under the room is in a zone that will lift them back into it, unless they dive.
func buoyed(w *world.World, e *world.Entity) bool {
	if motor := components.Motor.Get(e); e.Body.Grounded || motor != nil && (motor.Held.For(e.Body).Y() < 0 || motor.TakenBy(w) != "") {
		return false
	}
	up := e.Body.Up()
	return liftsTo(w, e.Body.Box(), up, boundsOf(w.Level()).Edge(-up)-up.Times(1))
}

// tossed reports whether a player who presses nothing has been thrown a little way over the room, and will only fall back.
func tossed(w *world.World, e *world.Entity) bool {
	body, motor, up := e.Body, components.Motor.Get(e), e.Body.Up()
	if motor == nil || body.Grounded || motor.Held != 0 || motor.Jump != components.NoJump || motor.TakenBy(w) != "" {
		return false
	}
	rise, edge := max(body.Rise(), 0), boundsOf(w.Level()).Edge(up)
	column := body.Box().Reaching(-up, edge-up.Times(1))
	_, lands := lipNear(w, body, edge)
	peak := up.Times(body.Centre().Y) + rise*rise/(2*motor.Gravity())
	return peak < up.Times(edge)+dip && !lands && !liftsTo(w, column, up, column.Edge(-up))
}

// liftsTo reports whether a box is in a zone that lifts a body as far as some height.
func liftsTo(w *world.World, box physics.Box, up physics.Side, height float64) (lifts bool) {
	components.Zone.Each(w, func(area *world.Entity, zone *components.ZoneData) {
		rises := up.Times(zone.Force.Y) > 0 || zone.Gravity < 0 || up.Times(zone.Current.Y) > 0
		lifts = lifts || rises && area.Body.Tangible() && up.Times(area.Body.Box().Edge(up)-height) > 0 && area.Body.Box().Overlaps(box)
	})
	return lifts
}

// take changes the room, with the player who has crossed still where they are.
func (c crossing) take(w *world.World, e *world.Entity) {
	if !components.Alive(e) {
		return
	}
	from, going := w.Level(), goingTo(w, c.to)
	depart(w, going)
	spent, by := spentIn(w), c.to.inner(e.Body.Pos).Sub(e.Body.Pos)
	if c.to.alike() {
		by = c.to.box.Min.Scale(-1)
	} else if middle := e.Body.Centre(); c.way != 0 {
		// A body is as many tiles tall in any room, so it is its middle that must stay across.
		by.Y = c.to.inner(middle).Y - middle.Y
	}
	rebase(w, going, by)
	arrive(w, c.to.room, going, spent)
	for _, other := range players(w) {
		if other != e && (!c.to.alike() || boundsOf(w.Level()).DistanceTo(other.Body.Centre()) > 0) {
			other.Body.Teleport(other.Body.PosAt(e.Body))
			other.Body.Vel = e.Body.Vel
			w.Grid().Settle(other.Body) // they may be larger
		}
	}
	escort(w, e)
	enter(w, from, components.OverEdge)
}

// refuseBroken reports a broken neighbour that a player has come to, and throws one who would fall into it back up.
func refuseBroken(w *world.World, e *world.Entity) {
	const quietTime = 3
	for _, n := range w.Level().Neighbours {
		if n.Box.DistanceTo(e.Body.Centre()) > max(e.Body.Size.X, e.Body.Size.Y) || !n.Box.Overlaps(e.Body.Box().Grown(margin)) {
			continue
		}
		_, err := Find(w.Level(), n.Room)
		up := e.Body.Up()
		floor := boundsOf(w.Level()).Edge(-up)
		under := up.Times(n.Box.Edge(up)-floor) <= margin
		if err == nil || under && (e.Body.Above(floor) <= 0 || e.Body.Pos.X < n.Box.Min.X || e.Body.Pos.X > n.Box.Max.X) {
			continue
		}
		if quiet := &progresses.Get(w).Quiet; !quiet.Running(w) {
			quiet.Start(w, quietTime)
			bar(w, roomIsShut, n.Room, err)
		}
		if motor := components.Motor.Get(e); under && motor != nil {
			e.Body.Pos = e.Body.PosFor(physics.Vec{X: e.Body.Pos.X, Y: floor})
			components.Throw(w, e, motor.JumpSpeed(1))
		}
	}
}

// leaps reports whether a player is on their way up through an edge, by their own doing, and has room above it.
func leaps(w *world.World, e *world.Entity, sites []site) bool {
	const inset = 0.05
	body, motor := e.Body, components.Motor.Get(e)
	if motor == nil || body.Rise() <= 0 || body.Grounded || motor.TakenBy(w) != "" {
		return false
	}
	if motor.Jump == components.NoJump && (motor.Held == 0 || motor.Move == components.Swimming) {
		return false
	}
	edge := edgeAt(w, body)
	feet := physics.Vec{X: body.Pos.X, Y: edge + body.Up().Times(inset)}
	above := physics.Body{Pos: body.PosFor(feet), Size: body.Size, Mask: body.Mask &^ physics.Players, Kin: body.Kin}
	holds := func(y float64) bool {
		return slices.ContainsFunc(sites, func(s site) bool { return s.box.DistanceTo(physics.Vec{X: body.Pos.X, Y: y}) == 0 })
	}
	return body.Above(edge) > 0 && body.Above(edge) <= body.Size.Y && holds(edge-inset) && holds(edge+inset) &&
		w.Grid().IsOpen(above.Box()) && w.Space().SolidIn(&above, nil) == nil
}

// edgeAt returns the height of the room's bottom or its top, whichever a body is at.
func edgeAt(w *world.World, body *physics.Body) float64 {
	own, up := boundsOf(w.Level()), body.Up()
	if body.Above(own.Edge(-up)) > 0 {
		return own.Edge(-up)
	}
	return own.Edge(up)
}

// lift gives a player who comes up through an opening the speed to get onto the floor beside it.
func lift(w *world.World, e *world.Entity) {
	const clearance = 1
	motor := components.Motor.Get(e)
	lip, found := lipNear(w, e.Body, edgeAt(w, e.Body))
	if motor == nil || !found {
		return
	}
	rise := max(lip+clearance-e.Body.Upright(e.Body.Feet()).Y, 0)
	needed := math.Sqrt(2*motor.Gravity()*rise) + float64(motor.Gravity()*w.Dt()/2)
	if physics.Still(needed-e.Body.Rise()) > 0 { // after one lift it has just that speed, but for rounding
		components.Throw(w, e, needed)
	}
}

// lipNear returns the height of the lowest floor near a body that is at an edge, and no lower than that. It grows toward the
// body's head.
func lipNear(w *world.World, body *physics.Body, edge float64) (lip float64, found bool) {
	const across, highest = 3, 5
	up, x := body.Up(), int(math.Floor(body.Pos.X))
	edge = up.Times(edge)
	bottom := int(edge)
	at := func(column, y int) physics.Tile {
		return w.Grid().Under(physics.Vec{X: float64(column), Y: up.Times(float64(y) + 0.5)})
	}
	lip = math.Inf(1)
	for y := bottom - 1; y < bottom+highest; y++ {
		for column := x - across; column <= x+across; column++ {
			floor := at(column, y)
			if (floor == physics.Solid || floor == physics.OneWay || floor.IsSlope()) && at(column, y+1) != physics.Solid {
				lip = min(lip, float64(y+1))
			}
		}
	}
	for _, e := range w.Entities() {
		other := e.Body
		top := up.Times(other.Box().Edge(up))
		near := math.Abs(other.Pos.X-body.Pos.X) <= across+float64(other.Size.X/2) && top >= edge && top <= edge+highest
		if near && other.Solid && !other.Sensor && other.Tangible() && other.Layer&body.Mask != 0 && components.Alive(e) && holder(w, e) == nil {
			lip = min(lip, top)
		}
	}
	return lip, !math.IsInf(lip, 1)
}

// escort ends what the partners of one who has crossed an edge were doing in the last room, and sees to their places.
func escort(w *world.World, leader *world.Entity) {
	if !w.Coop() {
		return
	}
	for _, e := range players(w) {
		if motor := components.Motor.Get(e); motor != nil && e != leader {
			speed := e.Body.Vel
			motor.EndMove(w, e)
			e.Body.Vel, e.Body.Facing = speed, leader.Body.Facing
		}
	}
	coop.Escort(w, leader)
}

// holdBack reports whether a player must stay in the room that they were just brought to, or one who was heading the
// other way would take everyone straight back. One who is falling out of it is brought to the leader.
func (c crossing) holdBack(w *world.World, e *world.Entity) bool {
	held := coop.HeldBack(w, e)
	if held && c.way < 0 {
		coop.Recover(w, e)
	}
	return held
}
