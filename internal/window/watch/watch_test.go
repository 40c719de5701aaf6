//go:build !js

package watch_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/window/watch"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func watching(t *testing.T, path string) *watch.Watcher {
	t.Helper()
	w, err := watch.New()
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	must(t, w.Add(path))
	return w
}

func changesWithin(w *watch.Watcher, limit time.Duration) bool {
	for start := time.Now(); time.Since(start) < limit; time.Sleep(5 * time.Millisecond) {
		if w.Changed() {
			return true
		}
	}
	return false
}

func TestSavesByRenamingAreSeenEveryTime(t *testing.T) {
	level := filepath.Join(t.TempDir(), "room.YAML")
	must(t, os.WriteFile(level, nil, 0o600))
	w := watching(t, level)
	for save := range 3 {
		must(t, os.WriteFile(level+".tmp", []byte("tiles: '#'"), 0o600))
		must(t, os.Rename(level+".tmp", level))
		if !changesWithin(w, 10*time.Second) {
			t.Fatalf("save %d was missed", save)
		}
	}
}

func TestNewFoldersAreWatched(t *testing.T) {
	mod := t.TempDir()
	w := watching(t, mod)
	sprites := filepath.Join(mod, "assets", "sprites")
	must(t, os.MkdirAll(sprites, 0o700))
	if !changesWithin(w, 10*time.Second) {
		t.Fatal("the new folder was missed")
	}
	must(t, os.WriteFile(filepath.Join(sprites, "bat.png"), nil, 0o600))
	if !changesWithin(w, 10*time.Second) {
		t.Fatal("the sprite in it was missed")
	}
}

func TestEditorsScratchFilesAreIgnored(t *testing.T) {
	mod := t.TempDir()
	w := watching(t, mod)
	for _, name := range []string{".room.yaml.swp", "room.yaml~", ".#room.yaml", "4913", "run.txt"} {
		must(t, os.WriteFile(filepath.Join(mod, name), nil, 0o600))
	}
	if changesWithin(w, 300*time.Millisecond) {
		t.Error("a scratch file caused a reload")
	}
}
