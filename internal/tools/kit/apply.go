package kit

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write puts one of the changes into a mod's folder, and returns its path. A file that holds the modder's work is
// replaced whole or not at all, and a link to it stays a link.
func (f File) Write(folder string) (string, error) {
	name := filepath.Join(folder, filepath.FromSlash(f.Name))
	if target, err := filepath.EvalSymlinks(name); err == nil {
		return name, atomic.WriteFile(target, bytes.NewReader(f.Data))
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return name, err
	}
	return name, os.WriteFile(name, f.Data, 0o666)
}
