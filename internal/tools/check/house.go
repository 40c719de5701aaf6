package check

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// room is a level that is to be checked, with its part in the others.
type room struct {
	*content.Level
	// sound is whether all of it could be read.
	sound bool
	// house is all that can be reached from a level which leads to it. That may be itself.
	house *house
	next  []*room
	// arrivals are the placements at which passages set the players down.
	arrivals []world.ID
	// led is whether another room leads to it, and reached whether a player can get there.
	led, reached bool
}

// house is a level, and the rooms that it leads to.
type house struct {
	rooms []*room
	// ends are nil until the wiring has been looked at.
	ends *ends
}

// roomKey tells rooms apart however they were loaded.
type roomKey struct{ file, part string }

func keyOf(level *content.Level) roomKey { return roomKey{absolute(level.File), level.Part} }

// gather lists a level and every room that it leads to. It reports what is wrong in them, and in the ways between.
func (c *checker) gather(first *content.Level, problems diag.List) {
	if c.known[keyOf(first)] != nil {
		return
	}
	h := &house{}
	c.admit(h, first, problems)
	for i := 0; i < len(h.rooms); i++ {
		from := h.rooms[i]
		for _, link := range rooms.Exits(from.Level.Level) {
			c.follow(h, from, link)
		}
	}
	if first.HasWaysOut() {
		c.gatherSiblings(first)
	}
}

// gatherSiblings lists the rooms of a level's file that it doesn't lead to. One with a player is a level by itself.
func (c *checker) gatherSiblings(first *content.Level) {
	for _, name := range first.Siblings {
		if c.known[roomKey{absolute(first.File), name}] != nil {
			continue
		}
		other, problems := first.PartialRoom(name)
		if other != nil && other.Player() == "" {
			c.admit(&house{}, other, problems)
		}
	}
}

// admit adds a room to a house. A later house takes a room from an earlier one, as it holds all that that leads to.
func (c *checker) admit(h *house, level *content.Level, problems diag.List) *room {
	r := c.known[keyOf(level)]
	if r == nil {
		r = &room{}
		c.known[keyOf(level)], c.rooms = r, append(c.rooms, r)
		c.Problems = append(c.Problems, problems...)
	}
	if r.house != h {
		faulty := slices.ContainsFunc(level.Origins, func(o content.Origin) bool { return o.Faulty })
		r.Level, r.house, r.sound, r.next = level, h, !problems.Failed() && !faulty, nil
		h.rooms = append(h.rooms, r)
	}
	for _, file := range []string{level.File, level.Source, level.MapFile} {
		if file != "" {
			c.seen[absolute(file)] = true
		}
	}
	return r
}

func (c *checker) follow(h *house, from *room, link rooms.Exit) {
	to := from
	if link.To != "" {
		level, problems := from.PartialRoom(link.To)
		if level == nil {
			c.Problems.Errorf(c.linkPos(from, link, "to"), "this passage leads nowhere: %s", problems[0].Message)
			return
		}
		to = c.admit(h, level, problems)
	}
	from.next, to.led = append(from.next, to), to.led || to != from
	if link.Edge || !to.sound {
		return
	}
	id, err := rooms.Arrival(from.Level.Level, to.Level.Level, link.At)
	if err != nil {
		c.Problems.Errorf(c.linkPos(from, link, "at"), "this passage leads nowhere: %v", err)
	} else if !slices.Contains(to.arrivals, id) {
		to.arrivals = append(to.arrivals, id)
	}
}

func (c *checker) linkPos(from *room, link rooms.Exit, setting string) diag.Pos {
	return c.levelLine(from.Level, world.Finding{Entity: link.Passage, Component: components.Passage, Path: []string{setting}})
}

// findWayIn looks through the content for a level that leads to a room which was named by itself, and has no player.
func (c *checker) findWayIn(r *room) {
	for _, name := range c.library.LevelNames() {
		level, problems := c.library.Level(name)
		if level == nil || level.Player() == "" || !level.HasWaysOut() {
			continue
		}
		if slices.ContainsFunc(level.Connected(), func(other *content.Level) bool { return keyOf(other) == keyOf(r.Level) }) {
			c.gather(level, problems)
			return
		}
	}
}

func (r *room) reach() {
	if !r.reached {
		r.reached = true
		for _, next := range r.next {
			next.reach()
		}
	}
}

// start returns the room of a house in which the players begin, or nil.
func (h *house) start() (first *room) {
	for _, r := range h.rooms {
		if r.Player() != "" && (first == nil || r.InCampaign() && !first.InCampaign()) {
			first = r
		}
	}
	return first
}

// checkReach warns of each room that no player can get to.
func (c *checker) checkReach() {
	for _, r := range c.rooms {
		// Beside a start that the campaign lists, another room's player is only there for trying the room out.
		if r.Player() != "" && (r.InCampaign() || !r.house.start().InCampaign() || r.house.start() == r) {
			r.reach()
		}
	}
	connected := slices.ContainsFunc(c.rooms, func(r *room) bool { return len(r.next) > 0 })
	whole := !slices.ContainsFunc(c.rooms, func(r *room) bool { return !r.sound })
	for _, r := range c.rooms {
		if connected && whole && !r.reached {
			c.Problems.Warnf(diag.Pos{File: r.File}, "nothing that a player can reach leads to the room %s; "+
				"add a passage to it, or in an editor's world move it against another", r.Room)
		}
	}
}

// checkEdges warns of what keeps a room's edges from working as its author may expect.
func (c *checker) checkEdges(r *room) {
	for _, n := range r.Apart {
		if other, _ := r.PartialRoom(n.Room); other != nil && other.Player() == "" && len(other.Placements) > 0 {
			c.Problems.Warnf(diag.Pos{File: r.File}, "%s has a player and a goal, so it is played by itself and doesn't lead into %s; "+
				"give it a field connect_rooms that is true or false", r.Part, n.Room)
		}
	}
}
