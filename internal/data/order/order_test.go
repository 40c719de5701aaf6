package order_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/data/order"
)

// arranged reads pieces such as "a b<a c>a d=a e!", for Before, After, Replaces and Last. It returns those that stay.
func arranged(pieces string) string {
	placeOf := func(word string) order.Place {
		_, before, _ := strings.Cut(word, "<")
		_, after, _ := strings.Cut(word, ">")
		_, replaces, _ := strings.Cut(word, "=")
		return order.Place{Name: word[:1], Before: before, After: after, Replaces: replaces, Last: word[1:] == "!"}
	}
	var got strings.Builder
	for _, p := range order.Arrange("piece", strings.Fields(pieces), placeOf, func(_ string, err error) { got.WriteString(err.Error()) }) {
		if !p.Replaced {
			got.WriteString(p.Name)
		}
	}
	return got.String()
}

func TestPiecesGoWhereTheyAsk(t *testing.T) {
	for pieces, want := range map[string]string{
		"a z! b":              "abz",
		"a z b>a c>a d<z e<z": "abcdez",
		"a r=a b<r c>a":       "brc",
		"b>a a c>a":           "abc",
		"a r=a b<a c>a":       "brc",
		"a b<a c>a r=a":       "brc",
		"a z r=a s=r b>a c>r": "scbz",
	} {
		if got := arranged(pieces); got != want {
			t.Errorf("%s: got %s, want %s", pieces, got, want)
		}
	}
}

func TestMistakesAreRefused(t *testing.T) {
	for pieces, want := range map[string]string{
		"a b>x": `there is no piece "x"`, "a>b b>a": "no place itself", "a b=a c=a": "replaced twice", "a b<a>a": "more than one",
	} {
		if got := arranged(pieces); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", pieces, got, want)
		}
	}
}
