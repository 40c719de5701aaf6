package app_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/rooms"
)

// feat is something that a shipped run shows can be done in a level.
type feat struct{ level, how string }

const withEveryGem, withTwoPlayers = "with every gem", "with two players"

const (
	update      = "`go run ./cmd/ledge test --update levels internal/tests/crossarch/testdata`"
	afterADrift = "If the change is meant, run " + update + ". If it is a change of the simulation, and the last release had " +
		"today's rules, first raise Rules in internal/version."
)

// playShipped plays a run, which must be from today's rules and keep its hashes.
func playShipped(t *testing.T, library *content.Library, r *replay.Recording) replay.Result {
	t.Helper()
	result, err := r.Judge(library, nil)
	contenttest.Must(t, err)
	if r.OtherRules() {
		t.Errorf("%s is from other rules, so its hashes prove nothing; run %s", r.File, update)
	}
	if result.Drifted {
		t.Errorf("%s: %s. %s", r.File, result.Faults(), afterADrift)
	}
	return result
}

// The slow test below plays the other styles' runs too.
func TestEachLevelsOwnRunKeepsItsHashes(t *testing.T) {
	library, problems := content.Load(contenttest.Registry(t), content.Options{})
	own := slices.DeleteFunc(replay.Shipped(library, &problems),
		func(r *replay.Recording) bool { return strings.Contains(r.Name, "/runs/") })
	if contenttest.Must(t, problems.Err()); len(own) == 0 {
		t.Fatal("there are no runs")
	}
	for _, r := range own {
		playShipped(t, library, r)
	}
}

// shippedFeats plays the shipped runs, each of which must finish with the hashes that it has.
func shippedFeats(t *testing.T, library *content.Library) map[feat]bool {
	t.Helper()
	var problems diag.List
	recordings, feats := replay.Shipped(library, &problems), map[feat]bool{}
	contenttest.Must(t, problems.Err())
	for _, r := range recordings {
		result := playShipped(t, library, r)
		level, got, players := result.Level, replay.OutcomeOf(result.World), result.World.Party().Count()
		level, err := level.As(r.As)
		contenttest.Must(t, err)
		if got.FinishedAt == 0 || got.Deaths > 0 && players == 1 {
			t.Errorf("%s as %s, for %d: %+v; solve it again", r.Level, level.Player(), players, got)
			continue
		}
		if players == 2 {
			feats[feat{r.Level, withTwoPlayers}] = true
			continue
		}
		feats[feat{r.Level, "as " + cmp.Or(r.As, level.Player())}] = true
		if got.Gems == rooms.Gems(level.Level) {
			feats[feat{r.Level, withEveryGem}] = true
		}
	}
	run("test").want(t, 0, fmt.Sprint(len(recordings), " ok, 0 drifted, 0 broken"))
	return feats
}

func TestShippedRunsProveTheCampaign(t *testing.T) {
	slow.Test(t)
	library, problems := content.Load(contenttest.Registry(t), content.Options{})
	contenttest.Must(t, problems.Err())
	var wanted []feat
	for _, name := range library.Campaign.Extras {
		wanted = append(wanted, feat{name, withEveryGem})
	}
	for i, region := range library.Campaign.Worlds {
		for _, name := range region.Levels {
			wanted = append(wanted, feat{name, withEveryGem}, feat{name, withTwoPlayers})
			for j, style := range library.Campaign.OfferedStyles() {
				if i == 0 || j == 0 {
					wanted = append(wanted, feat{name, "as " + style.Archetype})
				}
			}
			if level, _ := library.Level(name); len(level.Needs) == 0 {
				t.Errorf("%s needs nothing", name)
			}
		}
	}
	feats := shippedFeats(t, library)
	for _, f := range slices.DeleteFunc(wanted, func(f feat) bool { return feats[f] }) {
		t.Errorf("no run finishes %s %s", f.level, f.how)
	}
}

func TestTheShippedContentPassesAStrictCheck(t *testing.T) {
	slow.Test(t)
	run("check --strict").want(t, 0, "0 errors and 0 warnings")
}

func TestHalvingTheJumpHeightNamesTheLevelsThatItBreaks(t *testing.T) {
	slow.Test(t)
	within(t, map[string]string{"low/archetypes/p.yaml": patch("jump_height: 2.75")})
	r := run("test --mod low")
	r.want(t, 1, "BROKEN  playground", "broken levels: ")
	if _, list, _ := strings.Cut(r.stdout, "broken levels: "); !strings.Contains(list, "playground") || !strings.Contains(list, "gym") {
		t.Errorf("the list is %s", list)
	}
}
