package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"
)

// JointType says how a joint holds two bodies.
type JointType uint8

// The types of joint.
const (
	// PivotJoint pins a point of each together.
	PivotJoint JointType = iota
	// RodJoint keeps two points at a distance.
	RodJoint
	// RopeJoint keeps two points within a distance.
	RopeJoint
	// SpringJoint draws two points toward a distance.
	SpringJoint
	// SliderJoint lets one move along a line in the other, and not turn.
	SliderJoint
	// MotorJoint is a pivot that turns by itself.
	MotorJoint
	// PulleyJoint hangs both from one rope, which runs over two points of the level.
	PulleyJoint
)

// Choices lists the names of the types, in order.
func (JointType) Choices() []string {
	return []string{"pivot", "rod", "rope", "spring", "slider", "motor", "pulley"}
}

// Joint holds a prop to another body, or to the level. Angles are in radians.
type Joint struct {
	Type JointType
	// At is where it holds the prop, and Anchor where it holds the other: offsets from their middles, before they
	// are turned. With no other body, Anchor is a point of the level.
	At, Anchor Vec
	// Length is for a rod, a rope, a spring or a pulley.
	Length float64
	// Wheels are the points of the level that a pulley's rope runs over: the prop's, and the other's. The other's side
	// counts Ratio times toward Length.
	Wheels [2]Vec
	Ratio  float64
	// Limited has Min and Max bound the turn of a pivot or a motor, a slider's travel, or a rod's or spring's length.
	Limited  bool
	Min, Max float64
	// Angle is how much further the prop was turned than the other when they were joined. Turns count from there.
	Angle float64
	// Axis is the direction of a slider's line, of length 1, before the other is turned.
	Axis Vec
	// Stiffness and Damping are a spring's force for each unit of stretch, and of speed.
	Stiffness, Damping float64
	// Speed is how fast a motor turns the prop. Torque is the most that it uses, or a pivot's friction.
	Speed, Torque float64
	// Strength, unless 0, is the force that breaks it.
	Strength float64
	// Embedded lets the prop pass through tiles and platforms, as the end of a chain must where it is fixed to them.
	Embedded bool
}

// tie is a joint in one tick.
type tie struct {
	Joint
	number int
	// held is a prop, or a character that hangs. other may be nil.
	held, other *Body
	ends        [2]*member // the same two; nil for what can't be moved
	// next is 1 + the next tie of each end.
	next [2]int32
	// The impulses of its hinge and its pulls count toward its load, if it can break.
	pulls   []cp.Constrainer
	hinge   *hinge
	load    float64
	entered bool
}

func (t *tie) end(m *member) int {
	if t.ends[0] == m {
		return 0
	}
	return 1
}

// slack returns how far apart the two points of a joint can get, and whether that is bounded.
func (j *Joint) slack() (float64, bool) {
	switch j.Type {
	case PivotJoint, MotorJoint:
		return 0, true
	case RodJoint, RopeJoint:
		if j.Limited {
			return j.Max, true
		}
		return j.Length, true
	}
	return 0, false
}

// Stretch returns how much further apart the two points of a joint are than it allows. other is nil for the level.
func (side) Stretch(j *Joint, held, other *Body) float64 {
	base, turn := Vec{}, Vec{X: 1}
	if other != nil {
		base, turn = other.lying()
	}
	middle, ownTurn := held.lying()
	point := middle.Add(j.At.by(ownTurn))
	if j.Type == PulleyJoint {
		return j.paidOut(point, base.Add(j.Anchor.by(turn))) - j.Length
	}
	gap := point.Sub(base).by(Vec{turn.X, -turn.Y}).Sub(j.Anchor)
	if j.Type == SliderJoint {
		return math.Abs(gap.cross(j.Axis))
	}
	if slack, bounded := j.slack(); bounded {
		return gap.Len() - slack
	}
	return 0
}

// hinged reports whether the two bodies overlap by design, and so don't collide.
func (j *Joint) hinged() bool {
	return j.Type == PivotJoint || j.Type == MotorJoint || j.Type == SliderJoint
}

// local returns an offset from the middle of b as one from its centre of mass.
func local(b *Body, offset Vec) Vec {
	if b != nil && b.outline != nil {
		offset = offset.Add(b.outline.form.middle)
	}
	return offset
}

// bears counts some constraints toward the load of a joint.
func (t *tie) bears(constraints ...cp.Constrainer) {
	if t.Strength > 0 {
		t.pulls = append(t.pulls, constraints...)
	}
}

// weigh adds the force of a step to the load, which is a mean over the tick.
func (t *tie) weigh(step, dt float64) {
	if t.hinge != nil && t.Strength > 0 {
		t.load += t.hinge.impulse.Len() / (step * dt)
	}
	for _, c := range t.pulls {
		t.load += math.Abs(c.GetImpulse()) / (step * dt)
	}
}

// join makes the constraints of a joint between held and other.
func (e *engine) join(t *tie, held, other *standIn) {
	const longest = 1e5
	at, anchor := local(t.held, t.At), local(t.other, t.Anchor)
	a, b, onA, onB := other.body, held.body, cp.Vector(anchor), cp.Vector(at)
	pull := func(c *cp.Constraint) { t.bears(e.constrain(c).Class) }
	switch t.Type {
	case PivotJoint, MotorJoint:
		h := e.hingePool.next()
		h.held, h.other = hingeEnd{standIn: held, offset: at}, hingeEnd{standIn: other, offset: anchor}
		h.mend, h.fastest, h.spin, h.strongest = 1-jointError, fastestMend*e.step, t.Speed*e.step, t.Torque*e.step*e.step
		if t.held.outline != nil {
			h.mend = 1 - pivotError(held.pointAt(at).Sub(other.pointAt(anchor)).Len())
		}
		h.impulse, h.twist = e.recallPivot(t), 0
		t.hinge, e.constraints = h, append(e.constraints, h)
		if t.Limited {
			e.constrain(cp.NewRotaryLimitJoint(a, b, t.Angle+t.Min, t.Angle+t.Max))
		}
	case SliderJoint:
		from, to := -longest, longest
		if t.Limited {
			from, to = t.Min, max(t.Max, t.Min+skin)
		}
		pull(cp.NewGrooveJoint(a, b, cp.Vector(anchor.Add(t.Axis.Scale(from))), cp.Vector(anchor.Add(t.Axis.Scale(to))), onB))
		e.constrain(cp.NewGearJoint(a, b, t.Angle, 1))
	case SpringJoint:
		pull(e.spring(t, held, other, at, anchor))
	case PulleyJoint:
		pull(cp.NewConstraint(newPulley(&t.Joint, held, other, at, anchor), b, a))
	case RodJoint, RopeJoint:
	}
	switch distant := t.Type == RodJoint || t.Type == RopeJoint || t.Type == SpringJoint; {
	case distant && t.Limited:
		pull(cp.NewSlideJoint(a, b, onA, onB, t.Min, t.Max))
	case t.Type == RopeJoint:
		pull(cp.NewSlideJoint(a, b, onA, onB, 0, t.Length))
	case t.Type == RodJoint:
		rod := cp.NewPinJoint(a, b, onA, onB)
		rod.Class.(*cp.PinJoint).Dist = t.Length
		pull(rod)
	}
}

// spring damps in its force, because Chipmunk's own damping calls math.Exp, which differs between processors.
func (e *engine) spring(t *tie, held, other *standIn, at, anchor Vec) *cp.Constraint {
	give := held.lightness + other.lightness + at.dot(at)/held.body.Moment() + anchor.dot(anchor)/other.body.Moment()
	// Any stiffer, and it would overshoot by more on each step.
	stiffness, damping := min(t.Stiffness*e.step*e.step, 0.5/give), float64(t.Damping*e.step)
	damping /= 1 + float64(damping*give)
	c := cp.NewDampedSpring(other.body, held.body, cp.Vector(anchor), cp.Vector(at), t.Length, stiffness, 0)
	c.Class.(*cp.DampedSpring).SpringForceFunc = func(_ *cp.DampedSpring, length float64) float64 {
		from, to := other.pointAt(anchor), held.pointAt(at)
		parting := held.speedAt(to).Sub(other.speedAt(from)).dot(to.Sub(from).unit())
		return float64((t.Length-length)*stiffness) - float64(parting*damping)
	}
	return c
}

// tether ties what is heavy, or may bear something heavy, straight to the fixed point that it hangs from, however
// many joints away. Chipmunk can't pass a heavy weight up a light chain, which would stretch without this.
// via is the joint by which m hangs, and length how far its point on m can be from the anchor.
func (r *rigging) tether(fixed *cp.Body, anchor cp.Vector, via *tie, m *member, length float64) (made []cp.Constrainer) {
	m.tethered = r.walk
	entry := [2]Vec{via.At, via.Anchor}[via.end(m)]
	for t := range r.tiesOf(m) {
		near := t.end(m)
		next, points := t.ends[1-near], [2]Vec{t.At, t.Anchor}
		slack, bounded := t.slack()
		if !bounded || next == nil || next.tethered == r.walk {
			continue
		}
		reach := length + points[near].Sub(entry).Len() + slack
		below := r.tether(fixed, anchor, t, next, reach)
		if next.Mass > 2*m.Mass || r.burden > 8*next.Mass {
			on := cp.Vector(local(next.Body, points[1-near]))
			below = append(below, r.constrain(cp.NewSlideJoint(fixed, next.proxy.body, anchor, on, 0, reach)).Class)
		}
		t.bears(below...)
		made = append(made, below...)
	}
	return made
}
