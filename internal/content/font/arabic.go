package font

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// forms has the shapes of each Arabic letter and of lam with alef: alone, final, and for some initial and medial.
// Unicode lists them in that order.
var forms = sync.OnceValue(func() map[string][]rune {
	const tatweel = '\u0640'
	all := map[string][]rune{string(tatweel): {tatweel, tatweel, tatweel, tatweel}}
	for _, span := range [][2]rune{{'\ufe80', '\ufefc'}, {'\ufb50', '\ufbb1'}, {'\ufbfc', '\ufbff'}} {
		for r := span[0]; r <= span[1]; r++ {
			letter := norm.NFKC.String(string(r))
			all[letter] = append(all[letter], r)
		}
	}
	return all
})

var mirrored = strings.NewReplacer("(", ")", ")", "(", "[", "]", "]", "[", "{", "}", "}", "{", "<", ">", ">", "<", "«", "»", "»", "«")

// Leftward returns text that runs from right to left as the pixel font must draw it: joined, and from its end.
// A font file has tables for this, which a face of bitmaps lacks.
func Leftward(s string) string {
	type letter struct {
		shapes []rune
		marks  string
	}
	var all []letter
	for runes := []rune(mirrored.Replace(s)); len(runes) > 0; runes = runes[1:] {
		shapes := forms()[string(runes[0])]
		switch pair := forms()[string(runes[:min(2, len(runes))])]; {
		case len(all) > 0 && unicode.Is(unicode.Mn, runes[0]):
			all[len(all)-1].marks += string(runes[0])
			continue
		case len(runes) > 1 && pair != nil:
			shapes, runes = pair, runes[1:]
		case shapes == nil:
			shapes = runes[:1]
		}
		all = append(all, letter{shapes: shapes})
	}
	joinsNext := func(i int) bool {
		return i >= 0 && i+1 < len(all) && len(all[i].shapes) == 4 && len(all[i+1].shapes) > 1
	}
	var out strings.Builder
	for i, l := range slices.Backward(all) {
		form := 0
		if joinsNext(i - 1) {
			form++
		}
		if joinsNext(i) {
			form += 2
		}
		out.WriteString(string(l.shapes[form]) + l.marks)
	}
	return out.String()
}
