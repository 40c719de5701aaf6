package content

import (
	"slices"
	"sync"

	"github.com/ledge-engine/ledge/components"

	"github.com/ledge-engine/ledge/internal/content/levels"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/memo"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// omission is what an atlas leaves out of the rooms of another.
type omission struct {
	engine.Omission
	terrain []func(physics.Tile) bool
	// skills are those that their components stay without.
	skills []components.SkillName
	whole  *atlas
	// rooms maps each of the whole atlas's to what is left of it.
	rooms memo.Map[*Level, *Level]
}

// PartNames lists what [Level.Without] takes.
func (l *Library) PartNames() []string {
	names := levels.PartNames(l.archetypes)
	return slices.Concat(names[:]...)
}

// Abilities lists what a sign can need.
func (l *Library) Abilities() []string { return l.archetypes.Abilities.All }

// Without returns the level, and every room that it leads to, without some of what [levels.FindPart] finds.
func (l *Level) Without(names ...string) (*Level, error) {
	if len(names) == 0 {
		return l, nil
	}
	o := &omission{whole: l.atlas}
	if before := l.atlas.omission; before != nil {
		o.Components, o.Archetypes = slices.Clone(before.Components), slices.Clone(before.Archetypes)
		o.Actions, o.Moves, o.skills = before.Actions, slices.Clone(before.Moves), slices.Clone(before.skills)
	}
	for _, name := range names {
		part, err := levels.FindPart(l.Library.archetypes, name, diag.Pos{})
		switch {
		case err != nil:
			return nil, err
		case part.Component != nil:
			o.Components = append(o.Components, part.Component)
		case part.Terrain != nil:
			o.terrain = append(o.terrain, part.Terrain)
		case part.Archetype != "":
			o.Archetypes = append(o.Archetypes, part.Archetype)
		default:
			o.Actions, o.Moves = o.Actions|part.Action, append(o.Moves, part.Name)
			o.omitSkill(l.Library, part.Skill)
		}
	}
	if len(o.skills) > 0 {
		o.BeforeTick = o.turnSkillsOff
	}
	a := &atlas{library: l.Library, site: l.atlas.site, omission: o}
	a.all, a.first = sync.OnceValue(a.explore), a.lessen(l.atlas.first)
	return a.lessen(l), nil
}

// muted returns the actions that the level is without.
func (l *Level) muted() world.Input {
	if l.atlas == nil || l.atlas.omission == nil {
		return 0
	}
	return l.atlas.omission.Actions
}

func (o *omission) omitSkill(l *Library, name components.SkillName) {
	for _, skill := range l.Registry.Skills {
		switch {
		case name == "" || skill.Name != name:
		case skill.TurnOff == nil:
			o.Components = append(o.Components, skill.Of)
		default:
			o.skills = append(o.skills, name)
		}
	}
}

// turnSkillsOff is done before every tick, as a rule may give a skill back.
func (o *omission) turnSkillsOff(w *world.World) {
	components.Motor.Each(w, func(e *world.Entity, _ *components.MotorData) {
		for skill := range components.Skills(e) {
			if skill.TurnOff != nil && slices.Contains(o.skills, skill.Name) {
				skill.TurnOff()
			}
		}
	})
}

// lessen returns what the atlas's omission leaves of a room.
func (a *atlas) lessen(whole *Level) *Level {
	return a.omission.rooms.Get(whole, func() *Level {
		o, less := a.omission, *whole
		less.Level, less.Origins, less.atlas = o.Level(whole.Level), nil, a
		less.Grid = o.grid(whole.Grid)
		engine.World.SetAtlas(less.Level, a)
		for _, origin := range whole.Origins {
			if !o.LeavesOut(origin.Prefab) {
				less.Origins = append(less.Origins, origin)
			}
		}
		if whole.PlayerAs != nil {
			less.PlayerAs = func(archetype string) *world.Prefab { return a.lessenPrefab(whole.PlayerAs(archetype)) }
		}
		a.levels.Store(less.Level, &less)
		return &less
	})
}

func (a *atlas) lessenPrefab(whole *world.Prefab) *world.Prefab {
	if a.omission == nil || whole == nil {
		return whole
	}
	return a.omission.Prefab(whole)
}

func (o *omission) grid(whole *physics.Grid) *physics.Grid {
	if len(o.terrain) == 0 {
		return whole
	}
	grid := physics.NewGrid(whole.Width(), whole.Height())
	for y := range whole.Height() {
		for x := range whole.Width() {
			tile := whole.At(x, y)
			if !slices.ContainsFunc(o.terrain, func(omits func(physics.Tile) bool) bool { return omits(tile) }) {
				grid.Set(x, y, tile)
			}
		}
	}
	return grid
}

// findLess is [atlas.find] for one with an omission.
func (a *atlas) findLess(from *world.Level, name string) answer {
	found := a.omission.whole.find(from, name)
	if !found.problems.Failed() {
		found.level = a.lessen(found.level)
	}
	return found
}
