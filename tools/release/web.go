package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"image"
	"image/draw"
	"os"
	"path/filepath"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/font"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/tools/site"
)

var (
	//go:embed web/index.html
	pageSource string
	//go:embed web/download.js
	downloadSource string
	//go:embed web/unfold.js
	unfoldSource string
	//go:embed web/late.js
	lateSource string
	//go:embed web/mods.js
	modsSource string
	//go:embed web/loader.js
	loaderSource string
	//go:embed web/offline.js
	workerSource string
)

// page is what index.html is told of its build.
type page struct {
	identity.About
	IsLedge                 bool
	Script, Logo, TouchIcon string
	Words                   []pageWords
}

// shipWeb builds the program without what the title doesn't need, and writes the web folder.
func (r release) shipWeb(texts []file) (string, error) {
	left, err := r.findSpare()
	if err != nil {
		return "", err
	}
	if r.words, err = r.wordsOf(left.content); err != nil {
		return "", err
	}
	program, err := r.build(web, left)
	if err != nil {
		return "", err
	}
	for _, part := range font.Parts {
		face, err := part.Pack()
		if err != nil {
			return "", err
		}
		left.files = append(left.files, lateFile{key: string(part), data: face})
	}
	return r.writeWeb(program, left.files, texts)
}

func (r release) writeWeb(program []byte, lateFiles []lateFile, texts []file) (string, error) {
	s := site.Site{Build: site.Build{ID: r.game.ID, Version: r.game.Version, Late: [][2]string{}}, Worker: []byte(workerSource)}
	s.Build.Program, s.Build.Size = s.Pack("program", fold(program))
	for _, f := range lateFiles {
		address, _ := s.Pack(f.kind(), f.data)
		s.Build.Late = append(s.Build.Late, [2]string{f.key, address})
	}
	p := page{About: r.game, IsLedge: r.isLedge, Script: site.ScriptMark, Words: r.words}
	logo, err := r.logo()
	if err != nil {
		return "", err
	} else if logo != nil {
		p.Logo = s.Add("logo", ".png", logo)
	}
	m, err := r.manifest(&s)
	if err != nil {
		return "", err
	}
	p.TouchIcon, s.Loose = m.Icons[0].Src, map[string][]byte{"manifest.json": site.JSON(m)}
	for _, f := range texts {
		s.Loose[f.name] = f.data
	}
	if s.Script, err = r.script(); err != nil {
		return "", err
	}
	var index bytes.Buffer
	marks := template.FuncMap{"say": func(text string) string { return text }} // the page translates it
	if err := template.Must(template.New("").Funcs(marks).Parse(pageSource)).Execute(&index, p); err != nil {
		return "", err
	}
	s.Index = index.Bytes()
	dir := filepath.Join(r.out, string(web))
	return dir, s.Write(dir)
}

// script returns all of the page's code as one file.
func (r release) script() ([]byte, error) {
	goroot, err := r.goroot()
	if err != nil {
		return nil, err
	}
	glue, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return fmt.Appendf(glue, "\n{\n%s\n%s\n%s\n%s\n%s}\n", downloadSource, unfoldSource, lateSource, modsSource, loaderSource), err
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
	return assets.PNG(frame), nil
}
