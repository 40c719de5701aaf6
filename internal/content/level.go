package content

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/source"
	"github.com/ledge-engine/ledge/world"
)

// Level is a loaded level. It is read-only, and safe for concurrent use.
type Level struct {
	*world.Level
	Look
	// ID is what [Library.Level] finds it by: its name in the content, or the path that it was given.
	ID string
	// File is its path, for messages.
	File string
	// Files are the paths on disk that it was read from, if it isn't in the content.
	Files []string
	// Origins say where each of the Placements was written.
	Origins []Origin
	Library *Library

	variables map[world.Variable]int
}

// Look is what a level says about how it looks and sounds.
type Look struct {
	// Theme and Music may be empty, for the default theme and the theme's music.
	Theme, Music       string
	ThemePos, MusicPos diag.Pos
	// Art is what a Tiled or LDtk map draws, or nil.
	Art *maps.Art
	// Source is the map that it wraps, as [Level.File] would give it, or empty.
	Source string
}

// Origin is where a placement came from.
type Origin struct {
	Pos diag.Pos
	*Built

	changes *source.Node
}

// NewWorld starts a simulation of the level.
func (l *Level) NewWorld(tps int, seed uint64) *world.World {
	return world.NewWith(l.Level, l.Library.Registry.Systems, tps, seed, l.variables)
}

// WithVariables returns the level with values that its worlds start with. Their names must be good ones.
func (l *Level) WithVariables(variables map[world.Variable]int) *Level {
	with := *l
	with.variables = variables
	return &with
}

// As returns the level with another archetype as its player. An empty name changes nothing.
func (l *Level) As(archetype string) (*Level, error) {
	if archetype == "" {
		return l, nil
	}
	a, err := l.Library.Archetype(archetype)
	if err != nil {
		return nil, err
	}
	if err := a.playable(); err != nil {
		return nil, err
	}
	swapped, start := *l, *l.Level
	swapped.Level, swapped.Origins, start.Placements = &start, slices.Clone(l.Origins), slices.Clone(l.Placements)
	var problems diag.List
	for i := range start.Placements {
		if origin := &swapped.Origins[i]; components.Player.In(origin.Prefab) != nil {
			origin.Built = new(l.Library.build(a, origin.changes, origin.Pos, nil, &problems))
			start.Placements[i].Prefab = origin.Prefab
		}
	}
	return &swapped, problems.Err()
}

func (a *Archetype) playable() error {
	if a.Abstract || components.Player.In(a.Prefab) == nil {
		return fmt.Errorf("%s can't be played as; name an archetype that has the Player component and isn't abstract", a.Name)
	}
	return nil
}

// LevelNames lists the levels of the content, sorted.
func (l *Library) LevelNames() []string { return slices.Sorted(slices.Values(l.levelNames.All)) }

// IsLevelFile reports whether a file's name is one that a level can have.
func IsLevelFile(name string) bool { return IsYAML(name) || maps.Is(name) || maps.IsJSON(name) }

// ownFolder holds the levels, pictures and sounds that Ledge has gained since its first release, so that no mod
// replaces one by chance.
const ownFolder = "ledge/"

// findLevel returns the level of a name. One in ownFolder may be asked for without it, unless a level has that name.
func (l *Library) findLevel(name string) (string, bool) {
	if found, ok := l.levelNames.Find(name); ok {
		return found, true
	}
	return l.levelNames.Find(ownFolder + name)
}

func (l *Library) findLevels(problems *diag.List) {
	l.levels, l.hidden = map[string]*file{}, map[string]*file{}
	for _, f := range withoutEditorsFiles(l.files.under("levels")) {
		if !IsLevelFile(f.name) {
			if strings.HasSuffix(strings.ToLower(f.name), ".yaml.txt") {
				problems.Warnf(f.pos(), "this file isn't read; end its name in .yaml")
			}
			continue
		}
		_, name, _ := strings.Cut(stem(f.name), "/") // as the file spells it, since saves hold it
		l.levelNames.Add(name)
		name, _ = l.levelNames.Find(name)
		old := l.levels[name]
		if old != nil && old.pack == f.pack && IsYAML(f.name) != IsYAML(old.name) {
			if l.hidden[name] = f; IsYAML(f.name) {
				l.hidden[name] = old
			}
		}
		switch {
		case old == nil || old.pack != f.pack || IsYAML(f.name) && !IsYAML(old.name): // a wrapper stands for its map
			l.levels[name] = f
		case IsYAML(f.name) == IsYAML(old.name):
			problems.Warnf(f.pos(), "the level %q is also in %s, which is the one that is used; remove or rename one", name, old.shown())
		}
	}
}

// Level loads a level, by the path of its file or by its name in the content. It is nil if the problems hold an error.
func (l *Library) Level(nameOrPath string) (*Level, diag.List) {
	return unlessFailed(l.PartialLevel(nameOrPath))
}

func unlessFailed(level *Level, problems diag.List) (*Level, diag.List) {
	if problems.Failed() {
		return nil, problems
	}
	return level, problems
}

// LevelFile returns what [Level.File] would be for one of the [Library.LevelNames].
func (l *Library) LevelFile(name string) string { return l.levels[name].shown() }

// PartialLevel is [Library.Level], but after an error it returns as much as could be read, in which to find more
// problems. That may be nil, or have no grid.
func (l *Library) PartialLevel(nameOrPath string) (*Level, diag.List) {
	var problems diag.List
	name, known := l.findLevel(nameOrPath)
	info, err := os.Stat(nameOrPath)
	switch {
	case err == nil && !info.IsDir() && (!known || IsLevelFile(nameOrPath)):
		return l.levelOnDisk(nameOrPath)
	case known:
		f := l.levels[name]
		level, problems := l.readLevel(name, site{fsys: l.files, name: f.key, shown: l.Shown, builtin: f.pack.builtin})
		if m := l.hidden[name]; m != nil && m.pack == f.pack && !problems.Failed() && level.Source != m.shown() {
			problems.Warnf(m.pos(), "the level %q is %s, which doesn't wrap this map; rename one of them", name, f.shown())
		}
		return level, problems
	case IsLevelFile(nameOrPath):
		pos := diag.Pos{File: nameOrPath}
		problems.Add(pos, unreadable(pos, cmp.Or(err, fs.ErrNotExist)))
	default:
		l.levelNames.Lookup("level", nameOrPath, diag.Pos{File: nameOrPath}, &problems)
	}
	return nil, problems
}

// ParseLevel is [Library.Level] for YAML that isn't in a file. name is for messages.
func (l *Library) ParseLevel(name string, text []byte) (*Level, diag.List) {
	return unlessFailed(l.readLevel(name, site{fsys: l.files, name: "levels/inline.yaml", text: text, shown: func(other string) string {
		if other == "levels/inline.yaml" {
			return name
		}
		return l.Shown(other)
	}}))
}

func (l *Library) levelOnDisk(location string) (*Level, diag.List) {
	at, err := l.siteOnDisk(location)
	if err != nil {
		return nil, diag.List{unreadable(diag.Pos{File: location}, err)}
	}
	return l.readLevel(location, at)
}

func (l *Library) readLevel(id string, at site) (*Level, diag.List) {
	var problems diag.List
	d := &draft{files: []string{at.name}}
	reader := l.readerOf(at)
	if maps.Sniff(at.fsys, at.name) {
		reader.forMap().readMap(d, at, nil, &problems)
	} else {
		reader.readYAML(d, at, &problems)
	}
	level := &Level{Look: d.Look, ID: id, File: at.shown(at.name), Library: l, Level: &world.Level{
		Name: cmp.Or(d.name, stem(path.Base(at.name))), Grid: d.grid, Archetypes: l.prefabs, Events: l.Registry.Events, EnemiesReturn: d.enemiesReturn,
	}}
	reader.place(level, d.entities, &problems)
	if at.onDisk {
		for _, name := range d.files {
			level.Files = append(level.Files, at.shown(name))
		}
	}
	return level, Abridged(problems)
}
