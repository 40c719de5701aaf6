package po

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

func read(text string) (Catalogue, []Entry, diag.List) {
	var problems diag.List
	c := Parse(diag.Pos{File: "x.po"}, text, &problems)
	usable := c.Usable(&problems)
	return c, usable, problems
}

func header(rule string) string {
	return "msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: " + rule + "\\n\"\n\n"
}

const (
	russian = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
	arabic  = "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;"
	lives   = "msgid \"{n} life\"\nmsgid_plural \"{n} lives\"\n"
)

func TestRulesPickForms(t *testing.T) {
	numbers := []int{0, 1, 2, 5, 11, 21, 22, 100, 111, -21}
	for rule, want := range map[string][]int{
		russian:                          {2, 0, 1, 2, 2, 0, 1, 2, 2, 0},
		arabic:                           {0, 1, 2, 3, 4, 4, 4, 5, 4, 4},
		"nplurals=1; plural=0;":          {0, 0, 0, 0, 0, 0, 0, 0, 0, 0},
		"nplurals=2; plural=n>1":         {0, 0, 1, 1, 1, 1, 1, 1, 1, 1},
		"nplurals=INTEGER; plural=EXPR;": {1, 0, 1, 1, 1, 1, 1, 1, 1, 1},
		"nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;": {2, 0, 1, 2, 2, 2, 2, 2, 2, 2},
		"nplurals=2; plural=!(n/10*10+1-n);":                      {0, 1, 0, 0, 1, 1, 0, 0, 1, 1},
	} {
		c, _, problems := read(header(rule))
		var got []int
		for _, n := range numbers {
			got = append(got, c.Rule.Form(n))
		}
		if len(problems) > 0 || !slices.Equal(got, want) {
			t.Errorf("%s gives %v, want %v; %v", rule, got, want, problems)
		}
	}
}

func TestEachMistakeIsReportedAtItsLine(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"msgid \"a\"\nmsgstr \"b\n", "2:1: error: \"b isn't one quoted text"},
		{"msgid \"a\"\nmsgstr\n", "2:1: error: nothing isn't"},
		{"msgid \"a\"\nmsgstr \"say \"b\"\"\n", "2:1"},
		{"msgid \"a\"\nmsgtsr \"b\"\n", "2:1"},
		{"\nmsgid \"a\"\n", "2:1: error: this text has no msgstr"},
		{"msgstr \"a\"\n", "1:1: error: this msgstr has no msgid"},
		{"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n", "3:1: error: \"a\" is already translated at line 1"},
		{"msgid \"a\"\nmsgstr \"caf\xe9\"\n", "2:1: error: this isn't UTF-8"},
		{"msgid \"{jump} jumps\"\nmsgstr \"springt\"\n", "2:1: error: the translation of \"{jump} jumps\" has lost the placeholder {jump}"},
		{"msgid \"{player my.x}\"\nmsgstr \"x\"\n", "lost the placeholder {player my.x}"},
		{"msgid \"a\"\nmsgstr \"{b}\"\n", "2:1: error: the translation of \"a\" has the placeholder {b}"},
		{header(russian) + lives + "msgstr[0] \"{n}\"\nmsgstr[1] \"{n}\"\n", "7:1: error: \"{n} life\" has 2 plural forms"},
		{header(russian) + lives + "msgstr[0] \"one\"\nmsgstr[1] \"{n}\"\nmsgstr[2] \"{n}\"\n", "7:1: error: the translation"},
		{lives + "msgstr[0] \"one\"\nmsgstr[1] \"\"\n", "4:1: error: this plural form"},
		{lives + "msgstr[1] \"{n}\"\n", "3:1: error: this text has plural forms"},
		{header("nplurals=2; plural=n%0;"), "3:1: error: the Plural-Forms of the header gives no form"},
		{header("nplurals=2; plural=n;"), "when n is 2"},
		{header("nplurals=2; plural=(n;"), "isn't a whole expression"},
		{header("nplurals=2; plural=n=1;"), "isn't a whole expression"},
		{header("nplurals=99999999999999999999; plural=0;"), "from 1 to 10 forms"},
		{header("nplurals=2; plural=" + strings.Repeat("(", 1e5)), "past the limit"},
	} {
		_, usable, problems := read(c.text + "\nmsgid \"last\"\nmsgstr \"100%d\"\n")
		if len(problems) != 1 || !strings.Contains(problems.Error(), c.want) {
			t.Errorf("%.80q gives %v, want %s", c.text, problems, c.want)
		}
		if !strings.Contains(c.want, "UTF-8") && (len(usable) == 0 || usable[len(usable)-1].Forms[0].Text != "100%d") {
			t.Errorf("%.80q spoils the entry after it", c.text)
		}
	}
}

func TestOnlyFinishedEntriesAreUsed(t *testing.T) {
	_, usable, problems := read("#, fuzzy\n" + header(russian) + "#, fuzzy\nmsgid \"{a}\"\nmsgstr \"old\"\n\nmsgid \"b\"\nmsgstr \"\"\n" +
		"#, fuzzy\n#~ msgid \"c\"\n#~ msgstr \"gone\"\n\nmsgctxt \"verb\"\nmsgid \"\"\n\"d\\n\"\nmsgstr \"it\\'s \"\n\"used\"\n")
	if len(problems) > 0 || len(usable) != 1 || usable[0].Key != (Key{"verb", "d"}) || usable[0].Forms[0].Text != "it's used" {
		t.Errorf("got %v, %v", usable, problems)
	}
}

func TestValuesStayText(t *testing.T) {
	if got := Fill("{b} 5% {a} {b} {jump}", "{a} {b} {a} {jump}", nil, "{b}%s", 2); got != "2 5% {b}%s 2 {jump}" {
		t.Errorf("got %q", got)
	}
}

func TestATemplateReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`a[a-c"\\'?\n\t #{}%é\x1b]{0,60}`)
		want := Entry{Key: KeyOf(text.Draw(t, "context"), text.Draw(t, "text")), Notes: []string{text.Draw(t, "note")}}
		var template Template
		template.Add(want)
		if c, _, problems := read(template.File(want.Text)); len(problems) > 0 || len(c.Entries) != 1 || c.Entries[0].Key != want.Key {
			t.Fatalf("got %v, %v", c.Entries, problems)
		}
	})
}

func TestNoCataloguePanics(t *testing.T) {
	rule := rapid.StringMatching(`[n0-2()?:!=<>&|%/*+ -]{0,20}`)
	line := rapid.SampledFrom([]string{`msgid "a"`, `msgid ""`, `msgstr "b"`, `msgstr[0] "b"`, `msgstr[1]`, `msgid_plural "c"`,
		`msgctxt "d"`, `"e"`, `"`, `#`, `#, fuzzy`, `x`, ``})
	rapid.Check(t, func(t *rapid.T) {
		c, _, _ := read(header("nplurals=3; plural="+rule.Draw(t, "rule")) + strings.Join(rapid.SliceOf(line).Draw(t, "lines"), "\n"))
		if form := c.Rule.Form(rapid.Int().Draw(t, "n")); form < 0 || form > 2 {
			t.Fatalf("the form is %d", form)
		}
	})
}
