package content_test

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

func withPlugin(t *testing.T, p ledge.Plugin) *content.Library {
	t.Helper()
	p.Name = "m"
	reg, err := registry.New(ledge.Builtin(), p)
	contenttest.Must(t, err)
	library, problems := content.Load(reg, content.Options{})
	contenttest.Expect(t, problems)
	return library
}

func withFiles(t *testing.T, f files) *content.Library {
	t.Helper()
	return withPlugin(t, ledge.Plugin{Content: f.FS()})
}

func ledgesFile(t *testing.T, name string) string {
	t.Helper()
	data, err := fs.ReadFile(ledge.Builtin().Content, name)
	contenttest.Must(t, err)
	return string(data)
}

func blankPNG(t *testing.T, size image.Point) string {
	t.Helper()
	var data bytes.Buffer
	contenttest.Must(t, png.Encode(&data, image.NewRGBA(image.Rectangle{Max: size})))
	return data.String()
}

func TestLedgesRunsPlayTheSameWhenAUserHasTakenEveryName(t *testing.T) {
	plain, own := withFiles(t, files{"mod.yaml": ""}), ledge.Builtin()
	var taker ledge.Plugin
	var text strings.Builder
	for _, a := range plain.Archetypes() {
		text.WriteString(a.Name + ": {components: {ledge:Body: {}}}\n")
	}
	taker.Content = files{"archetypes/a.yaml": text.String()}.FS()
	for _, c := range own.Components {
		taker.Components = append(taker.Components, world.NewComponent[struct{}](c.Name(), "Taken."))
	}
	for _, e := range own.Events {
		taker.Events = append(taker.Events, world.NewEvent[struct{}](e.Name(), "Taken."))
	}
	for _, s := range own.Systems {
		taker.Systems = append(taker.Systems, world.System{Name: s.Name, Run: func(*world.World) {}})
	}
	taken := withPlugin(t, taker)
	played := 0
	for _, r := range replay.Shipped(taken, new(diag.List)) {
		if strings.Contains(r.Name, "runs/") && !strings.Contains(r.Name, "ferry") {
			continue
		}
		level, err := r.LoadLevel(taken)
		contenttest.Must(t, err)
		if r.Level == "swarm" {
			continue
		}
		_, w, err := r.Start(level)
		contenttest.Must(t, err)
		r.Play(w)
		if unmet := r.Expect.Unmet(replay.OutcomeOf(w)); len(unmet) > 0 {
			t.Errorf("%s: %v", r.Name, unmet)
		}
		played++
	}
	if played < 30 {
		t.Errorf("only %d runs were played", played)
	}
}

func TestAUsersPictureReplacesLedgesAndThePrefixReachesLedges(t *testing.T) {
	ledges, err := assets.LoadSheet(ledge.Builtin().Content, "door")
	contenttest.Must(t, err)
	size, small := ledges.Image.Bounds().Size(), image.Pt(5, 5)
	for _, c := range []struct {
		file       string
		size       image.Point
		name, from string
		frames     int
	}{
		{"door.png", size, "door", "m/assets/sprites/door.png", len(ledges.Frames)},
		{"Door.png", small, "door", "m/assets/sprites/Door.png", 1},
		{"door.png", small, "ledge/door", "assets/sprites/door.png", len(ledges.Frames)},
		{"door.png", small, "ledge:door", "assets/sprites/door.png", len(ledges.Frames)},
		{"ledge/door.png", size, "door", "m/assets/sprites/ledge/door.png", len(ledges.Frames)},
		{"ledge/door.png", size, "ledge/door", "m/assets/sprites/ledge/door.png", len(ledges.Frames)},
		{"other.png", size, "ledge/door", "assets/sprites/door.png", len(ledges.Frames)},
	} {
		library := withFiles(t, files{"assets/sprites/" + c.file: blankPNG(t, c.size)})
		sheet, err := assets.LoadSheet(library.FS(), c.name)
		contenttest.Must(t, err)
		if from := library.Shown(sheet.File); from != c.from || len(sheet.Frames) != c.frames {
			t.Errorf("with %s, %s is %s in %d frames; want %s in %d", c.file, c.name, from, len(sheet.Frames), c.from, c.frames)
		}
	}
}

func TestSoundsAndThemesAreReachedThroughTheFolderLedge(t *testing.T) {
	library := withFiles(t, files{
		"assets/music/sky.wav": "", "assets/sounds/ledge/splash.ogg": "",
		"assets/themes/ledge/ruins/tiles.png": ledgesFile(t, "assets/themes/meadow/tiles.png"),
		"assets/themes/ledge/sky.yaml":        "music: mine\ntiles: ../meadow/tiles.png\nbackdrop: [{image: sky/far.png}]",
		"assets/themes/fog.yaml":              "tiles: ledge/foundry/tiles.png",
	})
	for name, want := range map[string]string{"sky": "m/assets/music/sky.wav", "ledge/sky": "assets/music/sky.ogg"} {
		if file := sound.List(library.FS(), sound.Music).Path(name); library.Shown(file) != want {
			t.Errorf("the music %s is %s, want %s", name, library.Shown(file), want)
		}
	}
	if file := sound.List(library.FS(), sound.Effect).Path("splash"); library.Shown(file) != "m/assets/sounds/ledge/splash.ogg" {
		t.Errorf("splash is %s", library.Shown(file))
	}
	if from := library.Shown("assets/themes/ruins/tiles.png"); from != "m/assets/themes/ledge/ruins/tiles.png" {
		t.Errorf("the ruins' tiles are %s", from)
	}
	for _, name := range []string{"sky", "ledge/sky", "fog", "ledge/ruins_deep"} {
		theme, err := assets.LoadTheme(library.FS(), name)
		contenttest.Must(t, err)
		if strings.HasSuffix(name, "sky") != (theme.Music == "mine") {
			t.Errorf("the theme %s has the music %q", name, theme.Music)
		}
	}
}

func TestALevelGoesByTheNameThatSavesHold(t *testing.T) {
	const own = "name: Mine\ntiles: '#'"
	for _, c := range []struct {
		file, ask, id string
		mine          bool
	}{
		{"other", "barrel_run", "ledge/barrel_run", false},
		{"other", "ledge:barrel_run", "ledge/barrel_run", false},
		{"other", "temple/crypt", "ledge/temple/crypt", false},
		{"other", "ledge/keep", "keep", false},
		{"keep", "keep", "keep", true},
		{"keep", "ledge/keep", "ledge/keep", false},
		{"springtime", "ledge/springtime", "ledge/springtime", false},
		{"temple", "temple", "temple", true},
		{"temple", "ledge/temple", "ledge/temple", false},
		{"ledge/temple", "temple", "ledge/temple", true},
	} {
		level, problems := withFiles(t, files{"levels/" + c.file + ".yaml": own}).Level(c.ask)
		contenttest.Expect(t, problems)
		if level.ID != c.id || (level.Name == "Mine") != c.mine {
			t.Errorf("with %s, %s is %s, called %s; want %s", c.file, c.ask, level.ID, level.Name, c.id)
		}
	}
}

func TestWhatAModReplacesIsListed(t *testing.T) {
	library := withFiles(t, files{
		"levels/keep.tmx": "", "levels/temple.yaml": "", "levels/mine.yaml": "", "assets/sounds/jump.ogg": "", "assets/sprites/door.png": "",
		"archetypes/a.yaml": "walker: {extends: ledge/walker}\nmine: {extends: walker}", "campaign.yaml": "title: Mine",
	})
	var got []string
	for _, r := range library.Replacements() {
		got = append(got, r.Pos.File+" "+r.Effect)
	}
	want := []string{
		"m/assets/sounds/jump.ogg replaces Ledge's assets/sounds/jump.wav",
		"m/assets/sprites/door.png replaces Ledge's assets/sprites/door.png",
		"m/levels/keep.tmx replaces Ledge's levels/keep.yaml",
		"m/levels/temple.yaml takes the name of Ledge's level, which stays in Ledge's own content as ledge/temple",
		"m/archetypes/a.yaml takes the name of Ledge's archetype, which stays in Ledge's own content as ledge:walker",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestALegendMayTakeATilesCharacter(t *testing.T) {
	level, problems := withFiles(t, files{"mod.yaml": ""}).ParseLevel("l", []byte("legend: {H: hero, '<': gem}\ntiles: 'H<#'"))
	contenttest.Expect(t, problems)
	if len(level.Placements) != 2 {
		t.Errorf("it places %v", level.Placements)
	}
}
