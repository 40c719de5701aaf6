// Package contenttest helps to test what reads users' files.
package contenttest

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Files are texts by path.
type Files map[string]string

// FS returns the files as a file system.
func (files Files) FS() fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

// Enter writes the files into a new folder, which is the working directory until the test ends.
func (files Files) Enter(t testing.TB) {
	t.Helper()
	t.Chdir(t.TempDir())
	Must(t, os.CopyFS(".", files.FS()))
}

// Zip returns the files as a zip.
func (files Files) Zip(t testing.TB) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	Must(t, archive.AddFS(files.FS()))
	Must(t, archive.Close())
	return data.String()
}

// Registry returns the built-in registry, with any plugins.
func Registry(t testing.TB, plugins ...ledge.Plugin) *registry.Registry {
	t.Helper()
	reg, err := registry.New(append([]ledge.Plugin{ledge.Builtin()}, plugins...)...)
	Must(t, err)
	return reg
}

// Must ends the test if err isn't nil.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Expect fails unless there is one problem for each of want, in order. Each is the start of its line, in which
// "…" stands for any text. Paths are written with slashes.
func Expect(t testing.TB, got diag.List, want ...string) {
	t.Helper()
	ok := len(got) == len(want)
	for i := 0; ok && i < len(want); i++ {
		rest := strings.ReplaceAll(got[i].Error(), string(os.PathSeparator), "/")
		parts := strings.Split(want[i], "…")
		ok = strings.HasPrefix(rest, parts[0])
		for _, part := range parts {
			var found bool
			_, rest, found = strings.Cut(rest, part)
			ok = ok && found
		}
	}
	if !ok {
		t.Errorf("got:\n%.3000s\nwant:\n%s", got.Error(), strings.Join(want, "\n"))
	}
}
