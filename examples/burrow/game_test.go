package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
)

const seed = 7

func TestMain(m *testing.M) { viewtest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func command(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if game.Run(append(args, "--mods-folder="), &out, &out) != 0 {
		t.Fatal(out.String())
	}
	return out.String()
}

// begin starts a run on a floor that is already made.
func begin(t *testing.T, depth int, tiles string) *viewtest.Player {
	p := viewtest.Play(t, game, "")
	text := "theme: loam\nlegend: {M: mole, G: way_down, $: amber}\ntiles: |" + strings.ReplaceAll(tiles, "\t", " ")
	run.Set(p.Session(), Run{Seed: seed, Depth: depth, Floor: text})
	p.Keys("30; 1 Enter; 50")
	return p
}

// arrive waits for the floor that is being made.
func arrive(t *testing.T, p *viewtest.Player) {
	t.Helper()
	for start := time.Now(); run.Get(p.Session()).Floor == ""; time.Sleep(10 * time.Millisecond) {
		if p.Keys("1"); time.Since(start) > 2*time.Minute {
			t.Fatal("no floor came")
		}
	}
	p.Keys("50")
}

const (
	spiked = `
		#................#
		#..M........$.^^^#
		##################
		##################
		##################`
	short = `
		#............#
		#..M.$..G....#
		##############`
)

func TestOneSeedGivesOneFloorWhoseProofReplays(t *testing.T) {
	content := must(ledge.Load(ledge.Config{Plugins: game.Plugins, Standalone: true}))
	first := must(makeFloor(content, seed, 1))
	if want := string(must(os.ReadFile("testdata/floor.yaml"))); first.text != want {
		t.Errorf("the seed gives this, and not testdata/floor.yaml:\n%s", first.text)
	}
	if must(makeFloor(content, seed+1, 1)).text == first.text {
		t.Error("the next seed gives the same floor")
	}
	room := ledgetest.Start(t, must(content.ParseLevel(floorName, []byte(first.text))), ledge.Options{})
	for _, held := range first.proof {
		room.Step(held)
	}
	if _, mole := components.FirstPlayer(room.World); mole.FinishedAt == 0 || mole.Deaths > 0 || room.Count("dug", "mole") == 0 {
		t.Errorf("the proof should dig to the way down with no death, but left %+v", mole)
	}
}

func TestAHoleOutlastsADeathAndQuitting(t *testing.T) {
	p := begin(t, 1, spiked)
	p.Keys("2 ArrowDown V; 20; 20 Space ArrowRight")
	for i := 0; i < 500 && p.Session().Variable(lives) == 3; i++ {
		p.Keys("1 ArrowRight")
	}
	p.Keys("100")
	for _, when := range []string{"after a death", "after Continue"} {
		s := p.Session()
		if tile := s.World().Grid().At(3, 2); tile != physics.Empty || s.Variable(lives) != 2 {
			t.Errorf("%s the hole is %v and there are %d lives, want it empty and 2", when, tile, s.Variable(lives))
		}
		p.Reopen()
		p.Keys("30; 1 Enter; 50")
	}
	if p.Session().Variable(amber) != 1 || p.Session().World().Named("amber") != nil {
		t.Errorf("the mole has %d amber, want the one piece, which is gone", p.Session().Variable(amber))
	}
}

func TestTheWayDownLeadsToAFloorWhoseRecordingReplays(t *testing.T) {
	p := begin(t, 1, short)
	p.Keys("50 ArrowRight; 150")
	arrive(t, p)
	p.Keys("40 ArrowDown V; 40 ArrowRight V")
	s := p.Session()
	if run.Get(s).Depth != 2 || s.Variable(amber) != 1 {
		t.Errorf("the mole is on floor %d with %d amber, want 2 and 1", run.Get(s).Depth, s.Variable(amber))
	}
	path := filepath.Join(t.TempDir(), "floor.input")
	if err := os.WriteFile(path, []byte(s.Recording()), 0o600); err != nil {
		t.Fatal(err)
	}
	if ledgetest.Replay(t, path, plugin).Hash() != s.World().Hash() {
		t.Error("the recording ends in another state")
	}
}

func TestALostRunIsOverAndInTheProfile(t *testing.T) {
	p := begin(t, 2, spiked)
	p.Keys("1000 ArrowRight")
	p.Reopen()
	want := Profile{Deepest: 2, Amber: 1, Last: Outcome{Depth: 2, Amber: 1}}
	if got := profile.Get(p.Session()); got != want || run.Get(p.Session()) != (Run{}) {
		t.Errorf("the profile is %+v and the run %+v, want %+v and none", got, run.Get(p.Session()), want)
	}
}

func TestAWonRunUnlocksTheCharmAndItsEndingWaits(t *testing.T) {
	p := begin(t, floors, short)
	profile.Set(p.Session(), Profile{Amber: charmPrice - 1})
	for i := 0; i < 500 && p.Session().Level() != ""; i++ {
		p.Keys("1 ArrowRight")
	}
	p.Keys(strings.Repeat("1 Escape; 2; 1 Space; 2; 1 Enter; 2;", 10))
	if got := profile.Get(p.Session()); !got.Last.Won || !got.Charm || got.Runs != 0 {
		t.Fatalf("the profile is %+v, want a win, the charm, and no new run from keys that came too soon", got)
	}
	p.Keys("100; 1 Enter; 50; 1 Enter")
	arrive(t, p)
	if got := p.Session().Variable(lives); got != 4 {
		t.Errorf("the next run has %d lives, want 4", got)
	}
}

func TestTheFirstVersionsProfileIsMigrated(t *testing.T) {
	depths, old := view.Saved[[]int]{Name: "profile"}, game
	old.Views = []view.Plugin{{Saves: []view.AnySaved{depths}}}
	p := viewtest.Play(t, old, "")
	depths.Set(p.Session(), []int{1, 3, 2})
	p.ReopenAs(game)
	if got, want := profile.Get(p.Session()), (Profile{Runs: 3, Deepest: 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheContentIsCleanAndAllTranslated(t *testing.T) {
	command(t, "check", "--strict")
	ids := regexp.MustCompile(`(?m)^msgid ".+"$`)
	russian := string(must(os.ReadFile("locales/ru.po")))
	got, want := ids.FindAllString(russian, -1), ids.FindAllString(command(t, "strings"), -1)
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("ru.po has\n%s\nand the game shows\n%s", got, want)
	}
	if empty := regexp.MustCompile(`(?m)^(msgstr.* ""|#, fuzzy)$`).FindAllString(russian, -1); len(empty) > 1 { // one is the header's
		t.Errorf("%d translations are empty or fuzzy", len(empty)-1)
	}
}
