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
		i = slices.IndexFunc(mods, func(other *Mod) bool { return names.Fold(other.Name) == names.Fold(m.Name) })
		if i >= 0 && mods[i].installed() {
			mods[i] = m // a working copy stands in for the installed one
		} else {
			mods = append(mods, m)
		}
	}
	return mods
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
