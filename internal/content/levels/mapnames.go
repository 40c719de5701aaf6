package levels

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
)

// A map's names also match whatever their separators, so one may collide with a name that differs in those.
var separators = strings.NewReplacer("_", "", "-", "", " ", "")

func (r *reader) mapNames(names *decode.Names) (all []string) {
	var builtin, users []string
	for _, name := range names.All {
		if names.Builtin(name) {
			builtin, all = append(builtin, decode.Plain(name)), append(all, decode.Prefix+decode.Plain(name))
		} else {
			users = append(users, name)
		}
	}
	first, second := users, builtin
	if r.builtin {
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
