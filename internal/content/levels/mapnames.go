package levels

import (
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/names"
)

// mapNames returns all that a map may call the members of a set. Its names match whatever their separators, so a user's
// name also wins over one of Ledge's that differs only in those.
func (r *reader) mapNames(known *names.Set) (all []string) {
	users := map[string]bool{}
	for _, name := range known.All {
		if !known.Builtin(name) && !r.whole.Builtin {
			all, users[maps.Fold(name)] = append(all, name), true
		}
	}
	for _, name := range known.All {
		if plain := names.Plain(name); known.Builtin(name) {
			all = append(all, names.Prefix+plain, names.Folder+plain)
			if !users[maps.Fold(plain)] {
				all = append(all, plain)
			}
		}
	}
	return all
}
