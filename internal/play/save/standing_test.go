//go:build !js

package save_test

import (
	"errors"
	"testing"

	"github.com/ledge-engine/ledge/internal/play/save"
)

func TestGemsOfAnEarlierVersionStaySensible(t *testing.T) {
	for _, c := range []struct{ found, of, now, want int }{
		{7, 7, 7, 7}, {7, 7, 5, 5}, {7, 7, 9, 7}, {6, 7, 5, 4}, {2, 7, 5, 2}, {3, 7, 0, 0}, {0, 0, 4, 0},
	} {
		p := save.Progress{Records: []save.Record{{Category: save.Category{Level: "a"}, Seconds: 1, Gems: c.found, GemsInLevel: c.of}}}
		if got := p.Standing(save.Category{Level: "a", LevelVersion: 2}, "", c.now).Gems; got != c.want {
			t.Errorf("%+v comes to %d", c, got)
		}
	}
}

func TestTheTimeIsThatOfTheLatestVersionPlayed(t *testing.T) {
	var p save.Progress
	for version, seconds := range map[int]float64{0: 10, 2: 30, 4: 20} {
		p.Records = append(p.Records, save.Record{Category: save.Category{Level: "a", LevelVersion: version}, Seconds: seconds})
	}
	for version, want := range map[int]save.Standing{
		0: {Seconds: 10}, 2: {Seconds: 30}, 3: {Seconds: 30, Earlier: true}, 4: {Seconds: 20},
	} {
		got := p.Standing(save.Category{Level: "a", LevelVersion: version}, "", 0)
		if got.Seconds != want.Seconds || got.Earlier != want.Earlier {
			t.Errorf("version %d stands at %+v", version, got)
		}
	}
}

func TestDeathsAddUpAndOutlastAnotherOpenGame(t *testing.T) {
	folder := save.Folder(t.TempDir())
	one, other := open(t, folder), open(t, folder)
	one.AddDeaths("a", 2)
	other.AddDeaths("a", 1)
	other.AddDeaths("b", 5)
	must(t, errors.Join(one.Sync(), other.Sync()))
	if got := open(t, folder).Deaths; got["a"] != 3 || got["b"] != 5 {
		t.Errorf("the deaths are %v", got)
	}
}

func TestAnAssistAModOrAPartnerHidesNoRecord(t *testing.T) {
	plain := save.Record{Category: meadow, Seconds: 30, Gems: 3, GemsInLevel: 3}
	for _, change := range []func(*save.Category){
		func(c *save.Category) { c.Assisted = true },
		func(c *save.Category) { c.Mods = "hats" },
		func(c *save.Category) { c.Players, c.Style = 2, "" },
	} {
		p, today := save.Progress{Records: []save.Record{plain}}, meadow
		change(&today)
		if got := p.Standing(today, "hats", 3); got != (save.Standing{Seconds: 30, Of: meadow, Gems: 3}) {
			t.Errorf("%+v stands at %+v", today, got)
		}
		p.Finish(save.Record{Category: today, Seconds: 40, GemsInLevel: 3})
		if got := p.Standing(today, "hats", 3); got.Seconds != 40 || got.Gems != 3 && today.Players == 0 {
			t.Errorf("with a record of its own, %+v stands at %+v", today, got)
		}
	}
}
