package viewtest_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
	"github.com/ledge-engine/ledge/world"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

// spade digs the tile at 1, 0 while the player holds down.
var spade = ledge.Plugin{Name: "spade", Systems: []world.System{{Name: "dig", After: "move", Run: func(w *world.World) {
	if w.InputOf(0).Has(world.Down) {
		w.Grid().Set(1, 0, physics.Empty)
	}
}}}}

func gameWith(p view.Plugin) app.Game {
	return app.Game{Name: "Trial", Plugins: []ledge.Plugin{spade}, Views: []view.Plugin{p}}
}

// floor makes a level whose goal is at x.
func floor(t *testing.T, p *viewtest.Player, x int) *ledge.Level {
	t.Helper()
	level, err := p.Session().Content().ParseLevel("floor", fmt.Appendf(nil, `# "made" here
tiles: |
  ....................
  ....................
  ....................
  ....................
  ####################

entities:
  - {archetype: hero, at: [4, 1], components: {Rules: [{when: {pressed: up}, do: game_over}]}}
  - {archetype: goal, at: [%d, 1]}
`, x))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func dug(p *viewtest.Player) bool { return p.Session().World().Grid().At(1, 0) == physics.Empty }

func labels(items []view.Item) (all []string) {
	for _, item := range items {
		all = append(all, item.Label)
	}
	return all
}

func TestAMadeLevelResumesWithItsHoles(t *testing.T) {
	p := viewtest.Play(t, gameWith(view.Plugin{}), "")
	p.Session().Start(floor(t, p, 15))
	p.Keys("30; 2 ArrowDown; 5")
	p.Reopen()
	if s := p.Session(); !s.CanResume(floor(t, p, 15)) || s.CanResume(floor(t, p, 16)) {
		t.Fatal("just the level that was played should have a journey")
	}
	for _, step := range []struct {
		what string
		do   func(*ledge.Level)
		x    int
		dug  bool
	}{
		{"resumed", p.Session().Resume, 15, true}, {"another of its name", p.Session().Resume, 16, false},
		{"resumed again", p.Session().Resume, 15, true}, {"afresh", p.Session().Start, 15, false},
		{"resumed after that", p.Session().Resume, 15, false},
	} {
		step.do(floor(t, p, step.x))
		if p.Keys("30"); dug(p) != step.dug {
			t.Errorf("%s: the hole is there: %v", step.what, dug(p))
		}
	}
}

func TestAMadeLevelsRecordingNeedsNothingElse(t *testing.T) {
	game := gameWith(view.Plugin{})
	p := viewtest.Play(t, game, "")
	level, _ := floor(t, p, 15).WithVariables(map[world.Variable]int{"depth": 3})
	p.Session().Start(level)
	p.Keys("30; 2 ArrowDown")
	file := filepath.Join(t.TempDir(), "run.input")
	for _, sitting := range []string{"first", "resumed"} {
		if sitting == "resumed" {
			p.Reopen()
			p.Session().Resume(floor(t, p, 15))
			p.Keys("30; 100 ArrowRight")
		}
		if err := os.WriteFile(file, []byte(p.Session().Recording()), 0o600); err != nil || p.Session().Variable("depth") != 3 {
			t.Fatal(err, p.Session().Variable("depth"))
		}
		for _, args := range [][]string{{"test", file}, {"test", "--update", file}, {"check", file}, {"sim", "floor", "--input", file}} {
			var out bytes.Buffer
			if status := game.Run(append(args, "--mods-folder="), &out, &out); status != 0 || strings.Contains(out.String(), "1 drifted") {
				t.Errorf("%s sitting, %v: status %d: %s", sitting, args, status, &out)
			}
		}
	}
}

func TestAGameChoosesWhatFollowsAnEnd(t *testing.T) {
	depth := view.Saved[int]{Name: "depth", For: view.OneRun}
	var ways []view.Way
	var p *viewtest.Player
	p = viewtest.Play(t, gameWith(view.Plugin{
		Saves: []view.AnySaved{depth}, Transition: &view.Transition{},
		OnEnd: func(s *view.Session, end view.Ending) func() {
			if ways = append(ways, end.Way); end.Way == view.GameOver {
				s.EndRun()
				return func() { s.Open("title") }
			}
			depth.Set(s, depth.Get(s)+1)
			return func() { s.Start(floor(t, p, 18)) }
		},
	}), "")
	p.Session().Start(floor(t, p, 7))
	if p.Keys("1"); p.Session().Level() != "floor" {
		t.Fatal("a transition of no time should be a cut")
	}
	p.Keys("30 ArrowRight; 60")
	if w := p.Session().World(); components.ScoreOf(w).FinishedAt != 0 || depth.Get(p.Session()) != 1 {
		t.Fatalf("at depth %d, the next floor should be open", depth.Get(p.Session()))
	}
	p.Keys("1 ArrowUp; 60")
	if !slices.Equal(ways, []view.Way{view.Finished, view.GameOver}) || p.Session().Level() != "" {
		t.Errorf("it heard %v, and is in %q", ways, p.Session().Level())
	}
	if p.Reopen(); depth.Get(p.Session()) != 0 || p.Session().CanResume(floor(t, p, 18)) {
		t.Error("the run outlasted its end")
	}
}

func TestRestartingCanBeTurnedOff(t *testing.T) {
	can := false
	p := viewtest.Play(t, gameWith(view.Plugin{CanRestart: func(*view.Session) bool { return can }}), "playground")
	for _, can = range []bool{false, true} {
		p.Keys("5; 70 R")
		if restarted := p.Session().World().Tick() < 70; restarted != can {
			t.Errorf("allowed: %v; restarted: %v", can, restarted)
		}
		for menu, row := range map[string]string{"pause": "Restart", "results": "Try again", "game_over": "Continue"} {
			if slices.Contains(labels(p.Session().Menu(menu)), row) != can {
				t.Errorf("allowed: %v; %s has %v", can, menu, labels(p.Session().Menu(menu)))
			}
		}
	}
}

func TestScreensOpenByAKeyAndCanBeLocked(t *testing.T) {
	leave := func(s *view.Session) []view.Item { return []view.Item{view.Button("Leave", s.Close)} }
	p := viewtest.Play(t, gameWith(view.Plugin{Screens: []view.Screen{
		{Name: "bag", Keys: []string{"I"}, Items: leave}, {Name: "choice", Keys: []string{"O"}, Locked: true, Items: leave},
	}}), "playground")
	for _, step := range []struct {
		key  string
		runs bool
	}{{"I", false}, {"I", true}, {"O", false}, {"Escape", false}, {"Backspace", false}, {"O", false}, {"Enter", true}} {
		p.Keys("1 " + step.key)
		before := p.Session().World().Tick()
		if p.Keys("5"); p.Session().World().Tick() > before != step.runs {
			t.Fatalf("after %s, the level should run: %v", step.key, step.runs)
		}
	}
}

func TestAScreensKeyThatAnActionHasIsReported(t *testing.T) {
	l, game := &listener{TB: t}, gameWith(view.Plugin{Screens: []view.Screen{{Name: "journal", Keys: []string{"J"}}}})
	game.Plugins = append(game.Plugins, world.Plugin{Name: "sword", Actions: []world.ActionSpec{{Name: "attack"}}})
	if viewtest.Play(l, game, ""); !strings.Contains(l.shown, "J is a default of the action Attack") {
		t.Errorf("got %q", l.shown)
	}
}

func TestTheWorldIsFreshInAGameWithNoViews(t *testing.T) {
	p := viewtest.Play(t, app.Game{Name: "Plain"}, "playground")
	before := p.Session().World().Tick()
	if p.Keys("10"); p.Session().World().Tick() == before {
		t.Error("the world is still at tick", before)
	}
}

func TestATransitionIsDrawnInPlaceOfTheWave(t *testing.T) {
	red := color.RGBA{255, 0, 0, 255}
	var last float64
	p := viewtest.Play(t, gameWith(view.Plugin{Transition: &view.Transition{Seconds: 2, Draw: func(f *view.Frame, done float64) {
		last = done
		f.Fill(image.Rect(0, 0, 9, 9), red)
	}}}), "")
	p.Session().Play("playground")
	if p.Keys("45"); p.Screenshot().At(4, 4) != red || last < 0.4 || last > 0.5 || p.Session().Level() != "" {
		t.Errorf("after 0.9 s it has come %v of the way", last)
	}
	if p.Keys("60"); p.Screenshot().At(4, 4) == red || p.Session().Level() != "playground" {
		t.Error("it should be over")
	}
}

type profile struct {
	Name   string
	Relics []string
}

func TestSavedValuesLastAsLongAsTheySay(t *testing.T) {
	own := view.Saved[profile]{Name: "profile", Default: profile{Name: "Nobody"}}
	gore := view.Saved[bool]{Name: "gore", For: view.AllSlots}
	p := viewtest.Play(t, gameWith(view.Plugin{
		Saves: []view.AnySaved{own, gore},
		Pages: []view.SettingsPage{{Name: "game", Title: "Game", Before: "settings.sound", Items: func(s *view.Session) []view.Item {
			return []view.Item{view.Toggle("Show how enemies end", gore.Get(s), func(on bool) { gore.Set(s, on) })}
		}}},
	}), "")
	own.Set(p.Session(), profile{"Ada <3", []string{"lamp"}})
	p.Session().Open("settings")
	p.Keys("1; 1 Enter; 1; 1 Enter; 1")
	p.Reopen()
	s := p.Session()
	if got := own.Get(s); got.Name != "Ada <3" || !slices.Equal(got.Relics, []string{"lamp"}) || !gore.Get(s) {
		t.Fatalf("it kept %+v and %v", got, gore.Get(s))
	}
	if s.UseSlot(1); own.Get(s).Name != "Nobody" || !gore.Get(s) {
		t.Errorf("another slot has %+v and %v", own.Get(s), gore.Get(s))
	}
	s.UseSlot(0)
	if s.EraseSlot(0); own.Get(s).Name != "Nobody" || !gore.Get(s) {
		t.Errorf("an erased slot has %+v and %v", own.Get(s), gore.Get(s))
	}
}

func TestMistakesInAPluginsFlowStopEveryCommand(t *testing.T) {
	saves := func(all ...view.AnySaved) view.Plugin { return view.Plugin{Saves: all} }
	key := func(name string) view.Plugin {
		return view.Plugin{Screens: []view.Screen{{Name: "bag", Keys: []string{name}}}}
	}
	for want, p := range map[string]view.Plugin{
		"its field gold would be lost": saves(view.Saved[[]struct{ gold int }]{Name: "a"}),
		"can't be read back":           saves(view.Saved[map[string]any]{Name: "a"}),
		"unsupported type":             saves(view.Saved[map[[2]int]int]{Name: "a", Default: map[[2]int]int{}}),
		"two saved values":             saves(view.Saved[int]{Name: "a"}, view.Saved[bool]{Name: "a"}),
		"has no Name":                  saves(view.Saved[int]{}),
		"has no Items":                 {Pages: []view.SettingsPage{{Name: "a", Title: "A"}}},
		"there is no key":              key("Eye"),
		"already does something":       key("Space"),
	} {
		var out bytes.Buffer
		if status := gameWith(p).Run([]string{"--version"}, &out, &out); status != 1 || !strings.Contains(out.String(), want) {
			t.Errorf("status %d, and %q, which should say %q", status, &out, want)
		}
	}
}

// listener keeps the errors that a player is shown.
type listener struct {
	testing.TB
	shown string
}

func (l *listener) Errorf(format string, args ...any) { l.shown += fmt.Sprintf(format, args...) + "\n" }

func TestASavedValueIsNeverLost(t *testing.T) {
	l, v := &listener{TB: t}, &view.Saved[float64]{Name: "gold"}
	p := viewtest.Play(l, gameWith(view.Plugin{Saves: []view.AnySaved{v}}), "")
	expect := func(want float64, shown string) {
		t.Helper()
		if got := v.Get(p.Session()); got != want || !strings.Contains(l.shown, shown) || shown == "" && l.shown != "" {
			t.Fatalf("it is %v after %q; want %v after %q", got, l.shown, want, shown)
		}
		l.shown = ""
	}
	release := func(version int, migrate func(int, []byte) (float64, error)) {
		v.Version, v.Migrate, v.For = version, migrate, view.OneRun
		p.Reopen()
	}
	v.Set(p.Session(), 7)
	v.Set(p.Session(), math.NaN())
	expect(7, "keeps its last value")

	release(2, func(int, []byte) (float64, error) { return 1, errors.New("too old") })
	expect(0, "too old")
	v.Set(p.Session(), 8)
	expect(8, "")

	release(2, func(version int, old []byte) (float64, error) { return float64(100*version + int(old[0]-'0')), nil })
	expect(107, "")
	v.Set(p.Session(), 108)

	release(1, nil)
	expect(0, "newer version")
	v.Set(p.Session(), 9)
	p.Session().EndRun()
	release(2, nil)
	expect(108, "")

	view.Saved[int]{Name: "silver"}.Set(p.Session(), 1)
	expect(108, "no view.Plugin lists")
}

func TestTheLastOfManyActionsIsPlayedAndRecorded(t *testing.T) {
	many := ledge.Plugin{Name: "many", Systems: []world.System{{Name: "count", After: "move", Run: func(w *world.World) {
		if w.InputOf(0).Has(world.Action("spell32").Input(w)) {
			world.Variable("cast").Add(w, 1)
		}
	}}}}
	for n := range world.MaxActions {
		many.Actions = append(many.Actions, world.ActionSpec{Name: world.Action(fmt.Sprint("spell", n+1))})
	}
	many.Actions[31].Keys = []string{"G"}
	game := app.Game{Name: "Many", Plugins: []ledge.Plugin{many}}
	p := viewtest.Play(t, game, "playground")
	p.Keys("5; 3 G; 5")
	file := filepath.Join(t.TempDir(), "run.input")
	if err := os.WriteFile(file, []byte(p.Session().Recording()), 0o600); err != nil {
		t.Fatal(err)
	}
	if replayed := world.Variable("cast").Get(ledgetest.Replay(t, file, many).World); replayed != 3 || p.Session().Variable("cast") != 3 {
		t.Errorf("it was cast for %d ticks, and %d in the replay", p.Session().Variable("cast"), replayed)
	}
}

func TestWatchingReadsAGamesContentFromItsSource(t *testing.T) {
	built := fstest.MapFS{"levels/one.yaml": {Data: []byte("tiles: '#'")}, "levels/two.yaml": {Data: []byte("tiles: '##'")}}
	t.Chdir(t.TempDir())
	source := fstest.MapFS{
		"go.mod": {}, "old/levels/one.yaml": built["levels/one.yaml"], "game/campaign.yaml": {Data: []byte("not: embedded")},
		"game/levels/one.yaml": built["levels/one.yaml"], "game/levels/two.yaml": {Data: []byte("tiles: '##'\nmusik: 1")},
	}
	if err := os.CopyFS(".", source); err != nil {
		t.Fatal(err)
	}
	game := app.Game{Name: "Watched", Plugins: []ledge.Plugin{{Name: "own", Content: built}}}
	var out bytes.Buffer
	game.Run([]string{"play", "two", "--watch", "--mods-folder="}, &out, &out)
	if want := filepath.Join("game", "levels", "two.yaml") + ":2:1"; !strings.HasPrefix(out.String(), want) {
		t.Errorf("got %q, want an error at %s", &out, want)
	}
}
