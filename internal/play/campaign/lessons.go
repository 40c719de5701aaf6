package campaign

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// latestLesson is how many levels are read in search of a lesson.
const latestLesson = 10

// UpToLesson returns the route up to and with the first level in which a sign needs a skill. It is empty if
// no early level has such a sign.
func (r Rules) UpToLesson(skill components.SkillName) []string {
	teaches := func(p world.Placement) bool {
		prompt := components.Prompt.In(p.Prefab)
		return prompt != nil && prompt.Needs == skill
	}
	route := r.Route()
	for i, id := range route[:min(len(route), latestLesson)] {
		level, _ := r.Library.Level(id)
		if level != nil && slices.ContainsFunc(level.Placements, teaches) {
			return route[:i+1]
		}
	}
	return nil
}
