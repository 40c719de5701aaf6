// Package assets reads sprite sheets and themes. It needs no display, so that the linter can use it too.
package assets

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// TileSize is the side of a tile, in pixels.
const TileSize = 16

const (
	spriteDir = "assets/sprites"
	themeDir  = "assets/themes"
)

// index maps a name to its file: the path below a folder, less its extension, in lower case.
type index map[string]string

// list finds the files under dir with one of the extensions, in any letter case.
func list(fsys fs.FS, dir string, extensions ...string) index {
	found := index{}
	// A folder that is missing or unreadable holds nothing, and whoever wants a name from it is told so.
	_ = fs.WalkDir(fsys, dir, func(file string, entry fs.DirEntry, err error) error {
		ext := path.Ext(file)
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && slices.Contains(extensions, strings.ToLower(ext)) {
			found[strings.ToLower(strings.TrimSuffix(strings.TrimPrefix(file, dir+"/"), ext))] = file
		}
		return nil
	})
	return found
}

func (i index) names() []string { return slices.Sorted(maps.Keys(i)) }

// find returns the file for name. Its error has no position: only the caller knows who asked.
func (i index) find(kind, name string) (string, error) {
	file, ok := i[strings.ToLower(name)]
	if !ok {
		return "", fmt.Errorf("there is no %s %q; %s", kind, name, diag.Suggest(name, i.names()))
	}
	return file, nil
}

// LoadImage reads a PNG. One past [limit.ImageSide] is refused from its header, before it takes any memory.
func LoadImage(fsys fs.FS, file string) (image.Image, error) {
	pos := diag.Pos{File: file}
	data, err := limit.ReadFile(fsys, file)
	if err != nil {
		return nil, diag.Errorf(pos, "%v", err)
	}
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(header.Width, header.Height) > limit.ImageSide {
		return nil, diag.Errorf(pos, "this image is %d × %d, past the limit of %d pixels a side; make it smaller",
			header.Width, header.Height, limit.ImageSide)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, diag.Errorf(pos, "this is not a readable PNG (%v); export it again as a PNG", err)
	}
	return img, nil
}
