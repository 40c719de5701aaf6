package physics

import "math"

// hinge pins a point of one body to a point of another, and turns it with a motor or slows it with friction. Every link of
// a chain has one in every iteration, and a cp.PivotJoint with a cp.SimpleMotor takes over twice as long.
type hinge struct {
	held, other hingeEnd
	// mend is the share of the gap that a step closes, and fastest the most of it.
	mend, fastest float64
	// spin is how much faster held is to turn than other, and strongest the twist that a step may spend on that.
	spin, strongest float64

	// closing is how fast the point of held is to move from that of other in this step.
	closing Vec
	// massX and massY are the impulses that change that speed by 1 along each axis, and moment the twist that changes the spin by 1.
	massX, massY Vec
	moment       float64

	impulse Vec
	twist   float64
}

type hingeEnd struct {
	*standIn
	offset Vec
	// sweep is how far the point moves for each radian, and lever the spin that each unit of an impulse there gives.
	sweep, lever Vec
}

// locate returns where the point is in this step.
func (e *hingeEnd) locate() Vec {
	arm := e.offset.by(Vec(e.body.Rotation()))
	e.sweep = arm.across()
	e.lever = e.sweep.Scale(e.nimbleness)
	return e.centre().Add(arm)
}

// give returns how the speed of the point changes with an impulse.
func (e *hingeEnd) give(impulse Vec) Vec {
	return impulse.Scale(e.lightness).Add(e.sweep.Scale(e.lever.dot(impulse)))
}

func (h *hinge) PreStep(float64) {
	if h.closing = h.other.locate().Sub(h.held.locate()).Scale(h.mend); !h.closing.Within(h.fastest) {
		h.closing = h.closing.unit().Scale(h.fastest)
	}
	x, y := h.held.give(Vec{X: 1}).Add(h.other.give(Vec{X: 1})), h.held.give(Vec{Y: 1}).Add(h.other.give(Vec{Y: 1}))
	scale := 1 / x.cross(y)
	h.massX, h.massY = Vec{y.Y, -x.Y}.Scale(scale), Vec{-y.X, x.X}.Scale(scale)
	h.moment = 1 / (h.held.nimbleness + h.other.nimbleness)
}

func (h *hinge) ApplyCachedImpulse(float64) {
	a, b := &h.other, &h.held
	*a.velocity, *b.velocity = a.velocity.Sub(h.impulse.Scale(a.lightness)), b.velocity.Add(h.impulse.Scale(b.lightness))
	*a.spin -= a.lever.dot(h.impulse) + float64(h.twist*a.nimbleness)
	*b.spin += b.lever.dot(h.impulse) + float64(h.twist*b.nimbleness)
}

func (h *hinge) ApplyImpulse(float64) {
	a, b := &h.other, &h.held
	spinA, spinB := *a.spin, *b.spin
	// The link before has just changed other, so that is used last.
	lag := h.closing.Sub(*b.velocity).Sub(b.sweep.Scale(spinB)).Add(*a.velocity).Add(a.sweep.Scale(spinA))
	impulse := h.massX.Scale(lag.X).Add(h.massY.Scale(lag.Y))
	h.impulse = h.impulse.Add(impulse)
	*a.velocity, *b.velocity = a.velocity.Sub(impulse.Scale(a.lightness)), b.velocity.Add(impulse.Scale(b.lightness))
	spinA, spinB = spinA-a.lever.dot(impulse), spinB+b.lever.dot(impulse)
	if h.strongest > 0 {
		twist := lower(higher(float64((h.spin+spinA-spinB)*h.moment), -h.strongest-h.twist), h.strongest-h.twist)
		h.twist += twist
		spinA, spinB = spinA-float64(twist*a.nimbleness), spinB+float64(twist*b.nimbleness)
	}
	*a.spin, *b.spin = spinA, spinB
}

// GetImpulse counts the twist too, which is no part of a joint's load.
func (h *hinge) GetImpulse() float64 { return h.impulse.Len() + math.Abs(h.twist) }

// pivotError returns the share of a pivot's gap that a step leaves. Closing a gap adds energy, which would keep a taut
// bridge bouncing for ever, so a gap too small to see is left almost alone.
func pivotError(gap float64) float64 {
	const unseen, plain, gentlest, briskest = 0.01, 0.06, 0.998, 0.9
	return gentlest - float64((gentlest-briskest)*lower(higher((gap-unseen)/(plain-unseen), 0), 1))
}
