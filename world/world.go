// Package world is Donburi made safe for a deterministic simulation: entities have stable IDs and are visited in
// ID order, structural changes wait for the end of the tick, events are ordered, and all state can be
// snapshotted and hashed.
//
// A World is not safe for concurrent use, but any number of them can run at once.
package world

import (
	"maps"
	"math"
	"slices"
	"sync"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
)

// DefaultTPS is the number of ticks in a second unless a simulation asks for another.
const DefaultTPS = 50

// donburiCounters guards the package variables that Donburi's constructors increment.
var donburiCounters sync.Mutex

// World is one running simulation of a level.
type World struct {
	clock
	// first is the level that it started in, and level the room that it is in.
	first, level *Level
	// guests are what placed those who came from another room, by ID after the room's own. It never changes.
	guests []*Placement
	// later and leave wait for the end of the tick, which ticking says is under way.
	later   []func()
	leave   func()
	ticking bool
	// warnings wait for whatever drives the world to take them.
	warnings []warning

	systems []System
	// runs has a start, and then each system. seen is every component that an entity has had.
	runs    []run
	seen    mask
	tps     int
	dt      float64
	observe func(system string)
	// watched is whether there is anything to do when a system ends.
	watched bool
	// shownLevel is what Level returns in a twin.
	shownLevel *Level

	store donburi.World
	direct
	entities *table[*physics.Body]
	tables   []updater
	listings int
	layouts  map[[2]mask]*layout
	changes  []change
	removals []removal
	switches []switching
	// departed are the entities that left with a component turned off, in ID order.
	departed []departure
	// variables are those that aren't 0, in order of name.
	variables []variable
	// payments are this tick's, and actor is the entity whose word is running, if any.
	payments []payment
	actor    *Entity
	actsOnce bool
	// onSet, unless nil, hears of each variable that a tick sets to another value.
	onSet func(v Variable, change int)

	// held has the resources and the scratch memory by index, and resources the former in that order. One that has
	// never been asked for is absent, which stands for zero.
	held      []unsafe.Pointer
	resources []resource
	// slabs hold the level's entities while it starts.
	slabs map[*layout]*slab
	// draft is working memory for Snapshot. records are those of the last one that was taken or restored, for the next to share.
	draft   Snapshot
	records []record

	grid       *physics.Grid
	space      *physics.Space
	spaceStale bool

	events   []Event
	payloads []payloads

	shelves [mostComponents]shelf
}

// clock is the state of a world that belongs to no entity.
type clock struct {
	tick    int
	party   Party
	players int // how many of its seats are taken
	random  uint64
	lastID  ID
	spawned int
}

// New starts a simulation of level that runs systems in order, tps times a second. The variables are set before any
// entity is made.
func (side) New(level *Level, systems []System, tps int, seed uint64, variables map[Variable]int) *World {
	w := side{}.Unpopulated(level, systems, tps, seed, variables)
	w.populate(level.Placements)
	return w
}

// Unpopulated is New for a world whose entities are left to Populate.
func (side) Unpopulated(level *Level, systems []System, tps int, seed uint64, variables map[Variable]int) *World {
	w := newEmpty(level, systems, tps, seed)
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		name.Set(w, variables[name])
	}
	return w
}

func newEmpty(level *Level, systems []System, tps int, seed uint64) *World {
	donburiCounters.Lock()
	store := donburi.NewWorld()
	donburiCounters.Unlock()
	w := &World{
		clock: clock{party: PartyOf(1), players: 1, random: seed, lastID: ID(len(level.Placements))},
		first: level, grid: new(physics.Grid), systems: systems, tps: tps, dt: 1 / float64(tps),
		store: store, layouts: map[[2]mask]*layout{},
		entities: &table[*physics.Body]{row: func(e *Entity) *physics.Body { return e.Body }},
	}
	w.listRuns()
	w.setLevel(level)
	w.space = spaces.NewSpace(w.grid)
	return w
}

// slab holds the entities of one layout. Each kind of component goes in one block of memory, in ID order, which is
// what keeps a crowd fast once it outgrows the processor's cache.
type slab struct {
	columns    []unsafe.Pointer
	rows, used int
}

func (s *slab) store(e *Entity) {
	for _, k := range e.layout.kinds[len(s.columns):] {
		s.columns = append(s.columns, k.newArray(s.rows))
	}
	e.columns, e.row, s.used = s.columns, uintptr(s.used), s.used+1
	for slot, k := range e.layout.kinds {
		e.entry.SetComponent(k.stored, e.at(slot, k))
	}
}

// populate places the level's entities.
func (w *World) populate(placements []Placement) {
	w.slabs, w.changes = map[*layout]*slab{}, make([]change, 0, len(w.level.Placements))
	for _, p := range placements {
		if p.Prefab == nil {
			continue
		}
		if w.slabs[p.Prefab.layout] == nil {
			w.slabs[p.Prefab.layout] = new(slab)
		}
		w.slabs[p.Prefab.layout].rows++
	}
	for i, p := range placements {
		if p.Prefab != nil {
			w.enter(ID(i+1), p.Prefab, p.At)
		}
	}
	w.slabs = nil
	w.flush()
	w.changes = nil
}

// Step advances the world by one tick, with these actions held by the first player. Any others hold nothing.
func (w *World) Step(held Input) {
	w.prepareTick()
	w.party[0].Held, w.party[1].Held, w.party[2].Held, w.party[3].Held = 0, 0, 0, 0
	if w.party[0].Playing {
		w.party[0].Held = held &^ w.first.muted
	}
	w.runTick()
}

// StepParty advances the world by one tick, with these players and what each holds. A party with nobody in it leaves
// the players as they are, holding nothing.
func (w *World) StepParty(party Party) {
	w.prepareTick()
	w.setParty(party)
	w.runTick()
}

func (w *World) prepareTick() {
	if w.observe != nil {
		w.observe("")
	}
	w.flush()
	if w.first.lessen != nil {
		w.first.lessen(w)
	}
	w.tick++
}

func (w *World) runTick() {
	w.clearEvents()
	w.forgetSpawned()
	spaces.Begin(w.space, w.entities.rows)
	w.spaceStale = false
	w.ticking, w.leave, w.payments = true, nil, w.payments[:0]
	w.runSystems()
	if len(w.removals) > 0 {
		w.removeDue()
	}
	w.flush()
	w.endTick()
}

// Tick returns the number of the current tick, or of the last one between ticks. The first is 1.
func (w *World) Tick() int { return w.tick }

// TPS returns the number of ticks in a second.
func (w *World) TPS() int { return w.tps }

// Dt returns the length of a tick in seconds.
func (w *World) Dt() float64 { return w.dt }

// Ticks returns how many whole ticks a time lasts, rounded up.
func (w *World) Ticks(seconds float64) int {
	const rounding = 1e-9 // 0.14 × 50 is a hair over 7
	return int(math.Ceil(float64(seconds*float64(w.tps)) - rounding))
}

// Input returns what the first player holds in this tick. For the others, see [World.InputOf].
func (w *World) Input() Input { return w.party[0].Held }

// Grid returns the terrain. Its Set changes this world alone, at once, and snapshots and hashes include the change.
func (w *World) Grid() *physics.Grid { return w.grid }

// Space returns the physics, for probes. A place in it is an index into [World.Entities].
func (w *World) Space() *physics.Space {
	if w.spaceStale {
		spaces.Index(w.space, w.entities.rows)
		w.spaceStale = false
	}
	return w.space
}

// Random returns the next number in [0, 1) of the world's seeded sequence.
func (w *World) Random() float64 {
	w.random += digest.Golden
	return float64(float64(digest.Scramble(w.random)>>11) / (1 << 53))
}
