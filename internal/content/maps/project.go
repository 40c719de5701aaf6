package maps

import (
	"cmp"
	"image"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// mostRooms is for one Tiled world.
const mostRooms = 10_000

// Project is what [Load] keeps of an LDtk project or a Tiled world, so that reading another of its rooms costs no
// more than that room. The zero value is ready for a first Load. It is not safe for concurrent use.
type Project struct {
	root  *node
	tiled bool
	rooms []room
	names []string
	// exact and folded index rooms by name, and ids by LDtk's iid.
	exact, folded, ids map[string]int
	// wires are nil until a room needs them.
	wires *wires
}

// room is a level of an LDtk project, or a map of a Tiled world.
type room struct {
	name string
	// iid is LDtk's.
	iid string
	// placed is whether it has a place: area, in pixels with y pointing down, among those of its world and depth.
	placed bool
	area   image.Rectangle
	// origin is where its own pixel (0, 0) lies. An infinite map may reach to any side of that.
	origin image.Point
	world  string
	depth  int
	// node is its entry in the project, and file the name of a Tiled map.
	node *node
	file string
}

// IsTiledWorld reports whether it was read from a .world file.
func (p *Project) IsTiledWorld() bool { return p.tiled }

// Rooms lists the rooms, if there is more than one. The list is read-only.
func (p *Project) Rooms() []string {
	if len(p.names) < 2 {
		return nil
	}
	return p.names
}

// Find returns a name as [Project.Rooms] has it, or nothing for the only room.
func (p *Project) Find(name string) (string, bool) {
	r := p.room(name)
	if r == nil {
		return name, false
	}
	return p.nameOf(r), true
}

func (p *Project) nameOf(r *room) string {
	if len(p.rooms) < 2 {
		return ""
	}
	return r.name
}

func (p *Project) room(name string) *room {
	i, found := p.exact[name]
	if !found {
		i, found = p.folded[Fold(name)]
	}
	if !found {
		i, found = p.ids[name]
	}
	if !found {
		return nil
	}
	return &p.rooms[i]
}

// add lists a room. One whose name is taken has a prefix, such as the name of its world, put before it.
func (p *Project) add(r room, prefix, id string) {
	if p.exact == nil {
		p.exact, p.folded, p.ids = map[string]int{}, map[string]int{}, map[string]int{}
	}
	if _, taken := p.exact[r.name]; taken {
		r.name = prefix + "." + r.name
	}
	if _, taken := p.exact[r.name]; taken {
		return
	}
	if _, taken := p.folded[Fold(r.name)]; !taken {
		p.folded[Fold(r.name)] = len(p.rooms)
	}
	p.exact[r.name], p.ids[id] = len(p.rooms), len(p.rooms)
	p.rooms, p.names = append(p.rooms, r), append(p.names, r.name)
}

// openRoot opens the file that was asked for, unless an earlier load has.
func (l *loader) openRoot(name string) *node {
	p := l.options.Project
	if p.root == nil {
		return l.open(name, cmp.Or(l.options.From, diag.Pos{File: l.shown(name)}))
	}
	p.root.doc.loader = l
	l.Files = append(l.Files, name)
	return p.root
}

// choose returns the entry of the room that the options ask for, or nil after reporting an error.
func (l *loader) choose(root *node, what string) *node {
	p := l.options.Project
	if !l.failed() {
		p.root = root
	}
	l.room = &p.rooms[0]
	if wanted := l.options.Level; wanted != "" {
		l.room = p.room(wanted)
	}
	if l.room == nil {
		l.errorf(l.options.LevelPos, "%s has no %s %q; %s", root.doc.shown, what, l.options.Level, diag.Suggest(l.options.Level, p.names))
		return nil
	}
	l.Room = p.nameOf(l.room)
	return l.room.node
}

// locate says where the room that has been read lies, and which others touch it.
func (l *loader) locate() {
	own, art := l.room, l.Art
	if own == nil || !own.placed {
		return
	}
	corner := axes.Of(own.origin)
	at := axes.Over(corner.Add(art.Origin), art.TileSize)
	l.Place = world.Place{World: own.world, Depth: own.depth, ID: own.iid, At: physics.Vec{X: at.X, Y: 0 - at.Y}, TileSize: art.TileSize}
	width, height := float64(l.extent.Dx()), float64(l.extent.Dy())
	const near = 0.25
	across := physics.Box{Min: physics.Vec{X: -near}, Max: physics.Vec{X: width + near, Y: height}}
	upright := physics.Box{Min: physics.Vec{Y: -near}, Max: physics.Vec{X: width, Y: height + near}}
	for i := range l.options.Project.rooms {
		other := &l.options.Project.rooms[i]
		if other == own || !other.placed || other.depth != own.depth || other.world != own.world {
			continue
		}
		box := around(art.toWorld(axes.Of(other.area.Min).Sub(corner)), art.toWorld(axes.Of(other.area.Max).Sub(corner)))
		if box.Overlaps(across) || box.Overlaps(upright) {
			l.Neighbours = append(l.Neighbours, world.Neighbour{Room: other.name, Box: box})
		}
	}
}
