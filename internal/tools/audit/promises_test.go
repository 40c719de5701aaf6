package audit_test

import (
	"image"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tests/history"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/audit"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/world"
)

func parse(t *testing.T, text string) *content.Level {
	t.Helper()
	library, _ := content.Load(contenttest.Registry(t), content.Options{Mods: []string{planted}})
	level, problems := library.ParseLevel("room", []byte(strings.ReplaceAll(text, "\t\t", "  ")))
	contenttest.Must(t, problems.Err())
	return level
}

// It takes a row of late jumps under a low roof, and of jumps at the end of their range.
func TestTheFirstLowRoofIsFinishedWithoutDash(t *testing.T) {
	slow.Test(t)
	text, err := fs.ReadFile(history.Files(t, "../../..", history.First, "levels/low_roof.yaml"), "levels/low_roof.yaml")
	contenttest.Must(t, err)
	if claim := runWith(t, parse(t, string(text)+"needs: [Dash]\n"), 0, audit.Needs).Needs[0]; claim.Holds || claim.Absent {
		t.Errorf("got %+v", claim)
	}
}

// The cellar lies under the goal, so a search that begins there makes no headway until it is far along the upper way.
// c65d8f1 calls it a trap.
func TestAWayOutByADeathAndAHardStretchIsNoTrap(t *testing.T) {
	slow.Test(t)
	library, _ := loadPlanted(t, "clean/death_then_no_bridge.yaml")
	level, problems := library.Level("clean/death_then_no_bridge")
	contenttest.Must(t, problems.Err())
	for seed := range uint64(2) {
		report, err := audit.Level(t.Context(), level, audit.Options{Seed: seed, Only: []audit.Check{audit.FindTraps}})
		contenttest.Must(t, err)
		atSwitch := slices.ContainsFunc(report.Reached, func(p solve.Place) bool { return p.Tile == image.Pt(56, 1) })
		if traps := report.Traps; len(traps.Found) > 0 || traps.Unchecked > 0 || !atSwitch {
			t.Errorf("seed %d: it came to the switch: %t, and found %+v", seed, atSwitch, traps)
		}
	}
}

func TestAClaimOnWhatIsNotThereSaysSo(t *testing.T) {
	absent := []string{"spring", "Spring", "ladder", "air_jump", "wall_slide", "wall_climb", "dash", "run", "attack", "lunge"}
	present := []string{"gem", "walker", "Glide", "one_way", "glide", "wall_jump", "use", "roll", "up"}
	level := parse(t, `
needs: [`+strings.Join(slices.Concat(absent, present), ", ")+`]
legend:
		P: {archetype: roller, components: {WallJump: {slide_speed: 0}}}
		G: goal
		"*": gem
		n: {archetype: sign, components: {Rules: [{when: {after: 99}, do: [{spawn: walker}, {give: {Glide: {}, who: player}}]}]}}
tiles: |
		..==....
		.P*.n.G.
		########`)
	for i, claim := range run(t, level, audit.Needs).Needs {
		if claim.Holds || claim.Absent != (i < len(absent)) {
			t.Errorf("%s: it holds: %t, and is absent: %t", claim.Name, claim.Holds, claim.Absent)
		}
	}
}

// faulty has a gem, a skip and a trap, so its report has a run of every kind.
const faulty = `
needs: [spring]
legend: {P: player_classic, G: goal, "*": gem, s: spring, W: walker}
tiles: |
		.......*................
		.P..s...........W.....G.
		##########..############
		#.................######
		#.................######
		#.................######
		#.................######
		#.................######
		#.................######
		########################`

func auditFaulty(t *testing.T, workers int) (*content.Level, audit.Report) {
	t.Helper()
	level := parse(t, faulty)
	report, err := audit.Level(t.Context(), level, audit.Options{Workers: workers, Effort: 1, Least: 2 * least})
	contenttest.Must(t, err)
	if len(report.Traps.Found) == 0 || report.Needs[0].Holds || !report.Gems.Found || !report.Styles[0].Found {
		t.Fatalf("a run is missing from %+v", report)
	}
	return level, report
}

func TestEveryRunInAReportDoesWhatItSays(t *testing.T) {
	slow.Test(t)
	level, report := auditFaulty(t, 0)
	runs := []*audit.Run{report.Finish.Run, report.Gems.Run, report.Needs[0].Run, {Inputs: report.RouteRun}}
	for _, style := range report.Styles {
		if style.Found {
			runs = append(runs, style.Run)
		}
	}
	replayed := func(run *audit.Run) *world.World {
		_, w, err := replay.Header{As: run.As, Without: run.Without}.Start(level)
		contenttest.Must(t, err)
		for _, input := range run.Inputs {
			w.Step(input)
		}
		return w
	}
	for i, run := range runs {
		if got := replay.OutcomeOf(replayed(run)); got.FinishedAt == 0 || got.Deaths > 0 || run == report.Gems.Run && got.Gems != 1 {
			t.Errorf("run %d ends with %+v", i, got)
		}
	}
	for _, trap := range report.Traps.Found {
		if player, _ := components.FirstPlayer(replayed(trap.Run)); player.Body.Pos != trap.At() {
			t.Errorf("the run to the trap at %v ends at %v", trap.At(), player.Body.Pos)
		}
	}
}

func TestAWholeReportIsTheSameOnAnyNumberOfCores(t *testing.T) {
	slow.Test(t)
	_, one := auditFaulty(t, 1)
	if _, many := auditFaulty(t, 5); !reflect.DeepEqual(one, many) {
		t.Errorf("one worker gives %+v, and five give %+v", one, many)
	}
}
