// Package soak plays random input, and checks on every tick what must always hold.
package soak

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// Monkey holds random keys for random times.
type Monkey struct {
	// Extra are the actions that it holds besides the basic ones.
	Extra world.Input

	random *rand.Rand
	held   world.Input
	left   int
}

// NewMonkey returns a monkey whose input depends only on seed.
func NewMonkey(seed uint64) *Monkey { return &Monkey{random: rand.New(rand.NewPCG(seed, 0))} }

// Next returns what to hold for the next tick.
func (m *Monkey) Next() world.Input {
	m.left--
	if m.left > 0 {
		return m.held
	}
	m.held, m.left = 0, 1+m.random.IntN(1+m.random.IntN(40))
	for i, percent := range [...]int{30, 55, 15, 12, 50, 40, 12, 5} { // in the order of the actions
		if m.random.IntN(100) < percent {
			m.held |= 1 << i
		}
	}
	for _, action := range actions.Each(m.Extra) {
		if m.random.IntN(100) < 25 {
			m.held |= action
		}
	}
	return m.held
}

// Run plays a level for some ticks. Every so often it restores a snapshot into a second world, which must then
// match the first on every tick. With roam, it now and then drops the player somewhere else, so that all of a long
// level is played. Of several players, one now and then leaves for a while.
func Run(level *content.Level, players, tps, ticks int, seed uint64, roam bool) error {
	const twinTicks, roamEvery = 25, 4
	level, err := level.WithParty(world.PartyOf(players))
	if err != nil {
		return err
	}
	w, twin := level.NewWorld(tps, seed), level.NewWorld(tps, seed+1)
	troop := NewTroop(players, seed, level.OfferedActions()&^actions.Basic)
	monkey := troop.monkeys[0]
	engine.World.TakeTurns(w, &turn)
	engine.World.TakeTurns(twin, &turn)
	shared := shared{level.Grid, tileSum(level.Grid), engine.Physics.StrayBodies()}
	var snapshot world.Snapshot
	solids := newSolids(w)
	for w.Tick() < ticks {
		if roam && monkey.random.IntN(roamEvery) == 0 {
			monkey.wander(w)
			monkey.drop(w)
		}
		w.SnapshotInto(&snapshot)
		twin.Restore(&snapshot)
		for i := range min(twinTicks+monkey.random.IntN(200), ticks-w.Tick()) {
			party := troop.Next()
			w.StepParty(party)
			if err := cmp.Or(Check(w), solids.check(w)); err != nil {
				return fmt.Errorf("tick %d%s: %w", w.Tick(), where(w), err)
			}
			if i >= twinTicks {
				continue
			}
			twin.StepParty(party)
			if twin.Hash() != w.Hash() {
				return fmt.Errorf("tick %d: a world restored at tick %d differs in %s; %w",
					w.Tick(), snapshot.Tick(), difference(w, twin), cmp.Or(shared.check(), likelyCause(w)))
			}
		}
	}
	return shared.check()
}

// where names the room, unless it is the first.
func where(w *world.World) string {
	if w.Level().Room == w.FirstLevel().Room {
		return ""
	}
	return ", in " + w.Level().Room
}

// difference names the first thing in which two worlds differ.
func difference(a, b *world.World) string {
	if a.Level() != b.Level() {
		return "its room"
	}
	for _, e := range a.Entities() {
		twin := b.Find(e.ID)
		if twin == nil {
			return "having no " + e.Name()
		}
		values := maps.Collect(twin.Components())
		for c, value := range e.Components() {
			if other, ok := values[c]; !ok || !reflect.DeepEqual(value.Interface(), other.Interface()) {
				return fmt.Sprintf("the %s of %s", c.Name(), e.Name())
			}
		}
	}
	if !maps.Equal(maps.Collect(a.Variables()), maps.Collect(b.Variables())) {
		return "its variables"
	}
	return "its resources, terrain, spawns, despawns or use of chance"
}

// Finite returns an error if a body's place or velocity isn't a finite number.
func Finite(w *world.World) error {
	for _, e := range w.Entities() {
		body := e.Body
		if sum := body.Pos.X + body.Pos.Y + body.Vel.X + body.Vel.Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
			return fmt.Errorf("%s is at %v with velocity %v, which aren't all finite numbers", e.Name(), body.Pos, body.Vel)
		}
	}
	return nil
}

// wander now and then takes the players through one of the room's ways out, so that every room is played.
func (m *Monkey) wander(w *world.World) {
	const every = 3
	links := rooms.Exits(w.Level())
	if len(links) == 0 || m.random.IntN(every) != 0 {
		return
	}
	link := links[m.random.IntN(len(links))]
	room, err := rooms.Find(w.Level(), link.To)
	if err != nil || link.Edge && len(room.Placements) == 0 {
		return
	}
	if link.Edge {
		link.At = room.Placements[m.random.IntN(len(room.Placements))].Name
	}
	id, err := rooms.Arrival(w.Level(), room, link.At)
	player, _ := components.FirstPlayer(w)
	if err != nil || player == nil {
		return
	}
	there := physics.Body{Pos: room.Placements[id-1].At, Size: player.Body.Size}
	if room.Grid.IsOpen(there.Box()) {
		_ = rooms.Go(w, link.To, link.At) // both have been found
	}
}

// drop moves the player to just over some other entity, if there is room there.
func (m *Monkey) drop(w *world.World) {
	player, state := components.FirstPlayer(w)
	if ending := engine.Endings.Get(w); ending.Lost() { // or the rest of the soak would try nothing
		*ending = engine.Ending{}
		engine.World.Assign(w, components.LivesLeft, 1)
	}
	if player == nil || !components.Alive(player) {
		return
	}
	near := w.Entities()[m.random.IntN(len(w.Entities()))].Body
	body := *player.Body
	body.Teleport(physics.Vec{X: near.Pos.X + float64(m.random.IntN(9)-4), Y: near.Top() + 1})
	box := body.Box()
	if box.Min.X < 0 || box.Max.X > float64(w.Grid().Width()) || w.Grid().Buries(box) {
		return
	}
	for _, e := range w.Entities() {
		if e.Body.Solid && e.Body.Box().Overlaps(box) {
			return
		}
	}
	*player.Body = body
	state.FinishedAt = 0 // or nothing could hurt it from now on
	*engine.Endings.Get(w) = engine.Ending{}
}

// Check returns the first thing that is wrong with a world between ticks.
func Check(w *world.World) error {
	if err := cmp.Or(Finite(w), engine.World.StrayState(w)); err != nil {
		return err
	}
	grid := w.Grid()
	for _, e := range w.Entities() {
		body := e.Body
		box, before := body.Box(), body.Box().Moved(body.Prev.Sub(body.Pos))
		// A prop's box isn't its shape, which may also be squeezed a little. Its middle must stay out.
		if body.IsProp() {
			middle := body.Pose(1).Middle
			box = physics.Box{Min: middle, Max: middle}.Grown(0.01)
			before = box.Moved(body.Pose(0).Middle.Sub(middle))
		}
		// What is carried or towed goes where its carrier puts it, and is moved clear when it is let go.
		held := !e.Has(components.Link) && !e.Has(components.Attached) && !coop.Towed(w, e) && !body.Sensor && !body.Off &&
			body.Type != physics.Static && body.Mask&physics.Terrain != 0
		switch {
		case held && grid.Buries(box) && !grid.Buries(before):
			return fmt.Errorf("%s went from %v into a tile at %v", e.Name(), body.Prev, body.Pos)
		case held && inside(before, grid) && !inside(box, grid) && !overNeighbour(w, box):
			return fmt.Errorf("%s left the side of the level, at %v", e.Name(), body.Pos)
		case !body.UpsideDown && body.Top() < -1000, body.UpsideDown && body.Pos.Y > float64(grid.Height())+1000:
			return fmt.Errorf("%s fell out of the level and was never removed", e.Name())
		}
	}
	for _, warning := range engine.World.TakeWarnings(w) {
		if warning.Limit {
			return errors.New(warning.Text)
		}
	}
	return nil
}

func inside(box physics.Box, grid *physics.Grid) bool {
	const rounding = 1e-6
	return box.Min.X > -rounding && box.Max.X < float64(grid.Width())+rounding
}

func overNeighbour(w *world.World, box physics.Box) bool {
	over := func(n world.Neighbour) bool { return n.Box.Min.X < box.Max.X && n.Box.Max.X > box.Min.X }
	return slices.ContainsFunc(w.Level().Neighbours, over)
}
