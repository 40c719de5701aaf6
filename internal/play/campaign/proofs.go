package campaign

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/replay"
)

// Proofs says which styles can finish each level. It takes the shipped runs at their word, as `ledge test` plays them.
type Proofs struct {
	Library *content.Library
	// runs are by level, in lower case.
	runs map[string][]replay.Header
	// surveyed holds the precedence of each plugin or mod that has tried some other style than the first on its worlds.
	surveyed map[int]bool
}

// ReadProofs reads a library's shipped runs.
func ReadProofs(library *content.Library) *Proofs {
	p := &Proofs{Library: library, runs: map[string][]replay.Header{}, surveyed: map[int]bool{}}
	if len(library.Campaign.OfferedStyles()) < 2 {
		return p
	}
	route := Rules{Library: library}.Route()
	var damaged diag.List // such a run proves nothing, and check reports it
	for _, r := range replay.Shipped(library, &damaged) {
		level, known := library.LevelName(r.Level)
		precedence := library.LevelPrecedence(level)
		// A run from before a mod replaced its level is of another level.
		if !known || r.Text != "" || !isFairFinish(r) || library.Precedence(r.Name) < precedence {
			continue
		}
		p.runs[strings.ToLower(level)] = append(p.runs[strings.ToLower(level)], r.Header)
		if IndexOf(route, level) >= 0 && p.isOtherStyle(r.As) {
			p.surveyed[precedence] = true
		}
	}
	return p
}

// isFairFinish reports whether a recording takes one player from the start to the goal, with no help.
func isFairFinish(r *replay.Recording) bool {
	return r.Expect.MustFinish() && !r.Coop() && !r.Invincible && r.Journey == nil && len(r.Without) == 0 && len(r.Variables) == 0
}

// isOtherStyle reports whether an archetype is one of the styles, and not the first.
func (p *Proofs) isOtherStyle(archetype string) bool {
	return Rules{Library: p.Library}.StyleIndex(archetype) > 0
}

// Styles returns the archetypes of the styles that are known to finish a level, in the campaign's order. It returns none
// if the level's author hasn't tried the other styles, as the lack of a run then says nothing.
func (p *Proofs) Styles(level *content.Level) (styles []string) {
	if level.StyleFor("") == "" {
		return nil
	}
	for _, style := range p.Library.Campaign.OfferedStyles() {
		proves := func(run replay.Header) bool {
			return max(run.Version, 1) == level.Version && names.Same(PlayedAs(level, run.As), style.Archetype)
		}
		if slices.ContainsFunc(p.runs[strings.ToLower(level.ID)], proves) {
			styles = append(styles, style.Archetype)
		}
	}
	_, onRoute := Rules{Library: p.Library}.After(level.ID)
	if onRoute && p.surveyed[p.Library.LevelPrecedence(level.ID)] || len(styles) > 1 {
		return styles
	}
	return nil
}

// Instead returns the campaign's first style if that is known to finish a level, and another isn't.
func (p *Proofs) Instead(level *content.Level, style string) string {
	able := p.Styles(level)
	if len(able) == 0 || p.isOtherStyle(able[0]) || !p.isOtherStyle(style) || IndexOf(able, style) >= 0 {
		return ""
	}
	return able[0]
}
