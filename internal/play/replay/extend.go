package replay

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Extend is [Create] for a file that holds the recording old, whose input the run will start with. The file is
// left alone whenever the run is shorter than old, so it never holds less. It keeps old's comments, and what it
// expects of variables and events.
func Extend(path string, old *Recording, h Header) (*Recorder, error) {
	path, err := writable(path)
	if err != nil {
		return nil, err
	}
	r := NewRecorder(h)
	for _, comment := range old.comments {
		r.text = fmt.Appendf(r.text, "%s\n", comment)
	}
	if old.Expect.Exact {
		r.text = fmt.Appendf(r.text, "%s expect hashes\n", directive)
	}
	for _, c := range old.Expect.claims {
		r.text = fmt.Appendf(r.text, "%s\n", c.line)
	}
	r.ends[0] = len(r.text)
	r.extends, r.least = path, old.Ticks()
	_ = os.Remove(draftOf(path)) // a kill may have left one
	return r, nil
}

// writable returns the real path of a file that is to be replaced, as renaming would get past a link or a read-only mode.
func writable(path string) (string, error) {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return "", err
	}
	return path, file.Close()
}

// draftOf names the file in which a recording's replacement is written.
func draftOf(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".ledge-draft")
}

// takeOver replaces the extended file with text in one step, and keeps it open to add to.
func (r *Recorder) takeOver(text []byte) error {
	info, err := os.Stat(r.extends)
	if err != nil {
		return err
	}
	draft := draftOf(r.extends)
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	_, err = file.Write(text)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := atomic.ReplaceFile(draft, r.extends); err != nil {
		return err
	}
	r.file, err = os.OpenFile(r.extends, os.O_WRONLY, 0)
	return err
}
