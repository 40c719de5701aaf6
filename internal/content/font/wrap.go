package font

import (
	"sort"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Wrap breaks s into lines that measure at most width: at line feeds, at spaces, between Chinese or Japanese characters,
// and inside a word only if it must.
func Wrap(s string, width int, measure func(string) int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(norm.NFC.String(s), "\n") {
		for {
			line, rest := fit(paragraph, width, measure)
			lines = append(lines, line)
			paragraph = rest
			if rest == "" {
				break
			}
		}
	}
	return lines
}

// fit splits off as much of s as fits in width, and at least one character.
func fit(s string, width int, measure func(string) int) (line, rest string) {
	const spaces = " \u3000"
	var breaks, letters []int
	var before rune
	for i, r := range s {
		if len(letters) > max(width, 0) { // so many can't fit, and a long text is spared the measuring
			break
		}
		if i > 0 && !unicode.In(r, unicode.Mn, unicode.Cf) {
			letters = append(letters, i)
		}
		if i > 0 && (strings.ContainsRune(spaces, r) || breaksBetween(before, r)) {
			breaks = append(breaks, i)
		}
		before = r
	}
	if len(letters) == 0 || len(letters) <= width && measure(s) <= width {
		return s, ""
	}
	fitting := func(ends []int) int {
		return sort.Search(len(ends), func(i int) bool { return measure(s[:ends[i]]) > width })
	}
	end := 0
	if n := fitting(breaks); n > 0 {
		end = breaks[n-1]
	} else {
		end = letters[max(fitting(letters)-1, 0)]
	}
	return strings.TrimRight(s[:end], spaces), strings.TrimLeft(s[end:], spaces)
}

// breaksBetween reports whether a line may end between two characters of a script that has no spaces. Unicode's
// rules keep a full stop or a closing bracket off the start of a line.
func breaksBetween(a, b rune) bool {
	spaceless := func(r rune) bool { return wide(r) && !unicode.Is(unicode.Hangul, r) }
	if !spaceless(a) && !spaceless(b) {
		return false
	}
	_, rest, _, _ := uniseg.FirstLineSegmentInString(string(a)+string(b), -1)
	return rest != ""
}
