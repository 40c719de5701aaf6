package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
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
	//go:embed web/late.js
	lateLoader []byte
	//go:embed web/offline.js
	offlineWorker []byte
)

// page is what index.html is told of its build.
type page struct {
	identity.About
	IsLedge bool
	Build   string // changes with any file, so that a browser doesn't keep an old one
	Size    int    // of the download; a server need not say, or may count it compressed again
	Parts   []*part
}

// writeWeb compresses the program itself, because many static hosts don't compress WebAssembly.
// Its name doesn't end in .gz, which would make some of them tell the browser to unpack it first.
func (r release) writeWeb(program []byte, parts []*part, files []file) (string, error) {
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
	install, err := r.installFiles()
	if err != nil {
		return "", err
	}
	packed := compress(program)
	files = append(append(files, install...),
		file{name: r.game.ID + ".bin", data: packed},
		file{name: "wasm_exec.js", data: glue},
		file{name: "loader.js", data: loader},
		file{name: "late.js", data: lateLoader},
	)
	if logo != nil {
		files = append(files, file{name: "logo.png", data: logo})
	}
	for _, p := range parts {
		p.File = "late/" + digest(p.data) + ".bin"
		files = append(files, file{name: p.File, data: compress(p.data)})
	}
	pages, err := pageFiles(page{About: r.game, IsLedge: r.isLedge, Size: len(packed), Parts: parts}, files)
	if err != nil {
		return "", err
	}
	files = append(files, pages...)
	dir := filepath.Join(r.out, string(web))
	if err := os.RemoveAll(filepath.Join(dir, "late")); err != nil {
		return "", err
	}
	err = os.MkdirAll(filepath.Join(dir, "late"), 0o755)
	for _, f := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, f.name), f.data, 0o644))
	}
	return dir, err
}

// pageFiles returns the page, and the worker that keeps it and the other files for offline play.
func pageFiles(p page, others []file) ([]file, error) {
	contents := []byte(pageSource + p.Version)
	var names []string
	for _, f := range others {
		contents, names = append(contents, digest(f.data)...), append(names, f.name)
	}
	p.Build = digest(contents)
	var index bytes.Buffer
	if err := template.Must(template.New("").Parse(pageSource)).Execute(&index, p); err != nil {
		return nil, err
	}
	list, err := json.Marshal(names)
	worker := fmt.Appendf(nil, "const build = %q;\nconst files = %s;\n%s", p.Build, list, offlineWorker)
	return []file{{name: "index.html", data: index.Bytes()}, {name: "offline.js", data: worker}}, err
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:6])
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	_, _ = compressor.Write(data) // memory can't fail
	_ = compressor.Close()
	return packed.Bytes()
}

// shipWeb writes the web folder, with what the title doesn't need in parts of its own.
func (r release) shipWeb(program []byte, files []file) (string, error) {
	embeds, err := r.findEmbedded()
	if err != nil {
		return "", err
	}
	parts, err := split(program, embeds)
	if err != nil {
		return "", err
	}
	return r.writeWeb(program, parts, files)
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
