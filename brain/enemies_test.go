package brain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

var cast = ledgetest.Legend{
	'P': "player", 'C': "charger", 'N': "cannon", 'F': "flyer", 'B': "boss",
	'I': "{archetype: player, components: {Life: {invincible: true}}}",
}

func waitFor(r *ledgetest.Room, name, want string) {
	r.Until(1000, 0, func() bool { return r.State(name) == want })
}

// warns checks that an enemy holds its warning pose, still, for long enough to react to, before the state attack.
func warns(t *testing.T, r *ledgetest.Room, name, attack string) {
	t.Helper()
	const reaction = 20 // ticks
	e, warned := r.Entity(name), 0
	r.Until(1000, 0, func() bool {
		if r.State(name) == attack {
			return true
		}
		if pose, _ := components.Animation(e); pose == "warn" && e.Body.Pos == e.Body.Prev {
			warned++
		} else {
			warned = 0
		}
		return false
	})
	if warned < reaction {
		t.Errorf("the %s warned for %d ticks before %s", name, warned, attack)
	}
}

func TestChargerRushesAndIsStunnedByAWall(t *testing.T) {
	r := ledgetest.Draw(t, `
		#.......................
		#.....I.......C.........
		########################`, cast)
	warns(t, r, "charger", "charge")
	r.Play("5")
	if vx := r.Body("charger").Vel.X; vx > -10 {
		t.Errorf("it charges at %v", vx)
	}
	waitFor(r, "charger", "stunned")
	if box := r.Body("charger").Box(); box.Min.X < 1 || box.Min.X > 1.06 {
		t.Errorf("it is stunned at %v, and the wall is at 1", box.Min.X)
	}
	waitFor(r, "charger", "patrol")
	if !r.Entity("charger").Has(components.Hazard) {
		t.Error("it has stayed harmless")
	}
}

func TestChargerStopsAtALedgeAndCanNotSeeThroughWalls(t *testing.T) {
	r := ledgetest.Draw(t, `
		.I.......C......
		###..###########`, cast)
	track := r.Track("charger", "300")
	if !strings.Contains(states(r, "charger"), "charge") || slices.ContainsFunc(track, func(b physics.Body) bool { return b.Box().Min.X < 5 }) {
		t.Errorf("it went through %s to %v", states(r, "charger"), r.Body("charger").Pos)
	}
	r = ledgetest.Draw(t, `
		....#...........
		.P..#....C......
		################`, cast)
	if r.Play("300"); states(r, "charger") != "patrol" {
		t.Errorf("behind a wall it went through %s", states(r, "charger"))
	}
}

func TestCannonsShotKillsAndDies(t *testing.T) {
	r := ledgetest.Draw(t, `
		.P.......N..
		############`, cast)
	warns(t, r, "cannon", "fire")
	r.Until(100, 0, func() bool { return !r.Alive("player") })
	if cause := r.History("died", "player")[0].Kind; !strings.HasPrefix(cause, "pellet") || len(r.Entities()) != 2 {
		t.Errorf("the cause is %s, and %d entities are left", cause, len(r.Entities()))
	}
}

func TestAShotDiesOnTerrainOrWithAge(t *testing.T) {
	for ticks, row := range map[int]string{22: strings.Repeat(".", 44) + "#....N...P", 150: strings.Repeat(".", 49) + "N...P"} {
		r := ledgetest.Draw(t, row+"\n"+strings.Repeat("#", len(row)), cast)
		waitFor(r, "cannon", "fire")
		fired := r.Tick()
		r.Until(200, 0, func() bool { return r.Count("expired", "") > 0 })
		if flew := r.Tick() - fired; flew < ticks-3 || flew > ticks+3 {
			t.Errorf("the shot flew for %d ticks, want about %d", flew, ticks)
		}
	}
}

func TestFlyerDivesAndReturnsAndWallsDoNotHoldIt(t *testing.T) {
	r := ledgetest.Draw(t, `
		.......F....
		............
		............
		....====....
		..I.........
		############`, cast)
	home := r.Body("flyer").Pos
	warns(t, r, "flyer", "dive")
	r.Body("player").Teleport(physics.Vec{X: 11, Y: 1})
	waitFor(r, "flyer", "return")
	if at := r.Body("flyer").Centre(); !at.Sub(physics.Vec{X: 2.5, Y: 1.85}).Within(0.2) {
		t.Errorf("its dive ended at %v, not where the player was", at)
	}
	waitFor(r, "flyer", "hover")
	if at := r.Body("flyer").Pos; !at.Sub(home).Within(0.05) {
		t.Errorf("it returned to %v, not %v", at, home)
	}

	r = ledgetest.Draw(t, "###\n#F#\n###", cast)
	if r.Play("25"); r.Body("flyer").Pos.Y < 1.2 {
		t.Error("a wall stopped its hovering")
	}
}

const arena = `
	#......................#
	#......................#
	#...I..........B.......#
	########################`

// dropOn puts the player just over the boss, falling.
func dropOn(r *ledgetest.Room) {
	boss := r.Body("boss")
	r.Body("player").Teleport(physics.Vec{X: boss.Pos.X, Y: boss.Top() + 0.05})
	r.Play("3")
}

func TestBossTakesSeveralStompsAndChangesPhase(t *testing.T) {
	r := ledgetest.Draw(t, arena, cast)
	life := components.Life.Get(r.Entity("boss"))
	warns(t, r, "boss", "charge")
	if dropOn(r); life.Health != life.MaxHealth {
		t.Error("it was hurt while it charged")
	}
	for want := life.MaxHealth - 1; want >= 0; want-- {
		waitFor(r, "boss", "stunned")
		if leapt := strings.Contains(states(r, "boss"), "leap"); want == life.MaxHealth-1 && leapt || want == 0 && !leapt {
			t.Errorf("with %d health it has been through %s", want+1, states(r, "boss"))
		}
		dropOn(r)
		if dropOn(r); life.Health != want {
			t.Fatalf("two stomps in a row left %d health, want %d", life.Health, want)
		}
	}
	r.Until(200, world.Left, func() bool { return r.Named("boss") == nil })
	if n := r.Count("stomped", "boss"); n != life.MaxHealth || n < 3 {
		t.Errorf("it took %d stomps", n)
	}
}
