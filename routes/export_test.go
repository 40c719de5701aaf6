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
	surveys.known, surveys.searches = nil, nil
}

// GivenUp reports whether a world's charts have tried all that they can.
func GivenUp(w *world.World) bool {
	return !slices.ContainsFunc(*atlases.Get(w), func(a atlas) bool {
		return a.Chart.resort != exhausted || a.Draft.search != nil || len(a.Draft.due) > 0
	})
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

// Searched returns the work that has gone into the searches that are under way.
func Searched(w *world.World) (work int) {
	for _, a := range *atlases.Get(w) {
		if a.Draft.search != nil {
			work += a.Paid
		}
	}
	return work
}

// Reciting reports whether e is in the middle of a script.
func Reciting(e *world.Entity) bool {
	leg := &Navigator.Get(e).leg
	return leg.Stage == making && leg.Link.Leap.Script != ""
}
