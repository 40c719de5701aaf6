package texts

import (
	_ "embed"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/po"
)

// ledgesCode is what [AddLedgesSource] finds, for a program that is far from its source. The tests' -update writes it.
//
//go:embed code.pot
var ledgesCode string

// AddLedgesCode adds the text of Ledge's screens and of its web page.
func AddLedgesCode(t *po.Template, problems *diag.List) {
	for _, e := range po.Parse(diag.Pos{File: "code.pot"}, ledgesCode, problems).Entries {
		t.Add(e)
	}
}

// saidOnPage matches say("...") in a script, and {{say "..."}} in HTML.
var saidOnPage = regexp.MustCompile(`\bsay[ (]"([^"\\]+)"`)

// OnPage returns the texts in the source of the web page.
func OnPage(source string) (texts []string) {
	for _, said := range saidOnPage.FindAllStringSubmatch(source, -1) {
		texts = append(texts, said[1])
	}
	return texts
}

// AddLedgesSource is [AddLedgesCode] from a clone.
func AddLedgesSource(t *po.Template, clone fs.FS, problems *diag.List) {
	AddGo(t, clone, problems, "examples", "internal/tests")
	pages, _ := fs.Glob(clone, "tools/release/web/*") // the pattern is good
	for _, name := range pages {
		page, err := fs.ReadFile(clone, name)
		problems.Add(diag.Pos{File: name}, err)
		for i, line := range strings.Split(string(page), "\n") {
			for _, text := range OnPage(line) {
				t.Add(po.Entry{Key: po.KeyOf("", text), Notes: []string{"On the web page."},
					Places: []string{fmt.Sprintf("%s:%d", name, i+1)}})
			}
		}
	}
}
