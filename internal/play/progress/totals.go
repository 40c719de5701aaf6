package progress

import (
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/census"
	"github.com/ledge-engine/ledge/internal/play/save"
)

// Standing returns what the player has done, with today's settings, in a level that has some number of gems.
func (b Book) Standing(level *content.Level, as string, gems int) save.Standing {
	category, _ := b.Category(level, as, b.Store.Settings.Assists.On())
	return b.Store.Progress.Standing(category, gems)
}

// AddDeaths counts some, if the campaign lists the level.
func (b Book) AddDeaths(level *content.Level, deaths int) error {
	if deaths <= 0 || !level.InCampaign() {
		return nil
	}
	return b.Store.AddDeaths(strings.ToLower(level.ID), deaths)
}

// Totals are sums over some levels, however each was played.
type Totals struct {
	// Seconds adds up the best times. Untimed is how many levels have none, and Earlier how many have one only from an
	// earlier version.
	Seconds          float64
	Untimed, Earlier int
	Gems, AllGems    int
	Deaths           int
}

// Totals adds up some levels.
func (b Book) Totals(levels []string) (t Totals) {
	for _, id := range levels {
		level, _ := b.Library.Level(id) // a broken level says so when it is opened
		if level == nil {
			continue
		}
		category, _ := b.Category(level, "", false)
		gems := b.gemsIn(level, category)
		best := b.Store.Progress.Overall(category, gems)
		one := Totals{Seconds: best.Seconds, Gems: best.Gems, AllGems: gems, Deaths: b.Store.Progress.Deaths[category.Level]}
		if best.Seconds == 0 {
			one.Untimed = 1
		}
		if best.Earlier {
			one.Earlier = 1
		}
		t = t.Plus(one)
	}
	return t
}

// gemsIn doesn't read all the rooms of a large world, as that was counted when it was played.
func (b Book) gemsIn(level *content.Level, category save.Category) int {
	count := census.New(level.Level)
	gems := count.Gems
	for _, r := range b.Store.Progress.Records {
		if count.Counting() && r.Level == category.Level {
			gems = max(gems, r.GemsInLevel)
		}
	}
	return gems
}

// Plus returns the totals of both.
func (t Totals) Plus(other Totals) Totals {
	return Totals{
		Seconds: t.Seconds + other.Seconds, Untimed: t.Untimed + other.Untimed, Earlier: t.Earlier + other.Earlier,
		Gems: t.Gems + other.Gems, AllGems: t.AllGems + other.AllGems, Deaths: t.Deaths + other.Deaths,
	}
}
