// Package limit states how large users' input may be, and reads files within that.
package limit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ledge-engine/ledge/internal/data/disk"
)

// The limits that the manual states.
const (
	FileSize  = 64 << 20 // bytes, after decompression too
	Tiles     = 16_000_000
	Entities  = 1_000_000
	Depth     = 64   // levels of nesting or inheritance
	ImageSide = 8192 // pixels
	MinTPS    = 10
	MaxTPS    = 1000
	Ticks     = 100_000_000 // in one input file
	Version   = 1_000_000   // of a level
)

// ErrTooLarge is returned for data past [FileSize].
var ErrTooLarge = errors.New("this is larger than the limit of 64 MiB; make it smaller or split it")

// ReadAll reads r to its end, or to [ErrTooLarge].
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, FileSize+1))
	if len(data) > FileSize {
		return nil, ErrTooLarge
	}
	return data, err
}

// ReadFile reads a regular file of at most [FileSize]. A pipe or device is refused, as it could block for ever.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file; name a file", name)
	case info.Size() > FileSize:
		return nil, ErrTooLarge
	}
	f, err := disk.OpenIn(fsys, name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return ReadAll(f)
}

// ReadText is [ReadFile] for text: UTF-8, or what a byte-order mark says.
func ReadText(fsys fs.FS, name string) ([]byte, error) {
	data, err := ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	return Text(data)
}

// Text returns data as UTF-8 with no byte-order mark, and with every line ending in a bare line feed.
func Text(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if !bytes.ContainsRune(text, '\r') {
		return text, err // two copies fewer, of what may be 64 MiB
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n")), err
}

// OnDisk turns a path that the user typed into a file system rooted at its volume and a name within it,
// so that the file may refer to others by relative paths.
func OnDisk(path string) (fs.FS, string, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, "", err
	}
	root := filepath.VolumeName(abs) + string(filepath.Separator)
	name, err := filepath.Rel(root, abs)
	return os.DirFS(root), filepath.ToSlash(name), err
}
