package registry

import (
	"reflect"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

// Skill is one that a component declares, as its zero value does.
type Skill struct {
	components.Skill
	Of world.AnyComponent
}

func (r *Registry) addSkills(c world.AnyComponent) {
	skilled, ok := reflect.New(c.Type()).Interface().(components.Skilled)
	if !ok {
		return
	}
	for _, skill := range skilled.Skills() {
		r.Skills = append(r.Skills, Skill{skill, c})
		if skill.Name != "" {
			r.SkillNames.Add(string(skill.Name))
		}
	}
}
