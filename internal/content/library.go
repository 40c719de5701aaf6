// Package content loads archetypes, levels and the campaign from the built-in files, plugins and mods.
//
// It is the front of the packages under it: packs opens the files, archetypes builds the prefabs, and levels places them.
package content

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/content/archetypes"
	"github.com/ledge-engine/ledge/internal/content/levels"
	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/content/look"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/memo"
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
	// Sources do the same for other plugins, by their names.
	Sources map[string]string
	// Files are archetype files that belong to no mod. They apply last.
	Files []string
	// Standalone leaves out Ledge's levels, their runs and its campaign. Its archetypes, art and sounds stay.
	Standalone bool
}

// Library is loaded content. It is read-only, and safe for concurrent use.
type Library struct {
	Registry *registry.Registry
	// Mods are in the order that they apply.
	Mods []*Mod
	// Skipped are the installed mods that are broken, and so were left out.
	Skipped  []SkippedMod
	Campaign Campaign
	Look     look.Look
	// Layers are the names of the collision layers.
	Layers  []string
	Actions *actions.Table
	Locales *locale.Set

	offered    func() world.Input
	digests    func() map[string]string
	playDigest func() uint64
	files      *packs.Overlay
	archetypes *archetypes.Set
	levels     *levels.Index
	// addOns are the packs that append worlds, and change nothing that was there.
	addOns []*packs.Pack
	// playerless holds the answers of [Library.LacksPlayer].
	playerless memo.Map[string, bool]
}

// Load reads everything but the levels, which [Library.Level] reads when asked. The library is never nil, but
// is good only for finding more problems if these hold an error. A broken mod in the mods folder gives only a
// warning, and is listed in [Library.Skipped].
func Load(reg *registry.Registry, options Options) (*Library, diag.List) {
	return loadInstalled(reg, options, packs.In(options.ModsFolder))
}

func loadInstalled(reg *registry.Registry, options Options, installed packs.Installed) (*Library, diag.List) {
	var problems diag.List
	mods := packs.OpenMods(installed, options.Mods, &problems)
	load := packs.Loader[*Library](func(mods []*Mod) (*Library, diag.List) { return loadWith(reg, options, mods) })
	library, skipped, found := load.SkipBroken(mods)
	library.Skipped = skipped
	return library, append(problems, found...).Abridged()
}

func loadWith(reg *registry.Registry, options Options, mods []*Mod) (*Library, diag.List) {
	var problems diag.List
	l := &Library{Registry: reg}
	l.files = packs.NewOverlay(pluginPacks(reg, options, &problems), mods, &problems)
	l.levels = levels.NewIndex(l.files, &problems)
	l.archetypes = archetypes.Load(reg, l.files, options.Files, &l.levels.Names, &problems)
	l.Mods, l.Layers = l.files.Mods, l.archetypes.Layers
	l.Actions, l.offered = l.archetypes.Actions, sync.OnceValue(l.findOffered)
	l.digests, l.playDigest = sync.OnceValue(l.findDigests), sync.OnceValue(l.findPlayDigest)
	l.loadCampaign(&problems)
	return l, problems
}

// pluginPacks returns the content of each plugin that has any. The first plugin is Ledge.
func pluginPacks(reg *registry.Registry, options Options, problems *diag.List) (all []*packs.Pack) {
	for i, p := range reg.Plugins {
		pack := &packs.Pack{FS: p.Content, Builtin: i == 0, WithoutLevels: i == 0 && options.Standalone}
		switch {
		case pack.Builtin && options.Base != "":
			pack.FS, pack.Shown, pack.Disk = os.DirFS(options.Base), options.Base, options.Base
		case p.Content == nil:
			continue
		case options.Sources[p.Name] != "":
			folder := options.Sources[p.Name]
			pack.FS, pack.Shown, pack.Disk = embedded{os.DirFS(folder), p.Content}, folder, folder
			pack.LookOver(problems)
		case !pack.Builtin:
			pack.Shown = p.Name
			pack.LookOver(problems)
		}
		all = append(all, pack)
	}
	return all
}

// Archetypes returns every archetype, in the order that they are defined.
func (l *Library) Archetypes() []*Archetype { return l.archetypes.All() }

// Archetype returns the archetype with this name, or says what may have been meant.
func (l *Library) Archetype(name string) (*Archetype, error) { return l.archetypes.Get(name) }

// ArchetypeIn returns what a user calls the archetype that a file of [Library.FS] names.
func (l *Library) ArchetypeIn(file, name string) string {
	if a := l.archetypes.Find(name, l.files.Find(file).Pos()); a != nil {
		return a.Name
	}
	return name
}

// IsPatched reports whether a mod or a plugin patches an archetype that isn't its own.
func (l *Library) IsPatched() bool {
	return slices.ContainsFunc(l.files.All, func(f *packs.File) bool { return !f.Pack.Builtin && l.archetypes.PatchedBy(f.Pack) })
}

// HasOwnAssets reports whether a mod or a plugin has any picture, theme or sound.
func (l *Library) HasOwnAssets() bool {
	return slices.ContainsFunc(l.files.All, func(f *packs.File) bool {
		return !f.Pack.Builtin && strings.HasPrefix(strings.ToLower(f.Name), "assets/")
	})
}

// Shown returns the path to show the user for a name in [Library.FS].
func (l *Library) Shown(name string) string { return l.files.Shown(name) }

// FS returns the files of all the content, in which a later mod's replace an earlier one's.
func (l *Library) FS() fs.FS { return l.files }

// IsBuiltin reports whether a file is Ledge's own.
func (l *Library) IsBuiltin(name string) bool {
	f := l.files.Find(name)
	return f != nil && f.Pack.Builtin
}

// FromMod reports whether a name in [Library.FS] is a mod's file.
func (l *Library) FromMod(name string) bool {
	f := l.files.Find(name)
	return f != nil && slices.ContainsFunc(l.Mods, func(m *Mod) bool { return m.Pack == f.Pack })
}

// Precedence counts the plugins and mods that apply before the one that a name in [Library.FS] is from. It is -1 if
// there is no such file.
func (l *Library) Precedence(name string) int { return l.precedence(l.files.Find(name)) }

// LevelPrecedence is [Library.Precedence] for the file of a level.
func (l *Library) LevelPrecedence(level string) int {
	name, _ := l.levels.Names.Find(level)
	return l.precedence(l.levels.File(name))
}

func (l *Library) precedence(f *packs.File) int {
	if f == nil {
		return -1
	}
	return slices.Index(l.files.Packs, f.Pack)
}

// Sources returns the folders and zips on disk that the library was read from.
func (l *Library) Sources() (paths []string) {
	for _, p := range l.files.Packs {
		if p.Disk != "" {
			paths = append(paths, p.Disk)
		}
	}
	for _, skipped := range l.Skipped {
		if _, err := os.Stat(skipped.Path); err == nil { // so that mending it brings it back
			paths = append(paths, skipped.Path)
		}
	}
	return paths
}

// Defaults returns a prefab of every component with no setting changed.
func (l *Library) Defaults() *world.Prefab { return l.archetypes.Defaults }
