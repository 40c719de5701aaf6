// Package assets reads sprite sheets and themes. It needs no display, so that the linter can use it too.
package assets

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"

	"github.com/ledge-engine/ledge/internal/content/look"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/data/memo"
)

// TileSize is the side of a tile in Ledge's own art, in pixels.
const TileSize = look.Tile

const (
	spriteDir = "assets/sprites"
	themeDir  = "assets/themes"
)

// PNG returns the bytes of a picture that isn't empty.
func PNG(picture image.Image) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, picture) // memory can't fail
	return data.Bytes()
}

// decoded holds recent pictures by their files' bytes, so that a reload or another check decodes only what has changed.
var decoded = memo.Recent[string, image.Image]{Most: 16 << 20} // pixels

// LoadImage reads a PNG. One past [limit.ImageSide] is refused from its header, before it takes any memory.
// The picture is shared, so nothing may draw on it.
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
	img, err := decoded.Get(string(data), header.Width*header.Height+len(data), func() (image.Image, error) {
		return png.Decode(bytes.NewReader(data))
	})
	if err != nil {
		return nil, diag.Errorf(pos, "this is not a readable PNG (%v); export it again as a PNG", err)
	}
	return img, nil
}
