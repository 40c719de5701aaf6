// Package disk keeps what a command writes from destroying what it has read.
//
// Every file that is opened for reading is noted here, and every output is opened here, so no feature has to say what
// it reads. A test finds any code that goes round it.
package disk

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/natefinch/atomic"
)

// command is what the running command has read, by absolute path. Outside a command nothing is noted.
var command struct {
	sync.Mutex
	read    map[string]bool
	excused func(read string) bool
}

// Begin starts a command, which has read nothing.
func Begin() {
	command.Lock()
	defer command.Unlock()
	command.read, command.excused = map[string]bool{}, func(string) bool { return false }
}

// Note adds to the files that no output may replace.
func Note(paths ...string) {
	command.Lock()
	defer command.Unlock()
	for _, path := range paths {
		// Levels are read by their absolute paths, which lead elsewhere if ".." follows a link.
		if absolute, err := filepath.Abs(path); err == nil && command.read != nil {
			command.read[absolute], command.read[path] = true, true
		}
	}
}

// Excuse lets outputs replace the files that are read by some paths, now or later.
func Excuse(excused func(read string) bool) {
	command.Lock()
	defer command.Unlock()
	command.excused = excused
}

func inputs() []string {
	command.Lock()
	defer command.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(command.read)), command.excused)
}

// Open opens a file for reading.
func Open(path string) (*os.File, error) {
	Note(path)
	return os.Open(path)
}

// OpenIn opens a file for reading in a file system, which may be on disk.
func OpenIn(fsys fs.FS, name string) (fs.File, error) {
	f, err := fsys.Open(name)
	if onDisk, ok := f.(*os.File); ok && err == nil {
		Note(onDisk.Name())
	}
	return f, err
}

// Head returns the start of an output's ordinary file, to judge whose it is. That doesn't count as reading it.
func Head(path string) []byte {
	if !(Output{Path: path}).Exists() {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return []byte(err.Error()) // which nothing of Ledge's starts with
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, 1024))
	return head
}

// Create opens an output, and empties it. The error is a [Refusal] if the command has read it.
func Create(path string) (*os.File, error) {
	if err := Check(Output{"writing", path}); err != nil {
		return nil, err
	}
	return os.Create(path)
}

// WriteFile is [Create], with all that the file is to hold.
func WriteFile(path string, data []byte) error {
	if err := Check(Output{"writing", path}); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// Update writes a file whole or not at all, and a link to it stays a link. It is for a command whose very purpose is to
// change a file that it has read, or that has called [Check].
func Update(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return atomic.WriteFile(target, bytes.NewReader(data))
	}
	return Replace(path, data)
}

// Replace is [Update], but takes the place of a link, and leaves alone the file that it led to.
func Replace(path string, data []byte) error {
	// atomic.WriteFile would make a new file that only its owner can read.
	draft := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".ledge-draft")
	defer os.Remove(draft)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(draft, data, 0o666); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
