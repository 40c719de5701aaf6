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
	// pulls are the constraints whose impulses count toward its load.
	pulls   []*cp.Constraint
	pivot   *cp.PivotJoint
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
	var base Pose
	if other != nil {
		base = other.Pose(1)
	}
	if j.Type == PulleyJoint {
		return j.paidOut(held.Pose(1).At(j.At), base.At(j.Anchor)) - j.Length
	}
	gap := base.Offset(held.Pose(1).At(j.At)).Sub(j.Anchor)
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
func local(b *Body, offset Vec) cp.Vector {
	if b != nil && b.outline != nil {
		offset = offset.Add(b.outline.form.middle)
	}
	return cp.Vector(offset)
}

// join makes the constraints of a joint between held and other.
func (e *engine) join(t *tie, held, other *cp.Body) {
	const longest = 1e5
	at, anchor := local(t.held, t.At), local(t.other, t.Anchor)
	pull := func(c *cp.Constraint) { t.pulls = append(t.pulls, e.constrain(c)) }
	switch t.Type {
	case PivotJoint, MotorJoint:
		pivot := e.pivot(t, held, other, at, anchor)
		pull(pivot)
		if t.held.outline != nil {
			pivot.SetErrorBias(pivotError(pointOf(held, Vec(at)).Sub(pointOf(other, Vec(anchor))).Len()))
		}
		if t.Torque > 0 {
			e.constrain(cp.NewSimpleMotor(other, held, -t.Speed*e.step)).SetMaxForce(t.Torque * e.step * e.step)
		}
		if t.Limited {
			e.constrain(cp.NewRotaryLimitJoint(other, held, t.Angle+t.Min, t.Angle+t.Max))
		}
	case SliderJoint:
		from, to := -longest, longest
		if t.Limited {
			from, to = t.Min, max(t.Max, t.Min+skin)
		}
		start := Vec(anchor)
		pull(cp.NewGrooveJoint(other, held, cp.Vector(start.Add(t.Axis.Scale(from))), cp.Vector(start.Add(t.Axis.Scale(to))), at))
		e.constrain(cp.NewGearJoint(other, held, t.Angle, 1))
	case SpringJoint:
		pull(e.spring(t, held, other, at, anchor))
	case PulleyJoint:
		pull(cp.NewConstraint(newPulley(&t.Joint, held, other, at, anchor), held, other))
	case RodJoint, RopeJoint:
	}
	switch distant := t.Type == RodJoint || t.Type == RopeJoint || t.Type == SpringJoint; {
	case distant && t.Limited:
		pull(cp.NewSlideJoint(other, held, anchor, at, t.Min, t.Max))
	case t.Type == RopeJoint:
		pull(cp.NewSlideJoint(other, held, anchor, at, 0, t.Length))
	case t.Type == RodJoint:
		rod := cp.NewPinJoint(other, held, anchor, at)
		rod.Class.(*cp.PinJoint).Dist = t.Length
		pull(rod)
	}
}

// pivotError returns the share of a pivot's gap that a step leaves. Closing a gap adds energy, which would keep a taut
// bridge bouncing for ever, so a gap too small to see is left almost alone.
func pivotError(gap float64) float64 {
	const unseen, plain, gentlest, briskest = 0.01, 0.06, 0.998, 0.9
	return gentlest - float64((gentlest-briskest)*min(max((gap-unseen)/(plain-unseen), 0), 1))
}

// spring damps in its force, because Chipmunk's own damping calls math.Exp, which differs between processors.
func (e *engine) spring(t *tie, held, other *cp.Body, at, anchor cp.Vector) *cp.Constraint {
	give := 1/held.Mass() + 1/other.Mass() + Vec(at).dot(Vec(at))/held.Moment() + Vec(anchor).dot(Vec(anchor))/other.Moment()
	// Any stiffer, and it would overshoot by more on each step.
	stiffness, damping := min(t.Stiffness*e.step*e.step, 0.5/give), float64(t.Damping*e.step)
	damping /= 1 + float64(damping*give)
	c := cp.NewDampedSpring(other, held, anchor, at, t.Length, stiffness, 0)
	c.Class.(*cp.DampedSpring).SpringForceFunc = func(_ *cp.DampedSpring, length float64) float64 {
		from, to := pointOf(other, Vec(anchor)), pointOf(held, Vec(at))
		parting := speedAt(held, to).Sub(speedAt(other, from)).dot(to.Sub(from).unit())
		return float64((t.Length-length)*stiffness) - float64(parting*damping)
	}
	return c
}

func pointOf(b *cp.Body, offset Vec) Vec { return Vec(b.Position()).Add(offset.by(Vec(b.Rotation()))) }

func speedAt(b *cp.Body, point Vec) Vec {
	return Vec(b.Velocity()).Add(point.Sub(Vec(b.Position())).across().Scale(b.AngularVelocity()))
}

// tether ties what is heavy, or may bear something heavy, straight to the fixed point that it hangs from, however
// many joints away. Chipmunk can't pass a heavy weight up a light chain, which would stretch without this.
// via is the joint by which m hangs, and length how far its point on m can be from the anchor.
func (r *rigging) tether(fixed *cp.Body, anchor cp.Vector, via *tie, m *member, length float64) (made []*cp.Constraint) {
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
			below = append(below, r.constrain(cp.NewSlideJoint(fixed, next.proxy.body, anchor, local(next.Body, points[1-near]), 0, reach)))
		}
		if t.Strength > 0 {
			t.pulls = append(t.pulls, below...)
		}
		made = append(made, below...)
	}
	return made
}

// foot keeps a character's feet from sinking through one point of a prop. It acts straight up and down, so that
// standing on a tilt pushes neither of them sideways.
type foot struct {
	rider, prop *cp.Body
	on          *member
	sole        sole
	// point is on the prop, before it is turned, and height that of the rider's centre over its feet.
	point  Vec
	height float64
	up     Side

	arm, gap, mass, impulse float64
}

func (f *foot) PreStep(float64) {
	point := pointOf(f.prop, f.point)
	f.arm, f.gap = point.X-f.prop.Position().X, max(f.up.Times(f.rider.Position().Y)-f.height-f.up.Times(point.Y), 0)
	f.mass = 1 / (1/f.rider.Mass() + 1/f.prop.Mass() + f.arm*f.arm/f.prop.Moment())
}

func (f *foot) ApplyCachedImpulse(float64) { f.push(f.impulse) }

func (f *foot) ApplyImpulse(float64) {
	total := max(f.impulse-float64((f.parting()+f.gap)*f.mass), 0)
	f.push(total - f.impulse)
	f.impulse = total
}

func (f *foot) GetImpulse() float64 { return math.Abs(f.impulse) }

func (f *foot) parting() float64 {
	return f.up.Times(f.rider.Velocity().Y - f.prop.Velocity().Y - float64(f.arm*f.prop.AngularVelocity()))
}

func (f *foot) push(impulse float64) {
	impulse = f.up.Times(impulse)
	up, down := f.rider.Velocity(), f.prop.Velocity()
	f.rider.SetVelocity(up.X, up.Y+impulse/f.rider.Mass())
	f.prop.SetVelocity(down.X, down.Y-impulse/f.prop.Mass())
	f.prop.SetAngularVelocity(f.prop.AngularVelocity() - impulse*f.arm/f.prop.Moment())
}
