package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/assets"
)

var repository = os.DirFS("../..")

func TestTheCommittedArtIsWhatThisPaints(t *testing.T) {
	for name, want := range paint() {
		got, err := fs.ReadFile(repository, name)
		if err != nil || !bytes.Equal(got, want) && (path.Ext(name) != ".png" || !alike(t, got, want)) {
			t.Errorf("%s is missing or stale; run go run ./tools/art", name)
		}
	}
}

// alike forgives the odd pixel, as processors round sines differently.
func alike(t *testing.T, a, b []byte) bool {
	t.Helper()
	var images [2]image.Image
	for i, data := range [][]byte{a, b} {
		var err error
		if images[i], err = png.Decode(bytes.NewReader(data)); err != nil {
			t.Fatal(err)
		}
	}
	size, differing := images[0].Bounds().Size(), 0
	for i := range size.X * size.Y {
		if images[0].At(i%size.X, i/size.X) != images[1].At(i%size.X, i/size.X) {
			differing++
		}
	}
	return size == images[1].Bounds().Size() && differing*100 <= size.X*size.Y
}

func TestEachHeroHasEveryMove(t *testing.T) {
	for _, name := range []string{"hero", "hero_classic", "hero_acrobat", "hero_dasher"} {
		sheet, err := assets.LoadSheet(repository, name)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := strings.Join(sheet.Animations(), " "), "air_jump climb dash fall hit idle jump run slam wall_slide"; got != want {
			t.Errorf("%s has %s, want %s", name, got, want)
		}
	}
}
