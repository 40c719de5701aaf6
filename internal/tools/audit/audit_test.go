package audit_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/examples/jetpack"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/audit"
	"github.com/ledge-engine/ledge/world"
)

// least is a budget that is enough for rooms as small as these.
const least = 8000

// load returns a level of some rows, each after two tabs, in which the player has one jump and nothing else.
func load(t *testing.T, rows string, more ...string) *content.Level {
	t.Helper()
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	level, problems := library.ParseLevel("room", []byte(`
legend:
  P: {archetype: player_dasher, components: {WallJump: {max_jumps: 0}}}
  G: goal
  C: checkpoint
  k: key
  L: locked_door
  "*": gem
  W: {archetype: walker, components: {Patrol: {speed: 0}}}
tiles: |`+strings.ReplaceAll(rows, "\t\t", "  ")+"\n"+strings.Join(more, "\n")))
	contenttest.Must(t, problems.Err())
	level, err := level.Without("WallJump", "Dash", "Slam")
	contenttest.Must(t, err)
	return level
}

func run(t *testing.T, level *content.Level, only ...audit.Check) audit.Report {
	t.Helper()
	return runWith(t, level, least, only...)
}

func runWith(t *testing.T, level *content.Level, least int, only ...audit.Check) audit.Report {
	t.Helper()
	report, err := audit.Level(t.Context(), level, audit.Options{States: 100_000, Least: least, Only: only})
	contenttest.Must(t, err)
	if !report.Finish.Found {
		t.Fatal("it wasn't finished")
	}
	return report
}

func play(level *content.Level, inputs []world.Input) *world.World {
	w := level.NewWorld(world.DefaultTPS, 0)
	for _, input := range inputs {
		w.Step(input)
	}
	return w
}

// hole has a shaft that is too deep to jump out of, with a row at its bottom.
func hole(bottom string) string {
	return `
		.P....................G.` + strings.Repeat("\n\t\t##########....##########", 8) + `
		##########` + bottom + `##########
		########################`
}

func TestItFindsTrapsAndOnlyThose(t *testing.T) {
	slow.Test(t)
	const doors = `
		##################################
		..................................
		..................................
		.*..L......P..k.........L.......G.
		##################################`
	const steppingStone = `
		.P........................G.
		########.....W.....#########`
	for _, c := range []struct {
		name, rows, more string
		// x is about where the one trap is, or 0 if there is none.
		x     float64
		after string
	}{
		{"a hole too deep to leave", hole("...."), "", 12, ""},
		{"a hole with spikes to die on", hole("...^"), "", 0, ""},
		{"a hole in which dying doesn't help", strings.Replace(hole(".C.^"), "##########....", "##########.C..", 1), "", -1, ""},
		{"a key spent on the wrong door", doors, "", 5, "locked_door"},
		{"a key for each door", strings.Replace(doors, ".*.", ".k.", 1), "", 0, ""},
		{"an enemy that was the only step", steppingStone, "", -1, "walker"},
		{"a step that comes back", steppingStone, "enemies_return: true", 0, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			level := load(t, c.rows, c.more)
			budget := least
			if c.rows == steppingStone {
				budget *= 2 // it must stomp the walker and still get back
			}
			report := runWith(t, level, budget, audit.FindTraps)
			traps := report.Traps.Found
			t.Logf("%d states, %d of %d unchecked", report.Traps.States, report.Traps.Unchecked, report.Traps.Places)
			if (len(traps) > 0) != (c.x != 0) || report.Failed() != (c.x != 0) || c.x > 0 && len(traps) != 1 {
				t.Fatalf("found %+v", traps)
			}
			if c.x == 0 {
				return
			}
			at := play(level, traps[0].Run.Inputs).Named("player_dasher").Body.Pos
			if at != traps[0].At() || c.x > 0 && math.Abs(at.X-c.x) > 3 || c.after != "" && !slices.Contains(traps[0].After, c.after) {
				t.Errorf("the run leads to %v, and the trap is at %v after %v", at, traps[0].Spot, traps[0].After)
			}
		})
	}
}

func TestABrokenClaimComesWithItsRun(t *testing.T) {
	level := load(t, `
		..........H#.....G.`+strings.Repeat("\n\t\t..........H########", 7)+`
		.P...W....H########
		###################`, "needs: [ladder, walker]")
	report := run(t, level, audit.Needs)
	ladder, walker := report.Needs[0], report.Needs[1]
	if !ladder.Holds || ladder.States < audit.UsualEffort*report.Finish.States || walker.Holds || !report.Failed() {
		t.Fatalf("got %+v", report.Needs)
	}
	less, err := level.Without(walker.Run.Without...)
	contenttest.Must(t, err)
	if w := play(less, walker.Run.Inputs); replay.OutcomeOf(w).FinishedAt == 0 || w.Named("walker") != nil {
		t.Error("the run doesn't finish without the walker")
	}
}

func TestItNamesTheGemThatIsOutOfReach(t *testing.T) {
	report := run(t, load(t, `
		.....*....`+strings.Repeat("\n\t\t..........", 10)+`
		.P..*...G.
		##########`), audit.Gems)
	if report.Gems.Found || len(report.Missed) != 1 || report.Missed[0].Y != 12 || report.Failed() {
		t.Errorf("missed %+v", report.Missed)
	}
}

// gaps returns a level with a pit of each width, in tiles.
func gaps(t *testing.T, widths ...float64) *content.Level {
	const floor = 10
	x, entities := 0.0, "entities:"
	for _, width := range append(widths, 0) {
		entities += fmt.Sprintf("\n  - {archetype: solid, size: [%d, 1], at: [%g, 0]}", floor, x+floor/2)
		x += floor + width
	}
	return load(t, "\n\t\t.P"+strings.Repeat(".", int(x)-4)+"G.\n\t\t"+strings.Repeat(".", int(x)), entities)
}

func TestItRanksRoomsByTheirMargins(t *testing.T) {
	slow.Test(t)
	// At 9 tiles a second, each tile of a gap takes a ninth of a second from the time in which to jump.
	var last, once *audit.Difficulty
	for _, width := range []float64{2, 5, 6, 7} {
		d := run(t, gaps(t, width), audit.Hardness).Difficulty
		t.Logf("a gap of %g has a slack of %g, and scores %g", width, d.Slack, d.Score)
		switch {
		case last == nil && (d.Score != 0 || d.Slack != audit.Ample):
			t.Errorf("a step of %g has a slack of %g", width, d.Slack)
		case last != nil && (d.Score <= last.Score || len(d.Hardest) != 1 || math.Abs(d.Hardest[0].X-10) > 4):
			t.Errorf("a gap of %g scores %g after %g, for %+v", width, d.Score, last.Score, d.Hardest)
		case width > 5 && math.Abs(last.Slack-d.Slack-1.0/9) > 0.035:
			t.Errorf("a gap of %g has a slack of %g, after %g", width, d.Slack, last.Slack)
		}
		once, last = last, d
	}
	if twice := run(t, gaps(t, 6, 6), audit.Hardness).Difficulty; twice.Score <= once.Score || math.Abs(twice.Slack-once.Slack) > 0.025 {
		t.Errorf("two gaps of 6 have a slack of %g, and score %g", twice.Slack, twice.Score)
	}
}

func TestAHardShortCutIsNotRequired(t *testing.T) {
	d := run(t, load(t, `
		.P......................G.
		#########........#########
		#########........#########
		#########........#########
		##########################`), audit.Hardness).Difficulty
	if d.Slack < 0.3 {
		t.Errorf("the way through the dip is easy, but it gives %+v", d)
	}
}

// A swimmer can stop and look at any time, so a long swim is many easy stretches and not one exact one.
func TestOpenWaterIsEasy(t *testing.T) {
	d := run(t, load(t, `
		...............................................
		...............................................
		.P.........#########################.........G.
		###........#########################........###
		###.........................................###
		###.........................................###
		###.........................................###
		###.........................................###
		###.........................................###
		###^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^###`,
		"entities:", "- {archetype: water, at: [24, 0], size: [42, 6.8]}"), audit.Hardness).Difficulty
	if d.Slack < 0.3 || d.Stretches < 4 {
		t.Errorf("it gives a slack of %g in %d stretches", d.Slack, d.Stretches)
	}
}

func TestTheReportGrowsAndDoesNotDependOnTheWorkers(t *testing.T) {
	slow.Test(t)
	level := gaps(t, 6)
	var partial []audit.Report
	o := audit.Options{Workers: 1, Least: least / 4, Only: []audit.Check{audit.Hardness, audit.FindTraps},
		Partial: func(r audit.Report) { partial = append(partial, r) }}
	one, err := audit.Level(t.Context(), level, o)
	contenttest.Must(t, err)
	if first := partial[0]; len(first.Route) == 0 || first.Done || first.Traps != nil || !partial[len(partial)-1].Done {
		t.Errorf("the first report is %+v", first)
	}
	o.Workers = 3
	many, err := audit.Level(t.Context(), level, o)
	contenttest.Must(t, err)
	if !reflect.DeepEqual(one, many) {
		t.Errorf("one worker gives %+v, and three give %+v", one.Difficulty, many.Difficulty)
	}
}

func TestAnAuditThatIsStoppedKeepsWhatItHas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	report, err := audit.Level(ctx, load(t, hole("....")), audit.Options{Partial: func(audit.Report) { cancel() }})
	if !errors.Is(err, context.Canceled) || !report.Finish.Found || report.Done || report.Traps != nil {
		t.Errorf("got %v, with %+v", err, report.Traps)
	}
}

// The first way that is found through a fight scrapes past the boss, which nobody has to do.
func TestAFightIsJudgedByAnEasierWayThroughIt(t *testing.T) {
	slow.Test(t)
	d := run(t, load(t, `
		#........................#
		#........................#
		#........................#
		#........................#
		#..====............====..#
		#........................#
		#........................#
		#........................#
		#.P......................#
		##########################`,
		"entities:",
		"- {archetype: boss, at: [18, 1], components: {Life: {health: 2}}}",
		"- {archetype: goal, at: [13, 1], components: {Goal: {locked_by: boss}}}"), audit.Hardness).Difficulty
	if d.Slack < 0.2 {
		t.Errorf("there is room to dodge and time to strike, but it gives %+v", d)
	}
}

func TestAHoleIsOneTrapWhateverIsDoneInIt(t *testing.T) {
	slow.Test(t)
	rows := "  ....................P...................................G...\n  " + strings.Repeat("#", 28) + "..." +
		strings.Repeat("#", 29) +
		strings.Repeat("\n  #"+strings.Repeat(".", 58)+"#", 13) + "\n  #" + strings.Repeat(".", 33) + "*" + strings.Repeat(".", 24) +
		"#\n  " + strings.Repeat("#", 60)
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	level, problems := library.ParseLevel("cellar", []byte("legend: {P: hero, G: goal, '*': gem}\ntiles: |\n"+rows))
	contenttest.Must(t, problems.Err())
	for _, seed := range []uint64{3, 4, 5} {
		report, err := audit.Level(t.Context(), level, audit.Options{Seed: seed, Least: least, Only: []audit.Check{audit.FindTraps}})
		contenttest.Must(t, err)
		if n := len(report.Traps.Found); n != 1 {
			t.Errorf("seed %d: %d traps", seed, n)
		}
	}
}

func TestSpareHeartsDoNotMakeAJumpEasy(t *testing.T) {
	slow.Test(t)
	slack := func(hearts, spikes int) float64 {
		library, _ := content.Load(contenttest.Registry(t), content.Options{})
		level, problems := library.ParseLevel("thorns", fmt.Appendf(nil, `
legend:
  P: {archetype: player_classic, components: {Life: {health: %d, hurt_grace: 5}}}
  G: goal
tiles: |
  .P......%s......G.
  %s`, hearts, strings.Repeat("^", spikes), strings.Repeat("#", spikes+16)))
		contenttest.Must(t, problems.Err())
		report, err := audit.Level(t.Context(), level, audit.Options{Effort: 1, Least: least / 2, Only: []audit.Check{audit.Hardness}})
		contenttest.Must(t, err)
		return report.Difficulty.Slack
	}
	one, three := slack(1, 6), slack(3, 6)
	if one >= audit.Ample || math.Abs(three-one) > 0.05 {
		t.Errorf("the slack is %g with one heart, and %g with three", one, three)
	}
	if wide := slack(3, 14); wide < one {
		t.Errorf("spikes that can only be walked through have a slack of %g", wide)
	}
}

func TestAPluginsSkillIsTriedAndItsClaimProved(t *testing.T) {
	library, _ := content.Load(contenttest.Registry(t, jetpack.Plugin), content.Options{})
	level, problems := library.Level("cliff")
	contenttest.Must(t, problems.Err())
	if claims := run(t, level, audit.Needs).Needs; len(claims) != 1 || claims[0].Name != "jetpack" || !claims[0].Holds {
		t.Errorf("the claims are %+v", claims)
	}
}
