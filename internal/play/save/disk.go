package save

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/ledge-engine/ledge/internal/data/limit"
)

// Folder is storage on disk. The folder is made when it is first written to.
type Folder string

// Path implements [Storage].
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// Read implements [Storage].
func (f Folder) Read(name string) ([]byte, error) { return limit.ReadFile(os.DirFS(string(f)), name) }

// Write implements [Storage].
func (f Folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o750); err != nil {
		return err
	}
	// Another copy of the game that starts just now takes the temporary file for a leftover, and removes it.
	const tries = 3
	var err error
	for range tries {
		err = atomic.WriteFile(f.Path(name), bytes.NewReader(data))
		if err == nil {
			break
		}
	}
	return err
}

// Rename implements [Storage].
func (f Folder) Rename(from, to string) error { return os.Rename(f.Path(from), f.Path(to)) }
