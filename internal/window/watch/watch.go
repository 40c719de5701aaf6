// Package watch notices when content is saved on disk.
package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// settle is how long files must be quiet: one save is often several writes, or a write and a rename.
	settle = 80 * time.Millisecond
	// lookEvery is how often the added paths are looked up again. No event tells that a missing folder is back,
	// that a folder above one was replaced, or that a link leads somewhere new.
	lookEvery = 250 * time.Millisecond
)

// Only these and the files that were added by name count, so that swap files, backups and a recording in progress
// cause no reload.
var extensions = []string{
	".yaml", ".yml", ".json", ".wav", ".ogg", ".zip", ".png", ".jpg", ".jpeg", ".gif", ".bmp",
	".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".ldtk", ".ldtkl",
}

// Watcher watches folders and never files, because an editor that saves by renaming replaces the file.
type Watcher struct {
	changed atomic.Bool
	closed  chan struct{}
	quiet   *time.Timer

	mutex  sync.Mutex
	notify *fsnotify.Watcher
	// added has where each path led when it was last watched.
	added map[string]place
	// trees are the folders that are watched with all that is under them, and files those that were added by name.
	trees, files map[string]bool
	// stale is set once folders have come or gone, so that the watches must be made again.
	stale bool
}

// place is where a path leads. It is zero for a path that leads nowhere.
type place struct {
	// path has no links in it. folder is that path, or the folder that holds it if it is a file.
	path   string
	folder fs.FileInfo
}

func placeOf(path string) place {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return place{}
	}
	folder := path
	if !isDir(path) {
		folder = filepath.Dir(path)
	}
	info, err := os.Stat(folder)
	if err != nil {
		return place{}
	}
	return place{path, info}
}

func (p place) equals(other place) bool {
	return p.path == other.path && (p.path == "" || os.SameFile(p.folder, other.folder))
}

// New returns a watcher of nothing.
func New() (*Watcher, error) {
	if runtime.GOOS == "js" {
		return nil, errors.New("a browser has no files to watch")
	}
	w := &Watcher{closed: make(chan struct{}), quiet: time.NewTimer(time.Hour), added: map[string]place{}}
	w.quiet.Stop()
	if err := w.restart(); err != nil {
		return nil, err
	}
	go w.listen()
	return w, nil
}

// Add watches each folder with all that is under it, and each file with its neighbours. A path that leads nowhere,
// now or later, is watched from when it is there.
func (w *Watcher) Add(paths ...string) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	var failed error
	for _, path := range paths {
		path, err := filepath.Abs(path)
		if _, known := w.added[path]; err == nil && !known {
			err = w.watch(path)
		}
		failed = errors.Join(failed, err)
	}
	return failed
}

func (w *Watcher) watch(path string) error {
	at := placeOf(path)
	w.added[path] = at
	switch {
	case at.path == "":
		return nil
	case isDir(at.path):
		return w.watchTree(at.path)
	}
	w.files[at.path] = true
	return w.notify.Add(filepath.Dir(at.path))
}

func (w *Watcher) watchTree(root string) (failed error) {
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil // one folder that can't be read must not hide the others
		case path != root && hidden(path):
			return fs.SkipDir
		}
		w.trees[path] = true
		failed = errors.Join(failed, w.notify.Add(path))
		return nil
	})
	return failed
}

// restart makes every watch afresh, as a watch follows its folder and not the folder's name.
func (w *Watcher) restart() error {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	if w.notify != nil {
		_ = w.notify.Close() // nothing more is wanted of it
	}
	w.notify, w.trees, w.files, w.stale = notify, map[string]bool{}, map[string]bool{}, false
	for path := range w.added {
		_ = w.watch(path) // a folder that went meanwhile makes the watches stale again
	}
	return nil
}

// listen is the only code that replaces w.notify, so it may read that without the mutex.
func (w *Watcher) listen() {
	look := time.NewTicker(lookEvery)
	defer look.Stop()
	for {
		select {
		case <-w.closed:
			_ = w.notify.Close() // nothing more is wanted of it
			return
		case event := <-w.notify.Events:
			w.locked(func() { w.take(event) })
		case err := <-w.notify.Errors:
			if err != nil {
				w.locked(w.markStale) // events were lost, and one may have been a save
			}
		case <-look.C:
			w.locked(w.lookAgain)
		case <-w.quiet.C:
			w.locked(w.settled)
		}
	}
}

func (w *Watcher) locked(do func()) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	do()
}

func (w *Watcher) take(event fsnotify.Event) {
	path := filepath.Clean(event.Name)
	gone := event.Has(fsnotify.Remove) || event.Has(fsnotify.Rename)
	switch {
	case event.Op == fsnotify.Chmod:
	case gone && (w.trees[path] || w.files[path]):
		w.markStale()
	case w.files[path]:
		w.quiet.Reset(settle)
	case hidden(path):
	case event.Has(fsnotify.Create) && w.trees[filepath.Dir(path)] && isDir(path):
		w.markStale()
	case slices.Contains(extensions, strings.ToLower(filepath.Ext(path))):
		w.quiet.Reset(settle)
	}
}

func (w *Watcher) lookAgain() {
	for path, was := range w.added {
		if !placeOf(path).equals(was) {
			w.markStale()
			return
		}
	}
}

func (w *Watcher) markStale() {
	w.stale = true
	w.quiet.Reset(settle)
}

// settled reports a change only once the watches are in place, so that no save falls between a reload and them.
func (w *Watcher) settled() {
	if w.stale {
		_ = w.restart() // it stays stale, and is tried again at the next change
	}
	w.changed.Store(true)
}

// Changed reports whether something was saved since it was last asked.
func (w *Watcher) Changed() bool { return w.changed.Swap(false) }

// Close stops watching. Call it once.
func (w *Watcher) Close() error {
	close(w.closed)
	return nil
}

func hidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
