package render_test

import (
	"fmt"
	"image"
	"os"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/tests/e2e/xvfb"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// Pixels can be read only inside a running game, so with a display the tests run as one's first update.
var hasDisplay = os.Getenv("DISPLAY") != ""

type suite struct {
	m      *testing.M
	status int
}

func (s *suite) Update() error              { s.status = s.m.Run(); return ebiten.Termination }
func (s *suite) Draw(*ebiten.Image)         {}
func (s *suite) Layout(int, int) (int, int) { return view.Width, view.Height }

func TestMain(m *testing.M) {
	if !hasDisplay {
		os.Exit(m.Run())
	}
	s := &suite{m: m}
	if err := ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(s.status)
}

func needDisplay(t testing.TB) {
	t.Helper()
	if !hasDisplay {
		t.Skip("this needs an X display; TestUnderXvfb runs it on one, and a benchmark needs xvfb-run")
	}
}

func TestUnderXvfb(t *testing.T) {
	if hasDisplay {
		t.Skip("the tests have a display already")
	}
	if out, err := xvfb.Start(t).Command(t.Context(), os.Args[0]).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

var (
	builtin    = sync.OnceValues(func() (*ledge.Content, error) { return ledge.Load(ledge.Config{}) })
	builtinArt = render.NewArt(ledge.Builtin().Content)
)

// stage is a level being played in front of a scene.
type stage struct {
	*render.Scene
	world  *world.World
	screen *ebiten.Image
}

func newStage(t testing.TB, art *render.Art, theme, yaml string) *stage {
	t.Helper()
	content, err := builtin()
	if err != nil {
		t.Fatal(err)
	}
	level, err := content.ParseLevel("room.yaml", []byte(yaml))
	if err != nil {
		t.Fatal(err)
	}
	w, err := level.Start(ledge.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return &stage{render.NewScene(art, render.Stage{Theme: theme}, w), w, ebiten.NewImage(view.Width, view.Height)}
}

// play holds an input for some ticks, and returns all that they asked for.
func (s *stage) play(ticks int, held world.Input) (all render.Cues) {
	for range ticks {
		s.world.Step(held)
		cues := s.Tick(camera.Controls{Input: held})
		all.Sounds, all.Freeze = append(all.Sounds, cues.Sounds...), all.Freeze+cues.Freeze
	}
	return all
}

func (s *stage) shoot(alpha float64) *image.RGBA {
	s.Draw(s.screen, alpha)
	img := image.NewRGBA(s.screen.Bounds())
	s.screen.ReadPixels(img.Pix)
	return img
}
