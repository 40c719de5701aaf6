package tour_test

import (
	"fmt"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tests/tour"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/view/viewtest"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

var fonts = fstest.MapFS{"assets/fonts/plain.ttf": {Data: goregular.TTF}, "assets/fonts/bold.ttf": {Data: gobold.TTF}}

// With -artifacts, each test keeps sheets of its screens.
func TestEveryScreenFitsAtEverySize(t *testing.T) {
	for size, more := range map[string]string{
		"320x180": "", "480x270": "", "640x360": "", "320x240": "", "1366x768": "menus: {zoom: 2.5, fonts: [{name: plain, size: 11}]}",
		"800x600": "tile: 24", "500x500": "", "720x1280": "tile: 32",
		"1280x720": "tile: 32\nscaling: smooth\nmenus: {fonts: [{name: plain}], heading_fonts: [{name: bold}]}", "1920x1080": "tile: 48",
	} {
		for _, language := range []string{"en", locale.Pseudo} {
			t.Run(size+"/"+language, func(t *testing.T) {
				if language == "en" || size != "320x180" {
					slow.Test(t)
				}
				campaign := fmt.Sprintf("screen: [%s]\n%s", strings.Replace(size, "x", ",", 1), more)
				fits(t, tour.Game{Campaign: campaign, Files: fonts, Language: language})
			})
		}
	}
}

func fits(t *testing.T, game tour.Game) {
	var faults []string
	var pictures []*image.RGBA
	tour.Run(t, game, func(s tour.Stop) {
		if !slices.ContainsFunc(s.Marks, func(m display.Mark) bool { return m.Text != "" }) {
			t.Errorf("%s shows no text", s.Name)
		}
		faults = append(faults, s.Faults()...)
		if slices.Contains(os.Args, "-test.artifacts=true") && !strings.HasSuffix(s.Name, "+") {
			pictures = append(pictures, s.Picture())
		}
	})
	slices.Sort(faults)
	for _, fault := range slices.Compact(faults) {
		t.Error(fault)
	}
	if len(pictures) > 0 {
		keep(t, pictures)
	}
}

func keep(t *testing.T, pictures []*image.RGBA) {
	const across = 5
	step := pictures[0].Rect.Max.Add(image.Pt(4, 4))
	sheet := image.NewRGBA(image.Rect(0, 0, across*step.X, (len(pictures)+across-1)/across*step.Y))
	for i, picture := range pictures {
		draw.Draw(sheet, picture.Rect.Add(image.Pt(i%across*step.X, i/across*step.Y)), picture, image.Point{}, draw.Src)
	}
	contenttest.Must(t, os.WriteFile(filepath.Join(t.ArtifactDir(), "screens.png"), assets.PNG(sheet), 0o644))
}
