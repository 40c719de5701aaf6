package packs

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/version"
)

// roster is the mods that could be opened, one of each name.
type roster struct {
	mods   []*Mod
	byName map[string]*Mod
}

// newRoster reports what is wrong with any of the mods.
func newRoster(all []*Mod, problems *diag.List) roster {
	r := roster{byName: map[string]*Mod{}}
	for _, m := range all {
		*problems = append(*problems, m.problems...)
		switch twin := r.find(m.Name); {
		case m.Pack == nil:
		case twin == nil:
			r.mods, r.byName[names.Fold(m.Name)] = append(r.mods, m), m
		case !disk.SamePlace(twin.Path, m.Path):
			problems.Errorf(diag.Pos{File: m.Path}, "the mod %q is also at %s; remove or rename one of them", m.Name, twin.Path)
		}
	}
	return r
}

func (r roster) find(name string) *Mod { return r.byName[names.Fold(name)] }

// needs returns the mods that m requires directly.
func (r roster) needs(m *Mod) (needed []*Mod) {
	for _, item := range m.requires {
		if other := r.find(readRequirement(item, r).name); other != nil {
			needed = append(needed, other)
		}
	}
	return needed
}

// meet checks a requirement of the last mod of a chain, each of which requires the next, and returns the mod that it names,
// unless that is missing or in the chain. loaded is for the report of one that is missing.
func (r roster) meet(item decode.Ref, chain []*Mod, loaded func() []*Mod, problems *diag.List) *Mod {
	needed, by := readRequirement(item, r), chain[len(chain)-1].Name
	found := r.find(needed.name)
	switch start := slices.Index(chain, found); {
	case found == nil && needed.isOfEngine():
		needed.checkEngine(by, version.String(), problems)
	case found == nil:
		problems.Errorf(needed.pos, "%s requires %sthe mod %q, which isn't loaded; add it with --mod or to the mods folder (loaded: %s)%s",
			chain[0].Name, strings.Join(append(namesOf(chain[1:]), ""), ", which requires "), needed.name,
			strings.Join(namesOf(loaded()), ", "), needed.versionAdvice())
	case start >= 0:
		problems.Errorf(needed.pos, "these mods require one another in a cycle: %s -> %s; remove one requirement",
			strings.Join(namesOf(chain[start:]), " -> "), found.Name)
		return nil
	default:
		needed.check(by, found, problems)
	}
	return found
}

func namesOf(mods []*Mod) []string {
	all := make([]string, len(mods))
	for i, m := range mods {
		all[i] = m.Name
	}
	return all
}

// ordered puts each mod after those that it requires, and otherwise keeps their order.
func (r roster) ordered(problems *diag.List) (ordered []*Mod) {
	placed := map[*Mod]bool{}
	var chain []*Mod
	var visit func(m *Mod)
	visit = func(m *Mod) {
		if m == nil || placed[m] {
			return
		}
		chain = append(chain, m)
		for _, item := range m.requires {
			visit(r.meet(item, chain, func() []*Mod { return r.mods }, problems))
		}
		chain, ordered, placed[m] = chain[:len(chain)-1], append(ordered, m), true
	}
	for _, m := range r.mods {
		visit(m)
	}
	return ordered
}

// Requires reports whether the mod of one pack requires that of another, directly or through others.
func (o *Overlay) Requires(heir, other *Pack) bool {
	seen := map[*Pack]bool{heir: true}
	for queue := []*Pack{heir}; len(queue) > 0 && !seen[other]; queue = queue[1:] {
		for _, m := range o.needs[queue[0]] {
			if !seen[m.Pack] {
				seen[m.Pack], queue = true, append(queue, m.Pack)
			}
		}
	}
	return seen[other]
}
