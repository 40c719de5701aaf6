package audit_test

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tools/audit"
	"github.com/ledge-engine/ledge/world"
)

func TestThePictureDrawsASkip(t *testing.T) {
	library, _ := loadPlanted(t, "*")
	level, problems := library.Level("skip/back_stairs")
	contenttest.Must(t, problems.Err())
	recording, err := replay.Load(planted + "/levels/skip/back_stairs.input")
	contenttest.Must(t, err)
	green := func(search audit.Search) (pixels int) {
		file := filepath.Join(t.TempDir(), "audit.png")
		report := audit.Report{Needs: []audit.Claim{{Name: "key", Holds: !search.Found, Search: search}}}
		contenttest.Must(t, audit.Picture(level, world.DefaultTPS, 0, report).Save(file))
		data, err := os.ReadFile(file)
		contenttest.Must(t, err)
		picture, err := png.Decode(bytes.NewReader(data))
		contenttest.Must(t, err)
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				if color.RGBAModel.Convert(picture.At(x, y)) == (color.RGBA{0x00, 0x7a, 0x4d, 0xff}) {
					pixels++
				}
			}
		}
		return pixels
	}
	holds, broken := green(audit.Search{}), green(audit.Search{Found: true, Run: &audit.Run{Inputs: slices.Collect(recording.Inputs())}})
	if holds != 0 || broken < 1000 {
		t.Errorf("%d pixels are green where the claim holds, and %d where it is broken", holds, broken)
	}
}
