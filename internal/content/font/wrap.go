package font

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Wrap breaks s into lines no wider than width: at line feeds, at spaces, between Chinese or Japanese characters,
// and inside a word only if it must.
func Wrap(s string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(norm.NFC.String(s), "\n") {
		for {
			line, rest := fit(paragraph, width)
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
func fit(s string, width int) (line, rest string) {
	const spaces = " \u3000"
	used, lastBreak := 0, 0
	var before rune
	for i, r := range s {
		if strings.ContainsRune(spaces, r) || breaksBetween(before, r) {
			lastBreak = i
		}
		before = r
		advance := Of(r).Advance
		used += advance
		if used-spacing > width && i > 0 && advance > 0 {
			if lastBreak > 0 {
				i = lastBreak
			}
			return strings.TrimRight(s[:i], spaces), strings.TrimLeft(s[i:], spaces)
		}
	}
	return s, ""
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
