//go:build !js

package screens

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/save"
)

func TestProgressOutlastsModsThatAppendWorlds(t *testing.T) {
	r, folder := newRig(t, "", nil), t.TempDir()
	must(t, os.CopyFS(folder, contenttest.Files{
		"a/campaign.yaml": "more_worlds: [{name: A, levels: [a1, a2]}]", "a/levels/a1.yaml": "tiles: '#'", "a/levels/a2.yaml": "tiles: '#'",
		"b/campaign.yaml": "more_worlds: [{name: B, levels: [b1]}]", "b/levels/b1.yaml": "tiles: '#'",
	}.FS()))
	install := func(names ...string) {
		mods := []string{r.mod}
		for _, name := range names {
			mods = append(mods, filepath.Join(folder, name))
		}
		library, problems := content.Load(r.Play.Library.Registry, content.Options{Mods: mods})
		must(t, problems.Err())
		r.Play.Library = library
	}
	finish := func(id string) {
		category := save.Category{Level: id, Mods: save.ModsOf(r.Play.Library.ModsBehind(id)...)}
		r.Play.Slot().Finish(save.Record{Category: category, Seconds: 1})
	}
	own := r.Play.Rules().Route()
	finish(own[0])
	install("a")
	if !r.Play.Finished(own[0]) || r.Play.Rules().IsOpen("a1") {
		t.Error("the mod should keep progress, and its world should wait for the last level")
	}
	for _, id := range append(own[1:], "a1") {
		finish(id)
	}
	install("a", "b")
	if !r.Play.Rules().IsOpen("a2") || !r.Play.Rules().IsOpen("b1") {
		t.Error("a second mod's world should neither lock the first's nor wait for it")
	}
	install()
	if next := r.Play.Rules().UpNext(); next != "" {
		t.Errorf("without the mods, %s is unfinished again", next)
	}
}
