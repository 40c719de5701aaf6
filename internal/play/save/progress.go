package save

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Category is what runs must share to be compared. Mods and assists thus never touch the base game's records.
type Category struct {
	Level string `json:"level"`
	// LevelVersion is 0 for a level's first.
	LevelVersion int    `json:"level_version,omitempty"`
	Style        string `json:"style"`
	// Mods are those that bear on the level.
	Mods     Mods `json:"mods,omitempty"`
	Assisted bool `json:"assisted,omitempty"`
	// Players is the most that played at once, or 0 for one alone. Several have no Style, as each has their own.
	Players int `json:"players,omitempty"`
}

// MadeKept is how many of the latest made levels keep their ghosts, and their journeys. A game may make them without end.
const MadeKept = 50

const madeMark = "made:"

// MadeKey returns what a level that was made in memory is saved under. Another text is another level.
func MadeKey(name, text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%s%s#%x", madeMark, strings.ToLower(name), sum[:8])
}

// IsMade reports whether a name starts with a [MadeKey].
func IsMade(key string) bool { return strings.HasPrefix(key, madeMark) }

// Record is the best of the finished runs in a category. The time and the gems may be from different runs.
type Record struct {
	Category
	Seconds float64 `json:"seconds"`
	Gems    int     `json:"gems"`
	// GemsInLevel is how many there were to find.
	GemsInLevel int `json:"gems_in_level"`
	// Ghost is a recording of the fastest run.
	Ghost string `json:"ghost,omitempty"`
}

// Progress is all that a slot holds. It is one file, so that whatever changes together is saved together.
// Copies share their lists and maps, which therefore never change.
type Progress struct {
	Header
	// Generation goes up each time that the slot is erased or replaced, which tells another open copy of the game.
	Generation int      `json:"generation,omitempty"`
	Records    []Record `json:"records"`
	// Deaths are by level, over every attempt.
	Deaths map[string]int `json:"deaths,omitempty"`
	Kits   kits           `json:"belongings,omitempty"`
}

// Check implements [Document].
func (p *Progress) Check() error {
	for i, r := range p.Records {
		if r.Level == "" || r.Seconds <= 0 || r.Gems < 0 || r.GemsInLevel < 0 || r.LevelVersion < 0 {
			return fmt.Errorf("record %d has no level, no time or a negative count", i+1)
		}
	}
	if slices.ContainsFunc(slices.Collect(maps.Values(p.Deaths)), func(n int) bool { return n < 0 }) {
		return errors.New("a count of deaths is negative")
	}
	for _, k := range p.Kits {
		if err := k.check(); err != nil {
			return err
		}
	}
	return nil
}

// Same reports whether two slots hold the same game.
func (p *Progress) Same(other Progress) bool {
	return slices.Equal(p.Records, other.Records) && maps.Equal(p.Deaths, other.Deaths) && p.Kits.equal(other.Kits)
}

// Empty reports whether it holds nothing.
func (p *Progress) Empty() bool { return p.Same(Progress{}) }

func (p *Progress) index(c Category) int {
	return slices.IndexFunc(p.Records, func(r Record) bool { return r.Category == c })
}

// Best returns the record in a category.
func (p *Progress) Best(c Category) (Record, bool) {
	if i := p.index(c); i >= 0 {
		return p.Records[i], true
	}
	return Record{}, false
}

// Finished reports whether the level was finished in any style, with or without assists, under the loaded mods, some
// of them or none: adding a mod locks nothing again.
func (p *Progress) Finished(level string, loaded Mods) bool {
	return slices.ContainsFunc(p.Records, func(r Record) bool { return strings.EqualFold(r.Level, level) && r.Mods.among(loaded) })
}

// NeedsMore reports whether it holds anything that only other mods show.
func (p *Progress) NeedsMore(loaded Mods) bool {
	return slices.ContainsFunc(p.Records, func(r Record) bool { return !r.Mods.among(loaded) }) ||
		slices.ContainsFunc(p.Kits, func(k kit) bool { return !k.Mods.among(loaded) })
}

// Finish counts some finished runs, and returns how many of them did better than the record in some way.
func (p *Progress) Finish(runs ...Record) (better int) {
	p.Records = slices.Clone(p.Records)
	for _, run := range runs {
		i := p.index(run.Category)
		if i < 0 {
			p.Records, better = append(p.Records, run), better+1
			continue
		}
		best := p.Records[i]
		if run.Seconds < best.Seconds {
			best.Seconds, best.Ghost = run.Seconds, run.Ghost
		}
		if run.Gems > best.Gems {
			best.Gems, best.GemsInLevel = run.Gems, run.GemsInLevel
		}
		if best != p.Records[i] {
			p.Records[i], better = best, better+1
		}
	}
	made := 0
	for i, r := range slices.Backward(p.Records) {
		if IsMade(r.Level) {
			if made++; made > MadeKept {
				p.Records[i].Ghost = ""
			}
		}
	}
	return better
}

// AddDeaths counts some more in a level, or fewer after a rewind.
func (p *Progress) AddDeaths(level string, more int) {
	if more == 0 {
		return
	}
	deaths := map[string]int{}
	maps.Copy(deaths, p.Deaths)
	if deaths[level] += more; deaths[level] <= 0 {
		delete(deaths, level)
	}
	p.Deaths = deaths
}

// merge returns theirs with the changes that led from base to ours. It is not whole if some had to be left out: all of
// them if the slot was erased or replaced meanwhile, and those to the belongings if theirs has changed the same ones.
func merge(base, ours, theirs Progress, under Scope) (merged Progress, whole bool) {
	switch {
	case ours.Same(base):
		return theirs, true
	case theirs.Generation != base.Generation:
		return theirs, false
	}
	theirs.Finish(slices.DeleteFunc(slices.Clone(ours.Records), func(r Record) bool { return slices.Contains(base.Records, r) })...)
	for level, deaths := range ours.Deaths {
		theirs.AddDeaths(level, deaths-base.Deaths[level])
	}
	for level, deaths := range base.Deaths {
		if ours.Deaths[level] == 0 {
			theirs.AddDeaths(level, -deaths)
		}
	}
	theirs.Kits, whole = mergeKits(base.Kits, ours.Kits, theirs.Kits, under)
	return theirs, whole
}
