package archetypes

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// removal is one item of `remove`: a component, or a path into one such as Brain.states.stunned.
type removal struct {
	path string
	pos  diag.Pos
}

// readRemoval reads an item of `remove`, and resolves the names in it.
func (s *Set) readRemoval(d *decode.Decoder, n *source.Node) (removal, bool) {
	text, ok := d.Text(n, "what is removed", n.Pos)
	keys := strings.Split(text, ".")
	keys[0] = s.Registry.ComponentNames.Resolve(keys[0], n.Pos)
	if c := s.Registry.Component(keys[0]); c != nil {
		inner := d.Resolve(source.Under(&source.Node{Pos: n.Pos}, keys[1:]...), c.Settings)
		for i := 1; i < len(keys); i++ {
			keys[i], inner = inner.Entries[0].Key, inner.Entries[0].Value
		}
	}
	return removal{strings.Join(keys, "."), n.Pos}, ok
}

func (a *Archetype) remove(r removal, problems *diag.List) {
	kept, missing := without(a.template, r.path, r.pos)
	if missing != nil && strings.Contains(r.path, "$") {
		kept, missing = without(a.template, escaped(r.path), r.pos)
	}
	if missing != nil && !a.broken && !a.hasLost(r.path) {
		problems.Errorf(r.pos, "%s inherits no %q to remove; %s", a.Name, r.path, names.Suggest(missing.key, missing.known, *problems))
	}
	a.template = kept
	a.removals = append(a.removals, r)
}

// missingKey is where a path leads nowhere.
type missingKey struct {
	key   string
	known []string
}

// without returns the mapping n without the entry that path leads to. The entries on the way count as changed at pos.
// A key may itself hold a dot, as jumped.air does, so the longest that fits is taken.
func without(n *source.Node, path string, pos diag.Pos) (*source.Node, *missingKey) {
	kept := &source.Node{Kind: source.Map, Pos: pos, Entries: slices.Clone(n.Pairs())}
	found := -1
	var known []string
	for i, e := range kept.Entries {
		known = append(known, e.Key)
		if leadsThrough(path, e.Key) && (found < 0 || len(e.Key) > len(known[found]) || e.Key == path) {
			found = i
		}
	}
	switch {
	case found < 0:
		key, _, _ := strings.Cut(path, ".")
		return n, &missingKey{key, known}
	case len(known[found]) == len(path):
		kept.Entries = slices.Delete(kept.Entries, found, found+1)
		return kept, nil
	}
	e := &kept.Entries[found]
	inner, missing := without(e.Value, path[len(e.Key)+1:], pos)
	if missing != nil {
		return n, missing
	}
	e.Pos, e.Value = pos, inner
	return kept, nil
}

// leadsThrough reports whether path is start, or goes on from it.
func leadsThrough(path, start string) bool {
	return len(path) >= len(start) && strings.EqualFold(path[:len(start)], start) && (len(path) == len(start) || path[len(start)] == '.')
}

func (a *Archetype) hasLost(path string) bool {
	return slices.ContainsFunc(a.lost, func(r removal) bool { return leadsThrough(path, r.path) })
}

// lose adds to what patches have removed from a.
func (a *Archetype) lose(removals ...removal) {
	for _, r := range removals {
		if !a.hasLost(r.path) {
			a.lost = append(a.lost, r)
		}
	}
}

// removedAt returns where a component was removed from a, by itself or by a patch.
func (a *Archetype) removedAt(component string) (diag.Pos, bool) {
	for _, r := range slices.Concat(a.removals, a.lost) {
		if strings.EqualFold(r.path, component) {
			return r.pos, true
		}
	}
	return diag.Pos{}, false
}
