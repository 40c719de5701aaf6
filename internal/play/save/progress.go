package save

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Category is what runs must share to be compared. Mods and assists thus never touch the base game's records.
type Category struct {
	Level string `json:"level"`
	// LevelVersion is 0 for a level's first, which is all that the first release had.
	LevelVersion int    `json:"level_version,omitempty"`
	Style        string `json:"style"`
	// Mods names the loaded mods, and is empty for the base game.
	Mods     string `json:"mods,omitempty"`
	Assisted bool   `json:"assisted,omitempty"`
	// Players is the most that played at once, or 0 for one alone. Several have no Style, as each has their own.
	Players int `json:"players,omitempty"`
}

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

// Progress is every record that the player has set, their deaths, and the lasting variables.
type Progress struct {
	Header
	Records []Record `json:"records"`
	// Deaths are by level, over every attempt.
	Deaths    map[string]int `json:"deaths,omitempty"`
	Variables layers         `json:"variables,omitempty"`
}

func (p *Progress) Check() error {
	for i, r := range p.Records {
		if r.Level == "" || r.Seconds <= 0 || r.Gems < 0 || r.GemsInLevel < 0 || r.LevelVersion < 0 {
			return fmt.Errorf("record %d has no level, no time or a negative count", i+1)
		}
	}
	if slices.ContainsFunc(slices.Collect(maps.Values(p.Deaths)), func(n int) bool { return n < 0 }) {
		return errors.New("a count of deaths is negative")
	}
	p.Variables = p.Variables.with() // an editor may have changed their order
	return p.Variables.Check()
}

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

// Finished reports whether the level was finished in any style, with or without assists,
// under these mods, some of them or none: adding a mod locks nothing again.
func (p *Progress) Finished(level, mods string) bool {
	return slices.ContainsFunc(p.Records, func(r Record) bool { return strings.EqualFold(r.Level, level) && among(r.Mods, mods) })
}

// among reports whether each mod of one list is in another.
func among(some, all string) bool {
	loaded := strings.Split(all, ", ")
	return some == "" || !slices.ContainsFunc(strings.Split(some, ", "), func(mod string) bool { return !slices.Contains(loaded, mod) })
}

func (p *Progress) add(run Record) {
	i := p.index(run.Category)
	if i < 0 {
		p.Records = append(p.Records, run)
		return
	}
	best := &p.Records[i]
	if run.Seconds < best.Seconds {
		best.Seconds, best.Ghost = run.Seconds, run.Ghost
	}
	if run.Gems > best.Gems {
		best.Gems, best.GemsInLevel = run.Gems, run.GemsInLevel
	}
}

// takeRecords keeps the better of each pair of records, and the higher of each count of deaths.
func (p *Progress) takeRecords(other Progress) {
	for _, r := range other.Records {
		p.add(r)
	}
	for level, deaths := range other.Deaths {
		p.setDeaths(level, max(p.Deaths[level], deaths))
	}
}

func (p *Progress) setDeaths(level string, deaths int) {
	if p.Deaths == nil {
		p.Deaths = map[string]int{}
	}
	p.Deaths[level] = deaths
}
