package render_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/physics"
)

const jumbleWidth, jumbleHeight = 150, 60

var tileKinds = []physics.Tile{
	physics.Empty, physics.Solid, physics.OneWay, physics.Spikes, physics.Ladder, physics.SlopeUp, physics.SlopeDown,
}

// jumble is a level with floors for scenery to stand on, and tiles of every kind among them.
func jumble(t *testing.T, theme string, random *rand.Rand) *stage {
	t.Helper()
	rows := strings.Repeat("\n  "+strings.Repeat(".", jumbleWidth), jumbleHeight)
	s := newStage(t, builtinArt, theme, fmt.Sprintf("tiles: |%s\nentities: [%s]", rows, stiff(5)))
	for y := range jumbleHeight {
		for x := range jumbleWidth {
			if y%9 < 3 {
				s.world.Grid().Set(x, y, physics.Solid)
			}
		}
	}
	scatter(s, random, 600)
	return s
}

func scatter(s *stage, random *rand.Rand, tiles int) {
	for range tiles {
		s.world.Grid().Set(random.IntN(jumbleWidth), random.IntN(jumbleHeight), tileKinds[random.IntN(len(tileKinds))])
	}
}

// wrongInPatches returns where the ground differs from its tiles drawn one by one. Blending twice may round differently.
func wrongInPatches(s *stage) image.Rectangle {
	var frames [2]*image.RGBA
	for i, patched := range [...]bool{false, true} {
		s.DrawGround(s.screen, patched)
		frames[i] = image.NewRGBA(s.screen.Bounds())
		s.screen.ReadPixels(frames[i].Pix)
	}
	far := func(a, b uint8) bool { return max(a, b)-min(a, b) > 2 }
	return where(frames[0], func(x, y int) bool {
		a, b := frames[0].RGBAAt(x, y), frames[1].RGBAAt(x, y)
		return far(a.R, b.R) || far(a.G, b.G) || far(a.B, b.B)
	})
}

func TestPatchesLookLikeTheirTilesThroughTravelEditsAndRewinds(t *testing.T) {
	needDisplay(t)
	random := rand.New(rand.NewPCG(1, 2))
	stages := [...]*stage{jumble(t, "meadow", random), jumble(t, "cavern", random)}
	for turn := range 8 {
		s := stages[turn%len(stages)]
		check := func(after string) {
			t.Helper()
			if wrong := wrongInPatches(s); !wrong.Empty() {
				t.Fatalf("in turn %d, after %s, the patches differ within %v", turn, after, wrong)
			}
		}
		check("another scene was drawn")
		player, _ := components.FirstPlayer(s.world)
		player.Body.Teleport(physics.Vec{X: random.Float64() * jumbleWidth, Y: random.Float64() * (jumbleHeight + 20)})
		for range 200 {
			s.Tick(camera.Controls{})
		}
		check("the view moved")
		before := s.world.Snapshot()
		scatter(s, random, 100)
		check("tiles were edited")
		s.world.Restore(before)
		s.Rewound()
		check("the edits were taken back")
	}
}
