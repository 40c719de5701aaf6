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
	switch guess := Guess(word, known); {
	case guess != "":
		return guess
	case len(known) == 0:
		return "remove it"
	case len(known) > mostListed:
		return "use one such as " + strings.Join(known[:mostListed], ", ")
	}
	return "use one of " + strings.Join(known, ", ")
}

// Guess asks whether the nearest known word was meant, or returns nothing if none is near.
func Guess(word string, known []string) string {
	if len(word) > longestTypo {
		return ""
	}
	best, least := "", max(len(word)/3, 2)+1
	for _, k := range slices.Sorted(slices.Values(known)) {
		d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(k))
		// Of two that are as near, one with the same letters in another order is the likelier.
		if (d < least || d == least && best != "" && letters(word) == letters(k)) && d < len(k) {
			best, least = k, d
		}
	}
	// A name with a needless word before it, such as climb_speed for speed, is likelier than a far one.
	if _, rest, _ := strings.Cut(word, "_"); least > 2 && slices.Contains(known, rest) {
		best = rest
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("did you mean %q?", best)
}

func letters(word string) string {
	return string(slices.Sorted(slices.Values([]rune(strings.ToLower(word)))))
}
