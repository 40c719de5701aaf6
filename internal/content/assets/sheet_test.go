package assets_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/content/assets"
)

func blankPNG(t testing.TB, width, height int) *fstest.MapFile {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

func loadSheet(t testing.TB, cuts string) (*assets.Sheet, error) {
	t.Helper()
	return assets.LoadSheet(fstest.MapFS{
		"assets/sprites/bat.png":  blankPNG(t, 32, 8),
		"assets/sprites/bat.json": {Data: []byte(cuts)},
	}, "bat")
}

func mustLoadSheet(t *testing.T, cuts string) *assets.Sheet {
	t.Helper()
	sheet, err := loadSheet(t, cuts)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

// The keys are out of alphabetical order, as they are in any export of more than ten frames.
const hashExport = `{"frames": {
 "bat 8": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100},
 "bat 9": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 200},
 "bat 10": {"frame": {"x": 16, "y": 0, "w": 8, "h": 8}, "duration": 100},
 "bat 11": {"frame": {"x": 24, "y": 0, "w": 4, "h": 6}, "spriteSourceSize": {"x": 3, "y": 2}, "sourceSize": {"w": 8, "h": 8}}
}, "meta": {"app": "x", "size": {"w": 32, "h": 8}, "frameTags": [
 {"name": "Idle", "from": 3, "to": 3},
 {"name": "jump", "from": 0, "to": 2, "direction": "forward"}
]}}`

var arrayExport = strings.NewReplacer(`"frames": {`, `"frames": [`, "\n}, ", "\n], ").
	Replace(regexp.MustCompile(`"bat \d+": `).ReplaceAllString(hashExport, ""))

func played(a assets.Animation) string {
	var frames strings.Builder
	for step := range 12 {
		fmt.Fprint(&frames, a.At(float64(step)*0.1))
	}
	return frames.String()
}

func TestExportsReadAlikeHoweverTheyAreSaved(t *testing.T) {
	want := mustLoadSheet(t, hashExport)
	if f := want.Frames[3]; f.Rect != image.Rect(24, 0, 28, 6) || f.Trim != image.Pt(3, 2) || f.Canvas != image.Pt(8, 8) {
		t.Errorf("the trimmed frame is %+v", f)
	}
	for _, cuts := range []string{arrayExport, "\ufeff" + strings.ReplaceAll(hashExport, "\n", "\r\n\r\n\t")} {
		got := mustLoadSheet(t, cuts)
		if !slices.Equal(got.Frames, want.Frames) || !slices.Equal(got.Animations(), []string{"idle", "jump"}) {
			t.Errorf("%s\nread as %v, %v", cuts, got.Frames, got.Animations())
		}
	}
}

func TestTagsPlayAsInAseprite(t *testing.T) {
	for settings, want := range map[string]string{
		`"forward"`:                 "011201120112",
		`"reverse"`:                 "211021102110",
		`"pingpong"`:                "011211011211",
		`"pingpong_reverse"`:        "211011211011",
		`"forward", "repeat": "1"`:  "011222222222",
		`"pingpong", "repeat": "2"`: "011211000000",
	} {
		sheet := mustLoadSheet(t, strings.Replace(hashExport, `"forward"`, settings, 1))
		if got := played(sheet.Animation("jump")); got != want {
			t.Errorf("%s plays %s, want %s", settings, got, want)
		}
	}
}

func TestAnUnpaintedSwimPlaysAsRun(t *testing.T) {
	cuts := strings.NewReplacer("Idle", "swim", "jump", "run").Replace(hashExport)
	if !mustLoadSheet(t, cuts).Has("swim") {
		t.Error("a painted swim was dropped")
	}
	var transparent bytes.Buffer
	if err := png.Encode(&transparent, image.NewNRGBA(image.Rect(0, 0, 32, 8))); err != nil {
		t.Fatal(err)
	}
	sheet, err := assets.LoadSheet(fstest.MapFS{
		"assets/sprites/bat.png":  {Data: transparent.Bytes()},
		"assets/sprites/bat.json": {Data: []byte(cuts)},
	}, "bat")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := played(sheet.Animation("swim")), played(sheet.Animation("run")); got != want || !sheet.Has("run") {
		t.Errorf("swim plays %s, want %s", got, want)
	}
}

func TestAMissingAnimationFallsBackToTheNearest(t *testing.T) {
	sheet := mustLoadSheet(t, hashExport)
	for missing, want := range map[string]string{"fall": "jump", "jump_empty": "jump", "dive": "idle", "sing": "idle", "": "idle"} {
		if sheet.Has(missing) || played(sheet.Animation(missing)) != played(sheet.Animation(want)) {
			t.Errorf("%q should play as %q", missing, want)
		}
	}
}

func TestAnImageAloneIsOneFrame(t *testing.T) {
	sheet, err := assets.LoadSheet(fstest.MapFS{"assets/sprites/foes/bat.PNG": blankPNG(t, 5, 7)}, "foes/bat")
	if err != nil {
		t.Fatal(err)
	}
	if got := sheet.Frames[sheet.Animation("run").At(9)].Rect; got != image.Rect(0, 0, 5, 7) {
		t.Errorf("the frame is %v", got)
	}
}

func TestBadCutsNameTheirLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, bad, want string }{
		{`"x": 16`, `"x": 26`, "bat.json:4:12: error: frame 2 (8 × 8 at 26, 0) is not inside the 32 × 8 image"},
		{`"duration": 200`, `"duration": 0`, "bat.json:3:11: error: frame 1 lasts 0 ms"},
		{`"duration": 200`, `"duration": "slow"`, `bat.json:3:11: error: "Duration" can't be this string`},
		{`"duration": 200`, `"rotated": true`, "bat.json:3:11: error: frame 1 is rotated"},
		{`"duration": 200}`, `"duration": 200,}`, "bat.json:3:71: error: this is not JSON"},
		{`"w": 32`, `"w": 24`, "bat.json:6:33: error: this cuts an image of 24 × 8, but its PNG is 32 × 8"},
		{`"to": 2`, `"to": 4`, `bat.json:8:2: error: tag "jump" runs from frame 0 to 4`},
		{`"jump"`, `"idle"`, `bat.json:8:2: error: two tags are named "idle"`},
		{`"forward"`, `"forwrd"`, `did you mean "forward"?`},
		{`"frames"`, `"pictures"`, "bat.json:1:1: error: this lists no frames"},
		{"{", strings.Repeat(" ", 8<<20) + "{", "past the limit of 8 MiB"},
		{hashExport, "", "bat.json:1:1: error: this is not JSON"},
		{hashExport, `{"frames": [` + strings.Repeat("{},", 20_000) + "{}]}", "past the limit of 10000 frames"},
	} {
		if _, err := loadSheet(t, strings.Replace(hashExport, c.old, c.bad, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAnOversizedImageIsRefusedFromItsHeader(t *testing.T) {
	file := blankPNG(t, 8193, 1)
	file.Data = file.Data[:33] // the signature and the header, with no pixels
	_, err := assets.LoadImage(fstest.MapFS{"wide.png": file}, "wide.png")
	if err == nil || !strings.Contains(err.Error(), "wide.png:1:1: error: this image is 8193 × 1, past the limit") {
		t.Errorf("got %v", err)
	}
}

var problemLine = regexp.MustCompile(`^(assets/.*:\d+:\d+: error: .+\n?)+$`)

func FuzzSheet(f *testing.F) {
	f.Add(hashExport)
	f.Add(arrayExport)
	f.Add(strings.Replace(hashExport, `"forward"`, `"pingpong_reverse", "repeat": "3"`, 1))
	img := blankPNG(f, 32, 8)
	f.Fuzz(func(t *testing.T, cuts string) {
		sheet, err := assets.LoadSheet(fstest.MapFS{"assets/sprites/a.png": img, "assets/sprites/a.json": {Data: []byte(cuts)}}, "a")
		if err != nil {
			if !problemLine.MatchString(err.Error()) {
				t.Fatalf("no position in %q", err)
			}
			return
		}
		for _, name := range sheet.Animations() {
			for step := range 50 {
				if frame := sheet.Frames[sheet.Animation(name).At(float64(step)*0.037)]; !frame.Rect.In(sheet.Image.Bounds()) {
					t.Fatalf("frame %v is outside the image", frame.Rect)
				}
			}
		}
	})
}
