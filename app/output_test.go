package app_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

// amongInputs moves the test to a folder with a copy of the released samples, and more that commands can read.
func amongInputs(t *testing.T) {
	t.Helper()
	samples, err := filepath.Abs("../internal/tests/released/testdata/v1")
	contenttest.Must(t, err)
	zip := contenttest.Files{"levels/zipped.yaml": step}.Zip(t)
	within(t, map[string]string{
		"a.yaml": step, "keys.input": "2 jump\n", "m.zip": zip, "mods/installed.zip": zip, "mods/marsh/mod.yaml": "name: marsh",
		"mods/bad.zip": "no zip", "mods/bad/archetypes/a.yaml": "a: {extends: nothing}",
		"themed/assets/themes/own.yaml": "sky: '#000000'\ntiles: ../../art/own.png", "themed/art/own.png": "picture",
	})
	contenttest.Must(t, os.CopyFS(".", os.DirFS(samples)))
}

func wantRefused(t *testing.T, line, file string) {
	t.Helper()
	before, err := os.ReadFile(file)
	contenttest.Must(t, err)
	r := run(line)
	after, _ := os.ReadFile(file)
	if r.status != 2 || r.stdout != "" || !strings.Contains(r.stderr, "which this command reads") || !bytes.Equal(before, after) {
		t.Errorf("%s: status %d, the file is kept: %v\n%.200s%s", line, r.status, bytes.Equal(before, after), r.stdout, r.stderr)
	}
}

func TestNoOutputReplacesAnInput(t *testing.T) {
	slow.Test(t)
	amongInputs(t)
	for args, files := range map[string]string{
		"a.yaml":                                "a.yaml",
		"levels/wrapper.yaml":                   "levels/wrapper.yaml levels/ldtk.ldtk",
		"levels/tiled_xml.tmx":                  "levels/tiled_xml.tmx levels/tiles.tsx levels/tiles.png",
		"zipped --mod m.zip":                    "m.zip",
		"marsh/levels/painted.tmx":              "marsh/levels/painted.tmx marsh/art/tiles.png marsh/mod.yaml",
		"painted --mod marsh":                   "marsh/levels/painted.tmx marsh/art/tiles.tsx marsh/art/tiles.png marsh/layers.yaml",
		"a.yaml --mod marsh":                    "marsh/archetypes/marsh.yaml marsh/campaign.yaml marsh/assets/sprites/door.png",
		"a.yaml --mod marsh --mods-folder mods": "mods/installed.zip mods/marsh/mod.yaml mods/bad.zip mods/bad/archetypes/a.yaml",
	} {
		for file := range strings.FieldsSeq(files) {
			for _, command := range []string{"sim --plot", "solve -o", "solve --plot", "play --record", "play --screenshot"} {
				wantRefused(t, command+" "+file+" "+args, file)
			}
		}
	}
	wantRefused(t, "sim a.yaml --input keys.input --plot keys.input", "keys.input")
	wantRefused(t, "play a.yaml --input keys.input --screenshot keys.input", "keys.input")
	wantRefused(t, "play --input levels/plain.input --record levels/plain.yaml", "levels/plain.yaml")
	wantRefused(t, "play --mod marsh --screenshot marsh/art/tiles.png", "marsh/art/tiles.png")
	wantRefused(t, "play a.yaml --mod themed --screenshot themed/art/own.png", "themed/art/own.png")
}

func TestNoOutputReplacesASaveOrTheContentFolder(t *testing.T) {
	clone, err := filepath.Abs("..")
	contenttest.Must(t, err)
	within(t, map[string]string{"base/levels/a.yaml": step})
	for _, name := range []string{"archetypes", "levels"} {
		contenttest.Must(t, os.CopyFS(filepath.Join("base", name), os.DirFS(filepath.Join(clone, name))))
	}
	layers, err := os.ReadFile(filepath.Join(clone, "layers.yaml"))
	contenttest.Must(t, err)
	contenttest.Must(t, os.WriteFile("base/layers.yaml", layers, 0o666))
	wantRefused(t, "solve a --content base -o base/levels/a.yaml", "base/levels/a.yaml")
	wantRefused(t, "sim a --content base --plot base/archetypes/things/props.yaml", "base/archetypes/things/props.yaml")

	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	config, err := os.UserConfigDir()
	contenttest.Must(t, err)
	contenttest.Must(t, os.CopyFS(config, contenttest.Files{"ledge/progress.json": "{}"}.FS()))
	progress := filepath.Join(config, "ledge", "progress.json")
	wantRefused(t, "play playground --record "+progress, progress)
}

func TestAnInputIsKnownUnderAnySpelling(t *testing.T) {
	amongInputs(t)
	absolute, err := filepath.Abs("a.yaml")
	contenttest.Must(t, err)
	contenttest.Must(t, os.Symlink("a.yaml", "soft.yaml"))
	contenttest.Must(t, os.Link("a.yaml", "hard.yaml"))
	contenttest.Must(t, os.Symlink(".", "here"))
	for _, name := range []string{"./a.yaml", "levels/../a.yaml", absolute, "soft.yaml", "hard.yaml", "here/a.yaml"} {
		wantRefused(t, "solve a.yaml -o "+name, "a.yaml")
		wantRefused(t, "solve "+name+" -o a.yaml", "a.yaml")
	}
	contenttest.Must(t, os.Link("marsh/mod.yaml", "reference.md"))
	wantRefused(t, "schema -o . --mod marsh", "marsh/mod.yaml")
}

func TestNoOutputReplacesARoomThatTheLevelLeadsTo(t *testing.T) {
	within(t, map[string]string{
		"a.yaml": "tiles: '####'\nentities: [{archetype: hero, at: [1, 1]}, {archetype: passage, at: [3, 1], with: {to: b}}]",
		"b.yaml": "tiles: '####'\nentities: [{archetype: passage, at: [3, 1], with: {to: c}}]", "c.yaml": step,
	})
	for _, command := range []string{"solve -o", "sim --plot", "audit --plot", "play --record"} {
		wantRefused(t, command+" c.yaml a.yaml", "c.yaml")
	}
}

func TestSchemaKeepsAFileThatItDidNotWrite(t *testing.T) {
	own := map[string]string{"reference.md": "# Reference\n\nMy notes\n", "tiled-types.json": "[]", "mod.schema.json": "{}"}
	within(t, own)
	run("schema -o .").want(t, 0, "reference.md is not as Ledge writes it")
	level, err := os.ReadFile("level.schema.json")
	contenttest.Must(t, err)
	contenttest.Must(t, os.WriteFile("level.schema.json", bytes.ReplaceAll(level[:500], []byte("\n"), []byte("\r\n")), 0o666))
	run("schema -o .").want(t, 0)
	own["level.schema.json"] = string(level)
	for name, want := range own {
		if got, _ := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %.40q", name, got)
		}
	}
}

func TestTwoOutputsMayNotBeOneFile(t *testing.T) {
	within(t, map[string]string{"a.yaml": step, "old": "kept"})
	contenttest.Must(t, os.Symlink("new", "link"))
	for _, line := range []string{
		"solve a.yaml -o new --plot ./new", "solve a.yaml -o link --plot new", "solve a.yaml -o old --plot old",
		"play a.yaml --record new --screenshot link", "play a.yaml --input /dev/null --record old --screenshot old",
	} {
		run(line).want(t, 2, "the same file")
	}
	files, _ := os.ReadDir(".")
	if old, _ := os.ReadFile("old"); len(files) != 3 || string(old) != "kept" {
		t.Errorf("the folder holds %v, and the old file %q", files, old)
	}
}

func TestAnOutputMayReplaceWhatWasNotRead(t *testing.T) {
	amongInputs(t)
	for range 2 {
		run("solve bank --mod marsh -o marsh/levels/bank.input --plot marsh/levels/bank.png").want(t, 0)
		run("sim marsh/levels/bank.yaml --plot marsh/art/plot.png").want(t, 0)
		run("schema --mod marsh -o marsh/schemas reference.md reference.md").want(t, 0)
	}
	run("test marsh/levels/bank.input --mod marsh").want(t, 0, "1 ok")
	for _, name := range []string{"marsh/levels/bank.png", "marsh/art/plot.png"} {
		if picture, _ := os.ReadFile(name); !strings.HasPrefix(string(picture), "\x89PNG") {
			t.Errorf("%s is no picture", name)
		}
	}
	run("solve a.yaml -o "+os.DevNull+" --plot "+os.DevNull).want(t, 0, "finished in")
}

func TestSolveSaysWhenTheMenusPlayAnotherPlayer(t *testing.T) {
	const worlds = "worlds: [{name: Bog, levels: [step]}]\n"
	within(t, map[string]string{
		"own/campaign.yaml": worlds, "own/levels/step.yaml": step,
		"styled/campaign.yaml": worlds + "styles: [{archetype: hero}]", "styled/levels/step.yaml": step,
	})
	run("solve step --mod styled").want(t, 0, "solve it with --as hero")
	for _, line := range []string{"solve step --mod styled --as hero", "solve step --mod own"} {
		if r := run(line); r.status != 0 || strings.Contains(r.stderr, "note") {
			t.Errorf("%s: status %d: %s", line, r.status, r.stderr)
		}
	}
}
