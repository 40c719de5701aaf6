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
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/font"
	"github.com/ledge-engine/ledge/internal/identity"
)

var (
	//go:embed web/index.html
	pageSource string
	//go:embed web/download.js
	downloadSource string
	//go:embed web/late.js
	lateSource string
	//go:embed web/loader.js
	loaderSource string
	//go:embed web/offline.js
	workerSource string
)

// namedFolder holds the files that are named by their content, so that no cache can mix two builds.
const namedFolder = "files"

// site is the files of a web build that are named by their content.
type site struct{ named []file }

// add returns the file's address.
func (s *site) add(kind, ending string, data []byte) string {
	name := namedFolder + "/" + kind + "-" + digest(data) + ending
	if !slices.ContainsFunc(s.named, func(f file) bool { return f.name == name }) {
		s.named = append(s.named, file{name: name, data: data})
	}
	return name
}

// pack compresses a file itself, because many static hosts don't. Its name doesn't end in .gz, which would make some
// of them tell the browser to unpack it first.
func (s *site) pack(kind string, data []byte) (address string, size int) {
	var packed bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and memory can't fail
	_, _ = compressor.Write(data)
	_ = compressor.Close()
	return s.add(kind, ".bin", packed.Bytes()), packed.Len()
}

// digest must agree with offline.js.
func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:8])
}

// page is what index.html is told of its build. The script's name stands for the whole build.
type page struct {
	identity.About
	IsLedge                 bool
	Script, Logo, TouchIcon string
}

// downloads is what the page's script is told.
type downloads struct {
	Program string `json:"program"`
	// Size is the program's. A server need not say, or may count it compressed again.
	Size int `json:"size"`
	// Late has a key and an address for each file.
	Late [][2]string `json:"late"`
	// Rest changes with all else in the build.
	Rest string `json:"rest"`
}

// shipWeb builds the program without what the title doesn't need, and writes the web folder.
func (r release) shipWeb(texts []file) (string, error) {
	left, err := r.findSpare()
	if err != nil {
		return "", err
	}
	program, err := r.build(web, left)
	if err != nil {
		return "", err
	}
	face, err := font.PackFace()
	if err != nil {
		return "", err
	}
	return r.writeWeb(program, append(left.files, lateFile{key: font.FaceKey, data: face}), texts)
}

func (r release) writeWeb(program []byte, lateFiles []lateFile, loose []file) (string, error) {
	var s site
	d := downloads{Late: [][2]string{}}
	d.Program, d.Size = s.pack("program", program)
	for _, f := range lateFiles {
		address, _ := s.pack("late", f.data)
		d.Late = append(d.Late, [2]string{f.key, address})
	}
	p := page{About: r.game, IsLedge: r.isLedge}
	logo, err := r.logo()
	if err != nil {
		return "", err
	} else if logo != nil {
		p.Logo = s.add("logo", ".png", logo)
	}
	m, err := r.manifest(&s)
	if err != nil {
		return "", err
	}
	p.TouchIcon = m.Icons[0].Src
	loose = append(loose, file{name: "manifest.json", data: asJSON(m)})
	d.Rest = digest(fmt.Append(nil, pageSource, workerSource, p, loose))
	script, err := r.script(d)
	if err != nil {
		return "", err
	}
	p.Script = s.add("page", ".js", script)
	var index bytes.Buffer
	if err := template.Must(template.New("").Parse(pageSource)).Execute(&index, p); err != nil {
		return "", err
	}
	const head = "const script = %s;\nconst named = %s;\nconst loose = %s;\n%s"
	worker := fmt.Appendf(nil, head, asJSON(p.Script), asJSON(names(s.named)), asJSON(names(loose)), workerSource)
	dir := filepath.Join(r.out, string(web))
	last := []file{{name: "offline.js", data: worker}, {name: "index.html", data: index.Bytes()}}
	return dir, writeSite(dir, slices.Concat(s.named, loose, last))
}

// script returns all of the page's code as one file.
func (r release) script(d downloads) ([]byte, error) {
	goroot, err := r.goroot()
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return fmt.Appendf(glue, "\n{\nconst build = %s;\n\n%s\n%s\n%s}\n", asJSON(d), downloadSource, lateSource, loaderSource), err
}

func asJSON[T any](value T) []byte {
	text, _ := json.Marshal(value) // strings and numbers can't fail
	return text
}

func names(files []file) (all []string) {
	for _, f := range files {
		all = append(all, f.name)
	}
	return all
}

// writeSite writes files in order, and only then removes those of earlier builds. So the folder's page always has its build.
func writeSite(dir string, files []file) error {
	if err := os.MkdirAll(filepath.Join(dir, namedFolder), 0o755); err != nil {
		return err
	}
	part := filepath.Join(dir, namedFolder, "part")
	for _, f := range files {
		if err := os.WriteFile(part, f.data, 0o644); err != nil {
			return err
		}
		if err := os.Rename(part, filepath.Join(dir, f.name)); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(filepath.Join(dir, namedFolder))
	for _, e := range entries {
		if namedByContent.MatchString(e.Name()) && !slices.Contains(names(files), namedFolder+"/"+e.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, namedFolder, e.Name())))
		}
	}
	return err
}

var namedByContent = regexp.MustCompile(`^[a-z]+-[0-9a-f]{16}\.[a-z]+$`)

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
	return assets.PNG(frame), nil
}
