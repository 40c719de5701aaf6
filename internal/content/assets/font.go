package assets

import (
	"bytes"
	"io/fs"

	"github.com/go-text/typesetting/font"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

// LoadFont reads assets/fonts/NAME.ttf or .otf, and returns what parse makes of it.
func LoadFont[T any](fsys fs.FS, name string, parse func(*bytes.Reader) (T, error)) (parsed T, err error) {
	fonts := names.List(fsys, "assets/fonts", ".ttf", ".otf")
	if name, err = fonts.Get("font", name); err != nil {
		return parsed, err
	}
	pos := diag.Pos{File: fonts.Path(name)}
	data, err := limit.ReadFile(fsys, pos.File)
	if err != nil {
		return parsed, diag.Errorf(pos, "%v", err)
	}
	if parsed, err = parse(bytes.NewReader(data)); err != nil {
		return parsed, diag.Errorf(pos, "this is not a readable font (%v); use a TTF or OTF file", err)
	}
	return parsed, nil
}

// CheckFont returns why a font can't be used, if it can't.
func CheckFont(fsys fs.FS, name string) error {
	_, err := LoadFont(fsys, name, func(file *bytes.Reader) (*font.Face, error) { return font.ParseTTF(file) })
	return err
}
