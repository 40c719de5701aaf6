//go:build !js

package screens

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
)

func (r *rig) player() string {
	e, _ := components.Player.First(r.level().World)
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
		r.Settings.Style = c.chosen
		r.Session.Play(c.level)
		r.frames(30)
		if got := r.player(); got != c.want || r.Settings.Style != c.chosen {
			t.Errorf("%+v plays as %s, and leaves the setting %q", c, got, r.Settings.Style)
		}
	}
}

func TestACampaignWithNoStylesHasNoStyleMenu(t *testing.T) {
	r := newRig(t, "", nil)
	for _, item := range r.menu().Items {
		if item.Label == "Style" {
			t.Error("the title offers styles that no level would use")
		}
	}
}

func TestTheShippedWorldsAreProvedAsStartPlaysThem(t *testing.T) {
	o, err := loadOptions()
	must(t, err)
	g, err := newGame(o, new(save.Memory))
	must(t, err)
	for _, id := range g.Play.Rules().Route() {
		level, problems := o.Library.Level(id)
		must(t, problems.Err())
		if style := g.Play.Rules().StyleFor(level); style != level.Player() {
			t.Errorf("%s has %s, and Start plays %s", id, level.Player(), style)
		}
	}
}

func TestRecordsInAStyleThatIsNoLongerOfferedAreKeptAndShown(t *testing.T) {
	r := newRig(t, "", nil)
	old := save.Record{Category: save.Category{Level: "one", Style: "hero", Mods: "tiny"}, Seconds: 1.5, Gems: 1, GemsInLevel: 1}
	r.Play.Slot().Finish(old)
	levels := worldmap.New(&r.Shell).(*worldmap.Screen)
	levels.Select("one")
	if shown := levels.Shown.Stops[0]; shown.Time != "0:01.50" || !shown.Faint || !r.Play.Rules().IsOpen("two") {
		t.Errorf("the map shows %+v, and the next level is open: %v", shown, r.Play.Rules().IsOpen("two"))
	}
	r.choose("Continue")
	r.finishLevel()
	if records := r.Play.Slot().Records; len(records) != 2 || !slices.Contains(records, old) {
		t.Errorf("the records are %+v", records)
	}
}
