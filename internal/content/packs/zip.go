package packs

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// MostZipped bounds a zip, and also what it unzips to.
const MostZipped = 4 * limit.FileSize

var (
	errNoZip = errors.New("this is neither a folder nor a sound zip; a mod is one of those")
	// ErrTooLarge is for a zip past [MostZipped].
	ErrTooLarge      = errors.New("this is larger than the limit of 256 MiB; split the mod")
	errUnzipsTooMuch = errors.New("this unzips to more than the limit of 256 MiB or 100000 files; split the mod")
)

// ReadZip returns the bytes of a file that should be a zip.
func ReadZip(folder fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errNoZip
	case info.Size() > MostZipped:
		return nil, ErrTooLarge
	}
	file, err := disk.OpenIn(folder, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

// openZip reads a whole zip into memory, so that the file can be replaced while the game runs.
func openZip(location string) (*Pack, error) {
	folder, name := filepath.Split(location)
	data, err := ReadZip(os.DirFS(cmp.Or(folder, ".")), name)
	if err != nil {
		return nil, err
	}
	disk.Note(location) // as the user spells it
	p, err := readZip(location, data)
	if err == nil {
		p.Disk = location
	}
	return p, err
}

func readZip(location string, data []byte) (*Pack, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errNoZip
	}
	for _, f := range archive.File {
		f.Name = zippedName(f.Name)
	}
	// Some zippers list the top folder itself.
	archive.File = slices.DeleteFunc(archive.File, func(f *zip.File) bool { return f.Name == "/" || path.Clean(f.Name) == "." })
	var total uint64
	for _, f := range archive.File {
		pos := diag.Pos{File: location + string(filepath.Separator) + f.Name}
		total += f.UncompressedSize64
		switch {
		case f.UncompressedSize64 > limit.FileSize:
			return nil, diag.Errorf(pos, "%v", limit.ErrTooLarge)
		case total > MostZipped || len(archive.File) > mostFiles:
			return nil, errUnzipsTooMuch
		case !filepath.IsLocal(f.Name):
			return nil, diag.Errorf(pos, "this name leads outside the zip; zip the mod's folder again")
		}
	}
	return &Pack{FS: archive, Shown: location}, nil
}

// packMark starts the comment of a zip that [Zip] wrote. The mod's name follows, so renaming the file changes nothing.
const packMark = "A mod for Ledge: "

// packedName returns the name of the mod in such a zip, or nothing for other files.
func packedName(files fs.FS) string {
	if archive, ok := files.(*zip.Reader); ok && strings.HasPrefix(archive.Comment, packMark) {
		return archive.Comment[len(packMark):]
	}
	return ""
}

// zippedName returns a name in a zip as UTF-8, with slashes. The format's other encoding is code page 437. Its flag
// for UTF-8 says too little, as macOS leaves it unset.
func zippedName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning in it
	}
	return strings.ReplaceAll(name, `\`, "/") // as some zippers on Windows write it
}
