package archetypes

import (
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Inheritance multiplies: a few lines can give a large component to a million heirs, each of which changes it.
const (
	// mostInComponent bounds the values of one component.
	mostInComponent = 10_000
	// mostInherited bounds those of all the archetypes.
	mostInherited = 2_000_000
)

// inherit lays components over those that a has so far, unless that would pass [mostInherited].
func (s *Set) inherit(a *Archetype, components *source.Node, problems *diag.List) {
	if s.inherited > mostInherited {
		a.broken = true
		return
	}
	a.template = source.Merge(a.template, components)
	s.count(a, a.template.Size(), problems)
}

// count adds some of a's values to those of all the archetypes, and reports when that passes [mostInherited].
func (s *Set) count(a *Archetype, values int, problems *diag.List) {
	within := s.inherited <= mostInherited
	s.inherited += values
	if within && s.inherited > mostInherited {
		problems.Errorf(a.Pos, "with what they inherit, the archetypes up to here hold more than the limit of %d values; use fewer",
			mostInherited)
	}
}
