package systems_test

import (
	"fmt"
	"math"
	"testing"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func jointed(t *testing.T, joints string, more ...string) *ledgetest.Room {
	t.Helper()
	return room(t, yard, at("box", 20, 20, append(more, "Joints: ["+joints+"]")...))
}

func TestEachJointHolds(t *testing.T) {
	r := jointed(t, "{type: pivot, at: [-1, 1]}", "Prop: {drag: 3}")
	r.Play("400")
	near(t, "hanging by a corner", angle(r, "box"), -math.Pi/4, 0.03)

	r = jointed(t, "{type: pivot, at: [-1, 1], limits: [-10, 10]}")
	r.Play("100")
	near(t, "at its limit", angle(r, "box"), -10*math.Pi/180, 0.01)

	r = jointed(t, "{type: rod, anchor: [0.5, -4]}")
	always(t, "at the rod's end", r.Track("box", "200"), func(b physics.Body) bool {
		return math.Abs(b.Centre().Sub(physics.Vec{X: 20.5, Y: 17}).Len()-math.Sqrt(16.25)) < 0.03
	})

	r = jointed(t, "{type: rope, anchor: [0, 1], length: 5}")
	r.Play("100")
	near(t, "at the rope's end", r.Body("box").Pos.Y, 16, 0.03)

	r = jointed(t, "{type: spring, anchor: [0, 3], stiffness: 50, damping: 5}")
	r.Play("300")
	near(t, "stretched by its weight", r.Body("box").Pos.Y, 20-68.75/50, 0.05)

	r = jointed(t, "{type: spring, anchor: [0, 3], stiffness: 5, limits: [0, 5]}")
	r.Play("300")
	near(t, "at the spring's limit", r.Body("box").Pos.Y, 18, 0.05)

	r = jointed(t, "{type: slider, axis: [1, -1], at: [1, 0], limits: [0, 4]}")
	r.Play("100")
	near(t, "at the slider's end", r.Body("box").Pos.Sub(physics.Vec{X: 20 + 2*math.Sqrt2, Y: 20 - 2*math.Sqrt2}).Len(), 0, 0.05)
	near(t, "its angle", angle(r, "box"), 0, 0.02)

	r = jointed(t, "{type: motor, speed: 5}")
	r.Play("100")
	near(t, "a slow motor's turn", angle(r, "box"), 10*math.Pi/180, 0.005)

	r = jointed(t, "{type: motor, speed: 90, limits: [0, 45]}")
	r.Play("100")
	near(t, "a motor at its limit", angle(r, "box"), math.Pi/4, 0.03)

	r = jointed(t, "{type: motor, at: [-1, 0], torque: 30}", "Prop: {drag: 3}")
	r.Play("300")
	near(t, "a motor that is too weak", angle(r, "box"), -math.Acos(30/68.75), 0.05)
}

func TestAJointFollowsWhatItIsFixedTo(t *testing.T) {
	r := room(t, yard, at("platform", 20, 20, "Path: {points: [[30, 0]]}"), at("box", 20, 14, "Prop: {drag: 2}", "Joints: [{type: rope, to: platform}]"))
	r.Play("300")
	near(t, "the distance", r.Body("box").Centre().Sub(r.Body("platform").Centre()).Len(), 5.25, 0.05)
	r.Despawn(r.Entity("platform"))
	r.Play("100")
	near(t, "the height once that is gone", r.Body("box").Pos.Y, 2, 0.02)
}

func TestAJointBreaksAtItsStrength(t *testing.T) {
	for strength, snaps := range map[string]int{"60": 1, "80": 0} {
		r := jointed(t, "{type: rod, anchor: [0, 3], strength: "+strength+"}")
		r.Play("100")
		same(t, "snaps at "+strength, r.Count("snapped", "box"), snaps)
		same(t, "it hangs", r.Body("box").Pos.Y > 19, snaps == 0)
	}
	for strength, snaps := range map[string]int{"300": 1, "600": 0} {
		r := room(t, yard, at("wrecking_ball", 20, 20, "Chain: {strength: "+strength+"}"))
		r.Play("30")
		same(t, "a chain's snaps at "+strength, r.Count("snapped", ""), snaps)
	}
}

func TestGoAndRulesMakeAndBreakJoints(t *testing.T) {
	r := room(t, yard, at("box", 20, 20))
	id := c.Join(r.World, r.Entity("box"), nil, c.Joint{Type: physics.RopeJoint, Anchor: physics.Vec{Y: 2}})
	r.Play("50")
	near(t, "held", r.Body("box").Pos.Y, 20, 0.02)
	c.Unjoin(r.World, id)
	r.Play("80")
	near(t, "let go", r.Body("box").Pos.Y, 2, 0.02)

	r = room(t, yard, at("box", 20, 20, "Rules: [{do: [{join: {joint: pivot}}]}, {when: {after: 1}, do: [unjoin]}]"))
	r.Play("45")
	near(t, "joined", r.Body("box").Pos.Y, 20, 0.05)
	r.Play("80")
	near(t, "unjoined", r.Body("box").Pos.Y, 2, 0.02)
}

// widestGap returns how far the most open pivot has come apart.
func widestGap(w *world.World) (widest float64) {
	for _, tie := range *c.MadeJoints.Get(w) {
		end := tie.Joint.Anchor
		if tie.Other != 0 {
			end = w.Find(tie.Other).Body.Pose(1).At(end)
		}
		widest = max(widest, w.Find(tie.Prop).Body.Pose(1).At(tie.Joint.At).Sub(end).Len())
	}
	return widest
}

func TestChainsHoldTogetherAndComeToRest(t *testing.T) {
	for _, chain := range []string{"rope", "bridge"} {
		r := room(t, yard, at(chain, 20, 10))
		r.Watch("150", func() { near(t, chain+"'s widest gap", widestGap(r.World), 0, 0.05) })
		c.Link.Each(r.World, func(e *world.Entity, _ *c.LinkData) { same(t, e.Name()+" sleeps", e.Body.Asleep(), true) })
	}
	r := room(t, yard, at("wrecking_ball", 20, 10, "Body: {mass: 1000}", "Prop: {launch: [18, 0]}"))
	r.Watch("300", func() { near(t, "a heavy ball's widest gap", widestGap(r.World), 0, 0.1) })
}

func TestBridgesSettleUnderALoad(t *testing.T) {
	for _, length := range []float64{6, 10, 14} {
		for _, mass := range []float64{0.5, 5, 50} {
			r := room(t, yard, at("bridge", 40, 20, fmt.Sprintf("Body: {size: [%v, 0.5]}", length)), at("box", 40.3, 21, fmt.Sprintf("Body: {mass: %v}", mass)))
			for r.Tick() < 500 && !r.Body("box").Asleep() {
				r.Step(0)
			}
			if box := r.Body("box"); !box.Asleep() || box.Pos.Y < 19.5-length/8 || widestGap(r.World) > 0.1 {
				t.Errorf("mass %v on a bridge of %v is at %.2f with speed %.2f, and the widest gap is %.3f", mass, length, box.Pos, box.Vel, widestGap(r.World))
			}
		}
	}
}
