package physics

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jakecoffman/cp/v2"
)

func TestAHingeDoesWhatChipmunksPivotAndMotorDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	number := func() float64 { return random.Float64()*2 - 1 }
	vector := func() Vec { return Vec{number(), number()} }
	for trial := range 200 {
		var e engine
		var ours, theirs [2]*standIn
		for i := range ours {
			centre, angle, velocity, mass, moment := vector(), 3*number(), vector(), 1.1+number(), 1.1+number()
			if i == 0 && trial%3 == 0 {
				mass, moment = math.Inf(1), math.Inf(1)
			}
			for _, p := range []**standIn{&ours[i], &theirs[i]} {
				*p = standInFor(e.body())
				(*p).put(centre, angle)
				(*p).weigh(mass, moment)
				*(*p).velocity = velocity
			}
		}
		h := &hinge{
			other: hingeEnd{standIn: ours[0], offset: vector()}, held: hingeEnd{standIn: ours[1], offset: vector()},
			mend: 0.2, fastest: 0.3, spin: number(), strongest: max(number(), 0),
		}
		pivot := cp.NewPivotJoint2(theirs[0].body, theirs[1].body, cp.Vector(h.other.offset), cp.Vector(h.held.offset))
		pivot.SetErrorBias(1 - h.mend)
		pivot.SetMaxBias(h.fastest)
		motor := cp.NewSimpleMotor(theirs[0].body, theirs[1].body, -h.spin)
		motor.SetMaxForce(h.strongest)
		for range 2 {
			for _, constraints := range [][]cp.Constrainer{{h}, {pivot.Class, motor.Class}} {
				e.constraints = constraints
				e.prepare(1)
				for _, c := range constraints {
					c.ApplyCachedImpulse(1)
				}
				for n := range 3 {
					e.pull(n)
				}
			}
		}
		for i, got := range ours {
			if want := theirs[i]; !got.velocity.Sub(*want.velocity).Within(1e-9) || math.Abs(*got.spin-*want.spin) > 1e-9 {
				t.Fatalf("trial %d: end %d has %v and %v, not %v and %v", trial, i, *got.velocity, *got.spin, *want.velocity, *want.spin)
			}
		}
	}
}
