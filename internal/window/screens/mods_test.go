//go:build !js

package screens

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/window/menus"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// withInstalled opens the title with a mods folder that holds these files.
func withInstalled(t *testing.T, files contenttest.Files) *rig {
	t.Helper()
	return newRig(t, "", func(o *Options) {
		o.Content.ModsFolder = t.TempDir()
		must(t, os.CopyFS(o.Content.ModsFolder, files.FS()))
		library, problems := content.Load(o.Library.Registry, o.Content)
		must(t, problems.Err())
		o.Library = library
	})
}

func TestSkippedModsAreNamedAtTheStartAndInMods(t *testing.T) {
	r := withInstalled(t, contenttest.Files{"bats/archetypes/bat.yaml": "\nbat: {extends: flier}", "cut.zip": "PK"})
	notice := menus.SkippedNotice(r.Play.Library.Skipped)
	var want ui.Notices
	want.Show(notice, ui.Gold)
	if !strings.Contains(notice, `"bats", "cut.zip"`) || !reflect.DeepEqual(r.Notices, want) {
		t.Errorf("the notice is %q, and the screen has %+v", notice, r.Notices)
	}
	r.choose("Mods")
	for _, label := range []string{"bats", "cut.zip", "tiny"} {
		r.point(label)
	}
}

func TestABrokenSaveOfAnInstalledModKeepsTheLastGoodContent(t *testing.T) {
	r := withInstalled(t, contenttest.Files{"bats/archetypes/bat.yaml": "bat: {extends: walker}"})
	must(t, os.WriteFile(filepath.Join(r.Play.Content.ModsFolder, "bats/archetypes/bat.yaml"), []byte("bat: {extends: wlker}"), 0o600))
	r.reload()
	if _, err := r.Play.Library.Archetype("bat"); err != nil || !strings.Contains(r.Notices.Standing, "wlker") {
		t.Errorf("the archetype: %v; on screen: %q", err, r.Notices.Standing)
	}
}
