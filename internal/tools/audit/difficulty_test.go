package audit_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/audit"
)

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

// arcade has gaps, small footholds, an enemy and a key that lies behind the start.
func arcade(t *testing.T, start float64, more string) *content.Level {
	t.Helper()
	library, _ := loadPlanted(t, "*")
	level, problems := library.ParseLevel("arcade", fmt.Appendf(nil, `
legend: {k: key, L: locked_door, G: goal, "*": gem, S: shellback}
tiles: |
  ................................................#...........
  ................................................#...........
  ................................................#...........
  .......................*........................#...........
  ........................................*.......#...........
  ............................................................
  ............................................................
  .k........................##............S.......L........G..
  ##############.....##.....##.....###########################
entities:
  - {archetype: jumper, at: [%g, 1]}
%s`, start, more))
	contenttest.Must(t, problems.Err())
	return level
}

func TestDifficultyIsTheSameWhicheverChecksRunAndWhateverTheSeed(t *testing.T) {
	slow.Test(t)
	level := arcade(t, 8, "")
	alone := run(t, level, audit.Hardness).Difficulty
	if with := run(t, level, audit.Gems, audit.FindTraps, audit.Hardness).Difficulty; alone.Score == 0 || !reflect.DeepEqual(alone, with) {
		t.Errorf("it is %g alone, and %g with other checks", alone.Score, with.Score)
	}
	report, err := audit.Level(t.Context(), level, audit.Options{Seed: 7, Only: []audit.Check{audit.Hardness}})
	contenttest.Must(t, err)
	if !reflect.DeepEqual(alone, report.Difficulty) {
		t.Errorf("it is %g, and %g with another seed", alone.Score, report.Difficulty.Score)
	}
}

func TestAnEditFarFromTheHardPlacesKeepsTheDifficulty(t *testing.T) {
	slow.Test(t)
	var scores []float64
	for _, level := range []*content.Level{arcade(t, 8, ""), arcade(t, 5.3, ""), arcade(t, 8, "  - {archetype: solid, at: [4, 1]}")} {
		scores = append(scores, run(t, level, audit.Hardness).Difficulty.Score)
	}
	if t.Log(scores); slices.Max(scores)-slices.Min(scores) > 0.5 {
		t.Errorf("the scores are %v", scores)
	}
}

// A run that clears a wide gap in one exact jump says nothing of a player who has a second one.
func TestASecondJumpMakesAGapEasier(t *testing.T) {
	library, _ := loadPlanted(t, "*")
	slack := func(player string) float64 {
		level, problems := library.Level("skip/exact_jump")
		contenttest.Must(t, problems.Err())
		level, err := level.As(player)
		contenttest.Must(t, err)
		level, err = level.Without("platform")
		contenttest.Must(t, err)
		report, err := audit.Level(t.Context(), level, audit.Options{Effort: 1, Only: []audit.Check{audit.Hardness}})
		contenttest.Must(t, err)
		return report.Difficulty.Slack
	}
	if one, two := slack("jumper"), slack("double_jumper"); one > 0.15 || two < 0.3 {
		t.Errorf("the slack is %g with one jump, and %g with two", one, two)
	}
}
