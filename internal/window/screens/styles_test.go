//go:build !js

package screens

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/save"
)

func (r *rig) player() string {
	e, _ := components.Player.First(r.playing.World)
	return e.Archetype()
}

func TestTheMenusSwapAPlayerOnlyForAStyleMeantForTheLevel(t *testing.T) {
	const (
		worlds = "worlds: [{name: Here, levels: [one]}]\n"
		styles = "styles: [{archetype: player_dasher}, {archetype: player_classic}]\n"
		extras = "extras: [one]\n"
	)
	for _, c := range []struct{ campaign, level, own, chosen, want string }{
		{worlds, "one", "player", "", "player"},
		{worlds, "one", "player", "hero", "player"},
		{worlds, "one", "hero", "player_classic", "hero"},
		{worlds + styles, "one", "player", "", "player_dasher"},
		{worlds + styles, "one", "player", "hero", "player_dasher"},
		{worlds + styles, "one", "player", "player_classic", "player_classic"},
		{extras, "one", "player_acrobat", "", "player_acrobat"},
		{extras, "one", "player_acrobat", "player_classic", "player_acrobat"},
		{extras, "one", "hero", "player_classic", "player_classic"},
		{extras, "first_steps", "player_acrobat", "", "player_acrobat"},
	} {
		r := newRig(t, "", nil)
		r.write("campaign.yaml", c.campaign)
		r.write(filepath.Join("levels", c.level+".yaml"), "legend: {P: "+c.own+"}\ntiles: |\n  ...\n  .P.\n  ###\n")
		r.reload()
		r.store.Settings.Style = c.chosen
		r.enter(c.level)
		r.frames(30)
		if got := r.player(); got != c.want || r.store.Settings.Style != c.chosen {
			t.Errorf("%+v plays as %s, and leaves the setting %q", c, got, r.store.Settings.Style)
		}
	}
}

func TestACampaignWithNoStylesHasNoStyleMenu(t *testing.T) {
	r := newRig(t, "", nil)
	for _, item := range r.screen.(*titleScreen).menu.Items {
		if item.Label == "Style" {
			t.Error("the title offers styles that no level would use")
		}
	}
}

func TestTheShippedWorldsAreProvedAsStartPlaysThem(t *testing.T) {
	o, err := loadOptions()
	must(t, err)
	g, err := newGame(o)
	must(t, err)
	for _, id := range g.rules().Route() {
		level, problems := o.Library.Level(id)
		must(t, problems.Err())
		if style := g.rules().StyleFor(level); style != level.Player() {
			t.Errorf("%s has %s, and Start plays %s", id, level.Player(), style)
		}
	}
}

func TestRecordsInAStyleThatIsNoLongerOfferedAreKeptAndShown(t *testing.T) {
	r := newRig(t, "", nil)
	old := save.Record{Category: save.Category{Level: "one", Style: "hero", Mods: "tiny 1.0"}, Seconds: 1.5, Gems: 1, GemsInLevel: 1}
	must(t, r.store.Finish(old))
	levels := newLevels(r.game, "one").(*levelsScreen)
	if shown := levels.shown.Stops[0].Time + " " + r.timeRemark(levels.selected()); shown != "0:01.50 as Hero" || !r.rules().IsOpen("two") {
		t.Errorf("the map shows %q, and the next level is open: %v", shown, r.rules().IsOpen("two"))
	}
	r.choose("Start")
	r.finishLevel()
	if records := r.store.Progress.Records; len(records) != 2 || !slices.Contains(records, old) {
		t.Errorf("the records are %+v", records)
	}
}
