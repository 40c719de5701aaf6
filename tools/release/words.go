package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/tools/texts"
)

// pageWords is the web page's own text in one language. The page needs it before it has fetched anything.
type pageWords struct {
	Code        string            `json:"code"`
	RightToLeft bool              `json:"rtl"`
	Texts       map[string]string `json:"texts"`
}

// worded matches an embedded file that tells of a language, after the folder of the content that it is in.
var worded = regexp.MustCompile(`(?i)^(|.*/)(?:locales/[^/]*\.po|campaign\.yaml)$`)

// noteWords adds the folder of content that an embedded file is in, if it tells of a language. Ledge's goes first.
func (s *spare) noteWords(dir, name string, isLedges bool) {
	match := worded.FindStringSubmatch(name)
	if match == nil {
		return
	}
	dir = filepath.Join(dir, match[1])
	switch pack := (&packs.Pack{FS: os.DirFS(dir), Shown: dir, Builtin: isLedges}); {
	case slices.ContainsFunc(s.content, func(p *packs.Pack) bool { return p.Shown == dir }):
	case isLedges:
		s.content = slices.Insert(s.content, 0, pack)
	default:
		s.content = append(s.content, pack)
	}
}

// wordsOf translates the page into each language that the game offers. It fails if one of those has a damaged catalogue.
func (r release) wordsOf(content []*packs.Pack) (all []pageWords, err error) {
	if len(content) == 0 {
		return nil, nil
	}
	var problems diag.List
	files, written, from := packs.NewOverlay(content, nil, &problems), map[*packs.Pack]string{}, 0
	for _, f := range files.Versions("campaign") {
		if language := f.Parse(&problems).Get("language"); language != nil {
			written[f.Pack] = language.Value
		}
	}
	if !r.isLedge {
		from = 1
	}
	set := locale.NewSet(files, written, &problems)
	for _, code := range set.Offered(from) {
		language := set.Load(code, &problems)
		words := pageWords{code.Name, language.RightToLeft, map[string]string{r.game.Name: language.Text(r.game.Name)}}
		for _, text := range texts.OnPage(pageSource + loaderSource) {
			if translated := language.Text(text); translated != text {
				words.Texts[text] = translated
			}
		}
		all = append(all, words)
	}
	return all, problems.Err()
}
