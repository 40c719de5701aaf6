package flight_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/flight"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

var kinds = ledgetest.Archetypes(`
moth: {components: {Body: {type: kinematic, size: [0.8, 0.8], mask: [terrain]}}}
slab: {components: {Body: {type: static, solid: true, layer: terrain}}}
`)

// sky starts an empty level with a moth and some slabs, which tests then move.
func sky(t testing.TB, width, height, slabs int) *ledgetest.Room {
	tiles := strings.Repeat(".\n", height-1) + "Pm" + strings.Repeat("s", slabs) + strings.Repeat(".", width-2-slabs)
	return ledgetest.Draw(t, tiles, ledgetest.Legend{'P': "player", 'm': "moth", 's': "slab"}, kinds)
}

func point(p physics.Vec) physics.Box { return physics.Box{Min: p, Max: p} }

func slabsOf(w *world.World) []*world.Entity {
	return slices.DeleteFunc(slices.Clone(w.Entities()), func(e *world.Entity) bool { return e.Archetype() != "slab" })
}

func fits(w *world.World, middle, size physics.Vec) bool {
	box := physics.Box{Min: middle.Sub(size.Scale(0.5)), Max: middle.Add(size.Scale(0.5))}
	return w.Grid().IsOpen(box) && box.Min.Y > -1e-6 && box.Max.Y < float64(w.Grid().Height())+1e-6 &&
		!slices.ContainsFunc(w.Entities()[2:], func(e *world.Entity) bool { return e.Body.Box().Grown(-1e-6).Overlaps(box) })
}

// reachable floods the level by eighths of a tile.
func reachable(w *world.World, from, to, size physics.Vec) bool {
	seen := map[physics.Vec]bool{from: true}
	for queue := []physics.Vec{from}; len(queue) > 0 && !seen[to]; queue = queue[1:] {
		for _, step := range []physics.Vec{{X: 0.125}, {X: -0.125}, {Y: 0.125}, {Y: -0.125}} {
			if next := queue[0].Add(step); !seen[next] && fits(w, next, size) {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen[to]
}

func scatter(w *world.World, random *rand.Rand, count int, plain bool) {
	for range count {
		tile := physics.Solid
		if !plain && random.IntN(2) == 0 {
			tile = physics.Tile(random.IntN(int(physics.CeilingSpikes)))
		}
		w.Grid().Set(random.IntN(w.Grid().Width()), random.IntN(w.Grid().Height()), tile)
	}
}

func somewhere(w *world.World, random *rand.Rand) physics.Vec {
	return physics.Vec{X: float64(random.IntN(8*w.Grid().Width())) / 8, Y: float64(random.IntN(8*w.Grid().Height())) / 8}
}

func TestRoutesFitAndAreFoundWhereverThereIsRoom(t *testing.T) {
	r := sky(t, 14, 10, 3)
	start, tried, missed := r.Snapshot(), 0, 0
	for seed := range uint64(300) {
		r.Restore(start)
		random, moth, plain := rand.New(rand.NewPCG(seed, 0)), r.Entity("moth"), seed%2 == 0
		size := physics.Vec{X: []float64{0.5, 0.75, 1, 1.25, 2}[random.IntN(5)], Y: []float64{0.5, 0.75, 1, 1.25}[random.IntN(4)]}
		scatter(r.World, random, int(40/(size.X+size.Y)), plain)
		for _, e := range slabsOf(r.World) {
			if e.Body.Teleport(somewhere(r.World, random)); plain {
				e.Body.Teleport(physics.Vec{Y: -5})
			}
		}
		from, to := somewhere(r.World, random), somewhere(r.World, random)
		for !fits(r.World, from, size) || !fits(r.World, to, size) {
			from, to = somewhere(r.World, random), somewhere(r.World, random)
		}
		moth.Body.Size = size
		moth.Body.Teleport(from.Sub(physics.Vec{Y: size.Y / 2}))
		route, found := flight.Route(r.World, moth, point(to))
		for i := 1; i < len(route) && (found || len(route) > 2); i++ {
			for n := range 65 {
				if at := route[i-1].Add(route[i].Sub(route[i-1]).Scale(float64(n) / 64)); !fits(r.World, at, size) {
					t.Fatalf("seed %d: a body of %v doesn't fit at %v, on %v", seed, size, at, route)
				}
			}
		}
		if len(route) > 40 {
			t.Fatalf("seed %d: the route goes round and round: %v", seed, route[:40])
		}
		if !found && reachable(r.World, from, to, size) {
			if missed++; plain {
				t.Errorf("seed %d: no way for %v from %v to %v", seed, size, from, to)
			}
			t.Log(seed, size, from, to, route)
		}
		tried++
	}
	if missed > 0 {
		t.Errorf("it missed %d ways in %d", missed, tried)
	}
}

func TestARouteIsTheSameWhateverIsCached(t *testing.T) {
	warm, random := sky(t, 70, 40, 6), rand.New(rand.NewPCG(1, 2))
	scatter(warm.World, random, 1100, false)
	saved, ways := warm.Snapshot(), 0
	target := point(somewhere(warm.World, random))
	for round := range 150 {
		switch slab := slabsOf(warm.World)[random.IntN(6)].Body; random.IntN(6) {
		case 0:
			scatter(warm.World, random, 3, false)
		case 1:
			slab.Teleport(somewhere(warm.World, random))
		case 2:
			slab.SetTangible(!slab.Tangible())
		case 3:
			warm.Restore(saved)
		case 4:
			target = point(somewhere(warm.World, random))
		}
		warm.Body("moth").Teleport(somewhere(warm.World, random))
		cold := engine.World.Fork(warm.World)
		want, found := flight.Route(cold, cold.Find(warm.Entity("moth").ID), target)
		if got, same := flight.Route(warm.World, warm.Entity("moth"), target); !slices.Equal(got, want) || same != found {
			t.Fatalf("round %d: warm it is %v, and cold %v", round, got, want)
		}
		if found {
			ways++
		}
	}
	if ways < 10 || ways > 140 {
		t.Errorf("%d of the targets could be reached", ways)
	}
}

// walled starts a level in which the moth is at one end, and the far corner is behind walls that it must wind through.
func walled(t testing.TB, width, height int, sealed bool) (*world.World, *world.Entity, physics.Box) {
	rows := make([]string, height)
	for y := range rows {
		row := []byte(strings.Repeat(".", width))
		for x := 10; x < width-3; x += 10 {
			if y != x/10%2*(height-1) {
				row[x] = '#'
			}
		}
		if sealed {
			row[width-3] = '#'
		}
		rows[y] = string(row)
	}
	rows[height-1] = "Pm" + rows[height-1][2:]
	r := ledgetest.Draw(t, strings.Join(rows, "\n"), ledgetest.Legend{'P': "player", 'm': "moth"}, kinds)
	return r.World, r.Entity("moth"), point(physics.Vec{X: float64(width) - 1, Y: 5})
}

func TestWithNoWayItGoesAsNearAsItCan(t *testing.T) {
	w, moth, target := walled(t, 40, 12, true)
	route, found := flight.Route(w, moth, target)
	if end := route[len(route)-1]; found || !end.Sub(physics.Vec{X: 36.5, Y: 5}).Within(0.51) {
		t.Errorf("found is %v, on %v", found, route)
	}
}

func TestInAHugeLevelItHeadsForWhatIsTooFarToPlanFor(t *testing.T) {
	w, moth, target := walled(t, 1500, 700, false)
	flight.Survey(w)
	if leg := flight.Toward(w, moth, moth.Body.Centre(), target); !leg.NoWay || leg.To.X < 9 {
		t.Errorf("the leg is %+v", leg)
	}
}

// BenchmarkFirstTick is the most that a tick can cost: nothing is cached, and the whole level is searched.
func BenchmarkFirstTick(b *testing.B) {
	for _, sealed := range []bool{false, true} {
		b.Run(fmt.Sprint("sealed=", sealed), func(b *testing.B) {
			w, moth, target := walled(b, 260, 67, sealed)
			for b.Loop() {
				b.StopTimer()
				cold := engine.World.Fork(w)
				b.StartTimer()
				flight.Survey(cold)
				flight.Toward(cold, moth, moth.Body.Centre(), target)
			}
		})
	}
}
