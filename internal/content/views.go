package content

import (
	"maps"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/decode"
)

// readerOf returns a copy of the library that gives names the meaning that they have in the level at a site.
func (l *Library) readerOf(at site) *Library {
	reader := *l
	reader.inBuiltin = at.builtin
	return &reader
}

// forMap returns a copy of the library that lists each archetype and component under every name that a map may call
// it by, since a map's classes and properties are matched against those lists.
func (l *Library) forMap() *Library {
	view, reg := *l, *l.Registry
	view.Registry, view.archetypes, view.prefabs = &reg, maps.Clone(l.archetypes), maps.Clone(l.prefabs)
	view.concrete.All = l.mapNames(&l.concrete)
	reg.ComponentNames.All = l.mapNames(&reg.ComponentNames)
	for _, name := range view.concrete.All {
		a := l.findArchetype(name)
		view.archetypes[name], view.prefabs[name] = a, a.Prefab
	}
	return &view
}

// A map's names also match whatever their separators, so one may collide with a name that differs in those.
var separators = strings.NewReplacer("_", "", "-", "", " ", "")

func (l *Library) mapNames(names *decode.Names) (all []string) {
	var builtin, users []string
	for _, name := range names.All {
		if names.Builtin(name) {
			builtin, all = append(builtin, decode.Plain(name)), append(all, decode.Prefix+decode.Plain(name))
		} else {
			users = append(users, name)
		}
	}
	first, second := users, builtin
	if l.inBuiltin {
		first, second = builtin, users
	}
	taken := map[string]bool{}
	for _, name := range first {
		taken[separators.Replace(decode.Fold(name))] = true
	}
	second = slices.DeleteFunc(second, func(name string) bool {
		return taken[separators.Replace(decode.Fold(name))] && !slices.Contains(names.Reserved, name)
	})
	return slices.Concat(first, second, all)
}
