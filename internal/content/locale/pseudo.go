package locale

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ledge-engine/ledge/internal/data/po"
)

// Pseudo is the code of a language in which every text is accented, 40% longer and in brackets. What is plain in it
// isn't translated, and what lacks its closing bracket is cut off.
const Pseudo = "pseudo"

var accents = strings.NewReplacer(strings.Split("a á e é i í o ö u ü y ý c ç n ñ A Å E É I Î O Ö U Ü C Ç N Ñ", " ")...)

// stretch keeps placeholders and lines. It lengthens each word, so that lines break as a real language's do.
func stretch(text string) string {
	text = strings.TrimSpace(text)
	if !strings.ContainsFunc(text, unicode.IsLetter) || strings.HasPrefix(text, "[") {
		return text
	}
	var out strings.Builder
	owed, kept := -10, po.Placeholder.FindAllString(text, -1) // in fifths of a letter, less the brackets
	for i, between := range po.Placeholder.Split(text, -1) {
		for _, r := range between {
			letter := accents.Replace(string(r))
			out.WriteString(letter)
			if owed += 2; owed > 0 && unicode.IsLetter(r) && utf8.RuneLen(r) == 1 {
				out.WriteString(strings.ToLower(letter))
				owed -= 5
			}
		}
		if i < len(kept) {
			out.WriteString(kept[i])
		}
	}
	return "[" + out.String() + "]"
}
