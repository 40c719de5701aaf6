package main

import (
	"os"
	"testing"
	"unicode"
)

func TestTheFontHasEveryLetterOfBothLanguages(t *testing.T) {
	all := glyphs()
	for _, path := range []string{"../../../examples/burrow/locales/ru.po", "../../../locales/ru.po"} {
		catalogue, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range string(catalogue) {
			if (unicode.IsLetter(r) || unicode.IsDigit(r)) && len(all[r].outlines) == 0 {
				t.Fatalf("%s has %c, which the font lacks", path, r)
			}
		}
	}
}
