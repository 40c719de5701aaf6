package archetypes

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// writing is a component as one definition or patch has it, before any merging.
type writing struct {
	value *source.Node
	pack  *packs.Pack
}

// heirOf says which line answers for a component of a, once it is merged: the last that changed it. changes are
// an entity's, or nil.
func (s *Set) heirOf(a *Archetype, merged source.Entry, changes *source.Node) decode.Heir {
	last, pos := s.writings[merged.Pos], merged.Pos
	latest := a.parts[len(a.parts)-1]
	own := func(p part) bool { return p.pack == last.pack }
	if e := changes.Entry(merged.Key); e != nil {
		last.value = e.Value
	} else if last.pack != nil && !latest.pack.Builtin && !slices.ContainsFunc(a.parts, own) {
		// It is taken whole from a template that the heir's author can't edit.
		last.value, pos = nil, latest.pos
	}
	return decode.Heir{Pos: pos, Inherits: func(at diag.Pos) bool {
		return at != pos && at.Line > 0 && !s.faults[at] && !last.value.Holds(at)
	}}
}

type patchedField struct {
	pack *packs.Pack
	pos  diag.Pos
}

// findClashes warns of each value in a patch that another pack's patch has set, unless it requires that one.
func (s *Set) findClashes(field string, n *source.Node, by *packs.Pack, patched map[string]patchedField, problems *diag.List) {
	for _, e := range n.Pairs() {
		name := field + "." + e.Key
		if e.Value.Is(source.Map) || e.Value.Is(source.Null) {
			s.findClashes(name, e.Value, by, patched, problems)
			continue
		}
		earlier, ok := patched[names.Fold(name)]
		if ok && earlier.pack != by && earlier.pack.Disk != "" && !earlier.pack.Builtin && !s.files.Requires(by, earlier.pack) {
			problems.Warnf(e.Pos, "%s is also patched at %s, and this later mod wins; remove one patch, or if that is meant, "+
				"list the other mod under requires", name, earlier.pos)
		}
		patched[names.Fold(name)] = patchedField{by, e.Pos}
	}
}
