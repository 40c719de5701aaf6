package world

import (
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
)

// Level is what a world starts from: the inside of a ledge.Level, which [World.Level] gives to systems.
// Any number of worlds can share one, so it is read-only.
type Level struct {
	Name string
	Grid *physics.Grid
	// Placements are the entities at the start. The first has ID 1, and so on.
	Placements []Placement
	// Prizes are what those will spawn once each, by a rule that says once. Each has its giver's name and place.
	Prizes []Placement
	// Archetypes are what [World.Spawn] can make. Each of Ledge's own is also there with "ledge:" before its name.
	Archetypes map[string]*Prefab
	// PlayerAs returns an archetype with the changes that the level makes to its player, and the same one each time.
	// It returns nil for one that can't be played.
	PlayerAs func(archetype string) *Prefab
	// Defaults has every component that the plugins list, with no setting changed.
	Defaults *Prefab
	// Events are the types of event that the plugins list.
	Events []AnyEvent
	// Actions are the input actions that plugins and mods have added.
	Actions []Action
	// EnemiesReturn is whether defeated enemies come back when the player respawns.
	EnemiesReturn bool

	// Room is what passages, journeys and the tools call it, where Name is its title.
	Room string
	// Place and Neighbours are set in a room of an LDtk world or a Tiled .world.
	Place      Place
	Neighbours []Neighbour

	atlas atlas
	// lacks and omits, unless nil, say which components and prefabs a run is without.
	lacks func(AnyComponent) bool
	omits func(*Prefab) bool
	// muted and barred are the actions and the moves that it is without. lessen, unless nil, takes away more before each tick.
	muted  Input
	barred []string
	lessen func(*World)
}

func (l *Level) leavesOut(p *Prefab) bool { return l.omits != nil && l.omits(p) }

// Omit says which components can't be added in a level, which prefabs can't be spawned, which actions can't be
// held, which moves never begin, and what to do before each tick.
func (side) Omit(l *Level, components func(AnyComponent) bool, prefabs func(*Prefab) bool, actions Input, moves []string, beforeTick func(*World)) {
	l.lacks, l.omits, l.muted, l.barred, l.lessen = components, prefabs, actions, moves, beforeTick
}

// LacksMove reports whether a run is without a move that is written in YAML.
func (side) LacksMove(w *World, name string) bool {
	return slices.ContainsFunc(w.first.barred, func(move string) bool { return strings.EqualFold(move, name) })
}

// Placement is an entity that a level starts with.
type Placement struct {
	Name   string
	At     physics.Vec
	Prefab *Prefab
	// Key is the id that a map's editor gave it, or else the name that its author did. It may be empty.
	Key string
}

// Prefab is an archetype with every setting resolved: the values that a new entity is copied from.
type Prefab struct {
	archetype string
	// variant is the settings that spawn or shoot gave it, as YAML, if any did.
	variant string
	key     uint64 // the digest of those
	layout  *layout
	values  []unsafe.Pointer // in the order of layout.kinds
}

// NewPrefab makes a prefab from components, which must include [Body]. It calls fill with each one's zero struct.
func (side) NewPrefab(archetype string, components []AnyComponent, fill func(c AnyComponent, value reflect.Value)) *Prefab {
	kinds := make([]*kind, len(components))
	for i, c := range components {
		kinds[i] = c.base()
	}
	// A name has this prefix only where a mod or plugin has taken it, which must not change a run's hashes.
	key := digest.Text(strings.TrimPrefix(archetype, "ledge:"))
	p := &Prefab{archetype: archetype, key: key, layout: newLayout(kinds), values: make([]unsafe.Pointer, len(kinds))}
	for i, k := range p.layout.kinds {
		value := reflect.New(k.Type())
		fill(k.self, value.Elem())
		p.values[i] = value.UnsafePointer()
	}
	return p
}

// SetVariant says which settings a new prefab was given.
func (side) SetVariant(p *Prefab, yaml string) { p.variant, p.key = yaml, p.key+digest.Text(yaml) }

// Variant returns those.
func (side) Variant(p *Prefab) string { return p.variant }

// Archetype returns the name of the archetype that the prefab came from.
func (p *Prefab) Archetype() string { return p.archetype }

// In returns the component's value in a prefab, or nil. It is read-only.
func (c *Component[T]) In(p *Prefab) *T {
	if !p.layout.has.has(c.index) {
		return nil
	}
	return (*T)(p.values[p.layout.slotOf(&c.kind)])
}

// initial returns the value that the component at slot of l had when the entity was made.
func (p *Prefab) initial(l *layout, slot int) unsafe.Pointer {
	if len(l.kinds) == len(p.values) {
		return p.values[slot]
	}
	k := l.kinds[slot]
	if p.layout.has.has(k.index) {
		return p.values[p.layout.slotOf(k)]
	}
	return k.zero
}

// Without returns a copy of a prefab that lacks some components, or p itself if it has none of them.
func (side) Without(p *Prefab, omitted func(AnyComponent) bool) *Prefab {
	less := &Prefab{archetype: p.archetype, variant: p.variant, key: p.key}
	var kinds []*kind
	for i, k := range p.layout.kinds {
		if !omitted(k.self) {
			kinds, less.values = append(kinds, k), append(less.values, p.values[i])
		}
	}
	if len(kinds) == len(p.values) {
		return p
	}
	less.layout = newLayout(kinds)
	return less
}
