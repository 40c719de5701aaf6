package systems_test

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
)

var meadow = field(60, 20, solid(0, 0, 60, 1))

func sized(archetype string, x, y, width, height float64, components ...string) string {
	return at(archetype, x, y, append(components, fmt.Sprintf("Body: {size: [%v, %v]}", width, height))...)
}

func TestStackedWaterSplashesOnce(t *testing.T) {
	r := room(t, meadow, at("hero", 10, 12), sized("water", 10, 1, 20, 7), sized("water", 5, 8, 10, 1), sized("water", 15, 8, 10, 1))
	r.Play("300")
	same(t, "splashes", r.Count("sounded", ""), 1)
	near(t, "y", r.Body("player").Pos.Y, 7.79, 0.2)
}

func TestWindCarriesARiderOnce(t *testing.T) {
	for name, mounts := range map[string][]string{
		"a block":          {at("block", 5, 1)},
		"two blocks":       {at("block", 5, 1), at("block", 5, 3)},
		"a box":            {at("box", 5, 1, "Prop: {friction: 0}")},
		"a block on a box": {at("box", 5, 1), at("block", 5, 3)},
	} {
		r := room(t, meadow, append(mounts, at("hero", 5, float64(1+2*len(mounts))), sized("wind", 25, 1, 50, 18))...)
		r.Play("50")
		from := r.Body("player").Pos.X
		r.Play("25; 25 jump")
		near(t, "speed on "+name+" and in a jump from it", r.Body("player").Pos.X-from, 4, 0.2)
	}
	r := room(t, field(60, 20, solid(0, 0, 60, 1), solid(6, 1, 7, 2)), at("block", 5, 1), at("hero", 4.5, 3), sized("wind", 25, 1, 50, 18))
	r.Play("15")
	near(t, "x on a block that a wall holds", r.Body("player").Pos.X, 5.6, 0.1)
}

func TestABeltDropsWhatItOutruns(t *testing.T) {
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		belt := sized("conveyor", 15, 4, 8, 1, "Surface: {speed: 10}")
		for _, rider := range []string{at("walker", 15, 5), at("walker", 15, 5, "Gravity: "), at("charger", 15, 5), at("slime", 15, 5)} {
			r := roomAt(t, tps, meadow, rider, belt, at("hero", 58, 1))
			r.Play(ticks(3))
			same(t, "y of "+rider, r.Entities()[0].Body.Pos.Y, 1)
		}
		r := roomAt(t, tps, meadow, at("hero", 19, 5), belt)
		r.Play(ticks(2) + "left")
		same(t, "y of the player", r.Body("player").Pos.Y, 1)
	})
}

var gates = []string{at("teleporter", 11, 1), at("teleporter", 30, 1), at("hero", 58, 1)}

func TestJoinedPropsAreTeleportedWholeOrNotAtAll(t *testing.T) {
	r := room(t, meadow, append(gates, at("wrecking_ball", 8, 2, "Prop: {launch: [10, 0]}"))...)
	always(t, "on its chain", r.Track("wrecking_ball", "100"), func(b physics.Body) bool { return b.Pos.X < 15 })
	same(t, "sounds", r.Count("sounded", ""), 0)

	slide := "Prop: {launch: [8, 0], friction: 0}"
	r = room(t, meadow, append(gates, at("box", 8, 1, slide), at("barrel", 5.8, 1, slide, "Joints: [{type: rod, to: box}]"))...)
	r.Watch("60", func() { near(t, "the rod", r.Body("box").Pos.X-r.Body("barrel").Pos.X, 2.2, 0.1) })
	same(t, "both are through", r.Body("barrel").Pos.X > 31, true)
}

func TestATeleporterLeavesABlast(t *testing.T) {
	r := room(t, meadow, append(gates, at("blast", 9, 1), at("walker", 32, 1, "Patrol: {speed: 0}"))...)
	r.Play("30")
	same(t, "deaths", r.Count("died", ""), 0)
}

func TestARopesTopHidesNoSpeed(t *testing.T) {
	for _, ceiling := range []string{sized("solid", 30, 10, 20, 1), sized("platform", 30, 9, 20, 1), sized("solid", 31.2, 8, 2, 1)} {
		for pump := 1; pump < 60; pump += 11 {
			r := room(t, meadow, at("hero", 30, 5), at("rope", 30, 2), ceiling)
			r.Play(fmt.Sprintf("60 up; %d left up; 1 left jump; 2 left", pump))
			near(t, "vx under "+ceiling, r.Body("player").Vel.X, 0, 9)
		}
	}
}

func TestARespawnStaysUnderTheCeiling(t *testing.T) {
	roof := []rect{solid(0, 0, 20, 1), solid(0, 5, 20, 6)}
	for _, tiles := range []string{field(20, 14, roof...), field(20, 14, append(roof, solid(7, 1, 8, 5), solid(12, 1, 13, 5))...)} {
		for _, path := range []string{"[[0, 2.5]], wait: 2", "[[0, 3.4]], wait: 2", "[[0, 4]], wait: 60", "[[0, 2.5]], wait: 60"} {
			r := room(t, tiles, at("hero", 10, 1.5), at("platform", 10, 1, "Path: {speed: 6, points: "+path+"}"))
			always(t, "under the ceiling with "+path, r.Track("player", "600"), func(b physics.Body) bool { return b.Pos.Y < 4 })
			same(t, "it came back", r.Count("respawned", "player") > 0, true)
		}
	}
}

func TestAJointGoesWithItsProp(t *testing.T) {
	const hung = "Joints: [{type: rope, anchor: [0, 4]}]"
	for _, action := range []string{"kill", "despawn", "{become: walker}", "{attach: {to: player}}"} {
		r := room(t, meadow, at("hero", 30, 1), at("box", 10, 5, hung, "Rules: [{when: {after: 0.1}, once: true, do: ["+action+"]}]"))
		r.Play("3")
		same(t, "joints", len(*components.MadeJoints.Get(r.World)), 1)
		r.Play("10")
		same(t, "joints after "+action, len(*components.MadeJoints.Get(r.World)), 0)
	}
}

func TestWhatHangsFromAPlatformComesBackWithIt(t *testing.T) {
	r := room(t, field(60, 20, solid(0, 0, 60, 1), rect{55, 1, 56, 2, '^'}), at("hero", 58, 1),
		at("platform", 10, 12, "Path: {points: [[20, 0]], speed: 10, wait: 60}"), at("box", 10, 7, "Joints: [{type: rope, to: platform}]"))
	r.Play("150; 20 left; 100")
	same(t, "respawns", r.Count("respawned", "player"), 1)
	near(t, "x", r.Body("box").Pos.X, 30, 0.1)
}

func TestAHazardHurtsASleepingProp(t *testing.T) {
	r := ledgetest.Parse(t, levelText(meadow, at("hero", 2, 1), at("cannon", 15, 1),
		at("box", 10, 1, "Life: ", "Body: {mask: [terrain, projectile]}")))
	r.Play("40")
	same(t, "asleep", r.Body("box").Asleep(), true)
	r.Play("100")
	same(t, "deaths", r.Count("died", "box"), 1)
}
