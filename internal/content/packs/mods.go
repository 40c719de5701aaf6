package packs

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/format"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/disk"
	"github.com/ledge-engine/ledge/internal/version"
)

// Manifest is mod.yaml.
type Manifest struct {
	Format      int      `yaml:"format" default:"1" doc:"The version of the file format."`
	Name        string   `yaml:"name" ref:"text" doc:"What other mods call it. Without one, it is the name of its folder or zip."`
	Version     string   `yaml:"version" doc:"Its own version, such as 1.2. The list of mods shows it, and other mods may require it."`
	Author      string   `yaml:"author" doc:"Who made it."`
	Description string   `yaml:"description" ref:"text" doc:"A line for the list of mods."`
	Language    string   `yaml:"language" ref:"language" doc:"The language of its text, if not English."`
	Requires    []string `yaml:"requires" ref:"mod" doc:"The mods that must be loaded, and that apply before it. Each may have a version, as in marsh >= 1.2. With one, ledge means Ledge itself."`
}

// Mod is a loaded mod.
type Mod struct {
	Manifest
	// Path is its folder or zip.
	Path string
	// Pack is nil if it can't be opened.
	Pack *Pack
	From Provenance

	// Texts include its name and its description, which a player reads.
	Texts []decode.Ref

	requires []decode.Ref
	// nameless is whether it is named only by its file.
	nameless bool
	// problems are those that opening it found.
	problems diag.List
}

// Provenance is how a mod comes to be loaded.
type Provenance int

// Only a mod that is Kept is the game's to replace or remove.
const (
	// Named is by its path, as with --mod.
	Named Provenance = iota
	// Unpacked is a folder in the mods folder.
	Unpacked
	// Kept is a zip in the mods folder, or in a browser's storage.
	Kept
	// Published is part of a web folder.
	Published
)

// installed reports whether nobody asked for it by its path, so that it may be skipped.
func (m *Mod) installed() bool { return m.From != Named }

// OpenMods opens the mods that are installed, and then those that are named by their paths.
func OpenMods(installed Installed, named []string, problems *diag.List) []*Mod {
	mods := newestOfPublished(installed.open(problems))
	for _, location := range named {
		i := slices.IndexFunc(mods, func(m *Mod) bool { return disk.SamePlace(m.Path, location) })
		if i >= 0 {
			mods[i].From = Named
			continue
		}
		m := openMod(location)
		i = indexOfMod(mods, m.Name)
		if i >= 0 && mods[i].installed() {
			mods[i] = m // a working copy stands in for the installed one
		} else {
			mods = append(mods, m)
		}
	}
	return mods
}

// distinct returns the mods that could be opened, one of each name, and reports what is wrong with any.
func distinct(all []*Mod, problems *diag.List) (mods []*Mod) {
	for _, m := range all {
		*problems = append(*problems, m.problems...)
		i := indexOfMod(mods, m.Name)
		switch {
		case m.Pack == nil:
		case i < 0:
			mods = append(mods, m)
		case !disk.SamePlace(mods[i].Path, m.Path):
			problems.Errorf(diag.Pos{File: m.Path}, "the mod %q is also at %s; remove or rename one of them", m.Name, mods[i].Path)
		}
	}
	return mods
}

func indexOfMod(mods []*Mod, name string) int {
	return slices.IndexFunc(mods, func(m *Mod) bool { return names.Fold(m.Name) == names.Fold(name) })
}

// openMod reads a mod's manifest. If it can't be opened at all, it has no pack.
func openMod(location string) *Mod {
	pack, err := openPack(location)
	return modIn(location, pack, err)
}

// openZipped is [openMod] for a zip in memory.
func openZipped(location string, data []byte) *Mod {
	pack, err := readZip(location, data)
	return modIn(location, pack, err)
}

func modIn(location string, pack *Pack, err error) *Mod {
	m := &Mod{Path: location}
	if err == nil {
		m.Pack = cmp.Or(pack.unwrapped(), pack)
		m.Pack.LookOver(&m.problems)
		m.readManifest()
		m.Name = cmp.Or(m.Name, packedName(pack.FS))
	} else if placed, ok := errors.AsType[diag.Problem](err); ok {
		m.problems = diag.List{placed}
	} else {
		m.problems = diag.List{Unreadable(diag.Pos{File: location}, err)}
	}
	absolute, _ := filepath.Abs(location) // only for a name, when the path is "."
	name := filepath.Base(cmp.Or(absolute, location))
	if IsZip(name) {
		name = Stem(name)
	}
	m.Name, m.nameless = cmp.Or(m.Name, name), m.Name == ""
	return m
}

func isManifest(e fs.DirEntry) bool {
	return IsYAML(e.Name()) && strings.EqualFold(Stem(e.Name()), "mod")
}

func (m *Mod) readManifest() {
	for _, e := range m.Pack.list() {
		if !isManifest(e) {
			continue
		}
		f := &File{Pack: m.Pack, Name: e.Name()}
		if n := f.Parse(&m.problems); format.Readable(n, &m.problems) {
			d := &decode.Decoder{Problems: &m.problems}
			m.Manifest = decode.Into[Manifest](d, n, "a mod", f.Pos())
			m.Texts, m.requires = d.Refs, slices.DeleteFunc(slices.Clone(d.Refs), func(ref decode.Ref) bool { return ref.Kind != "mod" })
		}
	}
}

// byRequirements puts each mod after those that it requires, and otherwise keeps their order.
func byRequirements(mods []*Mod, problems *diag.List) (ordered []*Mod) {
	var names, chain []string
	for _, m := range mods {
		names = append(names, m.Name)
	}
	var visit func(m *Mod)
	visit = func(m *Mod) {
		if slices.Contains(ordered, m) {
			return
		}
		chain = append(chain, m.Name)
		for _, item := range m.requires {
			needed := readRequirement(item, mods)
			i := indexOfMod(mods, needed.name)
			if i < 0 && needed.isOfEngine() {
				needed.checkEngine(m.Name, version.String(), problems)
			} else if i < 0 {
				problems.Errorf(needed.pos, "%s requires %sthe mod %q, which isn't loaded; add it with --mod or to the mods folder (loaded: %s)%s",
					chain[0], strings.Join(slices.Concat(chain[1:], []string{""}), ", which requires "), needed.name, strings.Join(names, ", "),
					needed.versionAdvice())
			} else if start := slices.Index(chain, mods[i].Name); start >= 0 {
				problems.Errorf(needed.pos, "these mods require one another in a cycle: %s -> %s; remove one requirement",
					strings.Join(chain[start:], " -> "), mods[i].Name)
			} else {
				needed.check(m.Name, mods[i], problems)
				visit(mods[i])
			}
		}
		chain, ordered = chain[:len(chain)-1], append(ordered, m)
	}
	for _, m := range mods {
		visit(m)
	}
	return ordered
}

// ModAround returns the mod that a path on disk is a part of, or nothing. That is a folder with a mod.yaml: the
// path itself, its own folder, or one in whose archetypes, levels or assets it is.
func ModAround(path string) string {
	full, err := filepath.Abs(path)
	if _, missing := os.Stat(path); err != nil || missing != nil {
		return ""
	}
	for up, standard := 0, false; full != filepath.Dir(full); up++ {
		if up <= 1 || standard {
			entries, _ := fs.ReadDir(os.DirFS(full), ".") // a file, or a folder that can't be read, is no mod
			if slices.ContainsFunc(entries, isManifest) {
				return path
			}
		}
		standard = slices.Contains(TopFolders, strings.ToLower(filepath.Base(full)))
		full, path = filepath.Dir(full), filepath.Join(path, "..")
	}
	return ""
}

// Requires reports whether the mod of one pack requires that of another, directly or through others.
func (o *Overlay) Requires(heir, other *Pack) bool {
	needed := map[*Pack]bool{heir: true}
	for _, m := range slices.Backward(o.Mods) { // each comes after those that it requires
		for _, ref := range m.requires {
			if i := indexOfMod(o.Mods, readRequirement(ref, o.Mods).name); i >= 0 && needed[m.Pack] {
				needed[o.Mods[i].Pack] = true
			}
		}
	}
	return needed[other]
}
