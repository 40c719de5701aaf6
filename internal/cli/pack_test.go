package cli_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/cli"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/site"
)

func expect(t *testing.T, line string, status int, text string) {
	t.Helper()
	var said strings.Builder
	got := cli.Run(strings.Fields("--mods-folder=installed "+line), &said, &said)
	if got != status || !strings.Contains(said.String(), text) {
		t.Fatalf("%s: got status %d, want %d with %q:\n%s", line, got, status, text, &said)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	contenttest.Must(t, err)
	return data
}

func tiledMap(tileset string) string {
	return `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="` + tileset +
		`"/><layer name="a" width="1" height="1"><data encoding="csv">0</data></layer></map>`
}

const tileset = `<tileset name="t" tilewidth="16" tileheight="16" tilecount="0" columns="0"/>`

func TestAPackHoldsWhatPlayersNeedAndNoMore(t *testing.T) {
	contenttest.Files{
		"bog/levels/a.tmx": tiledMap("../art/set.xml"), "bog/art/set.xml": tileset, "bog/README.md": "", "bog/art/other.tsx": tileset,
		"bog/.git/config": "", "bog/levels/.env": "", "bog/levels/a.tmx~": "", "bog/levels/a.tmx.bak": "", "bog/bog.tiled-session": "",
		"bog/site/offline.js": "", "bog/site/files/icon.png": "",
		"bog/schemas/mod.schema.json": "", "bog/keys.json": "", "bog/assets/sprites/a.psd": "", "bog/levels/b/backups/backup_1/b.ldtk": "",
	}.Enter(t)
	if os.Symlink("../../elsewhere", "bog/art/out.png") == nil {
		expect(t, "pack bog -o bog/out.zip", 0, "out.png:1:1: warning: this link leads outside")
	}
	first := read(t, "bog/out.zip")
	contenttest.Must(t, os.Chtimes("bog/README.md", time.Time{}, time.Unix(1e9, 0)))
	expect(t, "pack bog -o bog/out.zip", 0, "doesn't use: assets/sprites/a.psd, keys.json")
	archive, err := zip.NewReader(bytes.NewReader(first), int64(len(first)))
	contenttest.Must(t, err)
	var names []string
	for _, f := range archive.File {
		names = append(names, f.Name)
	}
	got := strings.Join(names, " ")
	if got != "README.md art/other.tsx art/set.xml levels/a.tmx" || !bytes.Equal(first, read(t, "bog/out.zip")) {
		t.Errorf("the zip holds %s, or its bytes have changed", got)
	}
	// It keeps the name of its folder.
	contenttest.Must(t, os.CopyFS(".", contenttest.Files{"fen/mod.yaml": "requires: [bog]"}.FS()))
	expect(t, "pack fen --mod bog/out.zip -o fen.zip", 0, "Wrote fen.zip: fen, 1 file")
}

func TestPackRefuses(t *testing.T) {
	mine := contenttest.Files{"mod.yaml": "name: good"}.Zip(t)
	contenttest.Files{
		"good/mod.yaml": "", "mine.zip": mine, "other/mod.yaml": "", "out/levels/a.tmx": tiledMap("../../set.tsx"), "set.tsx": tileset,
		"leans/archetypes/a.yaml": "a: {extends: bat}", "installed/bats/archetypes/a.yaml": "bat: {extends: walker}",
	}.Enter(t)
	expect(t, "pack good", 2, "name the zip")
	expect(t, "pack absent -o a.zip", 1, "no such file")
	expect(t, "pack out -o a.zip", 1, "leads outside")
	expect(t, "pack leans -o a.zip", 1, `no archetype "bat"`)
	expect(t, "pack good -o mine.zip", 2, "isn't an earlier pack of good")
	expect(t, "pack other -o other.zip", 0, "")
	expect(t, "pack good -o other.zip", 2, "isn't an earlier pack of good")
	if _, err := os.Stat("a.zip"); err == nil || string(read(t, "mine.zip")) != mine {
		t.Error("a file was written")
	}
}

func TestPublishPutsModsInAWebFolderInPlaceOfTheLast(t *testing.T) {
	contenttest.Files{"a/mod.yaml": "version: 1", "b/mod.yaml": "requires: [a]", "web/CNAME": "mine", "blog/index.html": "mine"}.Enter(t)
	web := site.Site{Index: []byte("edited " + site.ScriptMark), Script: []byte("code"), Worker: []byte("worker")}
	web.Build.Program, _ = web.Pack("program", []byte("game"))
	contenttest.Must(t, web.Write("web"))
	before := read(t, "web/index.html")
	expect(t, "publish web b -o site", 1, `requires the mod "a"`)
	expect(t, "publish web a -o blog", 2, "something other than a web folder")
	expect(t, "publish blog a -o site", 1, "not a web folder")
	expect(t, "publish web a b -o site", 0, "Wrote site, with a 1, b")
	first := read(t, "site/index.html")
	expect(t, "publish site a -o site", 0, "Wrote site, with a 1")
	mods, _ := fs.Glob(os.DirFS("site"), "files/mod-*")
	second := read(t, "site/index.html")
	script := string(read(t, "site/"+strings.TrimPrefix(string(second), "edited ")))
	if len(mods) != 1 || !strings.Contains(script, mods[0]) || !strings.Contains(string(read(t, "site/offline.js")), mods[0]) {
		t.Errorf("the mods are %v, and the script is %s", mods, script)
	}
	if bytes.Equal(first, second) || !bytes.Equal(before, read(t, "web/index.html")) || string(read(t, "site/CNAME")) != "mine" {
		t.Error("the page is as it was, the release has changed, or a file is lost")
	}
	contenttest.Must(t, os.WriteFile("web/"+web.Build.Program, nil, 0o600))
	expect(t, "publish web a -o site", 1, "missing or damaged")
}
