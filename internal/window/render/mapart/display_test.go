package mapart_test

import (
	"flag"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/tests/e2e/xvfb"
)

// Pixels can be read only inside a running game, so TestOnADisplay runs this program again with -in-game.
var inGame = flag.Bool("in-game", false, "run inside a game on the current display")

type testGame struct {
	m    *testing.M
	code int
}

func (g *testGame) Update() error            { g.code = g.m.Run(); return ebiten.Termination }
func (*testGame) Draw(*ebiten.Image)         {}
func (*testGame) Layout(int, int) (int, int) { return 64, 64 }

func TestMain(m *testing.M) {
	flag.Parse()
	if !*inGame {
		os.Exit(m.Run())
	}
	game := &testGame{m: m}
	if err := ebiten.RunGame(game); err != nil {
		panic(err)
	}
	os.Exit(game.code)
}

func TestOnADisplay(t *testing.T) {
	if *inGame {
		t.Run("LooksAsTiledDrawsIt", looksAsTiledDrawsIt)
		t.Run("NoSeamsAtAnyCameraOrScale", noSeams)
		t.Run("ParallaxLagsBehindTheView", parallaxLags)
		t.Run("CostumeTurnsWithItsEntity", costumeTurns)
		t.Run("BackgroundIsLaidOutAsInLDtk", backgroundIsLaidOutAsInLDtk)
		t.Run("ImagePastTheDevicesLimitIsAnError", hugeImageIsAnError)
		return
	}
	if out, err := xvfb.Start(t).Command(t.Context(), os.Args[0], "-in-game", "-test.run=TestOnADisplay").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
