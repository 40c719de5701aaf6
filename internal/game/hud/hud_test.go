//go:build !js

package hud_test

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

// shown returns the part of the screen that one piece of the view draws on.
func shown(t *testing.T, piece, entities, input string) (area image.Rectangle) {
	t.Helper()
	level := "tiles: |\n  ............\n  ############\nentities: [" + entities + "]"
	game := app.Game{Name: "Test", Plugins: []ledge.Plugin{{Name: "test", Content: fstest.MapFS{"levels/yard.yaml": {Data: []byte(level)}}}}}
	shot := viewtest.Shot{Level: "yard", Input: input}
	with := viewtest.Screenshot(t, game, shot)
	game.Views = []view.Plugin{{Removes: []string{piece}}}
	without := viewtest.Screenshot(t, game, shot)
	for y := range view.Height {
		for x := range view.Width {
			if with.At(x, y) != without.At(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestEachPieceShowsOnlyWhenItHasSomethingToSay(t *testing.T) {
	const player = "{archetype: player, at: [2, 1]}, "
	for _, c := range []struct {
		piece, entities, input string
		shows                  bool
	}{
		{"hud.counters", player + "{archetype: key, at: [4, 1]}", "1", false},
		{"hud.counters", player + "{archetype: key, at: [4, 1]}", "40 right", true},
		{"hud.dialogue", player + "{archetype: villager, at: [4, 1]}", "2", false},
		{"hud.dialogue", player + "{archetype: villager, at: [4, 1]}", "2 use", true},
		{"hud.health", "{archetype: player, at: [2, 1], components: {Life: {health: 3, bar: false}}}", "1", false},
		{"health_bars", player + "{archetype: walker, at: [9, 1], components: {Life: {health: 3}}}", "1", true},
		{"health_bars", player + "{archetype: walker, at: [9, 1], components: {Life: {health: 3, bar: false}}}", "1", false},
	} {
		if area := shown(t, c.piece, c.entities, c.input); area.Empty() == c.shows {
			t.Errorf("%s among %s after %q covers %v", c.piece, c.entities, c.input, area)
		}
	}
}
