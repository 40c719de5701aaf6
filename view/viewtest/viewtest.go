// Package viewtest takes screenshots of a game in its tests, and plays it through its menus.
package viewtest

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// Shot says what to show. The zero value is the title screen.
type Shot struct {
	// Level is the name or path of a level to start.
	Level string
	// Input is played in it. It is written as an input file is, where ";" also ends a line: "30 right; 10 right jump".
	Input string
	// Ticks is how long the level runs at least. Nothing is held once Input ends.
	Ticks int
	// Screen, unless empty, is opened at the end.
	Screen string
	// Seconds is how long that screen, or the title, has been open.
	Seconds float64
	// Language is a code, or "pseudo". Without one, the game is as it was written, whatever the machine's language is.
	Language string
	// Saved are the lasting variables in the player's save, which is otherwise empty.
	Saved map[world.Variable]int
}

var (
	// running lets one game run at a time, as each has its own measures and fonts.
	running sync.Mutex
	// began is set by Main, and noDisplay if it found no display.
	began     bool
	noDisplay error
)

// Main runs a package's tests inside Ebitengine's loop, where pixels can be read, and exits. Call it from TestMain.
// On Linux with no display it runs them under xvfb-run, if that is installed.
func Main(m *testing.M) {
	began = true
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		child := exec.Command("xvfb-run", append([]string{"--auto-servernum"}, os.Args...)...)
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		noDisplay = child.Run()
		if child.ProcessState != nil {
			os.Exit(child.ProcessState.ExitCode())
		}
		os.Exit(m.Run())
	}
	s := &suite{m: m}
	noDisplay = ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{InitUnfocused: true})
	if !s.ran {
		s.status = m.Run()
	}
	os.Exit(s.status)
}

// suite is a game whose first update is the tests.
type suite struct {
	m      *testing.M
	ran    bool
	status int
}

func (s *suite) Update() error {
	s.ran, s.status = true, s.m.Run()
	return ebiten.Termination
}

func (*suite) Draw(*ebiten.Image)         {}
func (*suite) Layout(int, int) (int, int) { return view.Width, view.Height }

// Screenshot returns a frame of the game, at the size of its screen. It reads and writes no save,
// loads no installed mod, and calls no OnTick hook. Any error that a player would be shown fails the test.
// With no display the test is skipped, unless the environment variable CI is set.
func Screenshot(t testing.TB, game app.Game, shot Shot) *image.RGBA {
	t.Helper()
	needDisplay(t)
	picture, err := take(game, shot)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func needDisplay(t testing.TB) {
	t.Helper()
	switch {
	case !began:
		t.Fatal("a screenshot needs: func TestMain(m *testing.M) { viewtest.Main(m) }")
	case noDisplay != nil && os.Getenv("CI") != "":
		t.Fatalf("a screenshot needs a display, or xvfb-run: %v", noDisplay)
	case noDisplay != nil:
		t.Skipf("a screenshot needs a display, or xvfb-run: %v", noDisplay)
	}
}

func take(game app.Game, shot Shot) (*image.RGBA, error) {
	options, err := load(game, shot)
	if err != nil {
		return nil, err
	}
	still := screens.Still{Ticks: shot.Ticks, Screen: shot.Screen, Seconds: shot.Seconds, Saved: shot.Saved}
	return capture(options.Library.Look.Screen, func(screen *ebiten.Image) error { return screens.DrawStill(screen, options, still) })
}

func capture(size image.Point, draw func(screen *ebiten.Image) error) (*image.RGBA, error) {
	running.Lock()
	defer running.Unlock()
	screen := ebiten.NewImage(size.X, size.Y)
	defer screen.Deallocate()
	if err := draw(screen); err != nil {
		return nil, err
	}
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	return picture, nil
}

func load(game app.Game, shot Shot) (screens.Options, error) {
	id, err := identity.New(game.Name, game.ID, game.Version, game.Icon)
	if err != nil {
		return screens.Options{}, err
	}
	args := []string{"--mods-folder=", "--language=" + shot.Language}
	if shot.Level != "" {
		args = append(args, "--", shot.Level)
	} else if shot.Input != "" || shot.Ticks != 0 {
		return screens.Options{}, errors.New("a shot with Input or Ticks needs a Level")
	}
	program := cli.Program{Identity: id, Plugins: game.Plugins, Views: game.Views, Standalone: game.Standalone}
	options, err := program.Prepare(args, io.Discard)
	if err != nil || shot.Input == "" {
		return options, err
	}
	first := &options.First
	first.Script, err = replay.Parse("Input", []byte(strings.ReplaceAll(shot.Input, ";", "\n")), first.Level.Actions...)
	if err != nil {
		return options, fmt.Errorf("the shot's input can't be read: %w", err)
	}
	first.Header = first.Script.Header
	if first.Header.Variables == nil {
		first.Header.Variables = shot.Saved
	}
	return options, nil
}
