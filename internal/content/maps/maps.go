// Package maps reads the maps of Tiled and LDtk: their terrain, the objects placed in them, and their art.
//
// Each editor's reader describes its map to a loader in the editor's own pixels. The loader then works out the
// level's extent, and turns pixels into tiles with y pointing up.
package maps

import (
	"cmp"
	"io/fs"
	"path"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Map is one level.
type Map struct {
	Grid       *physics.Grid
	Objects    []Object
	Boxes      []Box
	Properties []Property // the map's own
	Art        *Art       // nil if there is nothing to draw
	Files      []string   // all that was read
	// Room is its name in a project or world that has several. Place and Neighbours say where it lies among them.
	Room       string
	Place      world.Place
	Neighbours []world.Neighbour
	// MapFile is the name of its own file, in a Tiled world.
	MapFile string
}

// Object is an entity to spawn.
type Object struct {
	Pos       diag.Pos
	Archetype string
	ID        string      // the editor's own, which outlasts edits; may be empty
	Name      string      // may be empty, or shared with others
	At        physics.Vec // the bottom centre
	TileSize  physics.Vec // of one placed as a tile in Tiled; otherwise zero
	// Height is that of its outline, and Flipped whether its tile is upside down.
	Height  float64
	Flipped bool
	// Size is what it was drawn as: a rectangle or an ellipse, a stretched tile, or a resizable entity. Otherwise it is zero.
	Size physics.Vec
	// Settings have the names that its archetype gives them.
	Settings []Property
	// Fields have names such as "Patrol.speed", or "Hazard" for a component with its defaults. Later ones win.
	Fields []Property
	// Others are its properties that name no component or setting.
	Others  []Property
	Path    []physics.Vec // offsets from At, the first of which is zero
	Closed  bool          // Path was a polygon
	Costume *Costume
	// Leads and Channel are what its references to other entities come to, by its [Role].
	Leads   *Destination
	Channel string
}

// Box is solid or one-way terrain that doesn't lie on the grid.
type Box struct {
	physics.Box
	Pos    diag.Pos
	OneWay bool
}

// Property is a named value. A list is written as in YAML.
type Property struct {
	Pos         diag.Pos
	Name, Value string
	// InClass marks a member of one of Tiled's class values, which may have been saved without being edited.
	InClass bool
	// List marks one of LDtk's arrays.
	List bool
}

// Alias gives one of a map's names the meaning of an archetype or a kind of terrain.
type Alias struct {
	Pos      diag.Pos // of To
	From, To string
}

// Options says how to read a map.
type Options struct {
	From       diag.Pos // where the map was named, if in a file
	Level      string   // of an LDtk project or a Tiled world; empty means the first
	LevelPos   diag.Pos
	Aliases    []Alias
	Archetypes []string
	Components []string
	// Settings, unless nil, names the settings of one of the Archetypes.
	Settings func(archetype string) []string
	// Role says what references mean for an archetype. Nil leaves them all unwired.
	Role func(archetype string) Role
	// Spreads say what cells become that are painted as each of the Archetypes.
	Spreads map[string]Spread
	// Project, unless nil, is shared by the loads of one file's rooms.
	Project *Project
	// Builtin is whether the map is Ledge's own.
	Builtin bool
	// Shown turns a file's name into the one that messages use. Nil leaves it as it is.
	Shown func(name string) string
}

// Load reads the map called name, and what it refers to, from fsys alone. The map is nil if there was an error.
func Load(fsys fs.FS, name string, options Options) (*Map, diag.List) {
	options.Project = cmp.Or(options.Project, &Project{})
	l := newLoader(fsys, options)
	root := l.openRoot(name)
	switch {
	case root == nil:
	case IsWorld(name):
		root = l.readWorld(root)
	case strings.EqualFold(path.Ext(name), ".ldtk") || root.get("defs") != nil:
		l.readLDtk(root)
	default:
		l.readTiled(root)
	}
	if !l.failed() {
		l.finish(root)
	}
	if l.failed() {
		return nil, l.problems.Sorted()
	}
	return &l.Map, l.problems.Sorted()
}
