package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/archetypes"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Part is something that a level can be played without. One of Component, Archetype and Terrain is set,
// or else it is whatever goes by its name of a Skill, an Action and a move.
type Part struct {
	// Name is as the content spells it.
	Name      string
	Component world.AnyComponent
	Archetype string
	Terrain   func(physics.Tile) bool
	Skill     components.SkillName
	Action    world.Input
}

// Need is a level's claim that it can't be finished without a part.
type Need struct {
	Part
	Pos diag.Pos
}

func tileIs(kind physics.Tile) func(physics.Tile) bool {
	return func(t physics.Tile) bool { return t == kind }
}

var terrainParts = []Part{
	{Name: "ladder", Terrain: tileIs(physics.Ladder)},
	{Name: "one_way", Terrain: tileIs(physics.OneWay)},
	{Name: "slope", Terrain: physics.Tile.IsSlope},
	{Name: "spikes", Terrain: func(t physics.Tile) bool { return t == physics.Spikes || t == physics.CeilingSpikes }},
}

// essential are the components without which nothing can be played.
var essential = []world.AnyComponent{components.Body, components.Player, components.Motor, components.Life, components.Goal}

// PartNames lists all that [FindPart] finds: the components, the archetypes, the kinds of terrain, and the abilities.
func PartNames(set *archetypes.Set) [4][]string {
	var all [4][]string
	for _, c := range set.Registry.Components {
		if !slices.Contains(essential, c.AnyComponent) {
			all[0] = append(all[0], c.Name())
		}
	}
	slices.Sort(all[0])
	all[1] = slices.Sorted(slices.Values(set.Concrete.All))
	for _, p := range terrainParts {
		all[2] = append(all[2], p.Name)
	}
	all[3] = slices.Sorted(slices.Values(set.Abilities.All[1:]))
	return all
}

// FindPart returns what a name means where it is written. Where it fits several, the one that
// is spelt just so wins, as the component Spring and the archetype spring differ only in that.
func FindPart(set *archetypes.Set, name string, pos diag.Pos) (Part, error) {
	var fits []Part
	if a := set.Find(name, pos); a != nil && !a.Abstract {
		fits = append(fits, Part{Name: a.Name, Archetype: a.Name})
	}
	if c := set.Registry.Component(set.Registry.ComponentNames.Resolve(name, pos)); c != nil {
		fits = append(fits, Part{Name: c.Name(), Component: c.AnyComponent})
	}
	for _, p := range terrainParts {
		if strings.EqualFold(p.Name, name) {
			fits = append(fits, p)
		}
	}
	if p := findMove(set, name); p.Name != "" {
		fits = append(fits, p)
	}
	if len(fits) == 0 {
		return Part{}, unknownPart(set, name)
	}
	part := fits[max(slices.IndexFunc(fits, func(p Part) bool { return names.Plain(p.Name) == names.Plain(name) }), 0)]
	if slices.Contains(essential, part.Component) {
		return Part{}, fmt.Errorf("nothing can be played without %s; name an ability, an action or an archetype", part.Name)
	}
	return part, nil
}

// findMove returns the skill, the action and the move of a name. All go, as a hero may have any under one word.
func findMove(set *archetypes.Set, name string) (p Part) {
	if name, ok := set.Abilities.Find(name); ok && name != string(components.NoSkill) {
		p.Name = name
	}
	if skill, ok := set.Registry.SkillNames.Find(name); ok && skill != string(components.NoSkill) {
		p.Name, p.Skill = skill, components.SkillName(skill)
	}
	if action, ok := set.Actions.Names.Find(name); ok {
		p.Name, p.Action = action, set.Actions.Bit(action)
	}
	return p
}

func unknownPart(set *archetypes.Set, name string) error {
	all := PartNames(set)
	advice := cmp.Or(diag.Guess(name, slices.Concat(all[:]...)), "use one of these.")
	return fmt.Errorf("there is no component, archetype, kind of terrain, skill or action %.80q; %s "+
		"Components: %s. Archetypes: %s. Terrain: %s. Skills, moves and actions: %s",
		name, advice, strings.Join(all[0], ", "), strings.Join(all[1], ", "), strings.Join(all[2], ", "), strings.Join(all[3], ", "))
}

// readNeeds reads the draft's claims. A map may have a property of that name for some other purpose, so there a
// name that means nothing is only a warning.
func (r *reader) readNeeds(d *draft, problems *diag.List) (needs []Need) {
	apart := func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`,[]"'`, c) }
	report := problems.Errorf
	if d.needsInMap {
		report = problems.Warnf
	}
	for _, n := range d.needs.Elements() {
		if !n.Is(source.Scalar) {
			continue // the decoder has said so
		}
		for _, name := range strings.FieldsFunc(n.Value, apart) {
			part, err := FindPart(r.Set, name, n.Pos)
			if err != nil {
				report(n.Pos, "needs: %v", err)
			} else if !slices.ContainsFunc(needs, func(old Need) bool { return old.Name == part.Name }) {
				needs = append(needs, Need{part, n.Pos})
			}
		}
	}
	return needs
}
