package content

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Trial is what a change of the installed mods would do.
type Trial struct {
	// Broken, unless nil, is the added mod, with what stops it or one of its levels from loading.
	Broken *SkippedMod
	// Spoiled are the names of the other mods that load now, and then wouldn't.
	Spoiled []string
	// Err is set if the content wouldn't load at all, as when a mod that was named by its path needs what is gone.
	Err error
}

// Try loads the content as a change would leave it. options are those that l was loaded with.
func (l *Library) Try(options Options, change *packs.Change) (t Trial) {
	after, problems := loadInstalled(l.Registry, options, change)
	if t.Err = problems.Err(); t.Err != nil {
		return t
	}
	for _, skipped := range after.Skipped {
		if skipped.Mod == change.Added {
			t.Broken = &skipped
		} else if slices.ContainsFunc(l.Mods, func(m *Mod) bool { return m.Path == skipped.Path }) {
			t.Spoiled = append(t.Spoiled, skipped.Name)
		}
	}
	if change.Added != nil && t.Broken == nil {
		if _, problems := after.readLevelsOf(change.Added); problems.Failed() {
			errors := slices.DeleteFunc(problems, func(p diag.Problem) bool { return p.Warning })
			t.Broken = &SkippedMod{Mod: change.Added, Problems: errors.Abridged()}
		}
	}
	return t
}

// readLevelsOf loads a mod's levels, and returns the names in the mod of the files that they read.
func (l *Library) readLevelsOf(m *Mod) (used []string, problems diag.List) {
	// A map may make sense only through its wrapper or its world, so those go first.
	rank := func(level string) int {
		file := l.levels.File(level).Name
		return slices.Index([]bool{packs.IsYAML(file), maps.IsWorld(file), true}, true)
	}
	names := slices.DeleteFunc(l.LevelNames(), func(name string) bool { return l.levels.File(name).Pack != m.Pack })
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	seen := map[string]bool{}
	for _, name := range names {
		if seen[l.levels.File(name).Name] {
			continue
		}
		first, found := l.PartialLevel(name)
		if problems = append(problems, found...); first == nil {
			continue
		}
		read := slices.Clone(first.read)
		for _, sibling := range first.Siblings {
			if room, _ := l.PartialLevel(name + "/" + sibling); room != nil { // the game reports a broken room when it is entered
				read = append(read, room.read...)
			}
		}
		for _, file := range read {
			if f := l.files.Find(file); f != nil && f.Pack == m.Pack && !seen[f.Name] {
				seen[f.Name], used = true, append(used, f.Name)
			}
		}
	}
	return used, problems
}

// FilesUsed returns the names in one of the [Library.Mods] of the files that its levels read.
func (l *Library) FilesUsed(m *Mod) []string {
	used, _ := l.readLevelsOf(m) // checking it reports the problems
	return used
}

// Needed returns the paths of one of the [Library.Mods] and of all that it requires, in order.
func (l *Library) Needed(m *Mod) (paths []string) {
	for _, other := range l.Mods {
		if l.files.Requires(m.Pack, other.Pack) {
			paths = append(paths, other.Path)
		}
	}
	return paths
}
