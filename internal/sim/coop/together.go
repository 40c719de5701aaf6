package coop

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Reach is how far apart the players can be, on each axis, before one is left behind. It fits in the view.
var Reach = physics.Vec{X: 35, Y: 17}

// These are in seconds.
const (
	// grace is how long a player can be out of reach.
	grace = 0.6
	// longestDrop is how long they can be while the leader falls.
	longestDrop = 3
	// idleTime is how long after their last input a player counts as active.
	idleTime = 5
)

// standing is what is known of one player's part in the group. All but Active starts afresh when they die or are moved.
type standing struct {
	Active world.Timer
	// Merit is their claim to lead. Trod is where the last of their Strides ended, or zero, and Going runs from then.
	Merit   float64
	Trod    physics.Vec
	Strides int
	Going   world.Timer
	// Waited counts the ticks for which they have been out of reach, or in tow.
	Waited int
	// PutAt is the tick in which they were last put by a partner. They are Spared from then until they steer.
	PutAt  int
	Spared bool
	// Towed is set while they go along with the leader, for want of a place to stand.
	Towed bool
}

type group struct {
	Slots [world.MaxPlayers]standing
	// Room and Variables are digests, and ChangedAt is the tick in which the second last changed.
	Room, Variables uint64
	ChangedAt       int
}

var groups = world.NewResource[group]("Group").Routine()

func standingOf(w *world.World, slot int) *standing { return &groups.Get(w).Slots[slot] }

func standingFor(w *world.World, e *world.Entity) *standing {
	return standingOf(w, c.Player.GetEvenOff(e).Slot)
}

// KeepTogether is the system that brings a player who is left behind to the one who leads.
func KeepTogether(w *world.World) {
	if !w.Coop() {
		return
	}
	surveyRoom(w)
	for e, player := range c.Players(w) {
		note(w, e, player.Slot)
	}
	tow(w)
	living := ranked(w)
	if len(living) == 0 {
		*trail.Get(w) = nil
		return
	}
	leader := living[0]
	kept := physics.Box{Min: leader.Body.Feet(), Max: leader.Body.Feet()}
	for _, e := range living {
		state := standingFor(w, e)
		with := kept.Union(physics.Box{Min: e.Body.Feet(), Max: e.Body.Feet()})
		if inReach(with.Min, with.Max) {
			kept, state.Waited = with, 0
			continue
		}
		// Where a fall ends decides who leads.
		if state.Waited++; state.Waited < w.Ticks(grace) || falling(leader) && state.Waited < w.Ticks(longestDrop) {
			continue
		}
		if !fetch(w, e, leader, state.Waited) && state.Waited >= w.Ticks(patience) {
			takeInTow(w, e, leader)
		}
	}
}

func note(w *world.World, e *world.Entity, slot int) {
	state, held := standingOf(w, slot), w.InputOf(slot)
	if held != 0 {
		state.Active.Start(w, idleTime)
	}
	if held&steering != 0 && !state.Towed && w.Tick() > state.PutAt+w.Ticks(bearings) {
		state.Spared = false
	}
	switch {
	case !c.Alive(e):
		release(w, e)
		*state = standing{Active: state.Active, PutAt: w.Tick()}
	case !state.Towed:
		track(w, e, slot)
	}
}

func inReach(a, b physics.Vec) bool {
	return math.Abs(a.X-b.X) <= Reach.X && math.Abs(a.Y-b.Y) <= Reach.Y
}

// Gather brings every other living player to one.
func Gather(w *world.World, to *world.Entity) {
	if !w.Coop() || Towed(w, to) {
		return
	}
	Lead(w, to)
	for _, e := range ranked(w) {
		if e != to && !fetch(w, e, to, 0) {
			takeInTow(w, e, to)
		}
	}
}

// fetch brings a player to a partner, and reports whether there was a place for them.
func fetch(w *world.World, e, to *world.Entity, waited int) bool {
	at, found := newSearch(w, e, to, nil).place(waited)
	if found {
		turnLike(w, e, to)
		move(w, e, at)
		c.CaughtUp.Emit(w, e, c.By{By: to})
	}
	return found
}
