package systems_test

import (
	"math"
	"strings"
	"testing"
)

func TestAStaticBodyRidesThePropThatItWasSetOn(t *testing.T) {
	// A crate is solid, and must not pin down what carries it.
	for _, name := range []string{"gem", "spring", "crate"} {
		atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
			afloat := func(load ...string) []string {
				return append(load, at("water", 40, 2, "Body: {size: [80, 10]}", "Zone: {current: [3, 0]}"),
					at("box", 20, 9, "Body: {size: [6, 1], mass: 3}"))
			}
			r, bare := roomAt(t, tps, yard, afloat(at(name, 20.5, 10))...), roomAt(t, tps, yard, afloat()...)
			r.Play(ticks(4))
			bare.Play(ticks(4))
			raft, rider := r.Body("box"), r.Body(name)
			same(t, "the raft has risen and drifted", raft.Pos.X > 24 && raft.Pos.Y > 11, true)
			same(t, "its place, as with no "+name, raft.Pos, bare.Body("box").Pos)
			near(t, name+" along it", rider.Pos.X-raft.Pos.X, 0.5, 0.05)
			near(t, name+" over it", rider.Pos.Y-raft.Top(), 0, 0.02)
		})
		r := room(t, yard, at("seesaw", 20, 4), at("player", 23, 4.5), at(name, 18, 4.5))
		r.Play("100")
		near(t, "the tilt", angle(r, "seesaw"), -22*math.Pi/180, 0.02)
		corner := r.Body("seesaw").Pose(1).Offset(r.Body(name).Box().Min)
		near(t, name+" on the raised end", corner.Y, 0.25, 0.02)
		near(t, name+" along the plank", corner.X, -2-r.Body(name).Size.X/2, 0.1)
	}
}

func TestAPropTakesAlongNeitherWhatItPassesNorWhatItHangsFrom(t *testing.T) {
	r := room(t, yard, at("box", 20, 2, "Body: {size: [2, 2]}"), at("player", 17, 2), at("gem", 24, 4))
	r.Play("200 right")
	same(t, "the box has passed", r.Body("box").Pos.X > 26, true)
	same(t, "the gem", r.Body("gem").Pos, r.Entity("gem").Home)

	r = room(t, yard, at("gem", 20, 12), at("box", 20, 10, "Body: {size: [2, 2]}", "Joints: [{type: rope, to: gem, length: 5}]"))
	r.Play("100")
	same(t, "the box has dropped", r.Body("box").Pos.Y < 9, true)
	same(t, "the hook", r.Body("gem").Pos, r.Entity("gem").Home)

	gorge := field(60, 30, solid(0, 0, 15, 10), solid(25, 0, 60, 10))
	r = room(t, gorge, at("bridge", 20, 9.5, "Chain: {sag: 0}"), at("camera_zone", 20, 10, "Body: {size: [30, 9]}"), at("player", 19, 11))
	r.Play("50")
	same(t, "a zone over a bridge", r.Body("camera_zone").Pos, r.Entity("camera_zone").Home)
	r = room(t, gorge, at("bridge", 20, 12))
	r.Play("50")
	same(t, "a bridge over its planks", r.Body("bridge").Pos, r.Entity("bridge").Home)
}

func TestAPlayerOfAnyHeightPushesABlockUpASlope(t *testing.T) {
	rects := []rect{solid(0, 0, 60, 2)}
	for i := range 6 {
		rects = append(rects, rect{20 + i, 2 + i, 21 + i, 3 + i, '/'}, solid(21+i, 2+i, 39-i, 3+i), rect{39 - i, 2 + i, 40 - i, 3 + i, '\\'})
	}
	hill := field(60, 20, rects...)
	atEveryRate(t, func(t *testing.T, tps int, ticks func(float64) string) {
		for _, sizes := range []string{"1.7 2", "0.8 2", "1.7 4"} {
			height, width, _ := strings.Cut(sizes, " ")
			for held, way := range map[string]float64{"right": 1, "left": -1} {
				r := roomAt(t, tps, hill, at("player", 30-17*way, 2, "Body: {size: [1.2, "+height+"]}"),
					at("block", 30-13*way, 2, "Body: {size: ["+width+", 2]}"))
				player, block := r.Body("player"), r.Body("block")
				least, highest := math.Inf(1), 0.0
				r.Watch(ticks(10)+held, func() {
					if highest = max(highest, player.Pos.Y); highest < 8 {
						least = min(least, way*(block.Pos.X-player.Pos.X))
					}
				})
				near(t, sizes+": how high both get", highest, 8, 0.01)
				near(t, sizes+": how near they come", least, (block.Size.X+player.Size.X)/2, 0.01)
			}
		}
	})
}

func TestAWideWindDoesNotRideAPropThatItHappensToTouch(t *testing.T) {
	wind := "{archetype: wind, at: [10, 3], size: [12, 4]}"
	box := at("box", 10, 1, "Body: {size: [2, 2]}, Prop: {launch: [15, 0]}")
	r := room(t, field(40, 12, solid(0, 0, 40, 1)), at("hero", 38, 1), box, wind)
	r.Play("40")
	if r.Body("box").Pos.X < 11 {
		t.Fatal("the box didn't move")
	}
	same(t, "the wind's place", r.Body("wind").Pos, r.Entity("wind").Home)
}
