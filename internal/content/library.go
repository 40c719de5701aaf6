// Package content loads archetypes, levels and the campaign from the built-in files, plugins and mods.
package content

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/decode"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/data/source"
	"github.com/ledge-engine/ledge/world"
)

// Options says what to load besides the plugins' own content.
type Options struct {
	// Mods are folders and zips.
	Mods []string
	// ModsFolder, unless empty, holds more of them. It need not exist.
	ModsFolder string
	// Base, unless empty, is a folder that stands in for the first plugin's content, so that it can be edited live.
	Base string
	// Files are archetype files that belong to no mod. They apply last.
	Files []string
}

// Library is loaded content. It is read-only, and safe for concurrent use.
type Library struct {
	Registry *registry.Registry
	// Mods are in the order that they apply.
	Mods []*Mod
	// Skipped are the installed mods that are broken, and so were left out.
	Skipped  []SkippedMod
	Campaign Campaign
	// Layers are the names of the collision layers.
	Layers []string

	packs      []*pack
	files      *overlay
	archetypes map[string]*Archetype
	// names are all the archetypes, and concrete those that can be placed.
	names, concrete decode.Names
	prefabs         map[string]*world.Prefab
	levels          map[string]*file
	// hidden are the maps that a YAML level of the same name stands for.
	hidden     map[string]*file
	levelNames decode.Names
	layerNames decode.Names
	// layerBits are in the order of Layers.
	layerBits []int
	// defined is [decode.Decoder.Defined].
	defined map[string]*decode.Names
	// writings are the components in the archetype files, by the place of their names, and faults the places of
	// the errors in them.
	writings map[diag.Pos]writing
	faults   map[diag.Pos]bool
	// inBuiltin is set in the copy that reads a built-in level.
	inBuiltin bool
	// inherited counts toward [mostInherited].
	inherited int
}

// Load reads everything but the levels, which [Library.Level] reads when asked. The library is never nil, but
// is good only for finding more problems if these hold an error. A broken mod in the mods folder gives only a
// warning, and is listed in [Library.Skipped].
func Load(reg *registry.Registry, options Options) (*Library, diag.List) {
	var problems diag.List
	mods := openMods(options, &problems)
	load := loader(func(mods []*Mod) (*Library, diag.List) { return loadWith(reg, options, mods) })
	library, found := load.skipBroken(mods)
	return library, Abridged(append(problems, found...))
}

func loadWith(reg *registry.Registry, options Options, mods []*Mod) (*Library, diag.List) {
	var problems diag.List
	l := &Library{Registry: reg, names: registry.NewNames(fields.RefArchetype), layerNames: registry.NewNames(fields.RefLayer)}
	l.defined = maps.Clone(reg.Decoder(&problems).Defined)
	l.defined[fields.RefArchetype], l.defined[fields.RefLayer] = &l.names, &l.layerNames
	for i, p := range reg.Plugins {
		switch {
		case i == 0 && options.Base != "":
			l.packs = append(l.packs, &pack{fsys: os.DirFS(options.Base), shown: options.Base, disk: options.Base, builtin: true})
		case p.Content != nil && i == 0:
			l.packs = append(l.packs, &pack{fsys: p.Content, builtin: true})
		case p.Content != nil:
			l.packs = append(l.packs, &pack{fsys: p.Content, shown: p.Name})
			l.packs[len(l.packs)-1].lookOver(&problems)
		}
	}
	l.Mods = byRequirements(distinct(mods, &problems), &problems)
	for _, m := range l.Mods {
		l.packs = append(l.packs, m.pack)
	}
	l.files = newOverlay(l.packs, &problems)
	l.loadLayers(&problems)
	l.loadArchetypes(l.archetypeFiles(options.Files), &problems)
	l.findLevels(&problems)
	l.loadCampaign(&problems)
	return l, problems
}

// FS returns the files of all the content, in which a later mod's replace an earlier one's.
func (l *Library) FS() fs.FS { return l.files }

// Shown returns the path to show the user for a name in [Library.FS].
func (l *Library) Shown(name string) string {
	if f := l.files.find(name); f != nil {
		return f.shown()
	}
	return name
}

// FromMod reports whether a name in [Library.FS] is a mod's file.
func (l *Library) FromMod(name string) bool {
	f := l.files.find(name)
	return f != nil && slices.ContainsFunc(l.Mods, func(m *Mod) bool { return m.pack == f.pack })
}

// Sources returns the folders and zips on disk that the library was read from.
func (l *Library) Sources() (paths []string) {
	for _, p := range l.packs {
		if p.disk != "" {
			paths = append(paths, p.disk)
		}
	}
	for _, skipped := range l.Skipped {
		if _, err := os.Stat(skipped.Path); err == nil { // so that mending it brings it back
			paths = append(paths, skipped.Path)
		}
	}
	return paths
}

func (l *Library) decoder(problems *diag.List) *decode.Decoder {
	d := l.Registry.Decoder(problems)
	d.Defined, d.LayerBits = l.defined, l.layerBits
	d.Names = map[string]*decode.Names{
		fields.RefArchetype: &l.concrete, fields.RefComponent: &l.Registry.ComponentNames, refLevel: &l.levelNames,
	}
	return d
}

// decodeInto fills one of this package's own structs.
func decodeInto[T any](d *decode.Decoder, n *source.Node, name string, pos diag.Pos) (value T) {
	t, err := fields.Of(reflect.TypeFor[T]())
	if d.Problems.Add(pos, err); err == nil {
		d.Struct(n, t, reflect.ValueOf(&value).Elem(), name, pos)
	}
	return value
}

// file is one file of a pack.
type file struct {
	pack *pack
	// name is its name in the pack, and key the one that it goes by, with the standard folders in lower case
	// and each accent joined to its letter.
	name, key string
}

func (f *file) shown() string { return f.pack.show(f.name) }

func (f *file) pos() diag.Pos { return diag.Pos{File: f.shown()} }

func (f *file) text() ([]byte, error) {
	text, err := limit.ReadText(f.pack.fsys, f.name)
	if err != nil {
		return nil, unreadable(f.pos(), err)
	}
	return text, nil
}

// parse returns the file's YAML, or nil if there are problems with it.
func (f *file) parse(problems *diag.List) *source.Node {
	var n *source.Node
	text, err := f.text()
	if err == nil {
		n, err = source.Parse(f.shown(), text)
	}
	if problems.Add(f.pos(), err); err != nil {
		return nil
	}
	return n
}

func unreadable(pos diag.Pos, err error) diag.Problem {
	pathErr, isPath := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return diag.Errorf(pos, "there is no such file or folder; check the path")
	case isPath:
		return diag.Errorf(pos, "this can't be read (%v); make it an ordinary, readable file inside its own folder", pathErr.Err)
	}
	return diag.Errorf(pos, "%v", err)
}

// IsYAML reports whether a file's name says that it is YAML.
func IsYAML(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".yaml" || ending == ".yml"
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
