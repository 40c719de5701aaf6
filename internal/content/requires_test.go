package content_test

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
)

func TestVersionsInRequires(t *testing.T) {
	reg := contenttest.Registry(t)
	for _, c := range []struct{ has, requires, want string }{
		{"version: 1.10", "marsh >= 1.2", ""},
		{"version: v1.2.0", "Marsh=1.2", ""},
		{"version: 2026.01.5.1", "marsh > 2026.1.5, < 2027", ""},
		{"version: the soggy one", "marsh", ""},
		{"name: marsh >= 9", "marsh >= 9", ""},
		{"{name: a<b, version: 2}", "a<b != 1", ""},
		{"version: 1", "ledge >= 0.1", ""},
		{"version: 1.1", "marsh >= 1.2", "bog requires marsh >= 1.2, but marsh is version 1.1"},
		{"version: 1.2-beta", "marsh >= 1.2", "bog requires marsh >= 1.2, but marsh is version 1.2-beta"},
		{"version: 2.0", "marsh >= 1.2 < 2", "bog requires marsh >= 1.2 < 2, but marsh is version 2.0"},
		{"{name: ledge, version: 1}", "ledge > 1", "bog requires ledge > 1, but marsh is version 1"},
		{"author: Ada", "marsh >= 1", "…states no version"},
		{"version: soggy", "marsh >= 1", `…"soggy", which can't be compared`},
		{"version: 1", "marsh => 1", `"=>" is not a comparison`},
		{"version: 1", "marsh >= new", `"new" is not a version`},
		{"version: 1", "marsh >=", `"" is not a version`},
		{"version: 1", "marsh >= 1,2", `"2" has no comparison`},
		{"version: 1", "ledge >= x", `"x" is not a version`},
		{"version: 1", "marsh 1.2", `…a version is written as in "marsh >= 1.2"`},
		{"version: 1", "fen >= 1", `bog requires the mod "fen", which isn't loaded`},
	} {
		files{"marsh/mod.yaml": c.has, "bog/mod.yaml": "requires:\n  - " + c.requires}.Enter(t)
		library, problems := content.Load(reg, content.Options{Mods: []string{"bog", "marsh"}})
		if c.want != "" {
			contenttest.Expect(t, problems, "bog/mod.yaml:2:5: error: "+c.want)
			continue
		}
		contenttest.Expect(t, problems)
		if last := library.Mods[1].Name; last != "bog" && c.requires != "ledge >= 0.1" {
			t.Errorf("with %s, %s applies last", c.requires, last)
		}
	}
}
