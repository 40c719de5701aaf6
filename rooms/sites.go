package rooms

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// reach is how far beyond its edges a room has its neighbours' things, in tiles.
const reach = 6

// site is a room as it lies in the coordinates of the current one. It never changes.
type site struct {
	room *world.Level
	box  physics.Box
}

// Digest stands for the site in a hash. Its size follows from the room.
func (s site) Digest() uint64 {
	var d digest.Chain
	d.Add(digest.Text(s.room.Room), uint64(int64(s.box.Min.X)), uint64(int64(s.box.Min.Y)))
	return uint64(d)
}

func boundsOf(room *world.Level) physics.Box {
	return physics.Box{Max: physics.Vec{X: float64(room.Grid.Width()), Y: float64(room.Grid.Height())}}
}

// siteOf returns where one room lies for another. One that its editor has between two tiles goes to the nearer.
func siteOf(room, from *world.Level) site {
	corner := func(p physics.Vec) physics.Vec {
		p = axes.Over(axes.Times(room.Place.At.Add(p), room.Place.TileSize), from.Place.TileSize).Sub(from.Place.At)
		return physics.Vec{X: math.Round(p.X), Y: math.Round(p.Y)}
	}
	size, low := boundsOf(room).Max, corner(physics.Vec{})
	if room.Place.TileSize != from.Place.TileSize {
		size = corner(size).Sub(low)
	}
	return site{room, physics.Box{Min: low, Max: low.Add(physics.Vec{X: max(size.X, 1), Y: max(size.Y, 1)})}}
}

// sitesAround returns a room, then its neighbours, and then any of theirs that come within reach, as at a corner.
// It loads them, and leaves out those that are broken.
func sitesAround(room *world.Level) []site { return sitesIn(room, boundsOf(room).Grown(reach)) }

// sitesIn is that for the rooms in any area.
func sitesIn(room *world.Level, area physics.Box) []site {
	all := []site{{room, boundsOf(room)}}
	for i := 0; i < len(all); i++ {
		from := all[i]
		for _, n := range from.room.Neighbours {
			if !(physics.Box{Min: from.outer(n.Box.Min), Max: from.outer(n.Box.Max)}).Overlaps(area) {
				continue
			}
			other, err := Find(from.room, n.Room)
			if err == nil && indexOf(all, other.Room) < 0 {
				all = append(all, siteOf(other, room))
			}
		}
	}
	return all
}

func indexOf(sites []site, room string) int {
	return slices.IndexFunc(sites, func(s site) bool { return s.room.Room == room })
}

// sitesOf returns the world's room, and those around it.
func sitesOf(w *world.World) []site {
	return append([]site{{w.Level(), boundsOf(w.Level())}}, progresses.Get(w).around...)
}

// scale is how many of the current room's tiles make one of its own.
func (s site) scale() physics.Vec { return axes.Over(s.box.Max.Sub(s.box.Min), boundsOf(s.room).Max) }

func (s site) alike() bool { return s.scale() == physics.Vec{X: 1, Y: 1} }

// outer returns one of its places in the current room's coordinates, and inner does the reverse.
func (s site) outer(p physics.Vec) physics.Vec {
	scale := s.scale()
	return physics.Vec{X: float64(p.X*scale.X) + s.box.Min.X, Y: float64(p.Y*scale.Y) + s.box.Min.Y}
}

func (s site) inner(p physics.Vec) physics.Vec { return axes.Over(p.Sub(s.box.Min), s.scale()) }

// siteAt returns the index of the room that holds a point, or has it in its sky or its pit. Failing that, it is 0.
func siteAt(sites []site, p physics.Vec) (found int) {
	over := func(s site) bool { return p.X >= s.box.Min.X && p.X <= s.box.Max.X }
	for i, s := range sites {
		gap, least := s.box.DistanceTo(p), sites[found].box.DistanceTo(p)
		if over(s) && (gap == 0 && least > 0 || !over(sites[0]) && (gap < least || !over(sites[found]))) {
			found = i
		}
	}
	return found
}

// surround gives the world's grid the edits that its room remembers, and its neighbours' terrain.
func surround(w *world.World, sites []site) {
	p := progresses.Get(w)
	p.memory.of(sites[0].room.Room).edit(w.Grid())
	p.around = sites[1:]
	var others []engine.Beside
	for _, s := range p.around {
		others = append(others, engine.Beside{Grid: p.memory.of(s.room.Room).terrain(s.room), Box: s.box})
	}
	engine.Physics.Surround(w.Grid(), others)
}

// Vista returns the other rooms that can be seen in an area around a world's own, with their terrain as they remember it.
func (side) Vista(w *world.World, area physics.Box) (rooms []*world.Level, terrain []engine.Beside) {
	for _, s := range sitesIn(w.Level(), area)[1:] {
		rooms = append(rooms, s.room)
		terrain = append(terrain, engine.Beside{Grid: progresses.Get(w).memory.of(s.room.Room).terrain(s.room), Box: s.box})
	}
	return rooms, terrain
}
