package routes_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tests/bench"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

const chasing = "{Brain: {start: go, states: {go: {do: [{chase: 6}]}}}}"

// crowd starts a level of 160 by 24 tiles with no pit, and n hunters all over it.
func crowd(t testing.TB, n int, changes string) *world.World {
	var text strings.Builder
	text.WriteString("tiles: |\n")
	for y := 23; y >= 0; y-- {
		row := map[int]string{0: "################", 1: "......##........", 2: "......##........", 5: "#####......===..",
			9: "......#####.....", 13: "..====......###.", 17: ".......###......"}[y]
		fmt.Fprintf(&text, "  %s\n", strings.Repeat(row+strings.Repeat(".", 16-len(row)), 10))
	}
	text.WriteString("entities:\n  - {archetype: quarry, at: [82, 1]}\n")
	for i := range n {
		at := [...]physics.Vec{{X: 1, Y: 1}, {X: 10, Y: 1}, {X: 1, Y: 6}, {X: 7, Y: 10}, {X: 2.5, Y: 14}}[i/10%5]
		fmt.Fprintf(&text, "  - {archetype: hunter, at: [%v, %v], components: %s}\n",
			at.X+float64(i%10*16)+float64(i*7%31)/10, at.Y, changes)
	}
	w, err := parse(t, text.String()).Start(ledge.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// dodge runs to and fro, and jumps.
func dodge(tick int) world.Input {
	return [...]world.Input{world.Right, world.Left}[tick/250%2] | [...]world.Input{world.Jump, 0}[tick/25%2]
}

// tenSeconds runs a world from its start, so that growing the graph counts. After the first round its trials are cached.
func tenSeconds(w *world.World) bench.Rival {
	start := w.Snapshot()
	return bench.Rival{Times: 1, Run: func() {
		for w.Restore(start); w.Tick() < 500; {
			w.Step(dodge(w.Tick()))
		}
	}}
}

func uncached(r bench.Rival) bench.Rival {
	return bench.Rival{Times: 1, Run: func() {
		routes.Forget()
		r.Run()
	}}
}

func BenchmarkHuntersAgainstChasers(b *testing.B) {
	ns := bench.Race(b, tenSeconds(crowd(b, 1000, "{}")), tenSeconds(crowd(b, 1000, chasing)))
	b.ReportMetric(ns[0]/500e3, "µs/tick")
	b.ReportMetric(ns[0]/ns[1], "×chase")
}

// BenchmarkHuntersWithNothingCached is the same, but pays for every trial in each round.
func BenchmarkHuntersWithNothingCached(b *testing.B) {
	ns := bench.Race(b, uncached(tenSeconds(crowd(b, 1000, "{}"))), tenSeconds(crowd(b, 1000, chasing)))
	b.ReportMetric(ns[0]/ns[1], "×chase")
}

// BenchmarkTenTimesTheHunters has chasers beside them, as a crowd that outgrows the processor's cache slows both.
func BenchmarkTenTimesTheHunters(b *testing.B) {
	many, few := tenSeconds(crowd(b, 10000, "{}")), tenSeconds(crowd(b, 1000, "{}"))
	ns := bench.Race(b, uncached(many), many, uncached(few), few, tenSeconds(crowd(b, 10000, chasing)), tenSeconds(crowd(b, 1000, chasing)))
	b.ReportMetric(ns[0]/ns[2], "×1000-uncached")
	b.ReportMetric(ns[1]/ns[3], "×1000")
	b.ReportMetric(ns[4]/ns[5], "×1000-chasers")
}

// BenchmarkWorstTick upsets each built-in level, with nothing cached. It times all brains and the graphs' growth. Each tick counts at
// its quickest of the rounds, which leaves out what else the machine did.
func BenchmarkWorstTick(b *testing.B) {
	const ticks = 130
	quickest, travelled := map[string][]time.Duration{}, false
	for b.Loop() {
		all, err := ledge.Load(ledge.Config{}) // anew, as the cache goes by the level
		if err != nil {
			b.Fatal(err)
		}
		for _, name := range all.LevelNames() {
			level, err := all.Level(name)
			if err != nil {
				b.Fatal(err)
			}
			w, _ := level.Start(ledge.Options{})
			if quickest[name] == nil {
				quickest[name] = slices.Repeat([]time.Duration{time.Hour}, ticks)
			}
			var began time.Duration
			engine.World.Observe(w, func(system string) {
				switch system {
				case "talk":
					began = slow.Spent()
				case "routes":
					quickest[name][w.Tick()-1] = min(quickest[name][w.Tick()-1], slow.Spent()-began)
				}
			})
			for first := w.Level().Room; w.Tick() < ticks; w.Step(dodge(w.Tick())) {
				upset(w)
				travelled = travelled || w.Level().Room != first
			}
		}
	}
	if !travelled {
		b.Fatal("no level changed its room")
	}
	var worst time.Duration
	for name, times := range quickest {
		if most := slices.Max(times); most > worst && most < time.Hour {
			worst = most
			b.Logf("%s: %v at tick %d", name, most, slices.Index(times, most)+1)
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "ms/worst")
}

// upset brings in several kinds of hunter and flyer at once, and later edits a tile, opens a door and changes the room.
func upset(w *world.World) {
	player, _ := components.FirstPlayer(w)
	if player == nil {
		return
	}
	switch at := player.Home; w.Tick() {
	case 0, 101:
		components.Life.Get(player).Invincible = true
		components.Motor.Get(w.Spawn("hunter", at)).JumpHeight = 4
		for _, kind := range []string{"hunter", "companion", "guard"} {
			w.Spawn(kind, at)
		}
		for i, kind := range []string{"hornet", "hornet", "worm", "homing_missile"} {
			w.Spawn(kind, at.Add(physics.Vec{X: float64(10 + 10*i), Y: 3}))
		}
		w.Spawn("door", at.Add(physics.Vec{X: 6}))
	case 50:
		w.Grid().Set(int(at.X)+3, int(at.Y)+3, physics.Solid)
	case 75:
		world.Variable("main").Set(w, 1)
	case 100:
		for _, room := range rooms.All(w.Level()) {
			if room.Room != w.Level().Room && rooms.Go(w, room.Room, "") == nil {
				break
			}
		}
	}
}

// BenchmarkWorstTickWithNoWay has a body try to get out of each of the campaign's largest levels, until its search has ended.
func BenchmarkWorstTickWithNoWay(b *testing.B) {
	const ticks, largest = 2500, 3
	var levels []*ledge.Level
	area := map[*ledge.Level]int{}
	for _, name := range library().LevelNames() {
		if strings.HasPrefix(name, "ledge/") {
			level, _ := library().Level(name) // it is listed
			w, _ := level.Start(ledge.Options{})
			levels, area[level] = append(levels, level), w.Grid().Width()*w.Grid().Height()
		}
	}
	slices.SortStableFunc(levels, func(a, b *ledge.Level) int { return area[b] - area[a] })
	quickest := slices.Repeat([]time.Duration{time.Hour}, largest*ticks)
	for b.Loop() {
		for i, level := range levels[:largest] {
			routes.Forget()
			w, _ := level.Start(ledge.Options{})
			player, _ := components.FirstPlayer(w)
			components.Life.Get(player).Invincible = true
			e, searched := w.Spawn("stray", player.Home), false
			var began time.Duration
			engine.World.Observe(w, func(system string) {
				switch tick := i*ticks + w.Tick() - 1; system {
				case "talk":
					began = slow.Spent()
					routes.Go(w, e, routes.Goal{At: physics.Vec{X: float64(w.Grid().Width()), Y: 1000}})
				case "routes":
					quickest[tick] = min(quickest[tick], slow.Spent()-began)
				}
			})
			for ; w.Tick() < ticks && (!searched || !routes.GivenUp(w)); w.Step(0) {
				searched = searched || routes.Searched(w) > 0
			}
			if !searched {
				b.Fatalf("there was no search in %s", w.Level().Name)
			}
		}
	}
	worst := slices.Max(slices.DeleteFunc(quickest, func(d time.Duration) bool { return d == time.Hour }))
	b.ReportMetric(worst.Seconds()*1000, "ms/worst")
}

func TestALevelWithNoHunterNeverRunsTheSystem(t *testing.T) {
	for hunters, want := range []bool{false, true} {
		level, ran := crowd(t, hunters, "{}"), false
		all := slices.Clone(engine.World.Systems(level))
		all[slices.IndexFunc(all, func(s world.System) bool { return s.Name == "routes" })].Run = func(*world.World) { ran = true }
		w := engine.World.New(level.Level(), all, level.TPS(), 0, nil)
		for range 10 {
			w.Step(0)
		}
		if ran != want {
			t.Errorf("with %d hunters, whether it ran is %v", hunters, ran)
		}
	}
}
