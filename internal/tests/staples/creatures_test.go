package staples_test

import (
	"math"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestAShellIsKickedReboundsAndDefeatsEnemies(t *testing.T) {
	r := room(t, at("player", 10, 5), at("shellback", 10, 1, still), at("walker", 25, 1, still))
	r.Until(50, 0, func() bool { return r.Count("stomped", "shellback") > 0 })
	r.Play("25 left; 40")
	same(t, "what is left", r.Entity("shellback").Archetype(), "shell")
	near(t, "at rest", r.Body("shellback").Pos.X, 10, 0)
	r.Until(60, world.Right, func() bool { return r.State("shellback") == "kicked" })
	r.Until(60, 0, func() bool { return !r.Alive("walker") })
	r.Until(100, 0, func() bool { return r.Body("shellback").Vel.X < 0 })
	same(t, "deaths", r.Count("died", "player"), 0)
	r.Until(150, 0, func() bool { return r.Count("died", "player") > 0 })
}

func TestAShellIsCarriedAndThrown(t *testing.T) {
	for keys, way := range map[string]float64{"right": 1, "left": -1} {
		r := room(t, at("player", 18, 1), at("shell", 21, 1))
		r.Play("25 right use; 30 use jump " + keys + "; 30 use")
		same(t, "its state", r.State("shell"), "carried")
		near(t, "held", r.Body("shell").Pos.X-r.Body("player").Pos.X, way, 0.001)
		r.Play("20")
		near(t, "thrown", r.Body("shell").Vel.X, 14*way, 0)
		near(t, "on the floor", r.Body("shell").Pos.Y, 1, 0)
		same(t, "deaths", r.Count("died", ""), 0)
	}
}

func TestASlimeSplitsInTwo(t *testing.T) {
	r := room(t, at("player", 10, 5), at("slime", 10, 1, still))
	r.Until(50, 0, func() bool { return r.Count("stomped", "slime") > 0 })
	r.Play("20")
	same(t, "small slimes", count(r, "slime_small"), 2)
	small := r.Entities()[len(r.Entities())-2:]
	same(t, "they part", small[0].Body.Vel.X, -small[1].Body.Vel.X)
	same(t, "deaths", r.Count("died", "player"), 0)
}

func TestABombsBlastIsRound(t *testing.T) {
	r := room(t, at("player", 20, 4), at("bomb", 20, 1, still), at("crate", 22.5, 1), at("walker", 17, 1, still),
		at("flyer_drowsy", 16.2, 4.6, "components: {Path: {speed: 0}}"), at("crate", 26, 1))
	r.Until(50, 0, func() bool { return r.State("bomb") == "lit" })
	r.Play("70")
	same(t, "early", r.Alive("crate"), true)
	r.Play("20")
	for name, lives := range map[string]bool{"bomb": false, "crate": false, "walker": false, "flyer_drowsy": true, "crate_2": true, "player": true} {
		same(t, name+" lives", r.Alive(name), lives)
	}
}

func TestABlastThrowsABlockAndSetsOffAnotherBomb(t *testing.T) {
	r := room(t, at("blast", 20, 0), at("block", 22, 1), at("bomb", 18, 1, still), at("walker", 14.5, 1, still))
	r.Play("15")
	same(t, "thrown", r.Body("block").Pos.X > 24 && r.Body("block").Pos.Y > 2, true)
	same(t, "the far walker lives", r.Alive("walker"), false)
}

func TestAWispMovesOnlyUnwatched(t *testing.T) {
	r := room(t, at("player", 10, 1), at("wisp", 25, 4))
	r.Play("50")
	same(t, "watched", r.Body("wisp").Pos, physics.Vec{X: 25, Y: 4})
	r.Play("1 left; 50")
	near(t, "unwatched", r.Body("wisp").Pos.X, 22.1, 0.1)
	r.Play("2 right")
	from := r.Body("wisp").Pos
	r.Play("30")
	same(t, "watched again", r.Body("wisp").Pos, from)
}

func TestACrawlerGoesRoundInnerAndOuterCorners(t *testing.T) {
	for name, tiles := range map[string]string{
		"inside":  "######## #......# #......# #......# #......# ########",
		"outside": "........ ........ ........ ..####.. ..####.. ........ ........ ........",
	} {
		y := map[string]float64{"inside": 1, "outside": 5}[name]
		r := roomOf(t, tiles, at("crawler", 4, y))
		turns := map[int8]bool{}
		r.Watch("320", func() {
			turns[components.Crawl.Get(r.Entity("crawler")).Turns] = true
			if !r.Grid().IsOpen(r.Body("crawler").Box().Grown(-0.001)) {
				t.Fatalf("%s: it is in a wall at %v", name, r.Body("crawler").Pos)
			}
		})
		same(t, name+": the sides walked", len(turns), 4)
		near(t, name+": after a lap", r.Body("crawler").Pos.Sub(physics.Vec{X: 4, Y: y}).Len(), 0, 0.3)
	}
}

func TestADropperFallsOnAPlayerBelowAndRises(t *testing.T) {
	r := room(t, at("player", 10, 1), at("dropper", 20, 10))
	r.Play("50")
	near(t, "waiting", r.Body("dropper").Pos.Y, 10, 0)
	r.Until(110, world.Right, func() bool { return r.Body("dropper").Pos.Y == 1 })
	r.Until(250, 0, func() bool { return r.State("dropper") == "waiting" })
	near(t, "back", r.Body("dropper").Pos.Y, 10, 0.001)
	r.Play("30")
	near(t, "still there", r.Body("dropper").Pos.Y, 10, 0.001)
	r.Until(100, world.Left, func() bool { return r.State("dropper") == "warning" })
	r.Until(100, 0, func() bool { return r.Count("died", "player") > 0 })
}

func TestAFireBarTurnsAndBurns(t *testing.T) {
	r := room(t, at("player", 20, 1), at("fire_bar", 20, 5))
	r.Play("100")
	same(t, "flames", count(r, "flame"), 5)
	tip := r.Entities()[len(r.Entities())-1].Body.Centre()
	near(t, "half a turn", math.Abs(tip.X-16)+math.Abs(tip.Y-5.5), 0, 1e-6)
	r.Until(50, 0, func() bool { return r.Count("died", "player") > 0 })
}
