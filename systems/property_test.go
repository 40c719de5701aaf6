package systems_test

import (
	"fmt"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

var library = sync.OnceValue(func() *content.Library {
	reg, _ := registry.New(ledge.Builtin()) // every other test fails if this does
	l, _ := content.Load(reg, content.Options{})
	return l
})

const roomWidth, roomHeight = 36, 24

// trial is a random room, with a tick rate and the seed of an input.
type trial struct {
	text  string
	level *content.Level
	tps   int
	seed  uint64
}

func (tr trial) GoString() string {
	return fmt.Sprintf("tps %d, seed %d\n%s", tr.tps, tr.seed, tr.text)
}

// trials makes rooms with every kind of terrain, and some of the archetypes in kinds.
func trials(kinds ...string) *rapid.Generator[trial] {
	return rapid.Custom(func(t *rapid.T) trial {
		number := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
		rects := []rect{solid(0, 0, roomWidth-number(0, 4), 1)}
		for range number(3, 16) {
			x, y, tile := number(0, roomWidth-1), number(1, roomHeight-8), rapid.SampledFrom([]byte(`###==H^/\`)).Draw(t, "tile")
			for i := range min(number(1, 6), roomWidth-x) {
				switch tile {
				case '/':
					rects = append(rects, rect{x + i, y + i, x + i + 1, y + i + 1, tile}, solid(x+i, y+i-1, x+i+1, y+i))
				case '\\':
					rects = append(rects, rect{x + i, max(y-i, 1), x + i + 1, max(y-i, 1) + 1, tile})
				case 'H':
					rects = append(rects, rect{x, y + i, x + 1, y + i + 1, tile})
				default:
					rects = append(rects, rect{x + i, y, x + i + 1, y + 1, tile})
				}
			}
		}
		speed := rapid.SampledFrom([]int{9, 9, 30, 200}).Draw(t, "speed")
		style := rapid.SampledFrom([]string{"hero", "player", "player_classic", "player_acrobat", "player_dasher"}).Draw(t, "style")
		entities := []string{at(style, float64(number(2, 30)), roomHeight+1, fmt.Sprintf("Motor: {speed: %d, max_fall_speed: %d}", speed, max(speed, 32)))}
		// Each has a cell of its own, so that none starts inside another.
		for _, cell := range rapid.SliceOfNDistinct(rapid.IntRange(0, 27), 0, 9, rapid.ID).Draw(t, "cells") {
			kind, changes := rapid.SampledFrom(kinds).Draw(t, "kind"), ""
			switch kind {
			case "platform", "platform_thin":
				changes = fmt.Sprintf("Path: {points: [[%d, %d]], speed: %d}", number(-12, 12), number(-8, 8), number(1, speed))
			case "walker":
				changes = fmt.Sprintf("Patrol: {speed: %d}, Gravity: ", number(1, speed))
			}
			entities = append(entities, at(kind, float64(cell%7*5+3), float64(cell/7*5+1), changes))
		}
		tr := trial{text: levelText(field(roomWidth, roomHeight, rects...), entities...)}
		level, problems := library().ParseLevel("room", []byte(tr.text))
		if level == nil {
			t.Fatal(problems)
		}
		tr.level, tr.tps, tr.seed = level, rapid.SampledFrom([]int{30, 50, 50, 60, 144, 240}).Draw(t, "tps"), uint64(number(0, 1000))
		return tr
	})
}

var everything = []string{
	"block", "block", "block", "platform", "platform", "platform_thin", "walker", "walker", "crate", "spring", "gem",
	"crusher", "checkpoint", "charger", "cannon", "flyer", "boss",
}

func TestNothingEndsInATileOrNaNAndRestoresAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := trials(everything...).Draw(t, "trial")
		if err := soak.Run(tr.level, tr.tps, 10*tr.tps, tr.seed, true); err != nil {
			t.Fatal(err)
		}
	})
}

func TestTwoRunsAtOnceGiveOneHash(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := trials(everything...).Draw(t, "trial")
		var hashes [2]uint64
		var group sync.WaitGroup
		for i := range hashes {
			group.Go(func() {
				w, monkey := tr.level.NewWorld(tr.tps, tr.seed), soak.NewMonkey(tr.seed)
				for range 300 {
					w.Step(monkey.Next())
				}
				hashes[i] = w.Hash()
			})
		}
		if group.Wait(); hashes[0] != hashes[1] {
			t.Fatalf("the hashes are %x", hashes)
		}
	})
}

func previous(b *physics.Body) physics.Box { return b.Box().Moved(b.Prev.Sub(b.Pos)) }

func TestNoDynamicBodyEntersASolidOne(t *testing.T) {
	const rounding = 1e-5
	rapid.Check(t, func(t *rapid.T) {
		tr := trials("block", "block", "platform", "crate", "spring").Draw(t, "trial")
		w, monkey := tr.level.NewWorld(tr.tps, 0), soak.NewMonkey(tr.seed)
		// What starts inside something else, as after a respawn, has only to be able to leave.
		excused := map[world.ID]bool{}
		for range 8 * tr.tps {
			w.Step(monkey.Next())
			for _, a := range w.Entities() {
				for _, b := range w.Entities() {
					if a == b || a.Body.Type != physics.Dynamic || !b.Body.Solid || !components.Alive(a) || !components.Alive(b) {
						continue
					}
					excused[a.ID] = excused[a.ID] || previous(a.Body).Grown(-rounding).Overlaps(previous(b.Body)) || w.Grid().Buries(previous(a.Body))
					if !excused[a.ID] && !excused[b.ID] && a.Body.Box().Grown(-rounding).Overlaps(b.Body.Box()) {
						t.Fatalf("tick %d: %s went from %v to %v, into %s, which went from %v to %v",
							w.Tick(), a.Name(), a.Body.Prev, a.Body.Pos, b.Name(), b.Body.Prev, b.Body.Pos)
					}
				}
			}
		}
	})
}

func TestNothingTunnelsThroughAWallOneTileThick(t *testing.T) {
	cage := field(30, 20, solid(8, 4, 22, 5), solid(8, 14, 22, 15), solid(8, 4, 9, 15), solid(21, 4, 22, 15), rect{20, 5, 21, 6, '/'}, rect{9, 5, 10, 6, '\\'})
	inner := physics.Box{Min: physics.Vec{X: 9, Y: 5}, Max: physics.Vec{X: 21, Y: 14}}
	rapid.Check(t, func(t *rapid.T) {
		speed, tps := rapid.IntRange(9, 200).Draw(t, "speed"), rapid.IntRange(30, 240).Draw(t, "tps")
		level, problems := library().ParseLevel("cage", []byte(levelText(cage, at("block", 17, 5), at("hero", 13, 5,
			fmt.Sprintf("Motor: {speed: %d, max_fall_speed: %[1]d, jump_height: %d}, Dash: {speed: %[1]d, aim: true}, Slam: {speed: %[1]d}", speed, speed/5)))))
		if level == nil {
			t.Fatal(problems)
		}
		w, monkey := level.NewWorld(tps, 0), soak.NewMonkey(rapid.Uint64().Draw(t, "seed"))
		for range 600 {
			w.Step(monkey.Next())
			for _, e := range w.Entities() {
				if inner.Grown(1e-6).Union(e.Body.Box()) != inner.Grown(1e-6) {
					t.Fatalf("tick %d: %s is at %v", w.Tick(), e.Name(), e.Body.Pos)
				}
			}
		}
	})
}

func TestEverythingComesToRestAndThePlayerIsNeverStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr := trials("block", "block", "crate").Draw(t, "trial")
		w, monkey := tr.level.NewWorld(tr.tps, 0), soak.NewMonkey(tr.seed)
		for range 4 * tr.tps {
			w.Step(monkey.Next())
		}
		player, stats := components.Player.First(w)
		for range 8 * tr.tps {
			w.Step(0)
		}
		for deaths, end := stats.Deaths, w.Tick()+tr.tps/2; w.Tick() < end; {
			w.Step(0)
			if !components.Alive(player) || !player.Body.Grounded || stats.Deaths > deaths || w.Grid().Buries(player.Body.Box()) {
				return // it is on a ladder, or starts over spikes or the pit
			}
			for _, e := range w.Entities() {
				if e.Body.Pos != e.Body.Prev && components.Life.Get(player).HurtAt < w.Tick()-6*tr.tps && stats.Deaths == 0 {
					t.Fatalf("tick %d: %s jitters from %v to %v", w.Tick(), e.Name(), e.Body.Prev, e.Body.Pos)
				}
			}
		}
		rest, start := player.Body.Pos, w.Snapshot()
		for _, held := range []world.Input{world.Left, world.Right, world.Jump} {
			w.Restore(start)
			if w.Step(held); w.Find(player.ID).Body.Pos != rest {
				return
			}
		}
		t.Fatalf("the player is stuck at %v", rest)
	})
}
