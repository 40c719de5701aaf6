package save

import (
	"fmt"
	"slices"
	"strings"
)

// Category is what runs must share to be compared. Mods and assists thus never touch the base game's records.
type Category struct {
	Level string `json:"level"`
	Style string `json:"style"`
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

// Progress is every record that the player has set, and the lasting variables.
type Progress struct {
	header
	Records   []Record `json:"records"`
	Variables layers   `json:"variables,omitempty"`
}

func (p *Progress) check() error {
	for i, r := range p.Records {
		if r.Level == "" || r.Seconds <= 0 || r.Gems < 0 || r.GemsInLevel < 0 {
			return fmt.Errorf("record %d has no level, no time or a negative count", i+1)
		}
	}
	p.Variables = p.Variables.with() // an editor may have changed their order
	return p.Variables.check()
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
	return slices.ContainsFunc(p.Records, func(r Record) bool { return r.Level == level && among(r.Mods, mods) })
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

// BestInAnyStyle returns the fastest record that differs from a category in its style at most.
func (p *Progress) BestInAnyStyle(c Category) (best Record, found bool) {
	for _, r := range p.Records {
		c.Style = r.Style
		if r.Category == c && (!found || r.Seconds < best.Seconds) {
			best, found = r, true
		}
	}
	return best, found
}
