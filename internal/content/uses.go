package content

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/content/levels"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// useFinder gathers the actions that entities use, with all that they can spawn.
type useFinder struct {
	library *Library
	seen    map[*Built]bool
	used    world.Input
}

func (l *Library) newUseFinder() *useFinder { return &useFinder{library: l, seen: map[*Built]bool{}} }

func (f *useFinder) visit(start *Built) {
	for waiting := []*Built{start}; len(waiting) > 0; waiting = waiting[1:] {
		b := waiting[0]
		if b == nil || f.seen[b] {
			continue
		}
		f.seen[b], waiting = true, append(waiting, b.Variants()...)
		for _, ref := range b.Refs() {
			switch ref.Kind {
			case fields.RefAction:
				f.used |= f.library.Actions.Bit(ref.Name)
			case fields.RefArchetype:
				if a := f.library.archetypes.Find(ref.Name, diag.Pos{}); a != nil {
					waiting = append(waiting, &a.Built)
				}
			}
		}
	}
}

// ExtraActions returns the actions, other than the basic ones, that can make a difference in the level: those that
// its entities use, and those that a plugin declares.
// It loads every connected room.
func (l *Level) ExtraActions() (extra world.Input) {
	for _, room := range l.Connected() {
		extra |= room.ownActions()
	}
	return extra
}

func (l *Level) ownActions() world.Input {
	return (l.AskedActions() | l.Library.Actions.Coded) &^ actions.Basic &^ l.muted()
}

// OfferedActions returns the actions that a player can hold in the level.
// Other rooms aren't loaded to see what they use.
func (l *Level) OfferedActions() world.Input {
	offered := l.ownActions() | l.Library.OfferedEverywhere()
	if l.HasWaysOut() {
		offered |= actions.Optional
	}
	return offered
}

// OfferedEverywhere includes what users' own archetypes use, since Go code may spawn one in any level.
func (l *Library) OfferedEverywhere() world.Input {
	f := l.newUseFinder()
	for _, a := range l.Archetypes() {
		if !a.Abstract && !a.Pos.Builtin {
			f.visit(&a.Built)
		}
	}
	for _, style := range l.Campaign.OfferedStyles() {
		if a := l.archetypes.Find(style.Archetype, diag.Pos{}); a != nil {
			f.visit(&a.Built)
		}
	}
	return actions.Basic | l.Actions.Declared | f.used
}

// OfferedActions returns the actions that a player can hold in any level. The first call may read every level.
func (l *Library) OfferedActions() world.Input { return l.offered() }

func (l *Library) findOffered() world.Input {
	offered := l.OfferedEverywhere()
	for _, name := range l.LevelNames() {
		if offered&actions.Optional == actions.Optional {
			break
		}
		if level, _ := l.Level(name); level != nil { // a broken level says so when it is opened
			offered |= level.ownActions()
			if len(level.Siblings) > 0 {
				offered |= level.ExtraActions()
			}
		}
	}
	return offered
}

// AskedActions returns the actions that the level's entities name in their settings, the basic ones too.
func (l *Level) AskedActions() world.Input {
	f := l.Library.newUseFinder()
	for _, origin := range l.Origins {
		f.visit(origin.Built)
	}
	return f.used &^ l.muted()
}

// PlayersActions returns those of [Level.AskedActions] that belong to the player: to any form that they can take, or to
// what that makes.
func (l *Level) PlayersActions() world.Input {
	all, own := l.Library.newUseFinder(), l.Library.newUseFinder()
	for _, origin := range l.Origins {
		all.visit(origin.Built)
	}
	for b := range all.seen {
		if components.Player.In(b.Prefab) != nil {
			own.visit(b)
		}
	}
	return own.used &^ l.muted()
}

// Lacks reports whether no room has a part, and nothing there can make or give one. It can't see what Go code spawns or gives.
func (l *Level) Lacks(part levels.Part) bool {
	f := l.Library.newUseFinder()
	for _, room := range l.Connected() {
		for i := 0; part.Terrain != nil && i < room.Grid.Width()*room.Grid.Height(); i++ {
			if part.Terrain(room.Grid.At(i%room.Grid.Width(), i/room.Grid.Width())) {
				return false
			}
		}
		for _, origin := range room.Origins {
			f.visit(origin.Built)
		}
	}
	if part.Terrain == nil && part.Component == nil && part.Archetype == "" {
		return !l.hasAbility(part, f)
	}
	for b := range f.seen {
		if part.Archetype != "" && b.Prefab.Archetype() == part.Archetype || part.Component != nil && mentions(b.Components, part.Name) {
			return false
		}
	}
	return true
}

// hasAbility reports whether anything that a finder has seen has a skill or a move, or can give it, or reads an action.
func (l *Level) hasAbility(part levels.Part, f *useFinder) bool {
	const everyones = world.Left | world.Right | world.Up | world.Down | world.Jump
	w, registry := l.NewWorld(world.DefaultTPS, 0), l.Library.Registry
	fits := func(skill components.Skill) bool {
		return part.Skill != "" && skill.Name == part.Skill || skill.Action.Input(w)&part.Action != 0
	}
	for b := range f.seen {
		if components.Motor.In(b.Prefab) != nil {
			own := components.Skills(engine.World.SpawnPrefab(w, b.Prefab, physics.Vec{}))
			if slices.ContainsFunc(slices.Collect(own), fits) {
				return true
			}
		}
		for _, skill := range registry.Skills {
			gives := func(e source.Entry) bool { return mentions(e.Value, registry.NameOf(skill.Of)) }
			if fits(skill.Skill) && slices.ContainsFunc(b.Components.Pairs(), gives) {
				return true
			}
		}
		for _, ref := range b.Refs() {
			if ref.Kind == fields.RefMove && strings.EqualFold(ref.Name, part.Name) {
				return true
			}
		}
	}
	return (everyones|f.used|l.Library.Actions.Coded)&part.Action != 0
}

// mentions reports whether a component's name stands anywhere in some YAML, as a key or by itself.
func mentions(n *source.Node, name string) bool {
	in := func(n *source.Node) bool { return mentions(n, name) }
	return n != nil && (n.Value == name || slices.ContainsFunc(n.Items, in) ||
		slices.ContainsFunc(n.Entries, func(e source.Entry) bool { return e.Key == name || in(e.Value) }))
}
