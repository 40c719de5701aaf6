package packs

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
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

// mostZipped bounds a zip, and also what it unzips to.
const mostZipped = 4 * limit.FileSize

var errNoZip = errors.New("this is neither a folder nor a sound zip; a mod is one of those")

// openZip reads a whole zip into memory, so that the file can be replaced while the game runs.
func openZip(location string, info fs.FileInfo) (fs.FS, error) {
	switch {
	case !info.Mode().IsRegular():
		return nil, errNoZip
	case info.Size() > mostZipped:
		return nil, errors.New("this is larger than the limit of 256 MiB; split the mod")
	}
	file, err := disk.Open(location)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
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
		case total > mostZipped || len(archive.File) > mostFiles:
			return nil, errors.New("this unzips to more than the limit of 256 MiB or 100000 files; split the mod")
		case !filepath.IsLocal(f.Name):
			return nil, diag.Errorf(pos, "this name leads outside the zip; zip the mod's folder again")
		}
	}
	return archive, nil
}

// zippedName returns a name in a zip as UTF-8, with slashes. The format's other encoding is code page 437. Its flag
// for UTF-8 says too little, as macOS leaves it unset.
func zippedName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning in it
	}
	return strings.ReplaceAll(name, `\`, "/") // as some zippers on Windows write it
}
