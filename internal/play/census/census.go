// Package census reads the rooms of a connected world a few at a time, so that no frame has to read them all.
package census

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// atOnce is how many rooms are read at the start, which settles a small world before it is first drawn.
const atOnce = 24

// Census is a count in progress.
type Census struct {
	// Rooms are those that have been read, and Gems is how many they hold.
	Rooms []*world.Level
	Gems  int

	seen    map[string]bool
	waiting []way
}

type way struct {
	from *world.Level
	to   string
}

// New begins a count from a level.
func New(first *world.Level) *Census {
	c := &Census{seen: map[string]bool{}}
	c.add(first)
	for range atOnce {
		c.Step()
	}
	return c
}

func (c *Census) add(room *world.Level) {
	c.Rooms, c.seen[room.Room] = append(c.Rooms, room), true
	c.Gems += components.Gems(room)
	for _, link := range rooms.Exits(room) {
		c.waiting = append(c.waiting, way{room, link.To})
	}
}

// Counting reports whether there may be rooms still to read.
func (c *Census) Counting() bool { return len(c.waiting) > 0 }

// Step reads one more room, and returns it. It returns nil once there are no more.
func (c *Census) Step() *world.Level {
	for c.Counting() {
		next := c.waiting[0]
		c.waiting = c.waiting[1:]
		room, err := rooms.Find(next.from, next.to)
		if err == nil && !c.seen[room.Room] {
			c.add(room)
			return room
		}
	}
	return nil
}

// AllGems completes the count.
func (c *Census) AllGems() int {
	for c.Counting() {
		c.Step()
	}
	return c.Gems
}
