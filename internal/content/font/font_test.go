package font_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge/internal/content/font"
	_ "github.com/ledge-engine/ledge/internal/tests/seeded"
)

func TestEveryLetterHasItsOwnShapeInsideItsLine(t *testing.T) {
	letters := []rune("←→↑↓×éèêëñüÅçŠžßø\ufffd")
	for r := '!'; r <= '~'; r++ {
		letters = append(letters, r)
	}
	seen := map[string]rune{}
	for _, r := range letters {
		g := font.Of(r)
		shape := fmt.Sprint(g.Dots)
		if other, ok := seen[shape]; ok {
			t.Errorf("%q looks like %q", r, other)
		}
		seen[shape] = r
		for _, dot := range g.Dots {
			if dot.X < 0 || dot.X >= g.Advance || dot.Y < 0 || dot.Y >= font.LineHeight {
				t.Errorf("%q has a dot outside its cell, at %v", r, dot)
			}
		}
	}
}

func TestUnknownCharactersShowAsABox(t *testing.T) {
	if font.Of('\U0001F600') != font.Of('\ufffd') || font.Of('\ue000') != font.Of('\ufffd') || font.Of('\x1b') != font.Of('\ufffd') {
		t.Error("want the fallback glyph")
	}
}

func TestOtherScriptsHaveShapesOfTheirOwn(t *testing.T) {
	for _, script := range []string{"абвгдеёжзийклмнопрстуфхцчшщъыьэюяЯЁїєґђ", "αβγδεζηθλμξπςφψωάώΩ", "あアん語这們说。「", "한국어", "ơệőđ"} {
		seen := map[string]rune{fmt.Sprint(font.Of('\ufffd').Dots): '\ufffd'}
		for _, r := range script {
			g := font.Of(r)
			if other, ok := seen[fmt.Sprint(g.Dots)]; ok {
				t.Errorf("%q looks like %q", r, other)
			}
			seen[fmt.Sprint(g.Dots)] = r
			if slices.ContainsFunc(g.Dots, func(dot image.Point) bool { return dot.X < 0 || dot.X >= measure(string(r)) }) {
				t.Errorf("%q is wider than it measures", r)
			}
		}
	}
	if got, want := measure("я\u0301\u200d"), measure("я"); got != want {
		t.Errorf("with a stress mark the width is %d, want %d", got, want)
	}
}

func TestWrapBreaksScriptsWithNoSpaces(t *testing.T) {
	for s, want := range map[string][]string{
		"Z で高く跳べる":  {"Z で高く", "跳べる"},
		"高く跳べ。そして":  {"高く跳", "べ。そし", "て"},
		"これは「剣」だ":   {"これは", "「剣」だ"},
		"押してSpaceだ": {"押して", "Spaceだ"},
		"높이 뛰어라 지금": {"높이", "뛰어라", "지금"},
	} {
		if got := font.Wrap(s, 50, measure); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCombiningAccentsJoinTheirLetter(t *testing.T) {
	if got, want := measure("e\u0301"), measure("e"); got != want {
		t.Errorf("width %d, want %d", got, want)
	}
}

func TestWrapBreaksAtSpacesAndLineFeeds(t *testing.T) {
	got := font.Wrap("hold jump to go higher\n\nok", measure("hold jump to"), measure)
	if want := []string{"hold jump to", "go higher", "", "ok"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrapFitsAndLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.StringOf(rapid.RuneFrom([]rune("aMi é語。「яΩ한\n"))).Draw(t, "text")
		width := rapid.IntRange(-5, 80).Draw(t, "width")
		lines := font.Wrap(s, width, measure)
		for _, line := range lines {
			if measure(line) > width && utf8.RuneCountInString(line) > 1 {
				t.Fatalf("%q is wider than %d", line, width)
			}
		}
		ink := strings.NewReplacer(" ", "", "\n", "")
		if got := ink.Replace(strings.Join(lines, "")); got != ink.Replace(s) {
			t.Fatalf("%q became %q", s, lines)
		}
	})
}

func measure(line string) (width int) {
	font.Each(line, func(g *font.Glyph, at image.Point) { width = at.X + g.Advance - font.Spacing })
	return width
}

func TestEveryVietnameseLetterHasItsOwnShape(t *testing.T) {
	const small = "aàáảãạăằắẳẵặâầấẩẫậdđeèéẻẽẹêềếểễệiìíỉĩịoòóỏõọôồốổỗộơờớởỡợuùúủũụưừứửữựyỳýỷỹỵ"
	seen := map[string]rune{}
	for _, r := range small + strings.ToUpper(small) {
		shape := fmt.Sprint(font.Of(r).Dots)
		if other, ok := seen[shape]; ok {
			t.Errorf("%q looks like %q", r, other)
		}
		seen[shape] = r
	}
}

func TestArabicIsJoinedAndRunsLeftward(t *testing.T) {
	for s, want := range map[string]string{
		"باب":    "\ufe8f\ufe8e\ufe91", // alef joins only the letter before it
		"سلام":   "\ufee1\ufefc\ufeb3",
		"(بَبب)": "(\ufe90\ufe92\ufe91\u064e)",
	} {
		if got := font.Leftward(s); got != want {
			t.Errorf("%s is %+q, want %+q", s, got, want)
		}
	}
}
