package campaign

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// latestLesson is how many levels are read in search of a lesson.
const latestLesson = 10

// UpToDashLesson returns the route up to and with the first level in which a sign needs the dash. It is empty if
// no early level has such a sign.
func (r Rules) UpToDashLesson() []string {
	route := r.Route()
	for i, id := range route[:min(len(route), latestLesson)] {
		level, _ := r.Library.Level(id)
		if level != nil && slices.ContainsFunc(level.Placements, teachesDash) {
			return route[:i+1]
		}
	}
	return nil
}

func teachesDash(p world.Placement) bool {
	prompt := components.Prompt.In(p.Prefab)
	return prompt != nil && prompt.Needs == "dash"
}
