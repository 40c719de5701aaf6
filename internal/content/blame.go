package content

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/data/decode"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/source"
)

// writing is a component as one definition or patch has it, before any merging.
type writing struct {
	value *source.Node
	pack  *pack
}

// heirOf says which line answers for a component of a, once it is merged: the last that changed it. changes are
// an entity's, or nil.
func (l *Library) heirOf(a *Archetype, merged source.Entry, changes *source.Node) decode.Heir {
	last, pos := l.writings[merged.Pos], merged.Pos
	latest := a.parts[len(a.parts)-1]
	own := func(p part) bool { return p.pack == last.pack }
	if e := changes.Entry(merged.Key); e != nil {
		last.value = e.Value
	} else if last.pack != nil && !latest.pack.builtin && !slices.ContainsFunc(a.parts, own) {
		// It is taken whole from a template that the heir's author can't edit.
		last.value, pos = nil, latest.pos
	}
	return decode.Heir{Pos: pos, Inherits: func(at diag.Pos) bool {
		return at != pos && at.Line > 0 && !l.faults[at] && !last.value.Holds(at)
	}}
}

// IsBuiltin reports whether a place is in one of Ledge's own archetype files, which users can't mend.
func (l *Library) IsBuiltin(pos diag.Pos) bool {
	return slices.ContainsFunc(l.files.all, func(f *file) bool { return f.pack.builtin && f.shown() == pos.File })
}

type patchedField struct {
	pack *pack
	pos  diag.Pos
}

// findClashes warns of each value in a patch that another pack's patch has set, unless it requires that one.
func (l *Library) findClashes(field string, n *source.Node, by *pack, patched map[string]patchedField, problems *diag.List) {
	for _, e := range n.Pairs() {
		name := field + "." + e.Key
		if e.Value.Is(source.Map) || e.Value.Is(source.Null) {
			l.findClashes(name, e.Value, by, patched, problems)
			continue
		}
		earlier, ok := patched[decode.Fold(name)]
		if ok && earlier.pack != by && earlier.pack.disk != "" && !earlier.pack.builtin && !l.requires(by, earlier.pack) {
			problems.Warnf(e.Pos, "%s is also patched at %s, and this later mod wins; remove one patch, or if that is meant, "+
				"list the other mod under requires", name, earlier.pos)
		}
		patched[decode.Fold(name)] = patchedField{by, e.Pos}
	}
}

// requires reports whether the mod of one pack requires that of another, directly or through others.
func (l *Library) requires(heir, other *pack) bool {
	needed := map[*pack]bool{heir: true}
	for _, m := range slices.Backward(l.Mods) { // each comes after those that it requires
		for _, ref := range m.requires {
			if i := indexOfMod(l.Mods, ref.Name); i >= 0 && needed[m.pack] {
				needed[l.Mods[i].pack] = true
			}
		}
	}
	return needed[other]
}
