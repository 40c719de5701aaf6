package tour_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tests/tour"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/lang"
)

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	slow.Test(t)
	for _, language := range []string{"vi", "zh-Hans", "ru", "ar"} {
		for _, size := range []string{"640,360", "320,180"} {
			t.Run(language+"/"+size, func(t *testing.T) { fits(t, tour.Game{Campaign: "screen: [" + size + "]", Language: language}) })
		}
	}
}

// untranslated matches what is the same in every language: what is printed on keys, a room, and the names of files, programs
// and players.
var untranslated = regexp.MustCompile(`\b(Enter|Esc|Shift|Ctrl|Tab|Delete|Select|Start|Num|[LR][BT]|F\d+|zip|ledge-save\.json|` +
	`Ledge.*|Ebitengine|Oto|oggvorbis|Donburi|Chipmunk2D|cp|Go|go-yaml|Cobra|fsnotify|uniseg|bitmapfont|` +
	`Marguerite|Bo|Ana_?|(7KQ2M|ws://).*)\b|^.$`)

// The pseudo-language finds text that doesn't go through a catalogue, and Russian any that `ledge strings` can't see.
func TestNoTextIsLeftOut(t *testing.T) {
	own := fstest.MapFS{"locales/ru.po": {Data: []byte(`msgid "Yard"
msgstr "Двор"
msgid "Press {jump} to jump, and hold it to go higher than a tap would take you."
msgstr "{jump} — прыжок."`)}}
	for language, english := range map[string]*regexp.Regexp{
		locale.Pseudo: regexp.MustCompile(`[aeiouycn]|[A-Z]*[AEIOUCN][A-Z]+`), "ru": regexp.MustCompile(`[A-Za-z]{2}`),
	} {
		t.Run(language, func(t *testing.T) {
			if language != locale.Pseudo {
				slow.Test(t)
			}
			left := map[string]string{}
			tour.Run(t, tour.Game{Files: own, Language: language}, func(s tour.Stop) {
				for _, m := range s.Marks {
					if m.Kind == display.Words && english.MatchString(untranslated.ReplaceAllString(m.Text, "")) {
						left[m.Text] = strings.TrimSuffix(s.Name, "+")
					}
				}
			})
			for _, text := range slices.Sorted(maps.Keys(left)) {
				t.Errorf("%s: %q isn't translated", left[text], text)
			}
		})
	}
}

func TestArabicRowsStartAtTheRight(t *testing.T) {
	slow.Test(t)
	tour.Run(t, tour.Game{Language: "ar"}, func(s tour.Stop) {
		left := func(text string) int {
			return s.Marks[slices.IndexFunc(s.Marks, func(m display.Mark) bool { return m.Text == text })].Area.Min.X
		}
		if s.Name == "settings.sound" && left(lang.Text("Music")) < left("70%") {
			t.Error("a label stands to the left of its value")
		}
	})
}
