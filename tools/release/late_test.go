package main

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

func TestAPicturesStandInIsABlankOfItsSize(t *testing.T) {
	var picture bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&picture, image.NewGray(image.Rect(0, 0, 70, 30))); err != nil {
		t.Fatal(err)
	}
	f := lateFile{key: "a.PNG", data: picture.Bytes()}
	worthIt := f.makeStandIn()
	blank := must(png.Decode(bytes.NewReader(f.standIn)))
	if _, _, _, alpha := blank.At(5, 5).RGBA(); !worthIt || blank.Bounds().Size() != image.Pt(70, 30) || alpha != 0 {
		t.Errorf("it is %v, with an alpha of %d", blank.Bounds(), alpha)
	}
	if broken := (lateFile{key: "a.png", data: make([]byte, 5000)}); broken.makeStandIn() {
		t.Error("a broken picture should stay in the program, which reports it")
	}
}

func TestOnlyAGameWithAMapInAnotherEncodingKeepsTheCharsets(t *testing.T) {
	for encoding, spared := range map[string]bool{"UTF-8": true, "utf-16": true, "Shift_JIS": false, "us-ascii": false} {
		root := folder(t, map[string]string{
			"go.mod":  "module game\ngo 1.26.0\n",
			"main.go": "package main\nimport _ \"embed\"\n//go:embed a.tmx\nvar level string\n",
			"a.tmx":   `<?xml version="1.0" encoding="` + encoding + `"?><map/>`,
		})
		if left := must(release{root: root, main: root}.findSpare()); left.charsets != spared {
			t.Errorf("with %s, the charsets are left out: %t", encoding, left.charsets)
		}
	}
}

func TestABuildRemovesTheFilesOfTheLastAndNoOthers(t *testing.T) {
	out := folder(t, map[string]string{"web/CNAME": "mine", "web/files/notes.txt": "mine"})
	r := release{root: t.TempDir(), out: out, game: identity.About{Name: "A"}}
	build := func(program string) []string {
		sounds := []lateFile{{key: "a", data: []byte("sound")}}
		return must(fs.Glob(os.DirFS(must(r.writeWeb([]byte(program), sounds, nil))), "files/*"))
	}
	first, second := build("first"), build("second")
	changed := slices.DeleteFunc(slices.Clone(second), func(name string) bool { return slices.Contains(first, name) })
	if len(first) != len(second) || len(changed) != 2 || !slices.Contains(second, "files/notes.txt") {
		t.Errorf("only the program and the script should change:\n%v\n%v", first, second)
	}
	must(os.Stat(filepath.Join(out, "web", "CNAME")))
}

func TestLateFilesStayOutOfTheProgramFromAGameAndFromADownloadedModule(t *testing.T) {
	slow.Test(t)
	const embed = "import \"embed\"\n//go:embed assets\nvar Files embed.FS\n"
	tune, call, sprite := strings.Repeat("tune", 500), strings.Repeat("call", 500), strings.Repeat("mine", 500)
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	for name, text := range map[string]string{
		"go.mod": "module example.com/Lib\ngo 1.26.0\n", "a.go": "package lib\n" + embed, "assets/music/a.ogg": tune,
	} {
		must(must(w.Create("example.com/Lib@v1.0.0/" + name)).Write([]byte(text)))
	}
	must(0, w.Close())
	proxy := t.TempDir()
	must(0, os.CopyFS(proxy, fstest.MapFS{
		"example.com/!lib/@v/v1.0.0.zip":  {Data: zipped.Bytes()},
		"example.com/!lib/@v/v1.0.0.mod":  {Data: []byte("module example.com/Lib\ngo 1.26.0\n")},
		"example.com/!lib/@v/v1.0.0.info": {Data: []byte(`{"Version": "v1.0.0"}`)},
	}))
	t.Setenv("GOPROXY", "file:///"+strings.TrimPrefix(filepath.ToSlash(proxy), "/"))
	t.Setenv("GONOSUMDB", "example.com")
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("GOFLAGS", os.Getenv("GOFLAGS")+" -modcacherw")

	for _, setUp := range []string{"mod tidy", "work init .", "mod vendor"} {
		root := folder(t, map[string]string{
			"go.mod":              "module game\ngo 1.26.0\nrequire example.com/Lib v1.0.0\n",
			"main.go":             "package main\nimport lib \"example.com/Lib\"\n" + embed + "func main() { lib.Files.Open(``); Files.Open(``) }",
			"assets/sounds/b.WAV": call, "assets/sprites/c.png": sprite,
		})
		must(output(root, nil, "go", "mod", "tidy"))
		must(output(root, nil, "go", strings.Fields(setUp)...))
		r := release{root: root, main: root}
		left := must(r.findSpare())
		files, program := left.files, string(must(r.build(web, left)))
		if len(files) != 2 || strings.Contains(program, "tunetune") || strings.Contains(program, "callcall") {
			t.Fatalf("after go %s, %d files are late, or one is in the program", setUp, len(files))
		}
		for _, want := range []string{sprite, string(files[0].standIn), string(files[1].standIn)} {
			if !strings.Contains(program, want) {
				t.Errorf("after go %s, the program lacks %.50q", setUp, want)
			}
		}
	}
}
