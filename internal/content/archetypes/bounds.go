package archetypes

import (
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/source"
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
	a.Components = source.Merge(a.Components, components)
	if s.inherited += a.Components.Size(); s.inherited > mostInherited {
		problems.Errorf(a.Pos, "with what they inherit, the archetypes up to here hold more than the limit of %d values; use fewer", mostInherited)
	}
}
