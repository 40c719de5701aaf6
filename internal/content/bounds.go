package content

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/data/source"
)

// Inheritance multiplies: a few lines can give a large component to a million heirs, each of which changes it.
const (
	// mostInComponent bounds the values of one component.
	mostInComponent = 10_000
	// mostInherited bounds those of all the archetypes.
	mostInherited = 2_000_000
	// mostChanged bounds those of all the components that a level's entities change.
	mostChanged  = 10 * limit.Entities
	mostProblems = 1000
)

// Abridged returns the problems sorted, with those past the first thousand counted and not listed.
func Abridged(problems diag.List) diag.List {
	if problems = problems.Sorted(); len(problems) <= mostProblems+1 {
		return problems
	}
	rest := problems[mostProblems:]
	return append(problems[:mostProblems:mostProblems], diag.Problem{
		Pos: rest[0].Pos, Warning: !rest.Failed(),
		Message: fmt.Sprintf("from here on, %d more problems aren't listed; mend the others first", len(rest)),
	})
}

// inherit lays components over those that a has so far, unless that would pass [mostInherited].
func (l *Library) inherit(a *Archetype, components *source.Node, problems *diag.List) {
	if l.inherited > mostInherited {
		a.broken = true
		return
	}
	a.Components = source.Merge(a.Components, components)
	if l.inherited += a.Components.Size(); l.inherited > mostInherited {
		problems.Errorf(a.Pos, "with what they inherit, the archetypes up to here hold more than the limit of %d values; use fewer", mostInherited)
	}
}

// changesFit reports whether what a level's entities change is within [mostChanged].
func (l *Library) changesFit(entities []placed, problems *diag.List) bool {
	values := 0
	for i, e := range entities {
		if e.changes == nil || i > 0 && e.kit == entities[i-1].kit {
			continue
		}
		if a := l.findArchetype(e.archetype.Value); a != nil {
			for _, changed := range e.changes.Pairs() {
				values += a.Components.Get(l.Registry.ComponentNames.Spell(changed.Key, l.inBuiltin)).Size()
			}
		}
		if values > mostChanged {
			problems.Errorf(e.pos, "the components that the entities up to here change hold more than the limit of %d values; "+
				"put the changes in an archetype", mostChanged)
			return false
		}
	}
	return true
}
