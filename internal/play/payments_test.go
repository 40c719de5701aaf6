//go:build !js

package play_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/world"
)

type mint struct{}

func (*mint) Do(c brain.Context) { world.Variable("game.word").Add(c.World, 1) }

func TestWhatGoAddsFromARememberedThingIsPaidOnce(t *testing.T) {
	pay := func(w *world.World) {
		switch chest := w.Named("chest"); w.Tick() {
		case 2:
			world.Variable("game.again").AddOf(w, chest, 1)
			world.Variable("game.stays").PayOnce(w, w.Named("shrine"), 1)
		case 3:
			world.Variable("game.goes").AddOf(w, chest, 1)
			w.Despawn(chest)
		}
	}
	plugin := world.Plugin{Name: "mint", Words: []world.Word{brain.NewAction[*mint]("mint", "")},
		Systems: []world.System{{Name: "pay", Run: pay}}}
	folder := filepath.Join(t.TempDir(), "mint")
	contenttest.Must(t, os.CopyFS(folder, contenttest.Files{"mod.yaml": "{name: mint, version: '1'}", "levels/vault.yaml": `
tiles: "......\n......\n######"
entities:
  - {archetype: player, at: [1, 1]}
  - {archetype: sign, name: chest, at: [3, 1], components: {Remembered: }}
  - {archetype: sign, name: shrine, at: [4, 1], components: {Remembered: }}
  - {archetype: sign, at: [5, 1], components: {Remembered: , Rules: [{once: true, do: [mint]}]}}`}.FS()))
	library, problems := content.Load(contenttest.Registry(t, plugin), content.Options{Mods: []string{folder}})
	contenttest.Must(t, problems.Err())
	p := &player{t: t, disk: new(save.Memory)}
	p.reopen(library, "vault")
	for range 3 {
		p.hold(9, 0)
		contenttest.Must(t, p.Restart(world.PartyOf(1)))
	}
	for name, want := range map[world.Variable]int{"game.word": 1, "game.stays": 1, "game.goes": 1, "game.again": 3} {
		p.has(name, want)
	}
}
