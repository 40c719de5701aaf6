//go:build !js

package save_test

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/play/save"
)

func TestGemsOfAnEarlierVersionStaySensible(t *testing.T) {
	for _, c := range []struct{ found, of, now, want int }{
		{7, 7, 7, 7}, {7, 7, 5, 5}, {7, 7, 9, 7}, {6, 7, 5, 4}, {2, 7, 5, 2}, {3, 7, 0, 0}, {0, 0, 4, 0},
	} {
		p := save.Progress{Records: []save.Record{{Category: save.Category{Level: "a"}, Seconds: 1, Gems: c.found, GemsInLevel: c.of}}}
		if got := p.Standing(save.Category{Level: "a", LevelVersion: 2}, c.now).Gems; got != c.want {
			t.Errorf("%+v comes to %d", c, got)
		}
	}
}

func TestTheTimeIsThatOfTheLatestVersionPlayed(t *testing.T) {
	var p save.Progress
	for version, seconds := range map[int]float64{0: 10, 2: 30, 4: 20} {
		p.Records = append(p.Records, save.Record{Category: save.Category{Level: "a", LevelVersion: version}, Seconds: seconds})
	}
	for version, want := range map[int]save.Standing{0: {Seconds: 10}, 2: {Seconds: 30}, 3: {Seconds: 30, Earlier: true}, 4: {Seconds: 20}} {
		if got := p.Standing(save.Category{Level: "a", LevelVersion: version}, 0); got != want {
			t.Errorf("version %d stands at %+v", version, got)
		}
	}
}

func TestDeathsAddUpAndOutlastAnotherOpenGame(t *testing.T) {
	folder := save.Folder(t.TempDir())
	one, other := open(t, folder), open(t, folder)
	for _, err := range []error{one.AddDeaths("a", 2), other.AddDeaths("b", 5), one.AddDeaths("a", 1)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if got := open(t, folder).Progress.Deaths; got["a"] != 3 || got["b"] != 5 {
		t.Errorf("the deaths are %v", got)
	}
}
