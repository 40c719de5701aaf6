package main

import (
	_ "embed"
	"os"
	"path/filepath"
)

// fontModule has the fallback face. Its licence file covers only its code.
const fontModule = "github.com/hajimehoshi/bitmapfont/v4"

// openFontLicence is what that module names for some of its fonts, and doesn't include.
//
//go:embed fonts.txt
var openFontLicence []byte

// fontLicences returns the terms of the glyphs in the font module.
func (d dependency) fontLicences() ([]file, error) {
	readme, err := os.ReadFile(filepath.Join(d.dir, "README.md"))
	return []file{{name: "README.md", data: readme}, {name: "its fonts", data: openFontLicence}}, err
}
