package systems_test

import (
	"math"
	"testing"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// furthest plays an input, and returns how far the hero got from a point. It fails if a rope snaps.
func furthest(t *testing.T, r *ledgetest.Room, from func() physics.Vec, input string) (most float64) {
	t.Helper()
	r.Watch(input, func() { most = max(most, r.Body("player").Centre().Sub(from()).Len()) })
	same(t, "snaps", r.Count("snapped", ""), 0)
	return most
}

func TestARopedHeroRunsAndJumpsWithinTheRope(t *testing.T) {
	free, r := room(t, yard, at("hero", 20, 2)), room(t, yard, at("hero", 20, 2, "Joints: [{type: rope, length: 6}]"))
	post := r.Body("player").Centre()
	free.Play("5; 12 right jump")
	r.Play("5; 12 right jump")
	same(t, "while it is slack", r.Body("player").Pos, free.Body("player").Pos)
	near(t, "at its end", furthest(t, r, func() physics.Vec { return post }, "80 right; 20 right jump; 5 dash; 60 right"), 6, 0.02)
	same(t, "on the ground", r.Body("player").Grounded, true)
	same(t, "jumps", r.Count("jumped", "player"), 2)
}

func TestARopedHeroSwings(t *testing.T) {
	for name, entities := range map[string][]string{
		"from the level": {at("hero", 16, 12, "Joints: [{type: rope, anchor: [4, 4]}]")},
		"from a prop":    {at("hero", 16, 12, "Joints: [{type: rope, to: box}]"), at("box", 20, 16, "Joints: [pivot]")},
	} {
		r := room(t, yard, entities...)
		right, left := 0.0, math.Inf(1)
		r.Watch("70", func() { right = max(right, r.Body("player").Pos.X) })
		r.Watch("300", func() { left = min(left, r.Body("player").Pos.X) })
		if right < 23.3 || right > 24.2 || left < 15.9 || left > 17.5 {
			t.Errorf("%s: from 16 it swings to %.2f, and back to %.2f", name, right, left)
		}
	}
	r, most := room(t, yard, at("hero", 20, 12, "Joints: [{type: rope, anchor: [0, 5]}]")), 0.0
	for range 200 {
		r.Step(world.Toward(physics.SideOf(r.Body("player").Vel.X + 0.01)))
		most = max(most, r.Body("player").Pos.X-20)
	}
	if most < 4 {
		t.Errorf("pumping takes it only %.2f out", most)
	}
}

func TestARopedHeroPullsWhatIsLight(t *testing.T) {
	for _, thing := range []string{"box", "block"} {
		for mass, pulled := range map[string]bool{"0.3": true, "500": false} {
			r := room(t, yard, at("hero", 14, 2, "Joints: [{type: rope, to: "+thing+"}]"),
				at(thing, 10, 2, "Body: {mass: "+mass+"}"))
			length := r.Body("player").Centre().Sub(r.Body(thing).Centre()).Len()
			near(t, thing+" "+mass, furthest(t, r, r.Body(thing).Centre, "60 right; 20 right jump; 30 right"), length, 0.3)
			if moved := r.Body(thing).Pos.X - 10; moved > 6 != pulled || !pulled && moved > 0.5 || r.Count("jumped", "player") != 1 {
				t.Errorf("a %s of mass %s moved %.2f, in %d jumps", thing, mass, moved, r.Count("jumped", "player"))
			}
		}
	}
}

func TestAWalkerStaysOnItsLeash(t *testing.T) {
	r := room(t, yard, at("walker", 20, 2, "Joints: [{type: rope, length: 2}]"))
	most := 0.0
	r.Watch("200", func() { most = max(most, math.Abs(r.Body("walker").Pos.X-20)) })
	near(t, "from its post", most, 2, 0.05)
}

func TestARopeFromGoReelsInSnapsAndEnds(t *testing.T) {
	r := room(t, yard, at("hero", 20, 2))
	hero := r.Entity("player")
	r.Play("5")
	id := c.Join(r.World, hero, nil, c.Joint{Type: physics.RopeJoint, Anchor: physics.Vec{Y: 9}, Length: 4})
	r.Play("150")
	near(t, "hoisted", hero.Body.Pos.Y, 7, 0.05)
	c.JointByID(r.World, id).Joint.Strength = 30 * hero.Body.Mass
	r.Play("60")
	same(t, "snaps under its weight", r.Count("snapped", "player"), 1)

	c.Join(r.World, hero, nil, c.Joint{Type: physics.RopeJoint, Length: 2})
	r.Play("5")
	hero.Body.Teleport(physics.Vec{X: 5, Y: 2})
	r.Play("5")
	same(t, "snaps at a teleport", r.Count("snapped", "player"), 2)
	same(t, "a pivot", c.Join(r.World, hero, nil, c.Joint{}), 0)
	same(t, "warnings", len(r.Warnings()), 1)
}

func TestJoinHasTheDefaultsOfYAML(t *testing.T) {
	for i, kind := range physics.JointType(0).Choices() {
		r := room(t, yard, at("box", 20, 20, "Joints: [{type: "+kind+", to: barrel}]"), at("barrel", 26, 20))
		c.Join(r.World, r.Entity("box"), r.Entity("barrel"), c.Joint{Type: physics.JointType(i)})
		r.Play("1")
		made := *c.MadeJoints.Get(r.World)
		same(t, kind, made[0].Joint, made[1].Joint)
	}
}

func TestAWalkerThatClimbsDoesNotCarryARopeOff(t *testing.T) {
	r := room(t, yard, at("hero", 5, 2), at("rope", 20, 6), at("hunter", 20.3, 9))
	r.Play("30")
	same(t, "holds", r.Count("grabbed", "hunter"), 0)
}

func TestATeleportLeavesNobodyAcrossASideOfTheLevel(t *testing.T) {
	r := room(t, yard, at("hero", 20, 2, onUse("{teleport: {to: gem, who: self}}")), at("gem", 0.2, 6))
	r.Play("2; 1 use")
	near(t, "x", r.Body("player").Pos.X, 0.6, 1e-9)
}

func TestARopeSnapsInTheTickThatItsHolderIsBroughtToAPartner(t *testing.T) {
	r := room(t, yard, at("hero", 10, 2))
	r.Join(1, "")
	r.Play("5")
	c.Join(r.World, r.Player(1), nil, c.Joint{Type: physics.RopeJoint, Length: 2})
	r.Until(600, world.Right, func() bool { return r.Count("caught_up", r.Player(1).Name()) > 0 })
	same(t, "snaps", r.Count("snapped", r.Player(1).Name()), 1)
}

func TestARopeStopsOneWhoClimbsAWall(t *testing.T) {
	r := room(t, bluff(20), at("hero", 19.3, 2, climbs, "Joints: [{type: rope, length: 3}]"))
	r.Play("100 right up")
	same(t, "snaps", r.Count("snapped", "player"), 0)
	near(t, "the height", r.Body("player").Pos.Y, 5, 0.1)
}

func TestAWalkerThatARopeHasLiftedComesDown(t *testing.T) {
	r := room(t, yard, at("hero", 5, 2), at("walker", 20, 2))
	r.Play("2")
	id := c.Join(r.World, r.Entity("walker"), nil, c.Joint{Type: physics.RopeJoint, Anchor: physics.Vec{Y: 6}, Length: 3})
	r.Play("30")
	same(t, "lifted", r.Body("walker").Pos.Y > 4, true)
	c.Unjoin(r.World, id)
	r.Play("60")
	near(t, "the height", r.Body("walker").Pos.Y, 2, 1e-6)
}
