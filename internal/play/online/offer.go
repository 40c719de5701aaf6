package online

import (
	"time"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/world"
)

const (
	// MaxDelay is the most that [Round.Delay] counts for.
	MaxDelay = 10
	// margin is the ticks by which an input may reach the relay early, without the peer waiting for the others.
	margin = 2
	// One who is ahead waits for one tick in waitEvery, and looks again after lookEvery.
	waitEvery, lookEvery = 5, 25
)

// offering is this machine's input.
type offering struct {
	// frames are for the ticks after the last that is confirmed.
	frames []wire.Frame
	// unsent counts the frames that have come since the time flushed.
	unsent  int
	flushed time.Duration
	// missed is what was held in a tick that was waited out.
	missed wire.Held
	// steps counts them since the last look, least is the shortest lead in those, and waits is the ticks still to wait.
	steps, least, waits int
	// hurried is the last tick that was offered to catch up.
	hurried int
	// cut is set from a drop until the relay has said again how the level stands.
	cut bool
}

// Offered returns the last tick that needs no more input from this machine.
func (r *Round) Offered() int { return r.confirmed + len(r.frames) }

// Space returns how many more ticks' input it can give now.
func (r *Round) Space() int {
	if r.behind() || r.peer.round != r || r.cut {
		return 0
	}
	return wire.MaxAhead(r.TPS) - len(r.frames)
}

// Offer sends what this machine's players hold in the ticks after [Round.Offered], as far as there is [Round.Space].
// It is for a script, which needs no clock and no shown world.
func (r *Round) Offer(ticks ...wire.Held) {
	for _, held := range ticks[:min(len(ticks), r.Space())] {
		r.add(held)
	}
	r.flush()
}

func (r *Round) add(held wire.Held) {
	r.frames = append(r.frames, wire.Frame{Held: held, Edit: r.nextEdit()})
	r.unsent++
}

func (r *Round) flush() {
	if r.unsent > 0 && !r.cut {
		first := len(r.frames) - r.unsent
		r.peer.send(wire.Up{Input: &wire.Input{Level: r.number, First: r.confirmed + first + 1, Frames: r.frames[first:]}})
	}
	r.unsent, r.flushed = 0, r.peer.now
}

// Step gives the input of this machine's players, in its own order, and brings the shown world up to date. Call it for
// each tick of the clock, in menus too. It reports false if it has waited out that tick.
func (r *Round) Step(local world.Party) bool {
	r.peer.SetSeats(local)
	var held, with wire.Held
	for i, seat := range local {
		held[i], with[i] = seat.Held, seat.Held|r.missed[i]
	}
	ticks := min(r.pace(), r.Space())
	if r.missed = held; ticks > 0 {
		r.missed = wire.Held{}
	}
	for range ticks {
		r.add(with)
	}
	// Everyone sends at the same ticks, so that the relay has as few messages to write as to read.
	if ticks > 1 || r.Offered()%max(r.TPS/wire.SendRate, 1) == 0 {
		r.flush()
	}
	if !r.behind() {
		r.predict()
	}
	return ticks > 0
}

// pace returns how many ticks to offer for one of the clock. Everyone's input for a tick should reach the relay at
// about the same time, so that each has to guess only for as long as their own round trip.
func (r *Round) pace() int {
	if r.Space() == 0 {
		return 0
	}
	trip, lead := int((r.peer.trip*time.Duration(r.TPS)+time.Second-1)/time.Second), len(r.frames)
	// The relay has gone on without this machine. What was offered to catch up is judged once it is confirmed.
	if r.peer.state == Present && r.isAway() && r.confirmed >= r.hurried && lead < trip+margin {
		r.hurried, r.waits, r.steps = r.confirmed+trip+margin, 0, 0
		return trip + margin - lead
	}
	if r.steps == 0 || lead < r.least {
		r.least = lead
	}
	if r.steps++; r.steps == lookEvery {
		r.steps, r.waits = 0, r.least-trip-margin
	}
	if r.waits > 0 && r.steps%waitEvery == 0 {
		r.waits--
		return 0
	}
	return 1
}

func (r *Round) isAway() bool {
	for local := range world.MaxPlayers {
		if slot := r.peer.SlotOf(local); slot >= 0 && !r.away(slot) {
			return false
		}
	}
	return true
}
