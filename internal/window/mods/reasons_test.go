package mods

import (
	"path/filepath"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

func TestASkippedModsErrorNamesItsFileFromTheModsFolder(t *testing.T) {
	file := filepath.Join("archetypes", "bat.yaml")
	mod := content.SkippedMod{Mod: &content.Mod{Path: "bats"}}
	mod.Problems.Errorf(diag.Pos{File: filepath.Join("bats", file), Line: 2}, "no such archetype")
	if why := FirstError(mod); why != file+", line 2: no such archetype" {
		t.Errorf("the reason is %q", why)
	}
}
