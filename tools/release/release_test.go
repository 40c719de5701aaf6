package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/tools/site"
	"github.com/ledge-engine/ledge/internal/version"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir, fsys := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, fsys); err != nil {
		t.Fatal(err)
	}
	return dir
}

func smallRelease(t *testing.T) release {
	t.Helper()
	root := folder(t, map[string]string{"README.md": "read me", "docs/maps.md": "maps"})
	return release{root: root, out: t.TempDir(), isLedge: true, game: identity.About{Name: "Ledge", ID: "ledge", Version: "1.2.0"}}
}

func TestTarHoldsAnExecutableAndTheManualInOneFolder(t *testing.T) {
	r, notices := smallRelease(t), []file{{name: "NOTICES.txt", data: []byte("terms")}}
	path := must(r.writeArchive("linux/arm64", append(notices, must(r.dressed("linux/arm64", []byte("program")))...)))
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(path))))))
	got := filepath.Base(path)
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		got += fmt.Sprintf("\n%s %o %s", header.Name, header.Mode, must(io.ReadAll(archive)))
	}
	const want = `ledge-1.2.0-linux-arm64.tar.gz
ledge-1.2.0-linux-arm64/NOTICES.txt 644 terms
ledge-1.2.0-linux-arm64/ledge 755 program
ledge-1.2.0-linux-arm64/README.md 644 read me
ledge-1.2.0-linux-arm64/docs/maps.md 644 maps`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestWindowsGetsAZipWithAChecksum(t *testing.T) {
	r := smallRelease(t)
	data := must(os.ReadFile(must(r.writeArchive("windows/amd64", []file{{name: "ledge.exe", data: []byte("program")}}))))
	archive := must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
	if got := must(fs.ReadFile(archive, "ledge-1.2.0-windows-amd64/ledge.exe")); string(got) != "program" {
		t.Errorf("ledge.exe holds %q", got)
	}
	if err := r.writeChecksums(); err != nil {
		t.Fatal(err)
	}
	want := fmt.Sprintf("%x  ledge-1.2.0-windows-amd64.zip\n", sha256.Sum256(data))
	if got := string(must(os.ReadFile(filepath.Join(r.out, "SHA256SUMS")))); got != want {
		t.Errorf("SHA256SUMS is %q, want %q", got, want)
	}
}

func TestNoticesNameWhatIsCompiledInForTheTarget(t *testing.T) {
	r := must(newRelease(options{out: t.TempDir(), version: "1"}))
	const linuxOnly = "github.com/jfreymuth/pulse"
	for target, wantPulse := range map[target]bool{"linux/amd64": true, web: false} {
		text := string(must(r.notices(target, "./internal/window/audio")))
		for _, want := range []string{"Go: LICENSE", "github.com/ebitengine/oto/v3 v", "Apache License"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s: the notices lack %q", target, want)
			}
		}
		if strings.Contains(text, linuxOnly) != wantPulse {
			t.Errorf("%s: the notices should name %s: %t", target, linuxOnly, wantPulse)
		}
	}
}

func TestNoticesGiveTheTermsOfTheFonts(t *testing.T) {
	r := must(newRelease(options{out: t.TempDir(), version: "1"}))
	text := string(must(r.notices(web, "./internal/content/font")))
	for _, want := range []string{fontModule + " v4", "Kim Jeong-Hwan", "M+ BITMAP FONTS", "TakWolf", "SIL OPEN FONT LICENSE"} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestLicencesOfBorrowedCodeAreFound(t *testing.T) {
	dir := folder(t, map[string]string{"LICENSE": "", "license.go": "", "glfw/COPYING.txt": "", "glfw/x/x.go": "", "unused/LICENSE": ""})
	files := must(dependency{dir, []string{filepath.Join(dir, "glfw", "x")}}.licences())
	if len(files) != 2 || files[0].name != "LICENSE" || files[1].name != "glfw/COPYING.txt" {
		t.Errorf("found %v", files)
	}
	if _, err := (dependency{dir: t.TempDir()}).licences(); err == nil {
		t.Error("a module with no licence was accepted")
	}
}

func TestBadArgumentsAreRefusedBeforeBuilding(t *testing.T) {
	for _, c := range [][3]string{
		{"web,linux/amd46", "1", `did you mean "linux/amd64"`},
		{"web", "1 -X=a", "can't be a version"},
		{"web", "../1", "can't be a version"},
	} {
		if err := run(options{targets: c[0], out: t.TempDir(), version: c[1]}); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v", c, err)
		}
	}
}

func TestAGamesTextStaysTextInItsPageAndFileNames(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 3, 2))); err != nil {
		t.Fatal(err)
	}
	game := identity.About{Name: `<script>"Tom" & co`, ID: "tom", Version: "../1.0 <b>$(x)", Own: true, Icon: picture.Bytes()}
	r := release{root: t.TempDir(), out: t.TempDir(), game: game}
	web := os.DirFS(must(r.writeWeb([]byte("program"), nil, nil)))
	page := string(must(fs.ReadFile(web, "index.html")))
	logo := "files/logo-" + site.Digest(picture.Bytes()) + ".png"
	for _, want := range []string{"<title>&lt;script&gt;&#34;Tom&#34; &amp; co</title>", "../1.0 &lt;b&gt;$(x)", `rel="icon" href="` + logo} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	if strings.Contains(page, "Ledge") || string(must(fs.ReadFile(web, logo))) != picture.String() {
		t.Errorf("the page isn't the game's own:\n%s", page)
	}
	archive := must(r.writeArchive("linux/amd64", nil))
	if want := filepath.Join(r.out, "tom-.._1.0_b_x-linux-amd64.tar.gz"); archive != want {
		t.Errorf("wrote %s, want %s", archive, want)
	}
}

func TestTheFlagThenTheGameThenGitGiveTheVersion(t *testing.T) {
	for _, c := range []struct{ named, stated, want, stamp string }{
		{"v2.0", "1.0", "2.0", version.GameLDFlag("2.0")},
		{"", "1.0 beta", "1.0 beta", ""},
		{"", version.Unknown, version.Unknown, version.GameLDFlag(version.Unknown)},
	} {
		r := release{root: t.TempDir(), game: identity.About{Version: c.stated, Own: true}}
		if err := r.chooseVersion(c.named); err != nil || r.game.Version != c.want || r.stamp != c.stamp {
			t.Errorf("%+v gives %q and %q (%v)", c, r.game.Version, r.stamp, err)
		}
	}
}

func TestMainIsFoundInASubfolder(t *testing.T) {
	const game = "package main\nimport _ \"" + version.Module + "/app\"\n"
	root := must(filepath.EvalSymlinks(folder(t, map[string]string{
		"go.mod":       "module example.com/g\ngo 1.26\nrequire " + version.Module + " v0.0.0\nreplace " + version.Module + " => ./clone\n",
		"clone/go.mod": "module " + version.Module, "clone/app/app.go": "package app",
		"cmd/one/main.go": game, "tools/art/main.go": "package main",
	})))
	one, two := filepath.Join(root, "cmd", "one"), filepath.Join(root, "cmd", "two")
	if got := must(findMain(root)); got != one {
		t.Errorf("found %s", got)
	}
	if err := os.CopyFS(two, os.DirFS(one)); err != nil {
		t.Fatal(err)
	}
	if _, err := findMain(root); err == nil || !strings.Contains(err.Error(), "name one with -main") {
		t.Errorf("with two games: %v", err)
	}
	t.Chdir(two)
	if got := must(findMain(root)); got != two {
		t.Errorf("inside the second game, found %s", got)
	}
}
