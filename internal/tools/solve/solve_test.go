package solve_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/examples/hopper"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

func load(t *testing.T, player, tiles string, plugins ...ledge.Plugin) *content.Level {
	t.Helper()
	reg := contenttest.Registry(t, append([]ledge.Plugin{hopper.Plugin}, plugins...)...)
	library, _ := content.Load(reg, content.Options{})
	level, problems := library.ParseLevel("room", []byte(`
legend:
  P: `+player+`
  G: goal
  C: checkpoint
  "*": gem
  h: hopper
  B: boss
  L: {archetype: goal, components: {Goal: {locked_by: boss}}}
  W: {archetype: walker, components: {Patrol: {speed: 0}}}
  M: {archetype: platform, components: {Path: {points: [[-34, 0]], speed: 7}}}
tiles: |`+strings.ReplaceAll(tiles, "\t\t", "  ")))
	if level == nil {
		t.Fatal(problems)
	}
	return level
}

// search gives up after a number of states, so that its result doesn't depend on the machine.
func search(t *testing.T, level *content.Level, states int, o solve.Options) solve.Result {
	t.Helper()
	o.TPS, o.States = world.DefaultTPS, states
	result, err := solve.Solve(t.Context(), level, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func happens(level *content.Level, inputs []world.Input, event string) bool {
	w := level.NewWorld(world.DefaultTPS, 0)
	return slices.ContainsFunc(inputs, func(input world.Input) bool {
		w.Step(input)
		return slices.ContainsFunc(w.Events(), func(e world.Event) bool { return strings.HasPrefix(e.Type.Name()+"."+e.Kind(), event) })
	})
}

const (
	sky = `
		.`
	dashGap = `
		..P......................G..
		######..............########`
	bounceGap = `
		..P...........................G..
		######..........W..........######`
	detour = `
		.....................................................G..
		.................................#######################
		........................................................
		........................#####...........................
		........................................................
		...............#####....................................
		........................................................
		......#####.............................................
		........................................................
		........................................................
		.....................................................P..
		########################################################`
	ferry = `
		..P...............................................G..
		######......................................M...#####`
)

var shaft = "\n\t\t.......G..\n\t\t#....#####" + strings.Repeat("\n\t\t#....#####", 22) + "\n\t\t#.P..#####\n\t\t##########"

func TestItFindsWhatEachLevelNeeds(t *testing.T) {
	slow.Test(t)
	for _, c := range []struct{ name, player, tiles, needs, without string }{
		{"a shaft of 24", "player", shaft, "jumped.wall", "{archetype: player_classic, components: {Motor: {max_jumps: 2}}}"},
		{"a wide gap", "player_dasher", dashGap, "dashed", "{archetype: player_dasher, components: {Dash: {max_energy: 0}}}"},
		{"an enemy as a stepping stone", "player", bounceGap, "stomped",
			"{archetype: player, components: {Stomper: {margin: 0}, Body: {mask: [terrain, pickup]}}}"},
		{"a way that starts away from the goal", "player_classic", detour, "jumped", ""},
		{"a wait for a platform", "player", ferry, "jumped", ""},
		{"a plugin's enemy", "player", "\n\t\t.P...........h...........G.\n\t\t###########################", "hopped", ""},
		{"a boss", "player", sky + strings.Repeat("\n\t\t#........................#", 9) +
			"\n\t\t#..P......L.......B......#\n\t\t##########################", "died", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			level := load(t, c.player, c.tiles)
			result := search(t, level, 400_000, solve.Options{})
			if t.Logf("%d states", result.States); !result.Found || !happens(level, result.Inputs, c.needs) {
				t.Fatalf("found is %v, with no %s", result.Found, c.needs)
			}
			if c.without != "" && search(t, load(t, c.without, c.tiles), 6000, solve.Options{}).Found {
				t.Errorf("the level doesn't need %s", c.needs)
			}
		})
	}
}

func TestASealedGoalIsNotFound(t *testing.T) {
	result := search(t, load(t, "hero", `
		..........#####
		..........#...#
		..........#...#
		.P........#.G.#
		###############`), 20_000, solve.Options{})
	if result.Found || len(result.Visited) < 50 || result.Target != "the goal" {
		t.Errorf("found is %v, after visiting %d tiles on the way to %s", result.Found, len(result.Visited), result.Target)
	}
}

const gemmed = `
		*...................*......
		...........................
		...........................
		...........................
		......P......C.....G......*
		###########################`

func TestItCollectsEveryGemBeforeTheGoal(t *testing.T) {
	if !search(t, load(t, "player", gemmed), 100_000, solve.Options{Gems: true}).Found { // Solve has verified the gems
		t.Error("not found")
	}
}

func TestTwoPlayersBothPlayTheirWayToTheGoal(t *testing.T) {
	header := replay.Header{Party: world.PartyOf(2)}
	level, w, err := header.Start(load(t, "player_dasher", dashGap))
	contenttest.Must(t, err)
	result := search(t, level, 20_000, solve.Options{})
	recording, err := replay.Parse("run", replay.Record(header, w, result.Inputs))
	contenttest.Must(t, err)

	w, dashed := level.NewWorld(world.DefaultTPS, 0), false
	for w.Tick() < recording.Ticks() {
		recording.Step(w)
		dashed = dashed || w.InputOf(1).Has(world.Dash)
	}
	if got := replay.OutcomeOf(w); got.FinishedAt == 0 || got.Deaths > 0 || !dashed || recording.Differs(w) {
		t.Errorf("got %+v, and whether the second player dashed is %v", got, dashed)
	}
}

func TestTheAnswerDependsOnlyOnTheSeed(t *testing.T) {
	level := load(t, "hero", gemmed)
	one := search(t, level, 100_000, solve.Options{Gems: true, Seed: 3, Workers: 1})
	many := search(t, level, 100_000, solve.Options{Gems: true, Seed: 3, Workers: 5})
	if !one.Found || !slices.Equal(one.Inputs, many.Inputs) {
		t.Errorf("one worker found %d ticks, and five found %d", len(one.Inputs), len(many.Inputs))
	}
}

func TestAnAnswerThatDoesNotReplayIsRefused(t *testing.T) {
	calls := 0 // state outside any component
	cheat := ledge.Plugin{Name: "cheat", Systems: []world.System{{Name: "cheat", Before: "move", Run: func(w *world.World) {
		if calls++; calls == 40 {
			w.Named("player").Body.Teleport(w.Named("goal").Body.Pos)
		}
	}}}}
	_, err := solve.Solve(t.Context(), load(t, "player", dashGap, cheat), solve.Options{TPS: 50, Workers: 1})
	if err == nil || !strings.Contains(err.Error(), "outside its components") {
		t.Errorf("got %v", err)
	}
}

func TestAnUnhurtSearchGivesUpNoHeart(t *testing.T) {
	slow.Test(t)
	level := loadText(t, `
legend:
  P: {archetype: player_classic, components: {Life: {health: 3, hurt_grace: 5}}}
  G: goal
tiles: |
  .P..^^^^^^^^^^^^^^..G.
  ######################`)
	solver, err := solve.New(level, world.DefaultTPS, 0, 1)
	contenttest.Must(t, err)
	for _, unhurt := range []bool{false, true} {
		result, err := solver.Solve(t.Context(), solve.Query{Unhurt: unhurt, States: 30_000})
		contenttest.Must(t, err)
		if result.Found == unhurt {
			t.Errorf("with Unhurt %v, a way through spikes too wide to jump is found: %v", unhurt, result.Found)
		}
	}
}
