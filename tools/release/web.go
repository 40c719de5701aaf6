package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/identity"
)

var (
	//go:embed web/index.html
	pageSource string
	//go:embed web/loader.js
	loader []byte
)

// page is what index.html is told of its build.
type page struct {
	identity.About
	IsLedge bool
	Build   string // changes with the program, so that a browser doesn't keep an old one
	Size    int    // of the download; a server need not say, or may count it compressed again
}

// writeWeb compresses the program itself, because many static hosts don't compress WebAssembly.
// Its name doesn't end in .gz, which would make some of them tell the browser to unpack it first.
func (r release) writeWeb(program []byte, files []file) (string, error) {
	goroot, err := r.goroot()
	if err != nil {
		return "", err
	}
	glue, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return "", err
	}
	logo, err := r.logo()
	if err != nil {
		return "", err
	}
	var packed, index bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	_, err = compressor.Write(program)
	if err := errors.Join(err, compressor.Close()); err != nil {
		return "", err
	}
	sum := sha256.Sum256(program)
	build := page{About: r.game, IsLedge: r.isLedge, Build: fmt.Sprintf("%x", sum[:6]), Size: packed.Len()}
	if err := template.Must(template.New("").Parse(pageSource)).Execute(&index, build); err != nil {
		return "", err
	}
	files = append(files,
		file{name: r.game.ID + ".bin", data: packed.Bytes()},
		file{name: "wasm_exec.js", data: glue},
		file{name: "loader.js", data: loader},
		file{name: "index.html", data: index.Bytes()},
	)
	if logo != nil {
		files = append(files, file{name: "logo.png", data: logo})
	}
	dir := filepath.Join(r.out, string(web))
	err = os.MkdirAll(dir, 0o755)
	for _, f := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, f.name), f.data, 0o644))
	}
	return dir, err
}

// logo returns the page's picture as a PNG, or nil: a game's icon, or the first frame of Ledge's logo.
func (r release) logo() ([]byte, error) {
	if !r.isLedge {
		return r.game.Icon, nil
	}
	sheet, err := assets.LoadSheet(os.DirFS(r.root), "logo")
	if err != nil {
		return nil, err
	}
	frame := image.NewNRGBA(sheet.Frames[0].Rect)
	draw.Draw(frame, frame.Rect, sheet.Image, frame.Rect.Min, draw.Src)
	var data bytes.Buffer
	err = png.Encode(&data, frame)
	return data.Bytes(), err
}
