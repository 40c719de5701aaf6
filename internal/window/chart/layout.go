// Package chart is the map of the rooms that were visited, made with package view as a game's screen is.
package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// gap is the tiles between rooms that only a passage joins.
const gap = 6

// Chart is the visited rooms, laid out in one plane of tiles with y up.
type Chart struct {
	Rooms []*Room
	// Unexplored are the ways into rooms that weren't visited, and Joins the two ends of each passage that was.
	Unexplored []physics.Vec
	Joins      [][2]physics.Vec
	// Extent holds every room.
	Extent physics.Box

	byName map[string]*Room
}

// Room is one room's place on a chart.
type Room struct {
	*world.Level
	Box    physics.Box
	placed bool
}

// Point returns where a place in the room is on the chart.
func (r *Room) Point(at physics.Vec) physics.Vec {
	size := r.Box.Max.Sub(r.Box.Min)
	return r.Box.Min.Add(physics.Vec{X: at.X * size.X / float64(r.Grid.Width()), Y: at.Y * size.Y / float64(r.Grid.Height())})
}

// Room returns one by its name, or nil.
func (c *Chart) Room(name string) *Room { return c.byName[name] }

// New lays out a world's rooms. Those of one editor's world keep their places. Any other goes beside the passage that
// leads to it, so that it stays put as more rooms are found.
func New(w *world.World) *Chart {
	c := &Chart{byName: map[string]*Room{}}
	first := w.FirstLevel()
	c.add(first)
	for _, name := range rooms.Visited(w) {
		if name == first.Room {
			continue
		}
		level, err := engine.Room(first, name)
		if err == nil {
			c.add(level)
		}
	}
	for _, r := range c.Rooms {
		if !r.placed { // the first, or one that no passage leads to any longer
			c.spread(c.place(r, physics.Vec{}, physics.Vec{X: 1}))
		}
	}
	c.Extent = c.Rooms[0].Box
	for _, r := range c.Rooms {
		c.Extent = c.Extent.Union(r.Box)
		c.markWays(r)
	}
	return c
}

func (c *Chart) add(level *world.Level) {
	size := physics.Vec{X: float64(level.Grid.Width()), Y: float64(level.Grid.Height())}
	r := &Room{Level: level, Box: physics.Box{Min: level.Place.At, Max: level.Place.At.Add(size)}}
	// The rooms of one world may have tiles of different sizes.
	if i := slices.IndexFunc(c.Rooms, r.beside); i >= 0 && c.Rooms[i].Place.TileSize.X > 0 {
		scale := level.Place.TileSize.X / c.Rooms[i].Place.TileSize.X
		r.Box = physics.Box{Min: r.Box.Min.Scale(scale), Max: r.Box.Max.Scale(scale)}
	}
	c.Rooms, c.byName[level.Room] = append(c.Rooms, r), r
}

// beside reports whether an editor has placed two rooms in one plane.
func (r *Room) beside(other *Room) bool {
	return r == other || r.Place.World != "" && r.Place.World == other.Place.World && r.Place.Depth == other.Place.Depth
}

// place moves a room and all those beside it by an offset, and then along a direction until they are clear of the rest.
func (c *Chart) place(r *Room, by, along physics.Vec) (island []*Room) {
	for _, other := range c.Rooms {
		if r.beside(other) {
			island = append(island, other)
		}
	}
	crowded := func(mine *Room) bool {
		box := mine.Box.Moved(by).Grown(gap - 1)
		return slices.ContainsFunc(c.Rooms, func(other *Room) bool { return other.placed && other.Box.Overlaps(box) })
	}
	for step := 1.0; slices.ContainsFunc(island, crowded); step += 0.25 {
		by = by.Add(along.Scale(math.Floor(step)))
	}
	by = physics.Vec{X: math.Round(by.X), Y: math.Round(by.Y)}
	for _, mine := range island {
		mine.Box, mine.placed = mine.Box.Moved(by), true
	}
	return island
}

// spread places all that passages lead to from some rooms, nearest first.
func (c *Chart) spread(queue []*Room) {
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for _, link := range rooms.Exits(from.Level) {
			to, _ := c.target(from, link)
			if to != nil && !to.placed {
				by := from.Point(link.Box.Centre()).Sub(arrival(from, to, link))
				queue = append(queue, c.place(to, by, heading(from, link))...)
			}
		}
	}
}

// target returns the visited room that a link leads to. The level is nil if there is no such room at all.
func (c *Chart) target(from *Room, link rooms.Exit) (*Room, *world.Level) {
	level, err := rooms.Find(from.Level, link.To)
	if err != nil {
		return nil, nil
	}
	return c.byName[level.Room], level
}

func arrival(from, to *Room, link rooms.Exit) physics.Vec {
	id, err := rooms.Arrival(from.Level, to.Level, link.At)
	if err != nil {
		return to.Box.Centre()
	}
	return to.Point(to.Placements[id-1].At.Add(physics.Vec{Y: link.Box.Centre().Y - link.Box.Min.Y}))
}

// heading returns the way that a passage seems to lead: out through a side that it is near, or else up or down.
func heading(from *Room, link rooms.Exit) physics.Vec {
	const nearSide = 0.2
	across := link.Box.Centre().X / float64(from.Grid.Width())
	pressed := components.ByTouch
	if link.Passage != 0 {
		pressed = components.Passage.In(from.Placements[link.Passage-1].Prefab).Enter
	}
	switch {
	case pressed == components.ByDown:
		return physics.Vec{Y: -1}
	case across < nearSide:
		return physics.Vec{X: -1}
	case across > 1-nearSide:
		return physics.Vec{X: 1}
	case pressed == components.ByTouch && link.Box.Centre().Y < float64(from.Grid.Height())/2:
		return physics.Vec{Y: -1}
	}
	return physics.Vec{Y: 1}
}

func (c *Chart) markWays(r *Room) {
	for _, link := range rooms.Exits(r.Level) {
		to, level := c.target(r, link)
		switch {
		case link.Edge && to == nil && level != nil:
			c.markOpenings(r, level, link.Box)
		case link.Edge || to == r:
		case to == nil:
			c.Unexplored = append(c.Unexplored, r.Point(link.Box.Centre()))
		default:
			c.Joins = append(c.Joins, [2]physics.Vec{r.Point(link.Box.Centre()), arrival(r, to, link)})
		}
	}
}

// markOpenings marks each stretch of a room's edge that is open on both sides, into a neighbour that lies in a box.
func (c *Chart) markOpenings(r *Room, neighbour *world.Level, box physics.Box) {
	width, height := float64(r.Grid.Width()), float64(r.Grid.Height())
	beyond := &Room{Level: neighbour, Box: box}
	tileSize := beyond.Point(physics.Vec{X: 1, Y: 1}).Sub(box.Min)
	open := func(inside, outside physics.Vec) bool {
		there := outside.Sub(box.Min)
		there = physics.Vec{X: there.X / cmp.Or(tileSize.X, 1), Y: there.Y / cmp.Or(tileSize.Y, 1)}
		return box.DistanceTo(outside) == 0 && r.Grid.Under(inside) != physics.Solid && neighbour.Grid.Under(there) != physics.Solid
	}
	for _, edge := range []struct {
		start, along, out physics.Vec
		length            float64
	}{
		{physics.Vec{X: 0.5, Y: 0.5}, physics.Vec{Y: 1}, physics.Vec{X: -1}, height},
		{physics.Vec{X: width - 0.5, Y: 0.5}, physics.Vec{Y: 1}, physics.Vec{X: 1}, height},
		{physics.Vec{X: 0.5, Y: 0.5}, physics.Vec{X: 1}, physics.Vec{Y: -1}, width},
		{physics.Vec{X: 0.5, Y: height - 0.5}, physics.Vec{X: 1}, physics.Vec{Y: 1}, width},
	} {
		run := 0.0
		for i := 0.0; i <= edge.length; i++ {
			at := edge.start.Add(edge.along.Scale(i))
			if i < edge.length && open(at, at.Add(edge.out)) {
				run++
			} else if run > 0 {
				c.Unexplored = append(c.Unexplored, r.Point(at.Sub(edge.along.Scale((run+1)/2)).Add(edge.out)))
				run = 0
			}
		}
	}
}
