package save

import (
	"cmp"
	"slices"
)

// Standing is what a player has done in a level, over its versions.
type Standing struct {
	// Seconds is the best time on the latest version that was finished, or 0. Of is that run's category.
	Seconds float64
	Of      Category
	// Earlier is set if the level has changed since.
	Earlier bool
	// Gems is the most that were found, out of those that the level has now.
	Gems int
}

// Standing sums up the records of a category, on its version of the level and those before. gems is how many the level
// has now. If the category has no record, the most like it stands in. Gems count whatever the mods and assists were.
func (p *Progress) Standing(c Category, loaded Mods, gems int) Standing {
	distance := func(r Record) (d int) {
		for _, differs := range []bool{r.Players != c.Players, r.Mods != c.Mods, r.Assisted != c.Assisted, r.Style != c.Style} {
			if d *= 2; differs {
				d++
			}
		}
		return d
	}
	return p.standing(c, loaded, gems, distance, func(r, shown Record) bool { return r.Style == shown.Style && r.Players == shown.Players })
}

// Overall is [Progress.Standing] for every record that makes the level [Progress.Finished], however it was played.
func (p *Progress) Overall(c Category, loaded Mods, gems int) Standing {
	return p.standing(c, loaded, gems, func(Record) int { return 0 }, func(_, _ Record) bool { return true })
}

func (p *Progress) standing(c Category, loaded Mods, gems int, distance func(Record) int, alike func(r, shown Record) bool) Standing {
	var records []Record
	for _, r := range p.Records {
		if r.Level == c.Level && r.LevelVersion <= c.LevelVersion && r.Mods.among(loaded) {
			records = append(records, r)
		}
	}
	if len(records) == 0 {
		return Standing{}
	}
	shown := slices.MinFunc(records, func(a, b Record) int {
		return cmp.Or(distance(a)-distance(b), b.LevelVersion-a.LevelVersion, cmp.Compare(a.Seconds, b.Seconds))
	})
	s := Standing{Seconds: shown.Seconds, Of: shown.Category, Earlier: shown.LevelVersion < c.LevelVersion}
	for _, r := range records {
		if alike(r, shown) {
			s.Gems = max(s.Gems, r.gemsOutOf(gems))
		}
	}
	return s
}

// gemsOutOf returns what the record's gems come to in a level that now has some number. Whoever missed one still has.
func (r Record) gemsOutOf(now int) int {
	if r.Gems < r.GemsInLevel {
		return max(min(r.Gems, now-1), 0)
	}
	return min(r.Gems, now)
}
