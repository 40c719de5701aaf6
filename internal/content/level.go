package content

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/levels"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// Level is a loaded level. It is read-only, and safe for concurrent use.
type Level struct {
	*world.Level
	levels.Details
	// ID is what [Library.Level] finds it by: its name in the content, or the path that it was given.
	ID string
	// Text is the YAML of one that was made in memory.
	Text string
	// File is its path, for messages.
	File string
	// Builtin is whether it is one of Ledge's own.
	Builtin bool
	// Files are the paths on disk that it was read from, if it isn't in the content.
	Files   []string
	Library *Library

	// Siblings are the names of the rooms in its file, if that has several, and Part is its own among them.
	Part     string
	Siblings []string
	// Journey, unless nil, is what its worlds start from.
	Journey *rooms.Journey

	// read are the files that it was read from, by their names in its site.
	read      []string
	atlas     *atlas
	variables map[world.Variable]int
	as        string
	party     world.Party
}

// NewWorld starts a simulation of the level.
func (l *Level) NewWorld(tps int, seed uint64) *world.World {
	w := l.start(tps, seed)
	if l.Journey != nil {
		journeys.Resume(w, l.Journey)
	}
	return w
}

// start returns a world with its players seated, which has yet to go on from any journey.
func (l *Level) start(tps int, seed uint64) *world.World {
	w := engine.World.Unpopulated(l.Level, l.Library.Registry.Systems, tps, seed, l.firstVariables())
	journeys.Begin(w)
	coop.Begin(w, l.party)
	return w
}

func (l *Level) firstVariables() map[world.Variable]int {
	if l.Journey == nil {
		return l.variables
	}
	variables := map[world.Variable]int{}
	maps.Copy(variables, l.variables)
	for _, name := range slices.Sorted(maps.Keys(l.Journey.Variables)) {
		if _, given := variables[name]; !given && len(variables) < world.MaxVariables {
			variables[name] = l.Journey.Variables[name]
		}
	}
	return variables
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
	if err := a.Playable(); err != nil {
		return nil, err
	}
	swapped, start := *l, *l.Level
	swapped.Level, swapped.Origins, start.Placements = &start, slices.Clone(l.Origins), slices.Clone(l.Placements)
	swapped.as = archetype
	var problems diag.List
	for i := range start.Placements {
		if origin := &swapped.Origins[i]; components.Player.In(origin.Prefab) != nil {
			was := *world.Body.In(origin.Prefab)
			*origin = origin.As(l.Library.archetypes, a, &problems)
			if was.Pos = start.Placements[i].At; origin.Prefab != nil {
				start.Placements[i].At = world.Body.In(origin.Prefab).PosAt(&was)
			}
			start.Placements[i].Prefab = l.atlas.lessenPrefab(origin.Prefab)
		}
	}
	return &swapped, problems.Err()
}

// LevelNames lists the levels of the content, sorted.
func (l *Library) LevelNames() []string { return slices.Sorted(slices.Values(l.levels.Names.All)) }

// LevelName returns the one of the [Library.LevelNames] that a name stands for.
func (l *Library) LevelName(name string) (string, bool) { return l.levels.Names.Find(name) }

// Level loads a level, by the path of its file or by its name in the content. It is nil if the problems hold an error.
func (l *Library) Level(nameOrPath string) (*Level, diag.List) {
	return unlessFailed(l.PartialLevel(nameOrPath))
}

// LevelInside is [Library.Level] for a name that must not be taken for a path. It is nil if there is no such level, or it is broken.
func (l *Library) LevelInside(id string) (level *Level) {
	if name, known := l.levels.Names.Find(id); known {
		level, _ = unlessFailed(l.readLevel(name, l.siteOf(name), ""))
	} else if project, known := l.levels.Names.Find(path.Dir(id)); known {
		level, _ = unlessFailed(l.readLevel(project+"/"+path.Base(id), l.siteOf(project), path.Base(id)))
	}
	return level
}

func unlessFailed(level *Level, problems diag.List) (*Level, diag.List) {
	if problems.Failed() {
		return nil, problems
	}
	return level, problems
}

// IsBuiltinLevel reports whether one of the [Library.LevelNames] is Ledge's own.
func (l *Library) IsBuiltinLevel(name string) bool { return l.levels.File(name).Pack.Builtin }

// LevelFile returns what [Level.File] would be for one of the [Library.LevelNames].
func (l *Library) LevelFile(name string) string { return l.levels.File(name).Shown() }

// PartialLevel is [Library.Level], but after an error it returns as much as could be read, in which to find more
// problems. That may be nil, or have no grid.
func (l *Library) PartialLevel(nameOrPath string) (*Level, diag.List) {
	var problems diag.List
	name, known := l.levels.Names.Find(nameOrPath)
	project, inProject := l.levels.Names.Find(path.Dir(nameOrPath))
	info, err := os.Stat(nameOrPath)
	switch {
	case err == nil && !info.IsDir() && (!known || packs.IsLevelFile(nameOrPath)):
		return l.levelOnDisk(nameOrPath)
	case known:
		f := l.levels.File(name)
		level, problems := l.readLevel(name, l.siteOf(name), "")
		if m := l.levels.HiddenMap(name); m != nil && !problems.Failed() && level.Source != m.Shown() {
			problems.Warnf(m.Pos(), "the level %q is %s, which doesn't wrap this map; rename one of them", name, f.Shown())
		}
		return level, problems
	case inProject && !packs.IsLevelFile(nameOrPath):
		room := path.Base(nameOrPath)
		return l.readLevel(project+"/"+room, l.siteOf(project), room)
	case packs.IsLevelFile(nameOrPath):
		pos := diag.Pos{File: nameOrPath}
		problems.Add(pos, packs.Unreadable(pos, cmp.Or(err, fs.ErrNotExist)))
	default:
		l.levels.Names.Lookup("level", nameOrPath, diag.Pos{File: nameOrPath}, &problems)
	}
	return nil, problems
}

// ParseLevel is [Library.Level] for YAML that isn't in a file. name is for messages.
func (l *Library) ParseLevel(name string, text []byte) (*Level, diag.List) {
	return unlessFailed(l.readLevel(name, packs.Site{FS: l.files, Name: "levels/inline.yaml", Text: text, Shown: func(other string) string {
		if other == "levels/inline.yaml" {
			return name
		}
		return l.Shown(other)
	}}, ""))
}

// Made reports whether the level is from [Library.ParseLevel].
func (l *Level) Made() bool { return l.Text != "" }

// Given returns what [Level.As] and [Level.WithVariables] were given.
func (l *Level) Given() (as string, variables map[world.Variable]int) { return l.as, l.variables }

// Reread is [Library.PartialLevel] for the level that has an ID or, if there is one, a text.
func (l *Library) Reread(id, text string) (*Level, diag.List) {
	if text != "" {
		return l.ParseLevel(id, []byte(text))
	}
	return l.PartialLevel(id)
}

func (l *Library) levelOnDisk(location string) (*Level, diag.List) {
	at, err := l.files.SiteOnDisk(location)
	if err != nil {
		return nil, diag.List{packs.Unreadable(diag.Pos{File: location}, err)}
	}
	return l.readLevel(location, at, "")
}

func (l *Library) siteOf(name string) packs.Site {
	f := l.levels.File(name)
	return packs.Site{FS: l.files, Name: f.Key, Shown: l.Shown, Builtin: f.Pack.Builtin}
}

// LacksPlayer reports whether a level loads and has no player, as a room that is only ever entered from another does.
func (l *Library) LacksPlayer(name string) bool {
	return l.playerless.Get(name, func() bool {
		level, _ := l.Level(name) // a broken level is reported when it is opened
		return level != nil && level.Player() == ""
	})
}

// journeys is the side of package rooms that starts a world, and takes it to where one stands.
var journeys = inside.Side[interface {
	Begin(w *world.World)
	Mend(first *world.Level, j rooms.Journey) (rooms.Journey, []po.Sentence, error)
	Resume(w *world.World, j *rooms.Journey) (lost []string)
}]()
