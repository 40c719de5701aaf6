package brain_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

// maze has one way between any two places, by passages a tile wide. It leads from the top left to a cell at the bottom right.
func maze(seed uint64, across, down int) string {
	random, rows := rand.New(rand.NewPCG(seed, 1)), make([][]byte, 2*down+1)
	for y := range rows {
		rows[y] = []byte(strings.Repeat("#", 2*across+1))
	}
	var dig func(x, y int)
	dig = func(x, y int) {
		rows[y][x] = '.'
		for _, i := range random.Perm(4) {
			dx, dy := []int{1, -1, 0, 0}[i], []int{0, 0, 1, -1}[i]
			if nx, ny := x+2*dx, y+2*dy; nx > 0 && ny > 0 && nx < 2*across && ny < 2*down && rows[ny][nx] == '#' {
				rows[y+dy][x+dx] = '.'
				dig(nx, ny)
			}
		}
	}
	dig(1, 1)
	rows[1][1] = 'h'
	copy(rows[2*down-2][2*across-3:], "...")
	copy(rows[2*down-1][2*across-3:], ".P.")
	return string(bytes.Join(rows, []byte("\n")))
}

func TestAFlyerGetsThroughAMaze(t *testing.T) {
	for seed, flyer := range []string{
		"hornet", "worm", "{archetype: hornet, components: {Body: {size: [1, 1]}}}",
		"{archetype: hornet, components: {Body: {sensor: true}}}",
		"{archetype: hornet, components: {Flight: {turn: 90}, Body: {upside_down: true}}}",
		"{archetype: hornet, components: {Flight: {turn: 0}}}",
	} {
		r := ledgetest.Draw(t, maze(uint64(seed), 12, 7), ledgetest.Legend{'P': "player", 'h': flyer})
		e := r.Entities()[slices.IndexFunc(r.Entities(), func(e *world.Entity) bool { return e.Has(components.Flight) })]
		steps, _ := routes.Find(r.World, e, routes.Goal{Body: r.Body("player"), Speed: 5})
		planned := 0.0
		for _, step := range steps {
			planned += step.Seconds
		}
		for r.Count("died", "player") == 0 && r.Tick() < 6000 {
			if r.Step(0); r.Grid().Buries(e.Body.Box()) {
				t.Fatalf("%s is in a wall at %v", flyer, e.Body.Pos)
			}
		}
		took := float64(r.Tick()) * r.Dt()
		if t.Logf("%s took %.1f s of %.1f", flyer, took, planned); took > 3*planned || seed == 0 && took > 1.2*planned {
			t.Errorf("%s took %v seconds for a route of %v, and is at %v", flyer, took, planned, e.Body.Pos)
		}
	}
}

func TestAHornetFliesStraightLinesRoundAWall(t *testing.T) {
	r := ledgetest.Draw(t, `
		##############################
		#............................#
		#............................#
		#..............#.............#
		#..............#=============#
		#..............#.............#
		#..............#.............#
		#.h............#..........P..#
		##############################`, ledgetest.Legend{'P': "player", 'h': "{archetype: hornet, components: {Body: {facing: right}}}"})
	turned, last := 0.0, physics.Vec{X: 1}
	r.Until(290, 0, func() bool {
		if v := r.Body("hornet").Vel; v != (physics.Vec{}) {
			turned, last = turned+math.Abs(math.Remainder(v.Angle()-last.Angle(), 2*math.Pi)), v
		}
		return r.Count("died", "player") > 0
	})
	if turned > math.Pi {
		t.Errorf("it turned by %v radians in all", turned)
	}
}

func TestASwarmGetsThroughOneHole(t *testing.T) {
	r := ledgetest.Draw(t, `
		####################
		#hhhh....#.........#
		#hhhh..............#
		#hhhh....#.........#
		#hhhh....#......P..#
		####################`, ledgetest.Legend{'P': dummy, 'h': "hornet"})
	r.Play("400")
	for _, e := range called(r.World, "hornet") {
		if e.Body.Pos.X < 11 {
			t.Errorf("one is at %v", e.Body.Pos)
		}
	}
}

var moths = ledgetest.Archetypes(`
moth:
  settings: {way: {default: hunt}}
  components:
    Body: {type: kinematic, size: [0.8, 0.8], mask: [terrain]}
    Flight:
    Brain:
      start: going
      states:
        going: {do: [$way], next: [{when: no_way, to: barred}, {when: arrived, to: there}]}
        barred: {do: [$way], next: [{when: arrived, to: there}]}
        there: {}
`)

func mothRoom(t *testing.T, way string) *ledgetest.Room {
	return ledgetest.Draw(t, `
		########################
		#..........#...........#
		#.....#................#
		#.....#................#
		#.m...#....D....P......#
		########################`, ledgetest.Legend{'P': dummy, 'D': "door", 'm': "{archetype: moth, with: {way: " + way + "}}"}, moths)
}

func TestAFlyerWaitsAtADoorAndUsesAHoleThatOpens(t *testing.T) {
	for _, open := range []func(r *ledgetest.Room){
		func(r *ledgetest.Room) { world.Variable("main").Set(r.World, 1) },
		func(r *ledgetest.Room) { r.Grid().Set(11, 4, physics.Empty) },
	} {
		r := mothRoom(t, "hunt")
		r.Play("250")
		if body := r.Body("moth"); r.State("moth") != "barred" || !body.Centre().Sub(at(10.5, 1.5)).Within(0.6) {
			t.Fatalf("it is %s at %v", r.State("moth"), body.Pos)
		}
		open(r)
		r.Until(200, 0, func() bool { return r.State("moth") == "there" })
	}
}

func TestAFlyerKeepsItsDistanceAndGoesHome(t *testing.T) {
	for way, want := range map[string][2]float64{"{hunt: {within: 3}}": {2.8, 3}, "{hunt: {beyond: 6}}": {6, 7}} {
		r := mothRoom(t, way)
		world.Variable("main").Set(r.World, 1)
		if want[0] == 6 {
			r.Body("moth").Teleport(at(14, 2))
		}
		r.Until(300, 0, func() bool { return r.State("moth") == "there" })
		if gap := r.Body("moth").Centre().Sub(r.Body("player").Centre()).Len(); gap < want[0] || gap > want[1] {
			t.Errorf("with %s it is %v away", way, gap)
		}
	}
	for _, way := range []string{"return_home", "{hunt: home}"} {
		r := mothRoom(t, way)
		r.Body("moth").Teleport(at(8, 1))
		r.Until(200, 0, func() bool { return r.State("moth") == "there" })
		if e := r.Entity("moth"); !e.Body.Pos.Sub(e.Home).Within(0.11) {
			t.Errorf("with %s it is at %v", way, e.Body.Pos)
		}
	}
}

func TestAGuardHuntsSearchesGivesUpAndGoesHome(t *testing.T) {
	r := ledgetest.Draw(t, `
		..............................#....
		..............................#....
		..............................#....
		..............................#....
		..............P...............#....
		..g.......#########...........#....
		###################################`, ledgetest.Legend{'P': "player", 'g': "guard"})
	waitFor(r, "guard", "hunting")
	seen := r.Body("player").Pos
	r.Body("player").Teleport(at(33, 1))
	waitFor(r, "guard", "searching")
	if r.Play("2"); !r.Body("guard").Pos.Sub(seen).Within(1.3) {
		t.Errorf("it searches at %v, and saw the player at %v", r.Body("guard").Pos, seen)
	}
	if mark, _ := components.Animation(called(r.World, "guard_mark")[0]); mark != "doubt" {
		t.Errorf("its mark is %s", mark)
	}
	waitFor(r, "guard", "giving_up")
	waitFor(r, "guard", "patrolling")
	if e := r.Entity("guard"); !e.Body.Pos.Sub(e.Home).Within(1.3) {
		t.Errorf("it has gone back to %v", e.Body.Pos)
	}
}

func TestAGuardHearsWhoRunsBehindItButNotWhoStands(t *testing.T) {
	for input, want := range map[string]string{"60": "patrolling", "12 right; 8": "alarmed"} {
		r := ledgetest.Draw(t, "..\n..\n..P...g............\n###################", ledgetest.Legend{'P': "player", 'g': "guard"})
		if r.Play(input); r.State("guard") != want {
			t.Errorf("after %q it is %s", input, r.State("guard"))
		}
	}
}
