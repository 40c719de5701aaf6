package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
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
	return release{root: folder(t, map[string]string{"README.md": "read me", "docs/maps.md": "maps"}), out: t.TempDir(), version: "1.2.0"}
}

func TestTarHoldsAnExecutableAndTheManualInOneFolder(t *testing.T) {
	path := must(smallRelease(t).writeArchive("darwin/arm64", []byte("program"), []file{{name: "NOTICES.txt", data: []byte("terms")}}))
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(path))))))
	got := filepath.Base(path)
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		got += fmt.Sprintf("\n%s %o %s", header.Name, header.Mode, must(io.ReadAll(archive)))
	}
	const want = `ledge-1.2.0-macos-arm64.tar.gz
ledge-1.2.0-macos-arm64/NOTICES.txt 644 terms
ledge-1.2.0-macos-arm64/ledge 755 program
ledge-1.2.0-macos-arm64/README.md 644 read me
ledge-1.2.0-macos-arm64/docs/maps.md 644 maps`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestWindowsGetsAZipWithAChecksum(t *testing.T) {
	r := smallRelease(t)
	data := must(os.ReadFile(must(r.writeArchive("windows/amd64", []byte("program"), nil))))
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
	r := must(newRelease(t.TempDir(), "1"))
	const linuxOnly = "github.com/jfreymuth/pulse"
	for target, wantPulse := range map[target]bool{"linux/amd64": true, web: false} {
		text := string(must(r.notices(target, "./internal/game/audio")))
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
		if err := run(c[0], t.TempDir(), c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v", c, err)
		}
	}
}
