package content_test

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
)

func TestModsAppendWorlds(t *testing.T) {
	files{
		"a/campaign.yaml": "more_worlds: [{name: A, levels: [a1]}]", "a/levels/a1.yaml": "", "a/mod.yaml": "version: 1",
		"b/campaign.yaml": "More_Worlds: {name: B, levels: B1}", "b/levels/b1.yaml": "", "b/mod.yaml": "version: 2",
		"b/archetypes/p.yaml": "hero: {patch: true, remove: Dash}",
		"own/campaign.yaml":   "worlds: [{name: Own, levels: [gym]}]",
		"twice/campaign.yaml": "more_worlds: [{name: Again, levels: [ferry]}]",
		"wrong/campaign.yaml": "more_worlds:\n  - {name: W, levels: [fery]}",
	}.Enter(t)
	load := func(problem []string, mods ...string) *content.Library {
		t.Helper()
		library, problems := content.Load(contenttest.Registry(t), content.Options{Mods: mods})
		contenttest.Expect(t, problems, problem...)
		return library
	}
	own := len(load(nil).Campaign.Worlds)
	library := load(nil, "a", "b")
	if got := fmt.Sprint(library.Campaign.Worlds[own:]); got != "[{A [a1] } {B [b1] }]" || len(library.Campaign.OfferedStyles()) == 0 {
		t.Errorf("the new worlds are %s, with the styles %v", got, library.Campaign.OfferedStyles())
	}
	if got := fmt.Sprint(library.ModsBehind("ferry"), library.ModsBehind("a1")); got != "[b] [a b]" {
		t.Errorf("the mods behind a built-in level and an appended one are %s", got)
	}
	if got := fmt.Sprint(load(nil, "a", "own").Campaign.Worlds); got != "[{Own [gym] } {A [a1] }]" {
		t.Errorf("the worlds are %s", got)
	}
	if library = load([]string{`twice/campaign.yaml:1:1: warning: the level "ferry" is already in the world Meadow`}, "twice"); len(library.Campaign.Worlds) != own {
		t.Errorf("the worlds are %v", library.Campaign.Worlds)
	}
	load([]string{`wrong/campaign.yaml:2:24: error: there is no level "fery"`}, "wrong")
}
