package content

import (
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Replacement is something of a mod's or a plugin's that has the name of something that was there before it.
type Replacement struct {
	Pos diag.Pos
	// Effect says what follows from that.
	Effect string
}

// Replacements lists the files that replace others, and the archetypes and levels that have a name of Ledge's.
func (l *Library) Replacements() (all []Replacement) {
	for _, r := range l.files.Replaced {
		old := r.Old.Shown()
		if r.Old.Pack.Builtin {
			old = "Ledge's " + r.Old.Name
		}
		all = append(all, Replacement{r.New.Pos(), "replaces " + old})
	}
	const takes = "takes the name of Ledge's %s, which stays in Ledge's own content as %s"
	for _, name := range l.LevelNames() {
		f, own := l.levels.File(name), l.levels.File(names.Folder+names.Fold(name))
		replaces := func(r packs.Replacement) bool { return r.New == f }
		if own != nil && own.Pack.Builtin && !f.Pack.Builtin && !slices.ContainsFunc(l.files.Replaced, replaces) {
			all = append(all, Replacement{f.Pos(), fmt.Sprintf(takes, "level", names.Folder+names.Fold(name))})
		}
	}
	for _, a := range l.Archetypes() {
		if own := l.archetypes.Find(names.Prefix+a.Name, diag.Pos{}); own != nil && !a.Pos.Builtin {
			all = append(all, Replacement{a.Pos, fmt.Sprintf(takes, "archetype", own.Name)})
		}
	}
	return all
}
