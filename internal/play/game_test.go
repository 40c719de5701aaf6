//go:build !js

package play_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/world"
)

// The variables of the tiny game. Each coin also adds a bit of its own to got, which lasts only for the attempt.
const (
	coins   world.Variable = "game.coins"
	potions world.Variable = "game.potions"
	got     world.Variable = "got"
)

var levels = [...]string{"hall", "yard"}

func room(width int, entities ...string) string {
	return fmt.Sprintf("tiles: [%s, %[1]s, '%s']\nentities: [{archetype: %s}]",
		strings.Repeat(".", width), strings.Repeat("#", width), strings.Join(entities, "}, {archetype: "))
}

func coin(bit int, x float64) string {
	return fmt.Sprintf("coin, name: c%d, at: [%v, 1], with: {bit: %[1]d}", bit, x)
}

// quest is a mod with a level of two rooms and a level of one. Its hero is fast, so that a history is short.
var quest = contenttest.Files{
	"campaign.yaml": "worlds: [{name: W, levels: [hall, yard]}]",
	"archetypes/a.yaml": `
runner: {extends: player, components: {Motor: {speed: 25, accel_time: 0}, Life: {respawn_delay: 0.04}}}
coin:
  settings: {bit: 0}
  components:
    Body: {type: static, size: [0.2, 1], sensor: true, layer: pickup}
    Remembered:
    Rules: [{when: {touched: player}, do: [{add: game.coins}, {add: {name: got, amount: $bit}}, despawn]}]
`,
	"levels/hall.yaml": room(8, "runner, at: [2.5, 1]", coin(1, 1), coin(2, 4), "passage, name: down, at: [6, 1], with: {to: cellar}"),
	"levels/cellar.yaml": room(10, "passage, at: [1, 1], with: {to: hall}",
		"checkpoint, at: [3, 1]", coin(4, 4), "gem, at: [5, 1]", "goal, at: [8, 1]"),
	"levels/yard.yaml": room(8, "runner, at: [2.5, 1]", coin(8, 1), coin(16, 4), "goal, at: [7, 1]"),
}

// install loads some mods, each given as a name and a version. That of quest has files, with any others over them.
func install(t testing.TB, over contenttest.Files, mods ...string) *content.Library {
	t.Helper()
	return installWith(t, nil, over, mods...)
}

func installWith(t testing.TB, plugins []ledge.Plugin, over contenttest.Files, mods ...string) *content.Library {
	t.Helper()
	options := content.Options{Standalone: true}
	for _, mod := range mods {
		name, version, _ := strings.Cut(mod, " ")
		files := contenttest.Files{"mod.yaml": fmt.Sprintf("{name: %s, version: %q}", name, version)}
		if name == "quest" {
			maps.Copy(files, quest)
			maps.Copy(files, over)
		}
		folder := filepath.Join(t.TempDir(), name)
		contenttest.Must(t, os.CopyFS(folder, files.FS()))
		options.Mods = append(options.Mods, folder)
	}
	library, problems := content.Load(contenttest.Registry(t, plugins...), options)
	contenttest.Must(t, problems.Err())
	return library
}

func newSession(library *content.Library, storage save.Storage, report func(error)) *play.Session {
	store, err := save.Open(storage)
	if err != nil {
		report(err)
	}
	return &play.Session{Library: library, Store: store, Choices: new(play.DefaultChoices()), Report: report}
}

type levelOf struct {
	library *content.Library
	id      string
}

// read spares each history the reading of its levels.
var read = map[levelOf]*content.Level{}

func enter(s *play.Session, id string, players int) error {
	key := levelOf{s.Library, id}
	if read[key] == nil {
		level, problems := s.Library.Level(id)
		if level == nil {
			return problems
		}
		read[key] = level
	}
	return s.Play(run.Setup{Level: read[key]}, world.PartyOf(players))
}
