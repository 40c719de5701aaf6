package texts

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/po"
)

var update = flag.Bool("update", false, "write code.pot")

const clone = "../../.."

func fromSource(t *testing.T) *po.Template {
	t.Helper()
	var template po.Template
	var problems diag.List
	AddLedgesSource(&template, os.DirFS(clone), &problems)
	contenttest.Must(t, problems.Err())
	return &template
}

func TestTheProgramKnowsTheTextOfItsSource(t *testing.T) {
	now := fromSource(t).File("Ledge")
	if *update {
		contenttest.Must(t, os.WriteFile("code.pot", []byte(now), 0o644))
		return
	}
	// Texts move with every edit, which is no reason to fail.
	texts := func(file string) []string {
		return slices.Sorted(strings.SplitSeq(regexp.MustCompile(`(?m)^#: .*\n`).ReplaceAllString(file+"\n", ""), "\n\n"))
	}
	if !slices.Equal(texts(now), texts(ledgesCode)) {
		t.Error("code.pot is stale; run: go test ./internal/tools/texts -update")
	}
}

func TestEveryShippedCatalogueIsWhole(t *testing.T) {
	template := fromSource(t)
	reg, err := registry.New(ledge.Builtin())
	contenttest.Must(t, err)
	library, problems := content.Load(reg, content.Options{})
	AddContent(template, library, Builtin(""), &problems)
	contenttest.Must(t, problems.Err())
	for _, code := range []string{"ar", "ru", "vi", "zh-Hans"} {
		name := filepath.Join(clone, "locales", code+".po")
		text, err := os.ReadFile(name)
		contenttest.Must(t, err)
		has := map[po.Key]po.Entry{}
		for _, e := range po.Parse(diag.Pos{File: name}, string(text), &problems).Usable(&problems) {
			has[e.Key] = e
		}
		contenttest.Must(t, problems.Err())
		for _, e := range template.Entries {
			if translated, found := has[e.Key]; !found || translated.Plural != e.Plural {
				t.Errorf("%s.po lacks %q, from %v; see docs/languages.md", code, e.Text, e.Places)
			}
			delete(has, e.Key)
		}
		for _, e := range has {
			t.Errorf("%s: %q is no longer shown; remove it", e.Pos, e.Text)
		}
	}
}
