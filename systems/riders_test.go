package systems_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestThePlayerWeighsASeesawDownAndStandsStillOnIt(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, yard, at("seesaw", 20, 4), at("player", 23, 4.5))
		always(t, "grounded as it tips", r.Track("player", ticks(2)), grounded)
		near(t, "the tilt", angle(r, "seesaw"), -22*math.Pi/180, 0.02)
		corner := r.Body("seesaw").Pose(1).Offset(r.Body("player").Box().Min)
		near(t, "where its corner is on the plank", corner.X, 2.4, 0.05)
		track := r.Track("player", ticks(5))
		near(t, "its movement after that", bounds(track).Max.Sub(bounds(track).Min).Len(), 0, 0.002)
		always(t, "grounded", track, grounded)
	})
}

func TestThePlayerWalksOverASeesawAndABridge(t *testing.T) {
	r := room(t, yard, at("seesaw", 20, 3.25, "Prop: {tilt: 0}"), at("player", 17, 4))
	r.Play("60")
	track := r.Track("player", "30 right")
	always(t, "grounded on a seesaw", track, grounded)
	near(t, "the way made", track[29].Pos.X-track[0].Pos.X, 4.9, 0.7)

	gorge := field(60, 30, solid(0, 0, 15, 10), solid(25, 0, 60, 10))
	for _, style := range []string{"player", "hero", "player_classic"} {
		r = room(t, gorge, at("bridge", 20, 9.5), at(style, 10, 10))
		track = r.Track("player", "170 right")
		always(t, style+" grounded on a bridge", track, grounded)
		always(t, style+" unhindered", track[30:], func(b physics.Body) bool { return b.Vel.X > 4.9 })
		near(t, "its dip", bounds(track).Min.Y, 9.2, 0.4)
	}
	r = room(t, gorge, at("bridge", 20, 9.5), at("player", 19.3, 12))
	r.Play("200")
	track = r.Track("player", "100")
	near(t, "its movement at rest on a bridge", bounds(track).Max.Sub(bounds(track).Min).Len(), 0, 0.002)
}

func TestThePlayerPushesByMass(t *testing.T) {
	pushed := func(kind string, mass float64) float64 {
		r := room(t, yard, at(kind, 13, 2, fmt.Sprintf("Body: {mass: %v}", mass)), at("player", 10, 2))
		r.Watch("75 right", func() { near(t, "overlap", min(r.Body("player").Gap(r.Body(kind)), 0), 0, 1e-6) })
		near(t, "the player's height", r.Body("player").Pos.Y, 2, 0)
		return r.Body(kind).Pos.X - 13
	}
	light, heavy, huge := pushed("box", 1), pushed("box", 3), pushed("box", 100)
	if light < 8 || heavy < 1 || heavy > light-2 || huge > 0.05 || pushed("barrel", 1) < 8 {
		t.Errorf("boxes of mass 1, 3 and 100 went %.2f, %.2f and %.2f", light, heavy, huge)
	}
}

func TestThePlayerRidesAPropAndJumpsOffWithItsSpeed(t *testing.T) {
	for _, style := range []string{"player", "hero"} {
		r := room(t, yard, at("box", 10, 2, "Body: {size: [4, 1]}", "Prop: {friction: 0, launch: [6, 0]}"), at(style, 10, 3))
		always(t, "grounded", r.Track("player", "100"), grounded)
		near(t, "its place on the box", r.Body("player").Pos.X-r.Body("box").Pos.X, 0, 0.01)
		r.Play("1 jump")
		near(t, style+"'s speed", r.Body("player").Vel.X, 6, 0.01)
	}
}

func TestAHeavyFallOnASeesawThrowsThePlayer(t *testing.T) {
	for height := 12.0; height < 36; height += 1.7 {
		r := room(t, yard, at("seesaw", 20, 3.25), at("player", 23.3, 3.75), at("box", 17, height, "Body: {mass: 10}"))
		if peak := bounds(r.Track("player", "110")).Max.Y; peak < height {
			t.Errorf("under a fall from %.1f, it rose only to %.2f", height, peak)
		}
	}
}

func TestThePlayerSlidesOffTheSideOfABarrelAndStandsBetweenTwo(t *testing.T) {
	fixed := "Body: {size: [4, 4], mass: 1000}"
	r := room(t, yard, at("barrel", 20, 2, fixed), at("player", 22.4, 8))
	r.Play("50")
	near(t, "its height", r.Body("player").Pos.Y, 2, 0)

	r = room(t, yard, at("barrel", 20, 2, fixed), at("barrel", 24.8, 2, fixed), at("player", 22.3, 8))
	r.Play("50; 1 jump")
	same(t, "jumps", jumps(r), "ground")
}

func holding(r *ledgetest.Room) bool { return c.Climb.Get(r.Entity("player")).Holding != 0 }

func TestThePlayerGrabsSwingsClimbsAndLetsGo(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, field(60, 40, solid(0, 0, 60, 2), solid(0, 2, 14, 12)), at("rope", 20, 14), at("hero", 13, 12))
		r.Play(ticks(0.1) + "right")
		r.Until(tps, world.Right|world.Jump, func() bool { return holding(r) })
		r.Play(ticks(8))
		hung := r.Body("player").Pos.Y
		r.Play(ticks(0.3) + "up")
		near(t, "the climb", r.Body("player").Pos.Y-hung, 2.1, 0.5)
		r.Until(tps, world.Down, func() bool { return r.Body("player").Pos.Y < 14.5 })
		widest := 0.0
		for range 6 * tps {
			r.Step(world.Toward(physics.SideOf(r.Body("player").Vel.X + 0.01)))
			widest = max(widest, r.Body("player").Pos.X-20)
			near(t, "the widest gap", widestGap(r.World), 0, 0.25)
		}
		if widest < 4 || !holding(r) {
			t.Fatalf("it swung only %.2f; holding: %v", widest, holding(r))
		}
		r.Until(3*tps, 0, func() bool { return r.Body("player").Vel.X > 10 && r.Body("player").Pos.X > 20 })
		r.Play(ticks(1.4) + "right jump")
		if x := r.Body("player").Pos.X; holding(r) || x < 31 {
			t.Errorf("after its jump it is at %.2f; holding: %v", x, holding(r))
		}
	})
}

func TestARopeIsTakenWithUpAndLeftWithDown(t *testing.T) {
	r := room(t, yard, at("rope", 20, 2.5), at("player", 16, 2))
	r.Play("27 right; 10")
	same(t, "holding as it walks by", holding(r), false)
	r.Play("150 up")
	near(t, "its height at the top", r.Body("player").Top(), 10.9, 0.3)
	r.Play("100 down")
	same(t, "holding at the foot", holding(r), false)
	near(t, "its height", r.Body("player").Pos.Y, 2, 0)
}

func TestAPropStopsAtACannon(t *testing.T) {
	r := room(t, yard, at("cannon", 20, 2), at("barrel", 14, 2, "Prop: {launch: [8, 0]}"))
	r.Play("200")
	if barrel, cannon := r.Body("barrel"), r.Body("cannon"); barrel.Pos.X < 16 || barrel.Box().Max.X > cannon.Box().Min.X+0.05 {
		t.Errorf("the barrel is at %v, and the cannon at %v", barrel.Pos, cannon.Pos)
	}
}

// junkyard scatters props of every kind among movers.
func junkyard(random *rand.Rand) []string {
	things := []string{
		at("hero", 3, 2), at("seesaw", 12, 3.25), at("rope", 20, 5), at("bridge", 20, 16), at("wrecking_ball", 27, 2.5, "Prop: {launch: [15, 0]}"),
		at("platform", 6, 7, "Path: {points: [[20, 0]]}"), at("crusher", 33, 8), at("walker", 18, 2, "Hazard: {damage: 1}"), at("block", 22, 2),
		at("box", 8, 12, "Body: {size: [5, 0.5]}", "Joints: [motor]"), at("spring", 37, 2),
	}
	for i := range 10 {
		size := fmt.Sprintf("Body: {size: [%.2f, %.2f], mass: %.2f}", 0.4+2*random.Float64(), 0.4+2*random.Float64(), 0.2+8*random.Float64()*random.Float64())
		shape := [...]string{"box", "circle", "polygon, points: [[0, 0], [3, 0], [1, 2]]"}[i%3]
		things = append(things, at("box", float64(3+3*i), 19+3*random.Float64(), size, "Prop: {shape: "+shape+"}"))
	}
	return things
}

func TestNoCharacterIsLeftInsideAPropAndRestoresAreExact(t *testing.T) {
	tiles := field(40, 30, solid(0, 0, 40, 2), rect{38, 2, 39, 3, '/'}, solid(39, 2, 40, 3), rect{0, 5, 4, 6, '='})
	for seed := range uint64(4) {
		r := room(t, tiles, junkyard(rand.New(rand.NewPCG(seed, 1)))...)
		twin, monkey := engine.Still(r.Level()), soak.NewMonkey(seed)
		c.Life.Get(r.Entity("player")).Invincible = true
		for r.Tick() < 700 {
			before, held := r.Snapshot(), monkey.Next()
			r.Step(held)
			if err := soak.Check(r.World); err != nil {
				t.Fatalf("seed %d, tick %d: %v", seed, r.Tick(), err)
			}
			for _, e := range r.Entities() {
				if solid := r.Space().SolidIn(e.Body, nil); solid != nil && solid.IsProp() && !e.Body.IsProp() {
					t.Fatalf("seed %d, tick %d: %s at %v is %.4f inside a prop at %v", seed, r.Tick(), e.Name(), e.Body.Pos, -e.Body.Gap(solid), solid.Pos)
				}
			}
			if r.Tick()%10 == 0 {
				hash := r.Hash()
				r.Restore(before)
				r.World.Step(held)
				twin.Restore(r.Snapshot())
				same(t, "the hash of a tick played again", twin.Hash(), hash)
			}
		}
	}
}
