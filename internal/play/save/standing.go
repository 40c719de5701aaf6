package save

import "slices"

// Standing is what a player has done in a level, over its versions.
type Standing struct {
	// Seconds is the best time on the latest version that was finished, or 0. Style is that run's.
	Seconds float64
	Style   string
	// Earlier is set if the level has changed since.
	Earlier bool
	// Gems is the most that were found, out of those that the level has now.
	Gems int
}

// Standing sums up the records of a category, on its version of the level and those before. gems is how many the level
// has now. If the category's style has no record, those of the other styles stand in.
func (p *Progress) Standing(c Category, gems int) Standing {
	records := p.upTo(c, func(r Record) bool { return r.Mods == c.Mods && r.Assisted == c.Assisted && r.Players == c.Players })
	inOtherStyle := func(r Record) bool { return r.Style != c.Style }
	if own := slices.DeleteFunc(slices.Clone(records), inOtherStyle); len(own) > 0 {
		records = own
	}
	return standingOf(records, c.LevelVersion, gems)
}

// Overall is [Progress.Standing] for every record that makes the level [Progress.Finished], however it was played.
func (p *Progress) Overall(c Category, gems int) Standing {
	return standingOf(p.upTo(c, func(r Record) bool { return among(r.Mods, c.Mods) }), c.LevelVersion, gems)
}

// upTo returns some of the records of a category's level, leaving out those of later versions.
func (p *Progress) upTo(c Category, wanted func(Record) bool) (records []Record) {
	for _, r := range p.Records {
		if r.Level == c.Level && r.LevelVersion <= c.LevelVersion && wanted(r) {
			records = append(records, r)
		}
	}
	return records
}

func standingOf(records []Record, version, gems int) (s Standing) {
	latest := -1
	for _, r := range records {
		s.Gems = max(s.Gems, r.gemsOutOf(gems))
		if r.LevelVersion > latest || r.LevelVersion == latest && r.Seconds < s.Seconds {
			latest = r.LevelVersion
			s.Seconds, s.Style, s.Earlier = r.Seconds, r.Style, r.LevelVersion < version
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
