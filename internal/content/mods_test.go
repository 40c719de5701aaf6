package content_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// loadMods loads some mods of the working directory, and its folder mods.
func loadMods(t *testing.T, mods ...string) (*content.Library, diag.List) {
	t.Helper()
	return content.Load(contenttest.Registry(t), content.Options{Mods: mods, ModsFolder: "mods"})
}

func speedPatch(speed string) string {
	return "walker: {patch: true, components: {Patrol: {speed: " + speed + "}}}"
}

// rawZip returns a zip of empty files that may have any names, and claim any size.
func rawZip(t *testing.T, size uint64, names ...string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range names {
		_, err := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size})
		contenttest.Must(t, err)
	}
	contenttest.Must(t, archive.Close())
	return data.String()
}

func TestAModLoadsHoweverItIsPacked(t *testing.T) {
	patch := speedPatch("7")
	for name, packed := range map[string]files{
		"a folder":            {"mods/m/archetypes/a.yaml": patch},
		"other letter cases":  {"mods/m/Archetypes/Deep/A.YML": patch},
		"a folder in one":     {"mods/m/m-1.0/archetypes/a.yaml": patch},
		"a zip":               {"mods/m.ZIP": files{"archetypes/a.yaml": patch}.Zip(t)},
		"a zip from macOS":    {"mods/m.zip": files{"m/archetypes/a.yaml": patch, "__MACOSX/m/archetypes/._a.yaml": "\x00"}.Zip(t)},
		"a zip from Windows":  {"mods/m.zip": files{`archetypes\a.yaml`: patch}.Zip(t)},
		"a readme beside it":  {"mods/m.zip": files{"m/archetypes/a.yaml": patch, "README.txt": "", "shots/a.png": ""}.Zip(t)},
		"wrapped twice":       {"mods/m/m/m/archetypes/a.yaml": patch, "mods/m/m/README.txt": "", "mods/m/m/m/archetypes/Thumbs.db": ""},
		"a listed top folder": {"mods/m.zip": zipOf(t, files{"./": "", "/": "", "./archetypes/a.yaml": patch})},
		"an editor's backups": {"mods/m/archetypes/a.yaml": patch, "mods/m/archetypes/a.yaml~": "[", "mods/m/archetypes/.a.swp": "[", "mods/README.txt": ""},
	} {
		t.Run(name, func(t *testing.T) {
			packed.Enter(t)
			library, problems := loadMods(t)
			contenttest.Expect(t, problems)
			if speed := components.Patrol.In(prefab(t, library, "walker")).Speed; speed != 7 || library.Mods[0].Name != "m" {
				t.Errorf("the speed is %v, and the mod is %q", speed, library.Mods[0].Name)
			}
		})
	}
}

func TestModsApplyAfterWhatTheyRequire(t *testing.T) {
	files{
		"mods/a/mod.yaml": "requires: [Last]", "mods/a/archetypes/a.yaml": speedPatch("1"),
		"mods/b/mod.yaml": "version: installed",
		"z/mod.yaml":      "name: last", "z/archetypes/a.yaml": speedPatch("2"),
		"work/mod.yaml": "{name: b, version: 1.10}",
	}.Enter(t)
	library, problems := loadMods(t, "work", "z", "./z")
	contenttest.Expect(t, problems)
	var order []string
	for _, m := range library.Mods {
		order = append(order, m.Name+m.Version)
	}
	if speed := components.Patrol.In(prefab(t, library, "walker")).Speed; speed != 1 || !slices.Equal(order, []string{"last", "a", "b1.10"}) {
		t.Errorf("the speed is %v, and the order %v", speed, order)
	}
}

func TestAModReplacesFilesAndAddsToTheCampaignAndLayers(t *testing.T) {
	files{
		"m/levels/Playground.yml": "name: Mine\ntiles: '#'", "m/levels/w1/a.yaml": "tiles: '#'",
		"m/assets/sprites/Walker.png": "my picture", "m/assets/sounds/jump.ogg": "my sound", "m/assets/music/title.wav": "my music",
		"m/campaign.yaml": "worlds: [{name: W, levels: [w1/a]}]", "m/layers.yaml": "[enemy, Ghost]",
	}.Enter(t)
	library, problems := loadMods(t, "m")
	contenttest.Expect(t, problems)
	if level, _ := library.Level("playground"); level == nil || level.Name != "Mine" {
		t.Errorf("the playground is %+v", level)
	}
	fsys := library.FS()
	sprites, _ := fs.Glob(fsys, "assets/sprites/[wW]alker.png")
	jump := sound.List(fsys, sound.Effect).Path("jump")
	title := sound.List(fsys, sound.Music).Path("title")
	for name, want := range map[string]string{strings.Join(sprites, " "): "my picture", jump: "my sound", title: "my music"} {
		if got, err := fs.ReadFile(fsys, name); string(got) != want {
			t.Errorf("%s holds %.20q: %v", name, got, err)
		}
	}
	if c := library.Campaign; len(c.Worlds) != 1 || len(c.Styles) == 0 || library.Layers[len(library.Layers)-1] != "ghost" {
		t.Errorf("the campaign is %+v, and the layers %v", c, library.Layers)
	}
}

func TestMistakesInMods(t *testing.T) {
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"a missing requirement": {files{"mods/a/mod.yaml": "requires: b", "mods/b/mod.yaml": "requires: [c]"},
			`mods/b/mod.yaml:1:12: error: a requires b, which requires the mod "c"`},
		"a cycle": {files{"mods/a/mod.yaml": "requires: b", "mods/b/mod.yaml": "requires: c", "mods/c/mod.yaml": "requires: a"},
			"mods/c/mod.yaml:1:11: error: these mods require one another in a cycle: a -> b -> c -> a"},
		"one name twice": {files{"mods/a/mod.yaml": "", "mods/b/mod.yaml": "name: A"}, `mods/b:1:1: error: the mod "A" is also at mods/a`},
		"one archetype twice": {files{"mods/a/archetypes/x.yaml": "x: {extends: gem}", "mods/b/archetypes/y.yaml": "x: {extends: gem}"},
			`mods/b/archetypes/y.yaml:1:1: error: the archetype "x" is already defined at mods/a/archetypes/x.yaml:1:1`},
		"a newer format":           {files{"mods/a/mod.yaml": "format: 2\nhooks: []"}, "mods/a/mod.yaml:1:9: error: the format is"},
		"no content":               {files{"mods/a/notes.txt": ""}, "mods/a:1:1: error: this has no archetypes, levels, assets or mod.yaml"},
		"a misspelt folder":        {files{"mods/a/mod.yaml": "", "mods/a/level/x.yaml": ""}, `mods/a/level:1:1: warning: this folder isn't read; did you mean "levels"?`},
		"a misspelt assets folder": {files{"mods/a/assets/sprite/x.png": "", "mods/a/assets/tiles/x.png": ""}, `mods/a/assets/sprite:1:1: warning: …did you mean "sprites"?`},
		"misplaced sprites":        {files{"mods/a/mod.yaml": "", "mods/a/sprites/x.png": ""}, "mods/a/sprites:1:1: warning: this folder isn't read here; move it into assets"},
		"a misplaced file":         {files{"mods/a/mod.yaml": "", "mods/a/bat.yaml": ""}, "mods/a/bat.yaml:1:1: warning: this file isn't read here"},
		"a hidden ending":          {files{"mods/a/archetypes/x.yaml.txt": ""}, "mods/a/archetypes/x.yaml.txt:1:1: warning: this file isn't read; end its name in .yaml"},
		"another archive":          {files{"mods/a.7z": ""}, "mods/a.7z:1:1: warning: this isn't a folder or a zip"},
		"a campaign's level":       {files{"mods/a/campaign.yaml": "extras: [playgrond]"}, `mods/a/campaign.yaml:1:10: error: there is no level "playgrond"; did you mean "playground"?`},
		"a campaign's style":       {files{"mods/a/campaign.yaml": "styles: [{archetype: gem}]"}, "mods/a/campaign.yaml:1:22: error: gem can't be played as"},
		"too many layers":          {files{"mods/a/layers.yaml": repeat(27, "- lTHIS\n")}, "mods/a/layers.yaml:27:3: error: there are more than the limit of 32 layers"},
		"several mods in one":      {files{"mods/a/x/mod.yaml": "", "mods/a/y/mod.yaml": ""}, "mods/a:1:1: error: this holds several mods"},
		"a broken zip":             {files{"mods/a.zip": "PK"}, "mods/a.zip:1:1: error: this is neither a folder nor a sound zip"},
		"a huge file":              {files{"mods/a.zip": rawZip(t, limit.FileSize+1, "mod.yaml")}, "mods/a.zip/mod.yaml:1:1: error: this is larger than the limit of 64 MiB"},
		"a huge zip":               {files{"mods/a.zip": rawZip(t, limit.FileSize, "a", "b", "c", "d", "e")}, "mods/a.zip:1:1: error: this unzips to more than the limit"},
		"a name that climbs":       {files{"mods/a.zip": rawZip(t, 0, `levels\..\..\x.yaml`)}, "mods/a.zip/…this name leads outside the zip"},
		"an absolute name":         {files{"mods/a.zip": rawZip(t, 0, "/x.yaml")}, "mods/a.zip/…this name leads outside the zip"},
	} {
		t.Run(name, func(t *testing.T) {
			c.files.Enter(t)
			named, _ := filepath.Glob("mods/[abc]")
			zips, _ := filepath.Glob("mods/*.zip")
			_, problems := loadMods(t, append(named, zips...)...)
			contenttest.Expect(t, problems, c.want)
			if library, installed := loadMods(t); installed.Failed() || problems.Failed() != (len(library.Skipped) > 0) {
				t.Errorf("when they are only installed, %v are skipped, with:\n%v", library.Skipped, installed)
			}
		})
	}
}

func TestNothingInAModLeadsOutsideIt(t *testing.T) {
	const outside = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>`
	files{
		"outside/a.tmx": outside, "outside/a.yaml": speedPatch("9"), "m/shared/inside.yaml": "mine: {extends: gem}",
		"m/archetypes/.keep": "", "m/levels/climbs.yaml": "source: ../../outside/a.tmx", "m/levels/linked.yaml": "source: ../door/a.tmx",
	}.Enter(t)
	for link, target := range map[string]string{
		"m/archetypes/in.yaml": "../shared/inside.yaml", "m/archetypes/out.yaml": "../../outside/a.yaml",
		"m/levels/folder": "../../outside", "m/assets": "../outside", "m/door": "../outside",
	} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip("links can't be made here:", err)
		}
	}
	library, problems := loadMods(t, "m")
	contenttest.Expect(t, problems, "m/archetypes/out.yaml:1:1: error: …inside the mod", "m/assets:1:1: error: ", "m/levels/folder:1:1: error: …inside the mod")
	if prefab(t, library, "mine"); components.Patrol.In(prefab(t, library, "walker")).Speed == 9 {
		t.Error("a file outside was read")
	}
	for _, name := range []string{"climbs", "linked"} {
		_, problems := library.Level(name)
		contenttest.Expect(t, problems, "m/levels/"+name+".yaml:1:9: error: ")
	}
	for _, name := range []string{"door/a.tmx", "../outside/a.tmx", "assets/a.tmx"} {
		if _, err := fs.ReadFile(library.FS(), name); err == nil {
			t.Errorf("%s can be read", name)
		}
	}
}
