package main

import (
	"image"
	"testing"

	"github.com/ledge-engine/ledge/view/viewtest"
	"github.com/ledge-engine/ledge/world"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

func brightness(picture *image.RGBA) (sum int) {
	for _, channel := range picture.Pix {
		sum += int(channel)
	}
	return sum
}

func TestTheLongWickLightsMore(t *testing.T) {
	short := viewtest.Screenshot(t, game, viewtest.Shot{Level: "keep", Ticks: 10})
	long := viewtest.Screenshot(t, game, viewtest.Shot{Level: "keep", Ticks: 10, Saved: map[world.Variable]int{wick: 1}})
	if brightness(long) <= brightness(short) {
		t.Error("the room is no brighter")
	}
}

func TestABeamIsDrawnOnlyWhileItBurns(t *testing.T) {
	red := func(ticks int) (pixels int) {
		picture := viewtest.Screenshot(t, game, viewtest.Shot{Level: "testdata/range.yaml", Ticks: ticks})
		for y := range picture.Rect.Dy() {
			for x := range picture.Rect.Dx() {
				if picture.RGBAAt(x, y) == blood {
					pixels++
				}
			}
		}
		return pixels
	}
	if resting, burning := red(10), red(90); burning < resting+200 {
		t.Errorf("%d pixels are red at rest, and %d while it burns", resting, burning)
	}
}

func TestEveryScreenCanBeDrawn(t *testing.T) {
	seen := map[int]string{}
	for _, screen := range []string{"title", "shop", "ending", "pause"} {
		sum := brightness(viewtest.Screenshot(t, game, viewtest.Shot{Level: "keep", Screen: screen}))
		if other, ok := seen[sum]; ok {
			t.Errorf("%s looks the same as %s", screen, other)
		}
		seen[sum] = screen
	}
}
