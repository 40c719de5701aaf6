package levels

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// Index says which file holds each level of the content.
type Index struct {
	Names names.Set

	files map[string]*packs.File
	// hidden are the maps that a YAML level of the same name stands for.
	hidden map[string]*packs.File
}

// File returns the file of one of the Names, or nil.
func (x *Index) File(name string) *packs.File { return x.files[name] }

// HiddenMap returns the map that has the name of a YAML level in the same pack, or nil.
func (x *Index) HiddenMap(name string) *packs.File {
	m := x.hidden[name]
	if m == nil || m.Pack != x.files[name].Pack {
		return nil
	}
	return m
}

// NewIndex finds the levels of every pack.
func NewIndex(content *packs.Overlay, problems *diag.List) *Index {
	x := &Index{files: map[string]*packs.File{}, hidden: map[string]*packs.File{}}
	for _, f := range withoutEditorsFiles(content.Under("levels")) {
		if !packs.IsLevelFile(f.Name) {
			if strings.HasSuffix(strings.ToLower(f.Name), ".yaml.txt") {
				problems.Warnf(f.Pos(), "this file isn't read; end its name in .yaml")
			}
			continue
		}
		_, name, _ := strings.Cut(packs.Stem(f.Name), "/") // as the file spells it, since saves hold it
		if f.Pack.Builtin {
			_, name, _ = strings.Cut(packs.Stem(f.Key), "/")
		}
		x.Names.Add(name)
		name, _ = x.Names.Find(name)
		switch old := x.files[name]; {
		case old == nil || old.Pack != f.Pack && rank(f.Name) > worldRank: // a world never takes a level's name
			x.files[name] = f
		case rank(f.Name) == rank(old.Name) && old.Pack == f.Pack:
			problems.Warnf(f.Pos(), "the level %q is also in %s, which is the one that is used; remove or rename one", name, old.Shown())
		default:
			if rank(f.Name) >= rank(old.Name) {
				f, old = old, f
			}
			x.files[name] = old
			if packs.IsYAML(old.Name) && !maps.IsWorld(f.Name) {
				x.hidden[name] = f
			}
		}
	}
	return x
}

// withoutEditorsFiles leaves out what map editors keep beside levels: LDtk's backups, .json files that hold no
// map, and those that are exports of a map with the same name.
func withoutEditorsFiles(files []*packs.File) []*packs.File {
	type mapName struct {
		pack *packs.Pack
		stem string
	}
	originals := map[mapName]bool{}
	for _, f := range files {
		if maps.Is(f.Name) && !maps.IsWorld(f.Name) {
			originals[mapName{f.Pack, strings.ToLower(packs.Stem(f.Key))}] = true
		}
	}
	return slices.DeleteFunc(files, func(f *packs.File) bool {
		if maps.IsBackup(f.Name) {
			return true
		}
		return maps.IsJSON(f.Name) && (originals[mapName{f.Pack, strings.ToLower(packs.Stem(f.Key))}] || !maps.Sniff(f.Pack.FS, f.Name))
	})
}

// Prefer reports whether a file is a level, and has a better claim to its name than another, which may be empty.
func Prefer(fsys fs.FS, file, other string) bool {
	return rank(file) > rank(other) && (!maps.IsJSON(file) || maps.Sniff(fsys, file))
}

const worldRank = 1

// rank orders the files of one name: a wrapper stands for its map, and a map comes before its export and before a world.
func rank(name string) int {
	return 1 + slices.IndexFunc([]func(string) bool{maps.IsWorld, maps.IsJSON, maps.Is, packs.IsYAML}, func(is func(string) bool) bool {
		return is(name)
	})
}
