package content_test

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/sound"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

const tinyMap = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>`

// zipOf returns an uncompressed zip whose names are the very bytes given.
func zipOf(t *testing.T, texts files) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range texts {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: true})
		contenttest.Must(t, err)
		_, err = io.WriteString(w, text)
		contenttest.Must(t, err)
	}
	contenttest.Must(t, archive.Close())
	return data.String()
}

func TestABrokenInstalledModIsSkipped(t *testing.T) {
	for name, c := range map[string]struct {
		files           files
		loaded, skipped string
	}{
		"a stray folder": {files{"mods/New folder/.keep": "", "mods/b/mod.yaml": ""}, "b", "New folder"},
		"what requires it": {files{"mods/a/mod.yaml": "requires: b", "mods/b/archetypes/x.yaml": "[", "mods/c/mod.yaml": ""},
			"c", "a b"},
		"what uses its names": {files{"mods/a/archetypes/x.yaml": "x: {extends: y}", "mods/b/archetypes/y.yaml": "y: {extends: gem}\nz: {}"},
			"", "a b"},
		"the later of a clash": {files{"mods/a/archetypes/x.yaml": "x: {extends: gem}", "mods/b/archetypes/x.yaml": "x: {extends: gem}"},
			"a", "b"},
		"the broken one of a clash": {files{"mods/a/archetypes/x.yaml": "x: {}", "mods/b/archetypes/x.yaml": "x: {extends: gem}"},
			"b", "a"},
		"the broken one of a name": {files{"mods/a/mod.yaml": "", "mods/a/layers.yaml": "[", "mods/b/mod.yaml": "name: a"}, "b", "a"},
		"a patch that spoils built-in files": {files{
			"mods/a/mod.yaml": "", "mods/b/archetypes/x.yaml": "pellet: {patch: true, abstract: true}", "mods/c/mod.yaml": "",
		}, "a c", "b"},
		"two such patches": {files{
			"mods/a/archetypes/x.yaml": "pellet: {patch: true, abstract: true}", "mods/b/archetypes/x.yaml": "pellet: {patch: true, abstract: true}", "mods/c/mod.yaml": "",
		}, "c", "a b"},
		"not those that use each other": {files{
			"mods/a/archetypes/x.yaml": "p: {extends: gem}\nq: {extends: r}", "mods/b/archetypes/x.yaml": "r: {extends: p}",
			"mods/c/archetypes/x.yaml": "pellet: {patch: true, abstract: true}", "mods/d.zip": "PK",
		}, "a b", "c d.zip"},
	} {
		t.Run(name, func(t *testing.T) {
			c.files.Enter(t)
			library, problems := loadMods(t)
			var loaded, skipped, warnings []string
			for _, m := range library.Mods {
				loaded = append(loaded, filepath.Base(m.Path))
			}
			for _, m := range library.Skipped {
				skipped, warnings = append(skipped, filepath.Base(m.Path)), append(warnings, "…warning: …is skipped")
				if !m.Problems.Failed() || !slices.Contains(library.Sources(), m.Path) {
					t.Errorf("%s has the problems %v, and the sources are %v", m.Path, m.Problems, library.Sources())
				}
			}
			contenttest.Expect(t, problems, warnings...)
			if strings.Join(loaded, " ") != c.loaded || strings.Join(skipped, " ") != c.skipped {
				t.Errorf("%v are loaded, and %v skipped", loaded, skipped)
			}
		})
	}
}

func TestANamedModFailsWithWhatIsInstalled(t *testing.T) {
	files{
		"mods/a/archetypes/x.yaml": "x: {extends: gem}", "mods/b.zip": "PK",
		"clash/archetypes/x.yaml": "x: {extends: gem}", "needy/mod.yaml": "requires: b", "b/mod.yaml": "",
	}.Enter(t)
	_, problems := loadMods(t, "clash")
	contenttest.Expect(t, problems, "clash/archetypes/x.yaml:1:1: error: …already defined", "mods/b.zip:1:1: warning: …is skipped")
	_, problems = loadMods(t, "needy")
	contenttest.Expect(t, problems, "mods/b.zip:1:1: warning: …is skipped", `needy/mod.yaml:1:11: error: needy requires the mod "b"`)
	_, problems = loadMods(t, "needy", "b")
	contenttest.Expect(t, problems)
}

func TestAZipMayBeLargerThanAFile(t *testing.T) {
	half := strings.Repeat("x", limit.FileSize/2+1)
	files{"m.zip": zipOf(t, files{"mod.yaml": "", "a": half, "b": half})}.Enter(t)
	_, problems := loadMods(t, "m.zip")
	contenttest.Expect(t, problems)
	contenttest.Must(t, os.Truncate("m.zip", 4*limit.FileSize+1))
	_, problems = loadMods(t, "m.zip")
	contenttest.Expect(t, problems, "m.zip:1:1: error: this is larger than the limit of 256 MiB")
}

func TestAccentsMatchHoweverTheyAreStored(t *testing.T) {
	const joined, apart, codePage437 = "caf\u00e9", "cafe\u0301", "caf\x82"
	for _, c := range []struct {
		stored, written string
		zipped          bool
	}{{apart, joined, false}, {joined, apart, false}, {apart, apart, false}, {apart, joined, true}, {codePage437, joined, true}} {
		mod := files{
			"levels/" + c.stored + ".yaml":        "theme: " + c.written + "\nsource: ../" + c.written + "/" + c.written + ".tmx",
			c.stored + "/" + c.stored + ".tmx":    tinyMap,
			"assets/sprites/" + c.stored + ".png": "", "assets/music/" + c.stored + ".ogg": "", "assets/themes/" + c.stored + ".yaml": "",
			"archetypes/a.yaml": "it: {extends: gem, components: {Sprite: {sheet: " + c.written + "}}}",
			"campaign.yaml":     "extras: [" + c.written + "]", "mod.yaml": "requires: " + c.written,
		}
		files{"mods/" + apart + "/mod.yaml": ""}.Enter(t)
		asked := []string{c.written}
		if c.zipped {
			contenttest.Must(t, os.WriteFile("m", []byte(zipOf(t, mod)), 0o600))
		} else {
			contenttest.Must(t, os.CopyFS("m", mod.FS()))
			asked = append(asked, "m/levels/"+c.stored+".yaml")
		}
		library, problems := loadMods(t, "m")
		contenttest.Expect(t, problems)
		for _, name := range asked {
			level, problems := library.Level(name)
			contenttest.Must(t, problems.Err())
			if !slices.Contains(assets.Themes(library.FS()), level.Theme) {
				t.Errorf("%+v: there is no theme %+q", c, level.Theme)
			}
		}
		_, heard := sound.List(library.FS(), sound.Music).Find(c.written)
		if sheet := components.Sprite.In(prefab(t, library, "it")).Sheet; !heard || !slices.Contains(assets.Sheets(library.FS()), sheet) {
			t.Errorf("%+v: the music or the sheet %+q is missing", c, sheet)
		}
		if saved := library.Campaign.Extras[0]; c.stored == apart && saved != apart {
			t.Errorf("%+v: saves know the level as %+q, not as %+q", c, apart, saved)
		}
	}
}

func TestAModsLevelNamedByPathStaysInsideTheContent(t *testing.T) {
	for name, c := range map[string]struct {
		manifest string
		loaded   []string
	}{"loaded": {"m/notes.txt", []string{"m"}}, "not loaded": {"m/Mod.yml", nil}} {
		t.Run(name, func(t *testing.T) {
			files{
				c.manifest: "", "outside.tmx": tinyMap, "m/maps/a.tmx": tinyMap, "loose/a.yaml": "source: ../outside.tmx",
				"m/levels/climbs.yaml": "source: ../../outside.tmx", "m/levels/linked.yaml": "source: link.tmx",
				"m/levels/own.yaml": "source: ../maps/a.tmx", "m/levels/borrows.yaml": "source: springtime.tmx",
			}.Enter(t)
			outside, _ := filepath.Abs("outside.tmx")
			contenttest.Must(t, os.WriteFile("m/levels/absolute.yaml", []byte("source: "+outside), fs.ModePerm))
			library, _ := loadMods(t, c.loaded...)
			_ = os.Symlink(outside, "m/levels/link.tmx") // without links, the map is missing, which fails alike
			for _, name := range []string{"climbs", "linked", "absolute"} {
				_, problems := library.Level("m/levels/" + name + ".yaml")
				contenttest.Expect(t, problems, "m/levels/"+name+".yaml:1:9: error: ")
			}
			for _, location := range []string{"m/levels/own.yaml", "m/levels/borrows.yaml", "loose/a.yaml"} {
				_, problems := library.Level(location)
				contenttest.Must(t, problems.Err())
			}
		})
	}
}
