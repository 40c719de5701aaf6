//go:build !js

package hud_test

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/examples/jetpack"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/view/viewtest"
)

func TestMain(m *testing.M) { viewtest.Main(m) }

// shown returns the part of the screen that one piece of the view draws on.
func shown(t *testing.T, piece, entities, input string) image.Rectangle {
	t.Helper()
	level := "tiles: |\n  ............\n  ############\nentities: [" + entities + "]"
	game := app.Game{Name: "Test", Plugins: []ledge.Plugin{{Name: "test",
		Content: fstest.MapFS{"levels/yard.yaml": {Data: []byte(level)}}}}}
	return drawnBy(t, game, viewtest.Shot{Level: "yard", Input: input}, piece)
}

func drawnBy(t *testing.T, game app.Game, shot viewtest.Shot, piece string) (area image.Rectangle) {
	t.Helper()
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
		{"health_bars", player + "{archetype: boss, at: [9, 1], components: {BossBar: {title: Boss}}}", "1", false},
		{"hud.boss", player + "{archetype: boss, at: [9, 1], components: {BossBar: {title: Boss}}}", "1", true},
		{"hud.boss", player + "{archetype: boss, at: [9, 1], components: {BossBar: {while: fight}}}", "1", false},
		{"prompts", player + "{archetype: sign, at: [3, 1], components: {Prompt: {needs: air_jump, text: Hop}}}", "9", true},
		{"prompts", player + "{archetype: sign, at: [3, 1], components: {Prompt: {needs: dash, text: Dash}}}", "9", false},
		{"prompts", player + "{archetype: sign, at: [3, 1], components: {Prompt: {needs: dash, otherwise: Walk}}}", "9", true},
	} {
		if area := shown(t, c.piece, c.entities, c.input); area.Empty() == c.shows {
			t.Errorf("%s among %s after %q covers %v", c.piece, c.entities, c.input, area)
		}
	}
}

func TestASignWithNothingToSayIsNotDrawn(t *testing.T) {
	const player = "{archetype: player, at: [2, 1]}"
	const sign = ", {archetype: sign, at: [10, 1], components: {Prompt: {text: Go, needs: "
	alone := shown(t, "entities", player, "1")
	if area := shown(t, "entities", player+sign+"dash}}}", "1"); area != alone {
		t.Errorf("with a sign for dashers the entities cover %v, not %v", area, alone)
	}
	if area := shown(t, "entities", player+sign+"wall_jump}}}", "1"); area == alone {
		t.Error("a sign for this player isn't drawn")
	}
}

func TestACounterShowsMoreVariables(t *testing.T) {
	width := func(more string) int {
		level := "tiles: |\n  ......\n  ######\nentities:\n- {archetype: hero, at: [2, 1], components: {Counter: {variable: my.a" + more + "}}}"
		game := app.Game{Name: "Test", Plugins: []ledge.Plugin{{Name: "test", Content: fstest.MapFS{"levels/l.yaml": {Data: []byte(level)}}}}}
		return drawnBy(t, game, viewtest.Shot{Level: "l", Input: "5"}, "hud.counters").Dx()
	}
	if one, three := width(""), width(", more: [my.b, coins]"); one == 0 || three < 3*one {
		t.Errorf("one is %d wide, and three are %d", one, three)
	}
}

func TestTheDashBarWaitsForItsLesson(t *testing.T) {
	const yard = "tiles: |\n  ................\n  ################\nentities:\n- {archetype: hero, at: [2, 1]}\n"
	const sign = "- {archetype: sign, at: [12, 1], components: {Prompt: {needs: dash, text: Dash}}}\n"
	files := fstest.MapFS{
		"campaign.yaml":      {Data: []byte("worlds: [{name: One, levels: [before, lesson, after]}]")},
		"levels/before.yaml": {Data: []byte(yard)},
		"levels/lesson.yaml": {Data: []byte(yard + sign)},
		"levels/after.yaml":  {Data: []byte(yard)},
		"levels/lone.yaml":   {Data: []byte(yard)},
	}
	game := app.Game{Name: "Test", Plugins: []ledge.Plugin{{Name: "test", Content: files}}}
	for _, c := range []struct {
		level, input string
		shows        bool
	}{
		{"before", "5", false},
		{"before", "5 dash", true},
		{"lesson", "5", false},
		{"lesson", "50 right", true},
		{"after", "5", true},
		{"lone", "5", true},
	} {
		if area := drawnBy(t, game, viewtest.Shot{Level: c.level, Input: c.input}, "hud.energy"); area.Empty() == c.shows {
			t.Errorf("in %s after %q the bar covers %v", c.level, c.input, area)
		}
	}
}

func TestAPluginsGaugeShowsForEachOfFourPlayers(t *testing.T) {
	game := app.Game{Name: "Test", Plugins: []ledge.Plugin{jetpack.Plugin}}
	hud := func(input string) *image.RGBA {
		return viewtest.Screenshot(t, game, viewtest.Shot{Level: "cliff", Input: "#@ players 4\n" + input})
	}
	// gold counts how much of the row of upper bars is full.
	gold := func(picture *image.RGBA) (pixels int) {
		for x := range view.Width {
			if picture.At(x, view.Height-32) == ui.Gold {
				pixels++
			}
		}
		return pixels
	}
	if full, used := gold(hud("40")), gold(hud("2; 38 | | | jet")); full != 4*44 || used != 3*44+21 {
		t.Errorf("the bars have %d pixels when full, and %d once one player has used half", full, used)
	}
}
