package text

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/ledge-engine/ledge/internal/content/font"
	"github.com/ledge-engine/ledge/internal/content/look"
)

func shown(l line) string {
	var all strings.Builder
	for _, r := range l.runs {
		all.WriteString(r.text)
	}
	return all.String()
}

func TestKeysAndNumbersKeepTheirPlacesInRightToLeftText(t *testing.T) {
	f, back := NewFonts(nil, &look.Default.Menus, nil), font.Leftward
	for _, c := range []struct {
		inArabic    bool
		text, shown string
	}{
		{true, "اضغط Left Shift للقفز", back(" للقفز") + "Left Shift" + back("اضغط ")},
		{true, "Z للقفز", back(" للقفز") + "Z"},
		{true, "الوقت 1:02.50 (جديد)", back(" (جديد)") + "1:02.50" + back("الوقت ")},
		{true, "Press المسافة to jump up high", "Press " + back("المسافة") + " to jump up high"},
		{true, "Only English, 12", "Only English, 12"},
		{false, "By أحمد, again", "By " + back("أحمد") + ", again"},
	} {
		f.rightToLeft = c.inArabic
		if got := shown(f.layOut(c.text, false, nil)); got != c.shown {
			t.Errorf("%q shows as %+q, want %+q", c.text, got, c.shown)
		}
	}
}

func TestEachCharacterComesFromTheFirstFontThatHasIt(t *testing.T) {
	menus := look.Menus{Fonts: []look.Font{{Name: "missing", Size: 10, Languages: []string{"zh"}}, {Name: "Plain", Size: 10}}}
	var reported []error
	content := fstest.MapFS{"assets/fonts/plain.ttf": {Data: goregular.TTF}}
	f := NewFonts(content, &menus, func(err error) { reported = append(reported, err) })
	var fromFile []bool
	for _, r := range f.layOut("Да 语 ok", false, nil).runs {
		fromFile = append(fromFile, r.font != nil)
	}
	if !slices.Equal(fromFile, []bool{true, false, true}) || len(reported) > 0 {
		t.Errorf("the runs from the file are %v, and it reported %v", fromFile, reported)
	}
	defer worn.Use("", false)
	f.Use("zh-Hans", false)
	if Width("one"); len(reported) != 1 || !strings.Contains(reported[0].Error(), `"missing"`) {
		t.Errorf("in Chinese it reported %v, want the font that only that reads", reported)
	}
}
