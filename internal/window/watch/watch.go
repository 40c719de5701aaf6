//go:build !js

package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long files must be quiet: one save is often several writes, or a write and a rename.
const settle = 80 * time.Millisecond

// Only these count, so that swap files, backups and a recording in progress cause no reload.
var extensions = []string{
	".yaml", ".yml", ".json", ".png", ".wav", ".ogg", ".zip",
	".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".ldtk", ".ldtkl",
}

// Watcher watches folders and never files, because an editor that saves by renaming replaces the file.
type Watcher struct {
	notify  *fsnotify.Watcher
	changed atomic.Bool
	trees   sync.Map // the folders whose new subfolders are watched too
}

// New returns a watcher of nothing.
func New() (*Watcher, error) {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{notify: notify}
	go w.listen()
	return w, nil
}

// Add watches each folder with all that is under it, and each file with its neighbours.
func (w *Watcher) Add(paths ...string) error {
	var failed error
	for _, path := range paths {
		path, err := filepath.EvalSymlinks(path)
		switch {
		case err != nil:
		case isDir(path):
			err = w.addTree(path)
		default:
			err = w.notify.Add(filepath.Dir(path))
		}
		failed = errors.Join(failed, err)
	}
	return failed
}

func (w *Watcher) addTree(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case path != root && hidden(path):
			return fs.SkipDir
		}
		w.trees.Store(path, true)
		return w.notify.Add(path)
	})
}

func (w *Watcher) listen() {
	quiet := time.AfterFunc(time.Hour, func() { w.changed.Store(true) })
	quiet.Stop()
	defer quiet.Stop()
	for {
		select {
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			if w.matters(event) {
				quiet.Reset(settle)
			}
		case _, open := <-w.notify.Errors:
			if !open {
				return
			}
			quiet.Reset(settle) // events were lost, and one may have been a save
		}
	}
}

func (w *Watcher) matters(event fsnotify.Event) bool {
	path := filepath.Clean(event.Name)
	if event.Op == fsnotify.Chmod || hidden(path) {
		return false
	}
	if _, inTree := w.trees.Load(filepath.Dir(path)); inTree && event.Has(fsnotify.Create) && isDir(path) {
		return w.addTree(path) == nil
	}
	_, wasFolder := w.trees.Load(path)
	return wasFolder || slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// Changed reports whether something was saved since it was last asked.
func (w *Watcher) Changed() bool { return w.changed.Swap(false) }

// Close stops watching.
func (w *Watcher) Close() error { return w.notify.Close() }

func hidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
