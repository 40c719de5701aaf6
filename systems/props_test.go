package systems_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// yard has its floor at 2.
var yard = field(80, 40, solid(0, 0, 80, 2))

func named(name, entity string) string { return "{name: " + name + ", " + entity[1:] }

func angle(r *ledgetest.Room, name string) float64 { return c.Prop.Get(r.Entity(name)).Angle }

// longSlope falls to the right at 45°, from (4, 32) to (34, 2).
func longSlope() string {
	rects := []rect{solid(0, 0, 80, 2), solid(0, 2, 4, 32)}
	for i := range 30 {
		rects = append(rects, solid(4+i, 2, 5+i, 31-i), rect{4 + i, 31 - i, 5 + i, 32 - i, '\\'})
	}
	return field(80, 40, rects...)
}

func TestABarrelRollsDownASlopeAsASolidDisc(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, longSlope(), at("barrel", 7, 29))
		r.Play(ticks(0.4))
		before, start := r.Body("barrel").Vel.Len(), r.Tick()
		r.Play(ticks(0.8))
		speed := r.Body("barrel").Vel.Len()
		near(t, "acceleration", (speed-before)/(float64(r.Tick()-start)*r.Dt()), 32.4, 0.5)
		near(t, "spin", c.Prop.Get(r.Entity("barrel")).Spin, -speed, 0.3)
	})
}

func TestPropsGoDownGentleSlopesSmoothly(t *testing.T) {
	for _, run := range []int{2, 4} {
		r := room(t, yard, at("barrel", 6, 13))
		for x := range 10 * run {
			left := 1 - float64(x%run)/float64(run)
			tile, _ := physics.Slope{Left: left, Right: left - 1/float64(run)}.Tile()
			for y := 2; y < 11-x/run; y++ {
				r.Grid().Set(4+x, y, physics.Solid)
			}
			r.Grid().Set(4+x, 11-x/run, tile)
		}
		r.Play("30")
		before := r.Body("barrel").Vel.Len()
		r.Play("40")
		near(t, fmt.Sprint("acceleration on 1 in ", run), (r.Body("barrel").Vel.Len()-before)/0.8, 68.75*2/3/math.Sqrt(float64(1+run*run)), 0.5)
	}
}

func period(track []physics.Body, x float64) float64 {
	var crossings []float64
	for i := 1; i < len(track); i++ {
		if a, b := track[i-1].Pos.X-x, track[i].Pos.X-x; a < 0 && b >= 0 {
			crossings = append(crossings, float64(i)+a/(a-b))
		}
	}
	return (crossings[len(crossings)-1] - crossings[0]) / float64(len(crossings)-1) / 50
}

func TestAPendulumKeepsTime(t *testing.T) {
	for _, ball := range []string{
		at("wrecking_ball", 20, 10),
		at("wrecking_ball", 20, 10, "Body: {mass: 500, size: [1, 1]}"),
		at("barrel", 20, 10, "Prop: {launch: [3, 0]}", "Joints: [{type: rod, anchor: [0, 6]}]"),
		at("barrel", 20, 10, "Prop: {launch: [3, 0]}", "Joints: [{type: rope, anchor: [0, 6]}]"),
	} {
		track := room(t, yard, named("ball", ball)).Track("ball", "500")
		near(t, "period", period(track, 20), 1.86, 0.015)
		near(t, "lowest", bounds(track).Min.Y, 10, 0.03)
		if last := bounds(track[400:]).Max.X - 20; last < 0.7*(bounds(track).Max.X-20) {
			t.Errorf("after 8 s it swings only %.2f", last)
		}
	}
}

func stack(x float64, n int) (boxes []string) {
	for i := range n {
		boxes = append(boxes, named(fmt.Sprint("box", i), at("box", x, float64(2+2*i))))
	}
	return boxes
}

func TestFiveBoxesStandForAMinute(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		r := roomAt(t, tps, yard, stack(20, 5)...)
		r.Play(ticks(60))
		top := r.Body("box4")
		near(t, "the top's drift", top.Pos.Sub(physics.Vec{X: 20, Y: 10}).Len(), 0, 0.05)
		same(t, "asleep", top.Asleep(), true)
	})
}

func TestAStackBearsARestlessPlayer(t *testing.T) {
	r := room(t, yard, append(stack(20, 5), at("hero", 20, 12))...)
	r.Play(strings.Repeat("3 right; 8; 3 left; 8; 2 jump; 36;", 20))
	near(t, "the top's drift", r.Body("box4").Pos.Sub(physics.Vec{X: 20, Y: 10}).Len(), 0, 0.1)
}

func TestASeesawBalancesByMoments(t *testing.T) {
	for _, drop := range []float64{0, 0.05, 0.5} {
		seesaw := func(light float64) *ledgetest.Room {
			r := room(t, yard, at("seesaw", 20, 4), at("box", 23, 4.5+drop, fmt.Sprintf("Body: {mass: %v}", light)), at("box", 19, 4.5+drop, "Body: {mass: 3}"))
			r.Play("500")
			return r
		}
		near(t, "balanced", angle(seesaw(1), "seesaw"), 0, 0.02)
		near(t, "heavier at 3", angle(seesaw(1.2), "seesaw"), -22*math.Pi/180, 0.02)
		near(t, "lighter at 3", angle(seesaw(0.8), "seesaw"), 22*math.Pi/180, 0.02)
	}
}

func TestAFastPropStopsAtAThinWall(t *testing.T) {
	walled := field(80, 40, solid(0, 0, 80, 1), solid(30, 1, 31, 40))
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		for _, kind := range []string{"box", "barrel"} {
			for _, size := range []float64{0.1, 0.5, 2} {
				for _, way := range []physics.Vec{{X: 1000}, {X: 100, Y: -77}, {Y: -1000}} {
					r := roomAt(t, tps, walled, at(kind, 20.3, 8, fmt.Sprintf("Body: {size: [%v, %[1]v]}", size)))
					r.Body(kind).Vel = way
					always(t, fmt.Sprint("inside, for ", kind, size, way), r.Track(kind, ticks(0.6)), func(b physics.Body) bool { return b.Pos.X < 30.5 && b.Pos.Y > 0.4 })
				}
			}
		}
	})
}

func TestAPropThatIsStruckHardStopsAtAThinWall(t *testing.T) {
	r := room(t, field(80, 40, solid(0, 0, 80, 2), solid(30, 2, 31, 40)), at("box", 28, 2, "Body: {size: [1, 1], mass: 0.1}"), at("barrel", 10, 2, "Body: {size: [1, 1], mass: 20}"))
	r.Play("30")
	r.Body("barrel").Vel.X = 100
	always(t, "inside", r.Track("box", "60"), func(b physics.Body) bool { return b.Pos.X < 30.5 })
}

func TestSeamsDontTripASlidingBox(t *testing.T) {
	r := room(t, yard, at("box", 5, 2, "Prop: {friction: 0, launch: [20, 0]}"))
	always(t, "level and steady", r.Track("box", "150"), func(b physics.Body) bool { return math.Abs(b.Pos.Y-2) < 0.01 && math.Abs(b.Vel.X-20) < 0.01 })
}

func TestOneWayFloorsHoldPropsOnlyFromAbove(t *testing.T) {
	for name, r := range map[string]*ledgetest.Room{
		"tiles": room(t, field(40, 40, solid(0, 0, 40, 2), rect{15, 6, 25, 7, '='}), at("box", 20, 2, "Prop: {launch: [0, 32]}")),
		"body":  room(t, yard, at("platform_thin", 20, 6.5), at("box", 20, 2, "Prop: {launch: [0, 32]}")),
	} {
		r.Play("150")
		near(t, "height on "+name, r.Body("box").Pos.Y, 7, 0.01)
	}
}

func TestAPolygonRestsOnASideAndABallBounces(t *testing.T) {
	r := room(t, yard, at("box", 10, 5, "Prop: {shape: polygon, points: [[0, 0], [0, 1], [1, 0]], tilt: 10}", "Body: {size: [4, 2]}"),
		at("barrel", 30, 10, "Prop: {bounce: 0.5}"))
	track := r.Track("barrel", "200")
	near(t, "the rebound", bounds(track[26:]).Max.Y, 2+8*0.25, 0.2)
	near(t, "the wedge's angle", angle(r, "box"), 0, 0.01)
	near(t, "its width", r.Body("box").Size.X, 4, 0.02)
	near(t, "its height", r.Body("box").Pos.Y, 2, 0.01)
}

func TestASleeperWakesWhenItsSupportGoes(t *testing.T) {
	pillar := field(80, 40, solid(0, 0, 80, 2), solid(19, 3, 21, 4))
	for name, c := range map[string]struct {
		tiles, support string
		remove         func(r *ledgetest.Room)
	}{
		"a prop":   {yard, "box", func(r *ledgetest.Room) { r.Despawn(r.Entity("under")) }},
		"a crate":  {yard, "crate_big", func(r *ledgetest.Room) { r.Enable(r.Entity("under"), c.Body, false) }},
		"a block":  {yard, "block", func(r *ledgetest.Room) { r.Body("under").Teleport(physics.Vec{X: 40, Y: 2}) }},
		"sleeping": {yard, "box", func(r *ledgetest.Room) { r.Body("under").Teleport(physics.Vec{X: 40, Y: 2}) }},
		"tiles": {pillar, "gem", func(r *ledgetest.Room) {
			r.Grid().Set(19, 3, physics.Empty)
			r.Grid().Set(20, 3, physics.Empty)
		}},
	} {
		r := room(t, c.tiles, named("under", at(c.support, 20, 2)), named("top", at("box", 20, 4)))
		r.Play("50")
		same(t, "asleep on "+name, r.Body("top").Asleep(), true)
		c.remove(r)
		r.Play("4")
		same(t, "asleep without "+name, r.Body("top").Asleep(), false)
		r.Play("30")
		near(t, "height without "+name, r.Body("top").Pos.Y, 2, 0.02)
	}
}

func TestPlatformsCarryAndPushPropsAndAreNeverSlowed(t *testing.T) {
	r := room(t, yard, at("platform", 10, 8, "Path: {points: [[20, 6]]}"), at("box", 10, 8.5),
		named("ram", at("platform", 40, 2.5, "Path: {points: [[20, 0]]}")), named("heavy", at("box", 44, 2, "Body: {mass: 1000}")))
	r.Play("200")
	near(t, "the box's place on the platform", r.Body("box").Pos.Sub(r.Body("platform").Pos).Sub(physics.Vec{Y: 0.5}).Len(), 0, 0.15)
	near(t, "the ram", r.Body("ram").Pos.X, 52, 1e-6)
	near(t, "the heavy box", r.Body("heavy").Pos.X, 55, 0.1)
}

func TestACrusherBreaksABox(t *testing.T) {
	r := room(t, yard, at("crusher", 20, 7), at("box", 20, 2))
	r.Play("60")
	same(t, "deaths", r.Count("died", "box"), 1)
}

func TestAWalkerTurnsAtAPropAndCarriesOne(t *testing.T) {
	r := room(t, yard, at("walker", 20, 2), at("box", 26, 2), at("barrel", 14, 2))
	track := r.Track("walker", "500")
	near(t, "its right end", bounds(track).Max.X, 24.1, 0.2)
	near(t, "its left end", bounds(track).Min.X, 15.9, 0.2)
	near(t, "the box", r.Body("box").Pos.X, 26, 0.02)

	r = room(t, yard, at("walker", 20, 2), at("box", 20, 3.7))
	r.Play("100")
	near(t, "the box on its head", r.Body("box").Pos.Sub(r.Body("walker").Pos).Sub(physics.Vec{Y: 1.7}).Len(), 0, 0.45)
}

func TestImpactsHaveAPointANormalAndAnImpulse(t *testing.T) {
	r := room(t, yard, at("box", 20, 10, "Body: {mass: 2}"))
	r.Play("100")
	events := r.History("impact", "box")
	same(t, "impacts", len(events), 1)
	hit := events[0].Details.(c.Impact)
	near(t, "impulse", hit.Impulse, 2*math.Sqrt(2*68.75*8), 2)
	near(t, "point", hit.Point.Sub(physics.Vec{X: 20, Y: 2}).Len(), 0, 0.2)
	same(t, "normal", hit.Normal, physics.Vec{Y: 1})
	same(t, "kind", events[0].Kind, "hard")
}

func TestRulesBreakHurtAndSoundByImpulse(t *testing.T) {
	fragile := "Rules: [{when: {impact: 25}, do: [{sound: crate}, kill]}]"
	falling := "Rules: [{when: {impact: {impulse: 8, who: player}}, do: [{hurt: other}]}]"
	r := room(t, yard, named("low", at("box", 10, 4, fragile)), named("high", at("box", 20, 12, fragile)), at("barrel", 40, 12, falling), at("hero", 40, 2))
	r.Play("60")
	same(t, "the low one lives", r.Alive("low"), true)
	same(t, "the high one's deaths", r.Count("died", "high"), 1)
	same(t, "its sounds", r.Count("sounded", "high"), 1)
	same(t, "the player's deaths", r.Count("died", "player"), 1)
}

func TestAWreckingBallBreaksACrate(t *testing.T) {
	r := room(t, yard, at("wrecking_ball", 20, 2.2, "Prop: {launch: [14, 0]}"), at("crate_big", 23.5, 2))
	r.Play("30")
	same(t, "deaths", r.Count("died", "crate_big"), 1)
}

func TestThePlacesOfALevelActOnProps(t *testing.T) {
	after := func(ticks int, entities ...string) (*ledgetest.Room, []physics.Body) {
		r := room(t, yard, entities...)
		return r, r.Track("box", fmt.Sprint(ticks))
	}
	_, track := after(60, at("box", 20, 4), at("spring", 20, 2))
	near(t, "a spring's throw", bounds(track).Max.Y, 12.4, 0.5)

	r, _ := after(100, at("box", 12, 3), at("conveyor", 20, 2, "Body: {size: [20, 1]}"))
	near(t, "speed on a conveyor", r.Body("box").Vel.X, 3, 0.01)

	r, _ = after(50, at("box", 12, 3, "Prop: {launch: [8, 0]}"), at("ice", 20, 2, "Body: {size: [20, 1]}"))
	near(t, "speed on ice", r.Body("box").Vel.X, 8-0.06*68.75, 0.1)

	r, _ = after(100, at("box", 12, 2), at("wind", 20, 2, "Body: {size: [20, 4]}"))
	near(t, "speed in wind", r.Body("box").Vel.X, 1.3, 0.2)

	r, _ = after(400, at("box", 15, 12), named("heavy", at("box", 25, 12, "Body: {mass: 8}")), at("water", 20, 2, "Body: {size: [20, 8]}"))
	near(t, "afloat", r.Body("box").Pos.Y, 10-1/(1.25*2), 0.05)
	near(t, "sunk", r.Body("heavy").Pos.Y, 2, 0.02)
	same(t, "asleep afloat", r.Body("box").Asleep(), true)

	r, _ = after(100, at("box", 20, 4), at("plate", 20, 2), at("door", 40, 2))
	same(t, "the door is solid", r.Body("door").Tangible(), false)

	r, _ = after(30, at("box", 20, 6), at("teleporter", 20, 2), at("teleporter", 50, 2))
	near(t, "after a teleporter", r.Body("box").Pos.X, 50, 0.1)

	r, _ = after(30, at("box", 20, 2))
	r.Spawn("blast", physics.Vec{X: 18, Y: 0})
	if flight := bounds(r.Track("box", "50")); flight.Max.X < 26 || flight.Max.Y < 4 {
		t.Errorf("a blast threw it only to %v", flight.Max)
	}
}

func TestGoAppliesForcesAndImpulses(t *testing.T) {
	r := room(t, yard, at("box", 20, 20, "Prop: {gravity: 0}", "Body: {mass: 2}"))
	r.Play("30")
	box := r.Entity("box")
	same(t, "asleep", box.Body.Asleep(), true)
	for range 25 {
		c.ApplyForce(box, physics.Vec{X: 8}, box.Body.Centre())
		r.Step(0)
	}
	near(t, "speed after a force", box.Body.Vel.X, 2, 0.001)
	c.ApplyImpulse(box, physics.Vec{Y: 4}, box.Body.Centre().Add(physics.Vec{X: 1}))
	r.Step(0)
	near(t, "speed after an impulse", box.Body.Vel.Y, 2, 0.001)
	near(t, "spin", c.Prop.Get(box).Spin, 4/(2*8.0/12), 0.001)
}

func TestPropsComeBackWithThePlayer(t *testing.T) {
	r := room(t, field(80, 40, solid(0, 0, 20, 2)), at("hero", 10, 2), at("box", 14, 2), at("rope", 40, 10), at("wrecking_ball", 50, 10), at("seesaw", 60, 10))
	r.Play("1")
	entities, joints := len(r.Entities()), len(*c.MadeJoints.Get(r.World))
	r.Play("85 right; 100")
	same(t, "the box's deaths", r.Count("died", "box"), 1)
	same(t, "respawns", r.Count("respawned", "player"), 1)
	near(t, "the box", r.Body("box").Pos.X, 14, 0.01)
	near(t, "the seesaw", r.Body("seesaw").Pos.Y, 10, 0.01)
	same(t, "entities", len(r.Entities()), entities)
	same(t, "joints", len(*c.MadeJoints.Get(r.World)), joints)
	same(t, "any that has fallen", slices.ContainsFunc(r.History("died", ""), func(e ledgetest.Event) bool { return strings.Contains(e.Entity, "link") }), false)
}

func TestAPlayerWhoIsPutJustOverASleepingPropWeighsOnIt(t *testing.T) {
	r := room(t, tower, at("hero", 3, 2), at("seesaw", 20, 5))
	r.Play("100")
	plank := r.Body("seesaw")
	same(t, "asleep", plank.Asleep(), true)
	start := physics.Vec{X: plank.Box().Max.X - 1, Y: plank.Top() + 0.05}
	r.Body("player").Teleport(start)
	r.Play("40")
	same(t, "it has tipped", r.Body("player").Pos.Y < start.Y-0.5, true)
}

func TestARoundPropInATallBoxStartsAtItsFeet(t *testing.T) {
	r := room(t, yard, at("hero", 5, 2), at("barrel", 20, 10, "Body: {size: [1, 3], upside_down: true}"))
	near(t, "its top", r.Body("barrel").Top(), 13, 1e-9)
}

func TestABlockThatTurnsOverUnderAnotherIsNotItsOwnGround(t *testing.T) {
	const turns = "Brain: {start: a, states: {a: {next: [{when: {after: 0.1}, to: b}]}, b: {enter: [flip]}}}"
	r := room(t, yard, at("hero", 5, 2), at("box", 10, 2), at("block", 20, 2, turns), at("block", 20, 4))
	r.Play("20")
	same(t, "turned over", r.Body("block").UpsideDown, true)
}

func TestAPropStaysBehindTheThinEndOfASlope(t *testing.T) {
	r := room(t, field(40, 20, solid(0, 0, 40, 2), solid(19, 7, 21, 8), rect{21, 7, 25, 8, '>'}), at("hero", 5, 2),
		at("bridge_plank", 24, 6.5, "Body: {upside_down: true}"))
	r.Play("30")
	near(t, "its top", r.Body("bridge_plank").Top(), 7, 0.02)
}

func TestASlamDoesNotDriveAPlankIntoTheFloor(t *testing.T) {
	r := room(t, yard, at("hero", 19.5, 14), at("balance_pan", 20, 2), at("block", 20.3, 2.5))
	r.Watch("5; 40 slam", func() {
		if y := r.Body("balance_pan").Centre().Y; y < 2 {
			t.Fatalf("at tick %d its middle is at %v", r.Tick(), y)
		}
	})
}

func TestABlockThatFallsOnARopeDoesNotTearIt(t *testing.T) {
	r := room(t, yard, at("hero", 5, 2), at("rope", 20, 12), at("block", 20, 24))
	r.Watch("60", func() {
		c.Link.Each(r.World, func(e *world.Entity, link *c.LinkData) {
			if link.Number == 0 && e.Body.Top() < 18.5 {
				t.Fatalf("at tick %d its first link is down at %v", r.Tick(), e.Body.Top())
			}
		})
	})
}

func TestABoxWhoseCornerMeetsADoorsStaysWhereItIs(t *testing.T) {
	for x := 2.5; x < 20; x++ {
		for _, side := range []float64{-1.5, 1.5} {
			r := room(t, field(24, 14, solid(0, 0, 24, 1)), at("box", x, 1), at("door", x+side, 1))
			r.Play("10")
			if got := r.Body("box").Pos; !got.Sub(physics.Vec{X: x, Y: 1}).Within(0.02) {
				t.Errorf("placed at %v, %v from a door, it went to %v", x, side, got)
			}
		}
	}
}
