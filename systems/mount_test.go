package systems_test

import (
	"testing"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func riding(r *ledgetest.Room) bool { return c.Steered(r.World, r.Player(0)) != r.Player(0) }

// mounted starts with the hero on a strider, at 10 on the floor.
func mounted(t *testing.T, tiles, mount string, more ...string) *ledgetest.Room {
	t.Helper()
	r := room(t, tiles, append(more, at("hero", 10.5, 2), at("strider", 10, 2, mount))...)
	r.Play("2; 1 use; 2")
	same(t, "riding", riding(r), true)
	return r
}

func TestARiderDrivesTheMountsMotorAndAbilities(t *testing.T) {
	r := mounted(t, tower, "", at("gem", 14, 2), at("checkpoint", 18, 2))
	r.Play("40 right; 2 right dash")
	near(t, "the speed", r.Body("strider").Vel.X, 14, 0)
	same(t, "the rider's own dashes", r.Count("dashed", ""), 0)
	same(t, "gems and checkpoints", r.Count("collected", "player")+r.Count("checkpoint", "player"), 2)
	near(t, "a jump", peak(r, "60 jump"), 9.7, 0.1)
	same(t, "the rider's own jumps", r.Count("jumped", "player"), 0)
	r.Play("1 use; 50")
	same(t, "sizes", [2]physics.Vec{r.Body("player").Size, r.Body("strider").Size}, [2]physics.Vec{{X: 1.2, Y: 1.7}, {X: 1.8, Y: 1.6}})
	near(t, "on foot", peak(r, "50 jump"), 7.5, 0.4)

	r = mounted(t, tower, "Dash: {}")
	r.Play("2 dash")
	same(t, "the mount's dashes", r.Count("dashed", "strider"), 1)
}

func TestAPairFitsOnlyWhereBothDo(t *testing.T) {
	low := field(40, 20, solid(0, 0, 40, 2), solid(15, 4, 30, 5))
	r := mounted(t, low, "")
	r.Play("60 right")
	near(t, "stopped", r.Body("strider").Pos.X, 14.1, 1e-6)
	r = room(t, low, at("hero", 20, 2), at("strider", 20, 2))
	r.Play("2; 1 use; 2")
	same(t, "riding under a low roof", riding(r), false)
}

func TestWhoIsHurtOnAMount(t *testing.T) {
	for mount, want := range map[string]struct {
		riding       bool
		deaths, left int
	}{
		"Mount: {bucks: true}":                     {false, 0, 0},
		"Mount: {bucks: false}":                    {false, 1, 0},
		"Mount: {bucks: false}, Life: {health: 3}": {true, 0, 2},
		"Mount: {bucks: true}, Life: {health: 3}":  {false, 0, 3},
		"Mount: {bucks: false}, Life: {}":          {false, 0, 0},
	} {
		t.Run(mount, func(t *testing.T) {
			r := mounted(t, tower, mount, at("walker", 14, 2, "Patrol: {speed: 0}"))
			r.Play("18 right; 10")
			same(t, "riding", riding(r), want.riding)
			same(t, "deaths", r.Count("died", "player"), want.deaths)
			if life := c.Life.Get(r.Entity("strider")); life != nil {
				same(t, "the mount's health", life.Health, want.left)
			}
			r.Play("20 left; 60")
			same(t, "a sensor", r.Body("player").Sensor, want.riding)
		})
	}
}

func TestAPairStompsSpringsAndTeleportsAsOne(t *testing.T) {
	r := mounted(t, tower, "", at("teleporter", 14, 2), at("teleporter", 40, 2), at("spring", 48, 2))
	r.Until(60, world.Right, func() bool { return r.Body("player").Pos.X > 30 })
	r.Play("20")
	same(t, "they stay there", r.Body("strider").Pos.X > 30 && riding(r), true)
	r.Until(60, world.Right, func() bool { return r.Body("strider").Vel.Y > 0 })
	same(t, "springs", r.Count("sprung", ""), 1)

	r = mounted(t, tower, "", at("walker", 30, 2, "Patrol: {speed: 0}"))
	r.Body("player").Teleport(physics.Vec{X: 30, Y: 8})
	r.Play("30")
	same(t, "stomps", r.Count("stomped", ""), 1)
	same(t, "riding", riding(r), true)
}

func TestARideOutlastsABecome(t *testing.T) {
	r := mounted(t, tower, `Rules: [{when: {pressed: up}, do: [{become: {archetype: player_classic, who: parent}}]},
		{when: {pressed: down}, do: [{become: strider}]}]`)
	r.Play("1 up; 3; 1 down; 3; 30 right")
	near(t, "the speed", r.Body("player").Vel.X, 14, 0)
	r.Play("1 use; 50")
	same(t, "the size", r.Body("player").Size, c.Body.In(r.Player(0).Prefab()).Size)
	same(t, "a sensor", r.Body("player").Sensor, false)
}

func TestEachPlayerHasTheirOwnMount(t *testing.T) {
	r := room(t, tower, at("hero", 10, 2), at("strider", 10, 2), at("strider", 10.2, 2))
	var party world.Party
	for slot := range party {
		party[slot].Playing = true
	}
	hold := func(ticks int, keys ...world.Input) {
		for slot := range party {
			party[slot].Held = keys[slot%len(keys)]
		}
		for range ticks {
			r.StepParty(party)
		}
	}
	hold(5, 0)
	for slot := range party {
		r.Player(slot).Body.Teleport(physics.Vec{X: 10, Y: 2})
	}
	hold(1, world.Use)
	hold(20, world.Left, world.Right, 0, 0)
	same(t, "mounts", r.Count("mounted", ""), 2)
	same(t, "speeds", [2]float64{r.Body("strider").Vel.X, r.Body("strider_2").Vel.X}, [2]float64{-14, 14})
	r.Quit(1)
	r.Play("2")
	near(t, "the mount of one who quit", r.Body("strider_2").Size.Y, 1.6, 0)
}

func TestTheSolverRidesWhereItMust(t *testing.T) {
	for mount, height := range map[string]int{
		"Motor: {jump_height: 16}": 18, "Mount: {fly: true}": 26, "Motor: {max_jumps: 0, speed: 4}, Dash: {}": 2,
	} {
		t.Run(mount, func(t *testing.T) {
			tiles := field(30, 32, solid(0, 0, 30, 2), solid(22, 2, 30, height))
			if height == 2 {
				tiles = field(30, 32, solid(0, 0, 14, 2), solid(18, 0, 30, 2))
			}
			r := room(t, tiles, at("player", 3, 2, "Motor: {max_jumps: 0, speed: 4}"), at("strider", 7, 2, mount), at("goal", 27, float64(height)))
			r.Solve()
		})
	}
}

func TestAPairTurnsOverAsOne(t *testing.T) {
	cave := field(40, 14, solid(0, 0, 40, 2), solid(0, 12, 40, 14))
	r := mounted(t, cave, "Rules: [{when: {pressed: attack}, do: [{flip: {who: parent}}]}]")
	r.Play("1 attack; 60; 30 right")
	near(t, "on the ceiling", r.Body("player").Top(), 12, 1e-9)
	near(t, "the speed", r.Body("player").Vel.X, 14, 0)
	r.Play("1 use; 60")
	near(t, "the rider", r.Body("player").Top(), 12, 1e-9)
	near(t, "the mount", r.Body("strider").Pos.Y, 10.4, 1e-9)
}

func TestAMountThatCrouchesKeepsItsSize(t *testing.T) {
	r := mounted(t, tower, "Crouch: {}")
	r.Play("10 down; 1 down use; 60")
	same(t, "heights", [2]float64{r.Body("player").Size.Y, r.Body("strider").Size.Y}, [2]float64{1.7, 1.6})
	near(t, "the rider's feet", r.Body("player").Pos.Y, 2, 1e-9)
}

func TestARiderNeverHarmsTheirMount(t *testing.T) {
	r := room(t, tower, at("hero", 10, 2), at("strider", 10, 2, "Body: {layer: enemy}, Stompable: {}, Stomper: {margin: 0}"),
		at("walker", 30, 2, "Patrol: {speed: 0}"), at("gem", 50, 9, "Body: {size: [3, 3]}, Weapon: {hurts: enemy}"))
	r.Play("2; 1 use; 2")
	r.Enable(r.Entity("strider"), c.Stomper, false)
	c.Attached.Add(r.World, r.Entity("gem"), c.AttachedData{Parent: r.Player(0).ID, Offset: physics.Vec{Y: 1}})
	r.Body("player").Teleport(physics.Vec{X: 30, Y: 8})
	r.Play("30")
	same(t, "the walker lives", r.Alive("walker"), false)
	same(t, "riding", riding(r), true)
}

func TestARiderGoesWhereGoPutsTheirMount(t *testing.T) {
	r := mounted(t, tower, "")
	r.Body("strider").Teleport(physics.Vec{X: 30, Y: 2})
	r.Play("2")
	same(t, "riding", riding(r), true)
	same(t, "places", [2]float64{r.Body("strider").Pos.X, r.Body("player").Pos.X}, [2]float64{30, 30})
}

func TestARiderWhoIsForcedOffInATunnelComesOutOfIt(t *testing.T) {
	tunnel := field(80, 20, solid(0, 0, 80, 2), solid(14, 3, 60, 20))
	r := mounted(t, tunnel, "Crouch: {}, Rules: [{when: {pressed: attack}, do: [detach]}]")
	r.Play("200 down right")
	same(t, "deep in the tunnel", r.Body("strider").Pos.X > 20, true)
	r.Play("1 attack; 60")
	same(t, "riding, and deaths", [2]any{riding(r), r.Count("died", "player")}, [2]any{false, 0})
	same(t, "at its mouth", r.Body("player").Pos.X < 14, true)
}
