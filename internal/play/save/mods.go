package save

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
)

// Mods names a set of mods, with no order and no versions, so that neither can hide what was saved under them.
// It is empty for the base game.
type Mods string

// ModsOf returns the set of some names.
func ModsOf(all ...string) Mods {
	list := Mods(names.Fold(strings.Join(all, ", "))).list()
	slices.Sort(list)
	return Mods(strings.Join(slices.Compact(list), ", "))
}

func (m Mods) list() []string {
	return slices.DeleteFunc(strings.Split(string(m), ", "), func(name string) bool { return name == "" })
}

// among reports whether each of the mods is loaded.
func (m Mods) among(loaded Mods) bool {
	if m == "" || m == loaded {
		return true
	}
	all := loaded.list()
	return !slices.ContainsFunc(m.list(), func(mod string) bool {
		return !slices.ContainsFunc(all, func(name string) bool { return mod == name || mayHaveMeant(mod, name) })
	})
}
