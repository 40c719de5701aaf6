package po

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Template is the texts to translate, each once, in the order in which they were first added.
type Template struct {
	Entries []Entry
	index   map[Key]int
}

// Add takes a text, or more notes and places for one that is there.
func (t *Template) Add(e Entry) {
	if t.index == nil {
		t.index = map[Key]int{}
	}
	i, known := t.index[e.Key]
	if !known {
		i, t.index[e.Key], t.Entries = len(t.Entries), len(t.Entries), append(t.Entries, Entry{Key: e.Key})
	}
	kept := &t.Entries[i]
	kept.Plural, kept.Notes, kept.Places = cmp.Or(kept.Plural, e.Plural), joined(kept.Notes, e.Notes), joined(kept.Places, e.Places)
}

func joined(list, more []string) []string {
	const enough = 20
	for _, one := range more {
		if one != "" && len(list) < enough && !slices.Contains(list, one) {
			list = append(list, one)
		}
	}
	return list
}

// File returns the .pot file of a project.
func (t *Template) File(project string) string {
	var out strings.Builder
	write(&out, "msgid", "")
	write(&out, "msgstr", "Project-Id-Version: "+diag.Printable(project)+"\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \n"+
		"Language: \nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n")
	for _, e := range t.Entries {
		out.WriteString("\n")
		for _, note := range e.Notes {
			out.WriteString("#. " + diag.Printable(note) + "\n")
		}
		for _, place := range e.Places {
			out.WriteString("#: " + diag.Printable(place) + "\n")
		}
		if e.Context != "" {
			write(&out, "msgctxt", e.Context)
		}
		if write(&out, "msgid", e.Text); e.Plural == "" {
			write(&out, "msgstr", "")
			continue
		}
		write(&out, "msgid_plural", e.Plural)
		write(&out, "msgstr[0]", "")
		write(&out, "msgstr[1]", "")
	}
	return out.String()
}

// quoting leaves out the two characters that gettext keeps for itself.
var quoting = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "\r", `\r`, "\x00", "", "\x04", "")

func write(out *strings.Builder, keyword, text string) {
	if !strings.Contains(text, "\n") {
		fmt.Fprintf(out, "%s \"%s\"\n", keyword, quoting.Replace(text))
		return
	}
	out.WriteString(keyword + " \"\"\n")
	for line := range strings.Lines(text) {
		out.WriteString(`"` + quoting.Replace(line) + "\"\n")
	}
}
