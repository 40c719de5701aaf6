package assets_test

import (
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/content/assets"
)

const dusk = `format: 1
music: lull
sky: "#102030"
tiles: dusk/tiles.png
backdrop:
  - {image: dusk/hills.png, parallax: 0.25, drift: -3}
`

func themeFS(t testing.TB, theme string) fstest.MapFS {
	t.Helper()
	return fstest.MapFS{
		"assets/themes/dusk.yaml":      {Data: []byte(theme)},
		"assets/themes/dusk/tiles.png": blankPNG(t, 192, 240),
		"assets/themes/dusk/hills.png": blankPNG(t, 9, 9),
	}
}

func TestAThemeReadsAlikeHoweverItIsSaved(t *testing.T) {
	windows := "\ufeff" + strings.NewReplacer("\n", "\r\n\r\n", "/", `\`).Replace(dusk)
	for _, text := range []string{dusk, windows, "---\n" + strings.Replace(dusk, "music", "Music", 1)} {
		theme, err := assets.LoadTheme(themeFS(t, text), "Dusk")
		if err != nil {
			t.Fatal(err)
		}
		if hills := theme.Backdrop[0]; theme.Music != "lull" || theme.Sky != (color.RGBA{16, 32, 48, 255}) ||
			hills.Parallax != 0.25 || hills.Drift != -3 || hills.Image.Bounds().Dx() != 9 {
			t.Errorf("%q read as %+v", text, theme)
		}
	}
}

func TestBadThemesNameTheirLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, bad, want string }{
		{"parallax", "paralax", `dusk.yaml:6:29: error: theme.backdrop has no field "paralax"; did you mean "parallax"?`},
		{"0.25", ".nan", `dusk.yaml:6:39: error: theme.backdrop.parallax must be a finite number`},
		{`"#102030"`, "#102030", `dusk.yaml:3:1: error: theme.sky must be text, not nothing; write some, in quotes`},
		{`"#102030"`, "blue", `dusk.yaml:3:6: error: "blue" is not a colour`},
		{"dusk/tiles", "dusk/hills", "dusk.yaml:4:8: error: this tileset is 9 × 9, not 192 × 240"},
		{"dusk/tiles", "../../../tiles", "dusk.yaml:4:8: error: there is no image ../tiles.png"},
		{"tiles: dusk/tiles.png", "", `dusk.yaml:1:1: error: theme has no tiles`},
		{"format: 1", "format: 2", "dusk.yaml:1:9: error: the format is \"2\", and this Ledge reads format 1"},
		{"format: 1", "music: a", `dusk.yaml:2:1: error: "music" is already set`},
		{"sky", "---\nsky", "dusk.yaml:4:1: error: this is a second YAML document"},
		{"  - ", "\t- ", "dusk.yaml:6:1: error: "},
		{dusk, "", "dusk.yaml:1:1: error: theme has no tiles"},
		{"  - ", strings.Repeat("  - {image: a}\n", 8) + "  - ", "dusk.yaml:14:5: error: this is past the limit of 8 layers"},
	} {
		_, err := assets.LoadTheme(themeFS(t, strings.Replace(dusk, c.old, c.bad, 1)), "dusk")
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAnUnknownThemeSuggestsAKnownOne(t *testing.T) {
	if _, err := assets.LoadTheme(themeFS(t, dusk), "dsuk"); err == nil || !strings.Contains(err.Error(), `did you mean "dusk"?`) {
		t.Errorf("got %v", err)
	}
}

func FuzzTheme(f *testing.F) {
	f.Add(dusk)
	f.Add("tiles: &a dusk/tiles.png\nbackdrop: &b [&c {image: *a}, *c, *b]\n")
	fsys := themeFS(f, "")
	f.Fuzz(func(t *testing.T, text string) {
		fsys["assets/themes/dusk.yaml"].Data = []byte(text)
		theme, err := assets.LoadTheme(fsys, "dusk")
		switch {
		case err != nil && !problemLine.MatchString(err.Error()):
			t.Fatalf("no position in %q", err)
		case err == nil && theme.Tiles == nil:
			t.Fatal("a theme loaded with no tiles")
		}
	})
}
