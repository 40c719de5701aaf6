package solve

import (
	"image"
	"iter"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Place is a tile of a room.
type Place struct {
	Room string
	Tile image.Point
}

// ByRoom yields the tiles of each of a level's rooms that has any among some places.
func ByRoom(level *content.Level, places []Place) iter.Seq2[*world.Level, []image.Point] {
	tiles := map[string][]image.Point{}
	for _, p := range places {
		tiles[p.Room] = append(tiles[p.Room], p.Tile)
	}
	return func(yield func(*world.Level, []image.Point) bool) {
		for _, room := range level.Connected() {
			if len(tiles[room.Room]) > 0 && !yield(room.Level, tiles[room.Room]) {
				return
			}
		}
	}
}

// State is one that a search has come to. The zero value is none.
type State struct {
	node *node
	// Finished is whether the player has reached the goal, and Reborn whether they have just come back from a death.
	// These are set only in a state that has just been found.
	Finished, Reborn bool
	checkpoint       physics.Vec
}

// StateOf returns the state of a snapshot of the solver's level, to search from.
func StateOf(snapshot *world.Snapshot) State { return State{node: &node{snapshot: snapshot}} }

// Inputs returns what leads to the state from the start of the level, or from the snapshot that its search began at.
func (s State) Inputs() []world.Input { return s.node.inputs() }

// Before returns the state that it came from, if there is one.
func (s State) Before() (State, bool) { return State{node: s.node.parent}, s.node.parent != nil }

// Place returns where the player's middle is, as a tile.
func (s State) Place() Place { return s.node.room.place(s.node.tile) }

func (r *room) place(t tile) Place { return Place{r.Room, r.point(t)} }

// Middle returns where the player's middle is.
func (s State) Middle() physics.Vec { return s.node.at }

// Grounded reports whether the player stands on something.
func (s State) Grounded() bool { return s.node.grounded }

// Settled reports whether the player stands on something, or has been off the ground for longer than a jump takes, as one
// who swims, hovers or bounces can be for good. Just after something has gone they haven't, as its blast, say, may be a tick away.
func (s State) Settled() bool {
	const longestJump = 3 // seconds
	n := s.node
	fresh := n.parent != nil && n.parent.situation != n.situation && slices.ContainsFunc(n.situation.facts, func(f fact) bool {
		_, had := n.parent.situation.value(f.key)
		return f.field == isGone && f.weight != collected && !had
	})
	return (n.grounded || n.aloft > longestJump) && !fresh
}

// Tag returns the number that a Watch gave it, or else the nearest state before it, or else 0.
func (s State) Tag() int { return int(s.node.tag) }

// SetTag gives it a number.
func (s State) SetTag(tag int) { s.node.tag = int32(tag) }

// Marks appends digests of what may decide whether the level can be finished from a state that has just been found.
// The first is of its place with all its major facts, and the second of its checkpoint. The rest are of each enemy or
// prop that has changed, and that the player hasn't left behind, with the major facts and roughly where the player is.
func (s *Solver) Marks(marks []uint64, state State) []uint64 {
	// What is needed as a step is so for a gap wider than a jump, or for a wall that is higher.
	const behind, grain, storey = 15, 8, 3 // tiles
	n, toGoal := state.node, s.toGoal.fieldTo(spot{})
	place := mix(n.situation.majorDigest, int(n.tile), flag(n.grounded), flag(!n.grounded && n.rise > 0))
	marks = append(marks, place, mix(1, floor(state.checkpoint.X), floor(state.checkpoint.Y)))
	own := toGoal.at(n.room, n.at)
	for _, f := range n.situation.facts {
		if f.weight != moving || f.field != isGone && f.field != hasMoved || f.room != n.room.thing(0).room {
			continue
		}
		if toGoal.at(n.room, n.room.placed(n.room.Placements[f.id-1]).box.Centre()) < own+behind {
			marks = append(marks, mix(f.digest()+n.situation.majorDigest, floor(n.at.X/grain), floor(n.at.Y/storey)))
		}
	}
	return marks
}

// Changes names the things, but for gems, that differ between two states that a Watch has seen.
func (s *Solver) Changes(from, to State) (names []string) {
	for _, pair := range [...][2]*situation{{from.node.situation, to.node.situation}, {to.node.situation, from.node.situation}} {
		for _, f := range pair[0].facts {
			if value, has := pair[1].value(f.key); f.id != 0 && f.weight != collected && (!has || value != f.value) {
				names = append(names, s.land.rooms[f.room-1].Placements[f.id-1].Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Item is something that a room places.
type Item struct {
	Room, Name string
	Box        physics.Box
}

// Untouched returns the gems that no search has reached, after one for the gems has failed.
func (s *Solver) Untouched() (gems []Item) {
	if s.courses[true] == nil {
		return nil
	}
	for _, stop := range s.courses[true].stops {
		if !s.seenToChange[stop.room.thing(stop.id)] {
			gems = append(gems, Item{stop.room.Room, stop.room.Placements[stop.id-1].Name, stop.box})
		}
	}
	return gems
}
