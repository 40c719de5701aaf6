package diag

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	longestTypo = 80
	mostListed  = 20
)

// Suggest says what to write in place of an unknown word: the nearest known one, or else the choices.
func Suggest(word string, known []string) string {
	known = slices.Sorted(slices.Values(known))
	if near, ok := nearest(word, known); ok {
		return fmt.Sprintf("did you mean %q?", near)
	}
	switch {
	case len(known) == 0:
		return "remove it"
	case len(known) > mostListed:
		return "use one such as " + strings.Join(known[:mostListed], ", ")
	}
	return "use one of " + strings.Join(known, ", ")
}

func nearest(word string, known []string) (string, bool) {
	if len(word) > longestTypo {
		return "", false
	}
	best, least := "", max(len(word)/3, 2)+1
	for _, k := range known {
		d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(k))
		// Of two that are as near, one with the same letters in another order is the likelier.
		if (d < least || d == least && best != "" && letters(word) == letters(k)) && d < len(k) {
			best, least = k, d
		}
	}
	return best, best != ""
}

func letters(word string) string {
	return string(slices.Sorted(slices.Values([]rune(strings.ToLower(word)))))
}
