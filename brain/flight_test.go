package brain_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

const dummy = "{archetype: player, components: {Life: {invincible: true}}}"

var aviary = ledgetest.Archetypes(`
bird:
  components:
    Body: {type: kinematic, size: [0.8, 0.8], mask: [terrain]}
    Flight: {apart: 1.5}
    Brain: {start: on, states: {on: {do: [{chase: 6}]}}}
bead: {extends: any_enemy, remove: [Returns], components: {Body: {size: [0.5, 0.5], sensor: true}}}
head:
  extends: any_enemy
  components:
    Body: {size: [0.5, 0.5], sensor: true}
    Parts: [{archetype: bead, count: 4, gap: 1}]
hydra:
  extends: head
  components:
    Parts: [{archetype: bead, count: 4, gap: 1, split: hydra}]
`)

// hall draws a walled room. Each thing is a letter and its column and row from the bottom left.
func hall(width, height int, things map[[2]int]byte) string {
	var rows []string
	for y := height - 1; y >= 0; y-- {
		row := []byte(strings.Repeat(".", width))
		for x := range row {
			if thing, found := things[[2]int{x, y}]; found {
				row[x] = thing
			} else if x == 0 || y == 0 || x == width-1 || y == height-1 {
				row[x] = '#'
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}

func called(w *world.World, archetype string) (all []*world.Entity) {
	for _, e := range w.Entities() {
		if e.Archetype() == archetype && components.Alive(e) {
			all = append(all, e)
		}
	}
	return all
}

func TestAMissileTurnsAtItsRateAndHits(t *testing.T) {
	tiles := hall(40, 24, map[[2]int]byte{{30, 1}: 'P', {12, 14}: 'm'})
	r := ledgetest.Draw(t, tiles, ledgetest.Legend{'P': "player", 'm': "homing_missile"})
	body, heading, turned := r.Body("homing_missile"), math.Pi, 0.0
	body.Vel.X = -7 // as if fired away from the player
	r.Until(600, 0, func() bool {
		if r.Tick() > 0 && !body.Off {
			turn := math.Abs(math.Remainder(body.Vel.Angle()-heading, 2*math.Pi)) * 180 / math.Pi
			if turn > 120*r.Dt()+1e-9 || math.Abs(body.Vel.Len()-7) > 1e-9 {
				t.Fatalf("at tick %d it turned %v degrees, at a speed of %v", r.Tick(), turn, body.Vel.Len())
			}
			heading, turned = body.Vel.Angle(), turned+turn
		}
		return body.Off
	})
	if turned < 140 || r.Count("died", "player") != 1 {
		t.Errorf("it turned %v degrees, and the player died %d times", turned, r.Count("died", "player"))
	}
}

func TestAMissileBurstsOnAWallAndFliesOnWithNoTarget(t *testing.T) {
	r := ledgetest.Draw(t, `
		....#...........
		....#........m..
		.P..#...........
		################`, ledgetest.Legend{'P': "player", 'm': "homing_missile"})
	body := r.Body("homing_missile")
	r.Play("5")
	systems.Kill(r.World, r.Entity("player"), "a test")
	r.Play("5")
	if body.Vel.X > -6 {
		t.Errorf("with the player dead, its velocity is %v", body.Vel)
	}
	r.Play("70")
	if r.Count("expired", "homing_missile") != 1 || math.Abs(body.Box().Min.X-5) > 1e-6 {
		t.Errorf("it is at %v", body.Pos)
	}
}

func TestAMissileThatIsPlacedOnTheFloorHits(t *testing.T) {
	r := ledgetest.Draw(t, hall(30, 8, map[[2]int]byte{{26, 1}: 'P', {2, 1}: 'm'}), ledgetest.Legend{'P': "player", 'm': "homing_missile"})
	r.Until(200, 0, func() bool { return r.Count("died", "player") == 1 })
}

func TestALauncherFiresAtWhomItSees(t *testing.T) {
	r := ledgetest.Draw(t, hall(20, 9, map[[2]int]byte{{3, 1}: 'P', {16, 1}: 'l'}), ledgetest.Legend{'P': "player", 'l': "launcher"})
	warns(t, r, "launcher", "fire")
	r.Until(150, 0, func() bool { return r.Count("died", "player") == 1 })
}

func TestAFlockFromOneSpotKeepsApart(t *testing.T) {
	r := ledgetest.Draw(t, hall(60, 30, map[[2]int]byte{{50, 1}: 'P'}), ledgetest.Legend{'P': dummy}, aviary)
	for range 12 {
		r.Spawn("bird", physics.Vec{X: 8, Y: 20})
	}
	for _, ticks := range []string{"100", "500"} { // on the way, and round the player
		r.Play(ticks)
		birds := called(r.World, "bird")
		for i, a := range birds {
			for _, b := range birds[:i] {
				if gap := a.Body.Pos.Sub(b.Body.Pos).Len(); gap < 0.8 {
					t.Fatalf("at tick %d two are %v apart", r.Tick(), gap)
				}
			}
		}
	}
	for _, e := range called(r.World, "bird") {
		if !e.Body.Pos.Sub(r.Body("player").Pos).Within(5) {
			t.Errorf("one is at %v", e.Body.Pos)
		}
	}
}

func BenchmarkFlock(b *testing.B) {
	for _, count := range []int{100, 1000, 10000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			side := int(math.Sqrt(float64(count))) + 1
			r := ledgetest.Draw(b, hall(2*side+4, 2*side+6, map[[2]int]byte{{side, 1}: 'P'}), ledgetest.Legend{'P': dummy}, aviary)
			for i := range count {
				if r.Spawn("bird", physics.Vec{X: float64(2 + 2*(i%side)), Y: float64(4 + 2*(i/side))}); i%100 == 99 {
					r.World.Step(0)
				}
			}
			r.Play("100")
			if got := len(called(r.World, "bird")); got != count {
				b.Fatalf("there are %d", got)
			}
			engine.World.Observe(r.World, nil)
			for b.Loop() {
				r.World.Step(0)
			}
		})
	}
}

func snake(t *testing.T, archetype string) *ledgetest.Room {
	tiles := hall(60, 30, map[[2]int]byte{{58, 1}: 'P', {10, 10}: 'h'})
	return ledgetest.Draw(t, tiles, ledgetest.Legend{'P': dummy, 'h': archetype}, aviary)
}

// glide moves a head for some ticks, a tenth of a tile in each.
func glide(r *ledgetest.Room, head *world.Entity, x, y float64, ticks int) {
	head.Body.Vel = physics.Vec{X: x, Y: y}.Scale(0.1 / r.Dt())
	r.Play(fmt.Sprint(ticks))
	head.Body.Vel = physics.Vec{}
}

func wantBeads(t *testing.T, r *ledgetest.Room, want ...physics.Vec) {
	t.Helper()
	beads := called(r.World, "bead")
	if len(beads) != len(want) {
		t.Fatalf("there are %d segments, want %d", len(beads), len(want))
	}
	for i, e := range beads {
		if !e.Body.Pos.Sub(want[i]).Within(1e-6) {
			t.Errorf("at tick %d segment %d is at %v, want %v", r.Tick(), i, e.Body.Pos, want[i])
		}
	}
}

func at(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }

func TestSegmentsFollowTheVeryTrack(t *testing.T) {
	r := snake(t, "head")
	head := r.Entity("head")
	wantBeads(t, r, at(9.5, 10), at(8.5, 10), at(7.5, 10), at(6.5, 10))
	glide(r, head, 1, 0, 200)
	glide(r, head, 0, 1, 25)
	r.Play("30")
	wantBeads(t, r, at(30.5, 11.5), at(30.5, 10.5), at(30, 10), at(29, 10))
	saved, hash := r.Snapshot(), r.Hash()
	glide(r, head, 0, -1, 15)
	wantBeads(t, r, at(30.5, 12), at(30.5, 12), at(30.5, 11), at(30.5, 10))
	r.Restore(saved)
	if r.Hash() != hash {
		t.Error("a restore gave another hash")
	}
	head = r.Entity("head")
	head.Body.Teleport(at(5, 25))
	head.Body.Vel = at(0.1/r.Dt(), 0)
	r.Watch("25", func() {
		for _, e := range called(r.World, "bead") {
			if !e.Body.Pos.Sub(e.Body.Prev).Within(0.11) {
				t.Fatalf("a segment swept from %v to %v", e.Body.Prev, e.Body.Pos)
			}
		}
	})
	wantBeads(t, r, at(6.5, 25), at(5.5, 25), at(30.5, 12), at(30.5, 11))
}

func TestSegmentsCloseUpAndGoWithTheirHead(t *testing.T) {
	r := snake(t, "head")
	r.Play("1")
	systems.Hurt(r.World, called(r.World, "bead")[1], 1, "a test")
	r.Play("20")
	wantBeads(t, r, at(9.5, 10), at(8.5, 10), at(7.5, 10))
	systems.Hurt(r.World, r.Entity("head"), 1, "a test")
	r.Play("1")
	wantBeads(t, r)
}

func TestSegmentsSplit(t *testing.T) {
	r := snake(t, "hydra")
	r.Play("1")
	systems.Hurt(r.World, called(r.World, "bead")[1], 1, "a test")
	r.Play("20")
	heads := called(r.World, "hydra")
	if len(heads) != 2 || heads[1].Body.Pos != at(7.5, 10) {
		t.Fatalf("there are %d heads", len(heads))
	}
	glide(r, heads[1], 0, 1, 5)
	wantBeads(t, r, at(9.5, 10), at(7, 10))
	systems.Hurt(r.World, heads[0], 1, "a test")
	r.Play("20")
	if wantBeads(t, r, at(7, 10)); len(called(r.World, "hydra")) != 2 {
		t.Error("the segment behind a lost head doesn't lead")
	}
}

func TestASegmentHurts(t *testing.T) {
	r := ledgetest.Draw(t, `
		..........
		..P..h....
		##########`, ledgetest.Legend{'P': "player", 'h': "head"}, aviary)
	r.Play("2")
	if r.Count("died", "player") != 1 {
		t.Error("the player lives")
	}
}
