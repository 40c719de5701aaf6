package solve_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

// hall is a level with a floor at y = 1 and a roof over a height, and some entities.
func hall(width, height int, entities ...string) string {
	wall := "  " + strings.Repeat("#", width) + "\n"
	return "tiles: |\n" + wall + strings.Repeat("  "+strings.Repeat(".", width)+"\n", height) + wall + listed(entities...)
}

func listed(entities ...string) string {
	return "entities:\n  - {archetype: " + strings.Join(entities, "}\n  - {archetype: ") + "}\n"
}

// drawn is a level with some rows, each after two tabs, and some entities.
func drawn(rows string, entities ...string) string {
	return "tiles: |" + strings.ReplaceAll(rows, "\t\t", "  ") + "\n" + listed(entities...)
}

// loadFiles returns the level "start" of a plugin's content.
func loadFiles(t testing.TB, files map[string]string, plugins ...ledge.Plugin) *content.Level {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	library, problems := content.Load(contenttest.Registry(t, append(plugins, ledge.Plugin{Name: "test", Content: fsys})...),
		content.Options{})
	contenttest.Must(t, problems.Err())
	level, problems := library.Level("start")
	contenttest.Must(t, problems.Err())
	return level
}

func loadText(t testing.TB, text string, plugins ...ledge.Plugin) *content.Level {
	t.Helper()
	return loadFiles(t, map[string]string{"levels/start.yaml": text}, plugins...)
}

func solves(t *testing.T, level *content.Level, states int, o solve.Options) solve.Result {
	t.Helper()
	result := search(t, level, states, o)
	t.Logf("%d states, %d ticks", result.States, len(result.Inputs))
	if !result.Found {
		t.Fatalf("found no way to %s", result.Target)
	}
	return result
}

const (
	gate      = "solid, name: gate, size: [1, 3], "
	tallDoor  = "door, size: [1, 8], "
	swingRows = `
		##########################################
		..........................................
		..........................................
		..........................................
		..........................................
		..........................................
		..........................................
		..........................................
		..........................................
		..........................................
		..........................................
		..........................................
		##########....................############
		##########....................############
		##########....................############`
	diveRows = `
		##############################
		..........##########..........
		..........##########..........
		..........##########..........
		######....##########....######
		######....##########....######
		######....##########....######
		######....##########....######
		######..................######
		######..................######
		######..................######
		##############################`
)

func TestItCountsWhateverChangesAsProgress(t *testing.T) {
	slow.Test(t)
	walkers := []string{"walker, at: [50, 1]", "walker, at: [70, 1]", "gem, at: [40, 5]", "gem, at: [60, 2]", "crate, at: [85, 1]"}
	for _, c := range []struct {
		name, level, needs string
		states             int
	}{
		{"a slowly rising door", hall(40, 3, "hero, at: [2, 1]", "goal, at: [37, 1]",
			"platform, at: [20, 1], size: [1, 3], components: {Body: {one_way: false}, Path: {points: [[0, 30]], speed: 0.25}}"), "",
			40_000},
		{"a door that takes ten seconds", hall(40, 3, "hero, at: [2, 1]", "goal, at: [37, 1]",
			gate+"at: [20, 1], components: {Rules: [{when: {after: 10}, do: [despawn]}]}"), "", 40_000},
		{"a door that opens ten seconds after its far switch", hall(90, 3, "hero, at: [40, 1]", "goal, at: [87, 1]", "switch, at: [3, 1]",
			gate+"at: [80, 1], components: {Brain: {start: a, states: {a: {next: [{when: {variable: main}, to: b}]}, "+
				"b: {next: [{when: {after: 10}, to: c}]}, c: {enter: [despawn]}}}}"), "switch", 80_000},
		{"a key far behind the start", hall(160, 8, append(walkers, "hero, at: [130, 1]", "goal, at: [157, 1]", "key, at: [3, 1]",
			"locked_door, size: [1, 8], at: [150, 1]")...), "key", 80_000},
		{"a block pushed onto a plate", hall(70, 8, "hero, at: [30, 1]", "goal, at: [67, 1]", "block, at: [22, 1]",
			"plate, at: [10, 1]", tallDoor+"at: [55, 1]"), "block", 100_000},
		{"a door on a timer", hall(70, 8, "hero, at: [40, 1]", "goal, at: [67, 1]", "timer_switch, at: [15, 1], with: {seconds: 4.5}",
			tallDoor+"at: [55, 1]"), "timer_switch", 80_000},
		{"a key that is for the far door", hall(80, 3, "hero, at: [40, 1]", "key, at: [42, 1]", "locked_door, at: [48, 1]",
			"locked_door, at: [20, 1]",
			"key, at: [5, 1]", "key, at: [8, 1]", "locked_door, at: [60, 1]", "goal, at: [77, 1]"), "key", 150_000},
		{"a teleporter", hall(80, 8, "hero, at: [30, 1]", "goal, at: [42, 1]", "solid, size: [2, 8], at: [38, 1]",
			"teleporter, at: [3, 1]", "teleporter, at: [76, 1]"), "teleporter", 60_000},
		{"a villager's last answer", hall(50, 3, "hero, at: [20, 1]", "goal, at: [47, 1]", "door, at: [40, 1]",
			"solid, name: sage, at: [6, 1], components: {Body: {solid: false, sensor: true, layer: prop}, "+
				"Rules: [{when: {all: [{touching: player}, {pressed: {action: use, who: other}}]}, "+
				"do: [{say: {pages: [a, b, c], choices: [x, y, {text: z, do: [{set: main}]}]}}]}]}"), "", 100_000},
		{"a villager", hall(50, 3, "hero, at: [20, 1]", "goal, at: [47, 1]", "door, at: [40, 1]",
			"villager, at: [6, 1], with: {channel: main}"), "villager", 100_000},
		{"fire at what can't be stomped", hall(60, 2, "hero, at: [20, 1]", "goal, at: [57, 1]", "ember, at: [3, 1]",
			"walker, at: [40, 1], size: [1, 2], components: {Body: {solid: true}, Patrol: {speed: 0}}"), "", 100_000},
		{"a swing on a rope", drawn(swingRows, "player, at: [2, 3]", "goal, at: [38, 3]", "rope, size: [0.5, 9], at: [19, 5]"),
			"rope", 150_000},
		{"a dive under a wall", drawn(diveRows, "player, at: [2, 8]", "goal, at: [28, 8]", "water, size: [18, 7], at: [15, 1]"), "",
			60_000},
	} {
		t.Run(c.name, func(t *testing.T) {
			level := loadText(t, c.level)
			solves(t, level, c.states, solve.Options{})
			if c.needs == "" {
				return
			}
			less, err := level.Without(c.needs)
			contenttest.Must(t, err)
			if search(t, less, 3000, solve.Options{}).Found {
				t.Errorf("the level doesn't need %s", c.needs)
			}
		})
	}
}

// dial is a plugin's component that no one sees: it counts the player's visits, and has a clock that means nothing.
type dial struct {
	Visits, Clock int
	inside        bool
}

var (
	dials   = world.NewComponent[dial]("Dial", "Counts visits.")
	charges = world.NewResource[struct{ Charge, Tide float64 }]("Charge")
)

func hiddenState(opens func(w *world.World, d *dial) bool) ledge.Plugin {
	run := func(w *world.World) {
		player, _ := components.FirstPlayer(w)
		charges.Get(w).Tide += w.Dt()
		dials.Each(w, func(e *world.Entity, d *dial) {
			inside := e.Body.Box().Overlaps(player.Body.Box())
			if inside && !d.inside {
				d.Visits++
			}
			if inside {
				charges.Get(w).Charge += w.Dt()
			}
			d.inside, d.Clock = inside, d.Clock+1
			// Nothing shows until the player is back at the gate.
			if gate := w.Named("gate"); gate != nil && opens(w, d) && gate.Body.Pos.Sub(player.Body.Pos).Within(3) {
				w.Despawn(gate)
			}
		})
	}
	return ledge.Plugin{Name: "hidden", Components: []world.AnyComponent{dials}, Systems: []world.System{{Name: "dial", Run: run}}}
}

func TestItFollowsAPluginsHiddenState(t *testing.T) {
	slow.Test(t)
	for name, opens := range map[string]func(w *world.World, d *dial) bool{
		"a component": func(_ *world.World, d *dial) bool { return d.Visits == 4 },
		"a resource":  func(w *world.World, _ *dial) bool { return charges.Get(w).Charge > 5 },
	} {
		t.Run(name, func(t *testing.T) {
			text := hall(70, 3, "hero, at: [40, 1]", "goal, at: [67, 1]", gate+"at: [60, 1]",
				"solid, at: [8, 1], components: {Body: {solid: false, sensor: true}, Dial: {}}")
			solves(t, loadText(t, text, hiddenState(opens)), 150_000, solve.Options{})
		})
	}
}

func TestItFetchesTheGemsInBlocks(t *testing.T) {
	level := loadText(t, hall(50, 12, "hero, at: [20, 1]", "goal, at: [30, 1]", "prize_block, at: [8, 5]", "gem, at: [14, 1]",
		"prize_block, at: [42, 5]"))
	solves(t, level, 40_000, solve.Options{Gems: true}) // Solve has counted them
}

func TestGemsCostInProportion(t *testing.T) {
	cost := func(gems int) int {
		entities := []string{"hero, at: [2, 1]", fmt.Sprintf("goal, at: [%d, 1]", 4*gems+8)}
		for i := range gems {
			entities = append(entities, fmt.Sprintf("gem, at: [%d, %d]", 4*i+6, 1+i*5%7))
		}
		return solves(t, loadText(t, hall(4*gems+10, 10, entities...)), 1000*gems, solve.Options{Gems: true}).States
	}
	if few, many := cost(15), cost(60); many > 6*few {
		t.Errorf("15 gems took %d states, and 60 took %d", few, many)
	}
}

const powers = `
boots:
  components:
    Body: {type: static, sensor: true, layer: pickup}
    Remembered:
    Rules: [{when: {touched: player}, do: [{give: {Motor: {max_jumps: 2}, who: other}}, despawn]}]
cape:
  extends: boots
  remove: [Rules]
  components:
    Rules: [{when: {touched: player}, do: [{give: {Dash: {}, who: other}}, despawn]}]
novice: {extends: any_player, components: {Motor: {max_jumps: 1}}}
`

// The rooms of the cave: one to wander in, one with a step that takes two jumps, and one with a gap that takes a dash.
const (
	plainRows = `
		########################################
		........................................
		........................................
		........................................
		........................................
		..............=====.....................
		........................................
		........................................
		........====..........####..............
		......................####..............
		......................####..............
		########################################`
	stepRows = `
		########################################
		........................................
		........................................
		........................................
		........................................
		......................##################
		......................##################
		......................##################
		......................##################
		......................##################
		......................##################
		......................##################
		......................##################
		########################################`
	gapRows = `
		########################################
		........................................
		........................................
		........................................
		........................................
		###########^^^^^^^^^^^^^^^##############
		########################################`
)

// cave is ten rooms. The boots lie at the end of one wing, and open the way to the cape and a key. Those open the way to the goal.
func cave() map[string]string {
	to := func(room string, x, y int) string {
		return fmt.Sprintf("passage, name: %s, at: [%d, %d], with: {to: %[1]s}", room, x, y)
	}
	door := func(room string, x int) string { return strings.Replace(to(room, x, 1), "{to", "{enter: up, to", 1) }
	plain := func(entities ...string) string {
		return drawn(plainRows, append(entities, "gem, at: [16, 8]", "gem, at: [24, 5]", "walker, at: [31, 1]", "crate, at: [13, 1]")...)
	}
	return map[string]string{
		"archetypes/powers.yaml": powers,
		"levels/start.yaml":      plain("novice, at: [5, 1]", to("west", 1, 1), to("east", 39, 1), door("step", 18)),
		"levels/west.yaml":       plain(to("start", 39, 1), to("far", 1, 1), door("nook", 18)),
		"levels/nook.yaml":       plain(to("west", 1, 1)),
		"levels/far.yaml":        plain(to("west", 39, 1), "boots, at: [3, 1]", "checkpoint, at: [6, 1]"),
		"levels/step.yaml":       drawn(stepRows, to("start", 1, 1), to("loft", 39, 9)),
		"levels/loft.yaml":       plain(to("step", 1, 1), to("attic", 39, 1), "key, at: [16, 7]"),
		"levels/attic.yaml":      plain(to("loft", 1, 1), "cape, at: [38, 1]"),
		"levels/east.yaml":       plain(to("start", 1, 1), to("gap", 39, 1), "checkpoint, at: [6, 1]"),
		"levels/gap.yaml":        drawn(gapRows, to("east", 1, 2), to("end", 39, 2)),
		"levels/end.yaml":        plain(to("gap", 1, 1), "locked_door, size: [1, 10], at: [35, 1]", "goal, at: [38, 1]"),
	}
}

func TestItFetchesPowersAndAKeyFromOtherRooms(t *testing.T) {
	slow.Test(t)
	level := loadFiles(t, cave())
	result := solves(t, level, 300_000, solve.Options{})
	w, visited := level.NewWorld(world.DefaultTPS, 0), []string{}
	for _, input := range result.Inputs {
		w.Step(input)
		visited = append(visited, w.Level().Room)
	}
	for _, room := range []string{"far", "loft", "attic"} {
		if !slices.Contains(visited, room) {
			t.Errorf("it finished without going to %s", room)
		}
	}
}

func TestItFetchesEveryGemOfEveryRoom(t *testing.T) {
	slow.Test(t)
	solves(t, loadFiles(t, cave()), 900_000, solve.Options{Gems: true})
}

func TestErrandsDoNotDependOnTheCores(t *testing.T) {
	level := loadText(t, hall(50, 8, "hero, at: [20, 1]", "goal, at: [47, 1]", "block, at: [15, 1]", "plate, at: [8, 1]",
		tallDoor+"at: [40, 1]"))
	one, many := solves(t, level, 100_000, solve.Options{Workers: 1}), solves(t, level, 100_000, solve.Options{Workers: 5})
	if one.States != many.States || !slices.Equal(one.Inputs, many.Inputs) {
		t.Errorf("one worker took %d states, and five took %d", one.States, many.States)
	}
}
