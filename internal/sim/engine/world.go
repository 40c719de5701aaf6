// Package engine is the side of the simulation that only Ledge's own packages use. Each method of [World] and [Physics]
// is described where it is written, as a method of the type side in package world or physics.
package engine

import (
	"iter"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// World makes worlds, and changes them in ways that a system can't.
var World = inside.Side[interface {
	// For the loader of content.
	New(level *world.Level, systems []world.System, tps int, seed uint64, variables map[world.Variable]int) *world.World
	NewPrefab(archetype string, components []world.AnyComponent, fill func(world.AnyComponent, reflect.Value)) *world.Prefab
	Without(p *world.Prefab, omitted func(world.AnyComponent) bool) *world.Prefab
	Omit(l *world.Level, components func(world.AnyComponent) bool, prefabs func(*world.Prefab) bool, actions world.Input,
		moves []string, beforeTick func(*world.World))
	LacksMove(w *world.World, name string) bool
	SetText(p *world.Patch, yaml, formula string)
	SetVariant(p *world.Prefab, yaml string)
	Include(p *world.Patch, c world.AnyComponent, value reflect.Value, given []int, whole bool)
	SetAtlas(l *world.Level, a Atlas)

	// For rooms, co-op and respawns.
	Atlas(l *world.Level) Atlas
	Leave(w *world.World, f func())
	Leaving(w *world.World) bool
	Flush(w *world.World)
	Fork(w *world.World) *world.World
	Later(w *world.World, f func())
	ChangeRoom(w *world.World, l *world.Level, travellers []Traveller)
	Unpopulated(level *world.Level, systems []world.System, tps int, seed uint64, variables map[world.Variable]int) *world.World
	Populate(w *world.World, placements []world.Placement, guests []Guest) (first world.ID)
	KeepResources(w *world.World, names map[world.ID]string) []world.KeptResource
	RecallResources(w *world.World, kept []world.KeptResource, names map[world.ID]string, idOf func(string) world.ID) (lost []string)
	Keep(w *world.World, e *world.Entity) world.Kept
	Recall(w *world.World, e *world.Entity, kept world.Kept) (lost []string)
	SpawnPrefab(w *world.World, prefab *world.Prefab, at physics.Vec) *world.Entity
	Revive(w *world.World, id world.ID, offset physics.Vec) *world.Entity
	IsOff(w *world.World, id world.ID, c world.AnyComponent) bool
	Companions() world.Store
	SetParty(w *world.World, p world.Party)

	// For words, which act on a tick's changes before they are applied.
	Latest(e *world.Entity) *world.Entity
	Listing(w *world.World) int
	WillHave(w *world.World, e *world.Entity, c world.AnyComponent) bool
	MadeWith(e *world.Entity, c world.AnyComponent) bool
	PlacedName(e *world.Entity) string
	Value(e *world.Entity, c world.AnyComponent) any
	ValueAt(e *world.Entity, slot int) (world.AnyComponent, any)
	Ready(w *world.World, e *world.Entity)
	SetMaker(e *world.Entity, maker world.ID)
	Ghost(w *world.World, id world.ID, name string, prefab *world.Prefab, at physics.Vec) *world.Entity
	Reopen(p *world.Patch, part int, mark, number string) reflect.Value
	SameGift(a, b *world.Patch) bool
	Variant(p *world.Prefab) string
	Act(w *world.World, e *world.Entity, once bool) (was *world.Entity, wasOnce bool)
	EachPayment(w *world.World, f func(w *world.World, by *world.Entity, name world.Variable, amount int, once bool))
	Given(p *world.Patch, c world.AnyComponent) reflect.Value

	// For routes.
	Systems(w *world.World) []world.System
	Settings(c world.AnyComponent, value reflect.Value) uint64
	TicksLeft(w *world.World, t world.Timer) int

	// For whatever may be unable to do what it is asked.
	PastLimit(w *world.World, format string, args ...any)
	Warn(w *world.World, format string, args ...any)
	Assign(w *world.World, v world.Variable, value int)

	// For the window and the tools.
	Twin(w *world.World) *world.World
	Detached(e *world.Entity) *world.Entity
	Observe(w *world.World, f func(system string))
	OnSet(w *world.World, f func(v world.Variable, change int))
	HasKinds(event world.AnyEvent) bool
	TakeWarnings(w *world.World) []Warning
	TakeTurns(w *world.World, lock *sync.Mutex)
	DonburiUser(w *world.World) string
	StrayState(w *world.World) error
	IsRoutine(c world.AnyComponent) bool
	EachChanged(e *world.Entity, f func(c world.AnyComponent, switched bool, value, initial unsafe.Pointer))
	EachResource(w *world.World, f func(name string, t reflect.Type, routine bool, value, initial unsafe.Pointer, sum uint64))
}]()

// Traveller is an entity that goes on to another room.
type Traveller = struct {
	Entity *world.Entity
	// Placed, unless 0, is the ID of the placement there that it stands for.
	Placed world.ID
	// Named is whether it otherwise keeps its name.
	Named bool
}

// Warning is something that a world couldn't do.
type Warning = struct {
	Tick int
	Text string
	// Limit is whether a limit stopped it. Otherwise it was an action that doesn't apply.
	Limit bool
}

// Guest is an entity to make that another room places. Placed, unless nil, gives it its name.
type Guest = struct {
	Placed *world.Placement
	Prefab *world.Prefab
	At     physics.Vec
}

// Atlas finds the rooms that are connected to the level that a world started in. It loads each one once, when it is
// first asked for, and is safe for concurrent use.
type Atlas = interface {
	// Room returns the room that a name stands for in another. With from nil, the name is a [world.Level.Room].
	Room(from *world.Level, name string) (*world.Level, error)
	// Rooms loads every room that can be reached from the first, which it lists first.
	Rooms() []*world.Level
	// Patch reads what [world.Patch.Text] gave.
	Patch(text string) (*world.Patch, error)
	// Variant returns an archetype with settings, which are YAML with the keys with and components.
	Variant(archetype, settings string) (*world.Prefab, error)
}

// Room returns the room with a [world.Level.Room], among those that are connected to a level.
func Room(of *world.Level, name string) (*world.Level, error) { return World.Atlas(of).Room(nil, name) }

// Places reports whether a level starts with anything that has a component.
func Places[T any](level *world.Level, c *world.Component[T]) bool {
	return slices.ContainsFunc(level.Placements, func(p world.Placement) bool { return c.In(p.Prefab) != nil })
}

// Still returns a level as it starts, in a world that has no systems.
func Still(level *world.Level) *world.World { return World.New(level, nil, world.DefaultTPS, 0, nil) }

// GiveUp is a variable that sends the players back to their checkpoint, by a death, when it is set.
const GiveUp world.Variable = "ledge.give_up"

// Values yields the components of e, on or off, with pointers to their structs, in order of name.
func Values(e *world.Entity) iter.Seq2[world.AnyComponent, any] {
	return func(yield func(world.AnyComponent, any) bool) {
		for slot := 0; ; slot++ {
			if c, value := World.ValueAt(e, slot); c == nil || !yield(c, value) {
				return
			}
		}
	}
}
