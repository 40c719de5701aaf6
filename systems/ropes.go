package systems

import (
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A character on a rope stays a swept box. Just before the move, a rope that would be overstretched changes the velocities
// of its two ends, by mass. One that leads to a prop is Chipmunk's, as that is what moves the prop.

// rope is a joint of a character, as it lies in this tick.
type rope struct {
	*c.MadeJoint
	// ends are what it pulls: the character or its mount, and the other or nil. span leads from the second to the first.
	ends   [2]*world.Entity
	span   physics.Vec
	length float64
	// impulse is what it has pulled with in this tick.
	impulse float64
}

// eachRope calls f for each joint of a character that has both its ends.
func eachRope(w *world.World, f func(r rope)) {
	ties := *c.MadeJoints.Get(w)
	for i := range ties {
		if !ties[i].Character {
			continue
		}
		if r, whole := ropeOf(w, &ties[i]); whole {
			f(r)
		}
	}
}

func ropeOf(w *world.World, t *c.MadeJoint) (r rope, whole bool) {
	held, other, whole := endsOf(w, t)
	if !whole {
		return r, false
	}
	r = rope{MadeJoint: t, ends: [2]*world.Entity{c.Steered(w, held)}, length: lengthOf(&t.Joint)}
	anchor := t.Joint.Anchor
	if other != nil {
		r.ends[1] = c.Steered(w, other)
		anchor = r.ends[1].Body.Pose(1).At(anchor)
	}
	r.span = r.ends[0].Body.Pose(1).At(t.Joint.At).Sub(anchor)
	return r, r.ends[0] != r.ends[1]
}

func lengthOf(j *physics.Joint) float64 {
	if j.Limited {
		return j.Max
	}
	return j.Length
}

// swingers are those with a Motor who hang from a taut rope in this tick.
var swingers = world.NewScratch[[]world.ID]()

func swings(w *world.World, e *world.Entity) (hangs bool) {
	inline(func() { hangs = slices.Contains(*swingers.Get(w), e.ID) })
	return hangs
}

// pumpRopes finds who hangs, and has left and right pump their swing in place of steering.
func pumpRopes(w *world.World) {
	const taut, pump = 0.11, 20
	all := swingers.Get(w)
	*all = (*all)[:0]
	eachRope(w, func(r rope) {
		if r.span.Len() < r.length-taut {
			return
		}
		for n, e := range r.ends {
			motor := c.Motor.Get(e)
			if motor == nil || e.Body.Grounded || motor.TakenBy(w) != "" || swings(w, e) || e.Body.Upright(r.outward(n)).Y > -taut {
				continue
			}
			*all = append(*all, e.ID)
			if side := motor.Held.X(); side != 0 && !motor.Lock.Running(w) {
				e.Body.Facing = side
				e.Body.Vel.X += side.Times(pump * w.Dt())
			}
		}
	})
}

// outward returns the span that leads to one end.
func (r *rope) outward(end int) physics.Vec { return r.span.Scale(float64(1 - 2*end)) }

// mayPull reports whether a rope to a prop can be taut within the tick. While it is slack, the character moves as any other does.
func mayPull(w *world.World, j *physics.Joint, held, prop *world.Entity) bool {
	const margin = 0.1
	body := c.Steered(w, held).Body
	gap := body.Pose(1).At(j.At).Sub(prop.Body.Pose(1).At(j.Anchor)).Len()
	return gap+float64((body.Vel.Len()+prop.Body.Vel.Len())*w.Dt())+margin > lengthOf(j)
}

// holdRopes keeps each character within its ropes. One snaps past its strength, or if its ends are parted.
func holdRopes(w *world.World) {
	const rounds, stuck = 8, 0.3
	var ropes []rope
	var snapped []c.JointID
	eachRope(w, func(r rope) {
		switch {
		case r.parted():
			snapped = append(snapped, r.ID)
		case r.ends[1] == nil || !r.ends[1].Body.IsProp():
			ropes = append(ropes, r)
		case r.ends[0].Body.Type != physics.Dynamic: // Chipmunk never slows a walker, so it is held once the prop won't come
			r.length += stuck
			ropes = append(ropes, r)
		}
	})
	for round := 0; round < rounds && len(ropes) > 0; round++ {
		for i := range ropes {
			ropes[i].pull(w)
		}
	}
	for _, r := range ropes {
		if r.Joint.Strength > 0 && r.impulse > r.Joint.Strength*w.Dt() {
			snapped = append(snapped, r.ID)
		}
	}
	snap(w, snapped)
}

// longestStretch is how far past its length a joint may be held.
const longestStretch = 1

// parted reports whether an end has just been put out of the rope's reach.
func (r *rope) parted() bool { return r.span.Len() > max(r.length, r.Span)+longestStretch }

// tearRopes snaps those whose ends are held or have been put too far apart. It comes after all that moves a body.
func tearRopes(w *world.World) {
	var torn []c.JointID
	eachRope(w, func(r rope) {
		// One that was made shorter than its span is reeling in, for as long as that gets anywhere.
		span := r.span.Len()
		if r.parted() || span > r.length+longestStretch && span > r.Span-hair && r.Since < w.Tick()-1 {
			torn = append(torn, r.ID)
		}
		r.Span = span
	})
	snap(w, torn)
}

func snap(w *world.World, snapped []c.JointID) {
	for _, id := range snapped {
		t := c.JointByID(w, id)
		c.Snapped.Emit(w, w.Find(t.Prop), c.Snap{From: w.Find(t.Other), Joint: id})
	}
	c.Unjoin(w, snapped...)
}

// pull changes the velocities of the ends so that the rope is no longer than it may be after the move.
func (r *rope) pull(w *world.World) {
	// reel is the fastest that it takes in a stretch, and firmest bounds a pull that a wall or a floor takes nearly all of.
	// Its leeway keeps one who stands from being lifted by too little to leave the floor.
	const reel, firmest, leeway = 12, 0.05, 0.015
	next := r.span.Add(travelOf(w, r.ends[0]).Sub(travelOf(w, r.ends[1])))
	excess := next.Len() - max(r.length, r.span.Len()-float64(reel*w.Dt()))
	if slices.ContainsFunc(r.ends[:], func(e *world.Entity) bool { return isPulled(e) && e.Body.Grounded }) {
		excess -= leeway
	}
	if excess <= hair {
		return
	}
	inward := [2]physics.Vec{next.Scale(-1 / next.Len()), next.Scale(1 / next.Len())}
	var gives [2]physics.Vec
	var lifted [2]bool
	var impulse float64
	for range 2 {
		var give, lightness float64
		for n, e := range r.ends {
			if isPulled(e) {
				gives[n] = giveOf(e.Body, inward[n], lifted[n])
				give, lightness = give+float64(gives[n].X*inward[n].X)+float64(gives[n].Y*inward[n].Y), lightness+1/e.Body.Mass
			}
		}
		if lightness == 0 {
			return
		}
		impulse = excess / w.Dt() / max(give, firmest*lightness)
		for n, e := range r.ends {
			lifted[n] = isPulled(e) && excess > leeway && e.Body.Upright(inward[n]).Y*impulse > e.Body.Mass*usualGravity*w.Dt()
		}
	}
	r.impulse += impulse
	for n, e := range r.ends {
		if isPulled(e) {
			e.Body.Vel = e.Body.Vel.Add(gives[n].Scale(impulse))
			if tug(w, e, gives[n].Scale(impulse)); gives[n].Y != 0 && e.Has(c.Patrol) {
				c.Drop(e) // or it would float on at that speed
			}
		}
	}
}

// isPulled reports whether a rope moves an end. It doesn't move a platform, or what follows a path or a parent.
func isPulled(e *world.Entity) bool {
	return e != nil && !e.Body.IsProp() && !c.IsCarried(e) && !e.Has(c.Path) &&
		(e.Body.Type == physics.Dynamic || e.Body.Type == physics.Kinematic && !e.Body.Solid)
}

// giveOf returns the velocity that a body gains from each unit of impulse. It stays on its floor unless it is lifted.
func giveOf(b *physics.Body, way physics.Vec, lifted bool) physics.Vec {
	if b.BlockedX.Times(way.X) > 0 {
		way.X = 0
	}
	if b.Standing() && !lifted {
		way.Y = 0
	}
	return way.Scale(1 / b.Mass)
}

// travelOf returns how far an end is about to move.
func travelOf(w *world.World, e *world.Entity) physics.Vec {
	if e == nil {
		return physics.Vec{}
	}
	return e.Body.Vel.Add(w.Space().GroundVelocity(e.Body)).Scale(w.Dt())
}
