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

func write(t *testing.T, path string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte("x"), 0o600))
}

// wantChange waits for a change, and then for any that follow from the same cause.
func wantChange(t *testing.T, w *watch.Watcher, what string) {
	t.Helper()
	if !changesWithin(w, 10*time.Second) {
		t.Fatalf("%s was missed", what)
	}
	for changesWithin(w, 400*time.Millisecond) {
	}
}

func TestAFolderThatIsReplacedIsStillWatched(t *testing.T) {
	const level = "work/mod/levels/deep/room.yaml"
	rename := func(path string) error { return os.Rename(path, path+"_old") }
	for _, watched := range []string{"work/mod", level} {
		for _, replaced := range []string{"work", "work/mod", "work/mod/levels"} {
			for how, remove := range map[string]func(string) error{"deleted": os.RemoveAll, "renamed": rename} {
				t.Run(filepath.Base(watched)+" with "+filepath.Base(replaced)+" "+how, func(t *testing.T) {
					t.Parallel()
					root := t.TempDir()
					file := filepath.Join(root, level)
					write(t, file)
					w := watching(t, filepath.Join(root, watched))
					must(t, remove(filepath.Join(root, replaced)))
					write(t, file)
					wantChange(t, w, "the new folder")
					write(t, file)
					if !changesWithin(w, 10*time.Second) {
						t.Error("a save in the new folder was missed")
					}
				})
			}
		}
	}
}

func TestAPathIsWatchedWheneverItIsThere(t *testing.T) {
	t.Parallel()
	mod := filepath.Join(t.TempDir(), "work", "mod")
	level := filepath.Join(mod, "levels", "room.yaml")
	w := watching(t, mod)
	for range 2 {
		write(t, level)
		wantChange(t, w, "its coming")
		write(t, level)
		wantChange(t, w, "a save")
		must(t, os.RemoveAll(filepath.Dir(mod)))
		wantChange(t, w, "its going")
	}
}

func TestEveryKindOfTilesetImageCounts(t *testing.T) {
	mod := t.TempDir()
	w := watching(t, mod)
	must(t, w.Add(filepath.Join(mod, ".art", "named.jfif")))
	for _, name := range []string{"a.png", "a.jpg", "a.JPEG", "a.gif", "a.bmp", ".art/named.jfif", ".art/named.jfif"} {
		write(t, filepath.Join(mod, name))
		if !changesWithin(w, 10*time.Second) {
			t.Errorf("%s was missed", name)
		}
	}
}
