package audit_test

import (
	"context"
	"errors"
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

func TestAPluginsSkillIsTriedAndItsClaimProved(t *testing.T) {
	library, _ := content.Load(contenttest.Registry(t, jetpack.Plugin), content.Options{})
	level, problems := library.Level("cliff")
	contenttest.Must(t, problems.Err())
	if claims := run(t, level, audit.Needs).Needs; len(claims) != 1 || claims[0].Name != "jetpack" || !claims[0].Holds {
		t.Errorf("the claims are %+v", claims)
	}
}
