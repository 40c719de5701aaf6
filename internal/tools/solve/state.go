package solve

import (
	"image"
	"iter"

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

// State is one that a search has come to.
type State struct {
	node *node
	// Finished is whether the player has reached the goal, and Checkpoint where they would come back. Both are
	// set only in a state that has just been found.
	Finished   bool
	Checkpoint physics.Vec
}

// Inputs returns what leads to the state from where its search began.
func (s State) Inputs() []world.Input { return s.node.inputs() }

// Place returns where the player's middle is.
func (s State) Place() Place { return s.node.room.place(s.node.tile) }

func (r *room) place(t tile) Place { return Place{r.Room, r.point(t)} }
