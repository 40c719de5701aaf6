package routes

import (
	"slices"

	"github.com/ledge-engine/ledge/world"
)

const Budget = growthBudget

// Forget empties the cache that worlds share.
func Forget() {
	surveys.Lock()
	defer surveys.Unlock()
	surveys.known = nil
}

// GivenUp reports whether a world's charts have tried all that they can.
func GivenUp(w *world.World) bool {
	return !slices.ContainsFunc(*atlases.Get(w), func(a atlas) bool { return a.Chart.resort != exhausted })
}

// Work returns what the surveys of a world's charts took.
func Work(w *world.World) (work int) {
	for _, a := range *atlases.Get(w) {
		for _, n := range a.Draft.nodes {
			if n.survey != nil {
				work += n.work
			}
		}
	}
	return work
}
