package text

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"sync"

	typesetting "github.com/go-text/typesetting/font"
	ebitentext "github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/font"
	"github.com/ledge-engine/ledge/internal/content/look"
	"github.com/ledge-engine/ledge/internal/data/late"
)

// Fonts are a game's, in one language. Each file is read when a character is first looked for in it.
type Fonts struct {
	content     fs.FS
	menus       *look.Menus
	report      func(error)
	language    string
	rightToLeft bool

	// files begin with those that only headings use, of which there are so many.
	files        []*file
	headings     int
	pixels       *font.Face
	plain, grown ebitentext.Face

	lock  sync.Mutex
	lines map[lineKey]line
}

// file is a TTF or OTF. Its source is nil if it is broken, or still on its way.
type file struct {
	look.Font
	read   *late.FS
	source *ebitentext.GoTextFaceSource
}

// worn are the fonts in use.
var worn = NewFonts(nil, &look.Default.Menus, nil)

// NewFonts returns those that a style names. report is given what is wrong with a file.
func NewFonts(content fs.FS, menus *look.Menus, report func(error)) *Fonts {
	f := &Fonts{content: content, menus: menus, report: report}
	f.reset()
	return f
}

// Use writes in these fonts from now on. language is a code such as zh-Hans, and rightToLeft is how it is read.
func (f *Fonts) Use(language string, rightToLeft bool) {
	stale := func(file *file) bool { return file.read != nil && file.read.Arrived() }
	if language = plainCode(language); language != f.language || f.pixels.Stale() || slices.ContainsFunc(f.files, stale) {
		f.language, f.rightToLeft = language, rightToLeft
		f.reset()
	}
	if worn != f {
		worn = f
	}
}

func plainCode(language string) string {
	code, _, _ := strings.Cut(strings.ReplaceAll(language, "-", "_"), "_")
	return strings.ToLower(code)
}

func (f *Fonts) reset() {
	f.files, f.lines = nil, map[lineKey]line{}
	isShown := func(code string) bool { return plainCode(code) == f.language }
	for _, list := range [][]look.Font{f.menus.Titles, f.menus.Fonts} {
		f.headings = len(f.files)
		for _, one := range list {
			if len(one.Languages) == 0 || slices.ContainsFunc(one.Languages, isShown) {
				f.files = append(f.files, &file{Font: one})
			}
		}
	}
	f.pixels = &font.Face{Chinese: f.language == "zh"}
	f.plain, f.grown = ebitentext.NewGoXFace(f.pixels), ebitentext.NewGoXFace(&font.Face{Chinese: f.pixels.Chinese, Grown: true})
}

// fileFor returns the first font that has a character, or nil.
func (f *Fonts) fileFor(r rune, heading bool) *file {
	files := f.files
	if !heading {
		files = files[f.headings:]
	}
	for _, file := range files {
		if file.read == nil {
			f.load(file)
		}
		if file.source != nil {
			if _, has := file.source.UnsafeInternal().(*typesetting.Face).NominalGlyph(r); has {
				return file
			}
		}
	}
	return nil
}

func (f *Fonts) load(file *file) {
	var err error
	file.read = late.Over(f.content)
	file.source, err = assets.LoadFont(file.read, file.Name, func(data *bytes.Reader) (*ebitentext.GoTextFaceSource, error) {
		return ebitentext.NewGoTextFaceSource(data)
	})
	if err != nil && file.read.Whole() {
		f.report(err)
	}
}

func (f *file) face(zoom float64, leftward bool) *ebitentext.GoTextFace {
	face := &ebitentext.GoTextFace{Source: f.source, Size: f.Size * zoom}
	if leftward {
		face.Direction = ebitentext.DirectionRightToLeft
	}
	return face
}
