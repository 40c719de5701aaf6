package locale

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/data/po"
)

// Folder holds a pack's catalogues.
const Folder = "locales"

// Set is the catalogues of all the content. None is read until it is needed.
type Set struct {
	// shelves are in the order that the packs apply.
	shelves []shelf
}

// shelf is one pack's catalogues.
type shelf struct {
	written    Code
	catalogues []catalogue
}

type catalogue struct {
	*packs.File
	code Code
}

// NewSet lists the catalogues. A pack is written in English unless written names it.
func NewSet(files *packs.Overlay, written map[*packs.Pack]string, problems *diag.List) *Set {
	s := &Set{make([]shelf, len(files.Packs))}
	for i, pack := range files.Packs {
		s.shelves[i].written, _ = ParseCode(cmp.Or(written[pack], English.Name))
	}
	for _, f := range files.Under(Folder) {
		if !strings.EqualFold(path.Ext(f.Key), ".po") {
			continue
		}
		code, isCode := ParseCode(packs.Stem(strings.TrimPrefix(f.Key, Folder+"/")))
		if !isCode {
			problems.Warnf(f.Pos(), "this catalogue isn't read; name it by its language's code, as in locales/de.po or locales/pt_BR.po")
			continue
		}
		shelf := &s.shelves[slices.Index(files.Packs, f.Pack)]
		shelf.catalogues = append(shelf.catalogues, catalogue{f, code})
	}
	return s
}

// Offered returns the languages of the game, which is made of the packs from an index on. The first is the one that it
// is written in. Catalogues before that index add none, as they would leave the game's own text untranslated.
func (s *Set) Offered(from int) []Code {
	codes := []Code{s.shelves[min(from, len(s.shelves)-1)].written}
	for _, shelf := range s.shelves[from:] {
		earlier := codes
		for _, c := range shelf.catalogues {
			// A mod's ru_RU adds to Ledge's ru, though one pack's pt and pt_BR are two languages.
			if !slices.ContainsFunc(earlier, func(old Code) bool { return old.fit(c.code) >= 3 }) && !slices.Contains(codes, c.code) {
				codes = append(codes, c.code)
			}
		}
	}
	return codes
}

// Best returns the offered language that best serves the first of the wanted ones that any serves.
func Best(offered []Code, wanted ...string) (Code, bool) {
	for _, name := range wanted {
		code, _ := ParseCode(name)
		if best := slices.MaxFunc(offered, func(a, b Code) int { return code.fit(a) - code.fit(b) }); code.fit(best) > 0 {
			return best, true
		}
	}
	return offered[0], false
}

// Find returns a language that is asked for by name, though the game may not offer it.
func (s *Set) Find(name string) (Code, bool) {
	all := []Code{{Name: Pseudo, base: Pseudo}}
	for _, shelf := range s.shelves {
		all = append(all, shelf.written)
		for _, c := range shelf.catalogues {
			all = append(all, c.code)
		}
	}
	return Best(all, name)
}

// NameOf returns what a language calls itself.
func (s *Set) NameOf(code Code) string {
	name := code.ownName()
	for _, shelf := range s.shelves {
		for _, c := range shelf.catalogues {
			if name == "" && c.code == code {
				parsed, _ := c.read(new(diag.List)) // showing it reports any problem
				name = diag.Printable(parsed.LanguageName)
			}
		}
	}
	return cmp.Or(name, code.Name)
}

// Load reads a language. A later pack's translation wins, and then that which fits best. What has none is in English,
// or else as it is written. What is wrong in a catalogue is left out.
func (s *Set) Load(code Code, problems *diag.List) *Language {
	l := &Language{Code: code.Name, RightToLeft: code.rightToLeft(), texts: map[po.Key]translation{}}
	var inEnglish, fitting []catalogue
	for _, shelf := range s.shelves {
		fitting = append(fitting, shelf.serving(code)...)
		if code.Name != Pseudo && code.fit(English) == 0 && code.fit(shelf.written) == 0 {
			inEnglish = append(inEnglish, shelf.serving(English)...)
		}
	}
	for _, c := range append(inEnglish, fitting...) {
		parsed, files := c.read(problems)
		if !files.Whole() {
			l.Lacking = append(l.Lacking, files)
		}
		for _, e := range parsed.Usable(problems) {
			l.texts[e.Key] = translation{e.Forms, parsed.Rule}
		}
	}
	return l
}

// serving returns the catalogues that a reader of a language can use, with the best last.
func (s shelf) serving(code Code) []catalogue {
	serving := slices.DeleteFunc(slices.Clone(s.catalogues), func(c catalogue) bool { return code.fit(c.code) == 0 })
	slices.SortStableFunc(serving, func(a, b catalogue) int { return code.fit(a.code) - code.fit(b.code) })
	return serving
}

func (c catalogue) read(problems *diag.List) (po.Catalogue, *late.FS) {
	files := late.Over(c.Pack.FS)
	text, err := limit.ReadText(files, c.Name)
	if err != nil {
		problems.Add(c.Pos(), packs.Unreadable(c.Pos(), err))
	}
	return po.Parse(c.Pos(), string(text), problems), files
}

// Check reports what is wrong in the catalogues. Ledge's own are left out unless they are on disk.
func (s *Set) Check(problems *diag.List) {
	for _, shelf := range s.shelves {
		for _, c := range shelf.catalogues {
			if !c.Pack.Builtin || c.Pack.Disk != "" {
				CheckFile(c.File, problems)
			}
		}
	}
}

// CheckFile reports what is wrong in one catalogue.
func CheckFile(f *packs.File, problems *diag.List) {
	parsed, _ := catalogue{File: f}.read(problems)
	parsed.Usable(problems)
}
