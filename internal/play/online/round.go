package online

import (
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/world"
)

// Round is one attempt at a level, by everyone in the room.
type Round struct {
	Start
	Level *content.Level
	// Header is the Start, checked, with who plays.
	Header replay.Header
	// Run is what [Game.Begin] returned. Its world has run the confirmed ticks and no others.
	Run *run.Run
	// Agreed is the last tick for which all who play are known to have the same hash.
	Agreed int
	// Diverged is set if it was stopped because two had not.
	Diverged *Divergence
	// Delay is the ticks by which this machine's input is held back, up to [MaxDelay]. It can be set at any time.
	Delay int
	// BeforeRestore and AfterStep, unless nil, are called before the shown world goes back, and after each tick that it
	// runs or runs again. It never runs one that the game has.
	BeforeRestore, AfterStep func()
	// OnRefused, unless nil, is called when a screen's edit or a trade that this peer has [Round.Set] comes to nothing.
	OnRefused func()
	// OnParted, unless nil, is called the first time that the level stops for another, who differs from the rest.
	OnParted func(*Divergence)

	peer   *Peer
	number int
	// spans wait to be confirmed. The first skip ticks are known already, and backlog is how many there were on joining.
	spans         []wire.Span
	skip, backlog int
	// confirmed is the last such tick, with its party and its late slots.
	confirmed int
	last      world.Party
	late      uint8
	// held are the last of those, which an input delay keeps from the game until they are shown. inTick is set while it runs one.
	held   []tick
	inTick bool

	offering
	editing
	counts
	prediction
}

type tick struct {
	party world.Party
	edits []wire.Edit
	// idle is set if the host is another, whose input came in time and had no edit.
	idle bool
}

// Divergence is a tick after which two peers' worlds differed.
type Divergence struct {
	Tick int
	// Names are those of the two, and may be empty.
	Names [2]string
}

func (d *Divergence) Error() string {
	return fmt.Sprintf("the players' games stopped being the same by tick %d, so the level has ended", d.Tick)
}

// Setup returns what its run starts from. That always has a recording, to show for a divergence. recordTo may be empty.
func (r *Round) Setup(recordTo string) run.Setup {
	return run.Setup{Level: r.Level, Header: r.Header, RecordTo: recordTo, Recorded: true}
}

func (r *Round) behind() bool { return len(r.spans) > 0 || r.skip > 0 || r.confirmed < r.backlog }

func (r *Round) away(slot int) bool { return !r.last[slot].Playing || r.late>>slot&1 != 0 }

// rejoin follows a return, after which the relay sends every tick again, and has forgotten what was offered.
func (r *Round) rejoin(backlog int) {
	r.skip, r.backlog, r.offering, r.wrong = r.confirmed, backlog, offering{missed: r.missed}, true
	r.sent = 0
}

// styleOf returns a style's name, or nothing if it is the level's own or there is no such style. Every peer finds the same.
func (r *Round) styleOf(name string) string {
	if name == "" || name == r.Header.As || wire.Clean(name, wire.MaxWord) != name || r.Level.CanJoinAs(name) != nil {
		return ""
	}
	return name
}

func (r *Round) partyOf(seats wire.Seats) (party world.Party) {
	for slot, seat := range seats {
		if seat.Playing {
			party[slot] = world.Seat{Playing: true, As: r.styleOf(seat.As)}
		}
	}
	return party
}

// take returns what is wrong with some ticks, or nil.
func (r *Round) take(spans []wire.Span) *wire.Refusal {
	total := r.confirmed - r.skip
	for _, s := range spans {
		if total += s.Count; s.Count < 1 || s.Count > limit.Ticks || total > limit.Ticks {
			return broken("the ticks are past a limit")
		}
		if s.Seats != nil && !slices.ContainsFunc(s.Seats[:], func(seat wire.Seat) bool { return seat.Playing }) {
			return broken("nobody plays a tick")
		}
	}
	for r.spans = spans; r.skip > 0 && len(r.spans) > 0; {
		r.skip -= r.pass(min(r.skip, r.spans[0].Count))
	}
	return nil
}

// pass drops some ticks of the first span.
func (r *Round) pass(ticks int) int {
	s := &r.spans[0]
	if s.Count, s.Seats, s.Edits = s.Count-ticks, nil, nil; s.Count == 0 {
		r.spans = r.spans[1:]
	}
	return ticks
}

// confirm takes some of the ticks that wait, and returns how many.
func (r *Round) confirm(most int) (ticks int) {
	for ; ticks < most && len(r.spans) > 0 && r.peer.round == r; ticks++ {
		s := r.spans[0]
		r.pass(1)
		if s.Seats != nil {
			r.last = r.partyOf(*s.Seats)
		}
		for slot, held := range s.Held {
			if r.last[slot].Playing {
				r.last[slot].Held = held & r.Run.Offered
			}
		}
		if r.unsent == len(r.frames) {
			r.flush() // too late for its tick, but not for the next
		}
		r.confirmed, r.late = r.confirmed+1, s.Late
		r.frames = slices.Delete(r.frames, 0, min(len(r.frames), 1))
		r.held = append(r.held, tick{r.last, s.Edits, len(s.Edits) == 0 && r.hostIsHeard()})
		r.release(r.due())
	}
	return ticks
}

// due returns the tick to show.
func (r *Round) due() int {
	return max(r.Offered()-min(max(r.Delay, 0), MaxDelay), min(r.backlog, r.confirmed))
}

// release has the game run the confirmed ticks up to one.
func (r *Round) release(last int) {
	for w := r.Run.World; len(r.held) > 0 && w.Tick() < last && r.peer.round == r; {
		next := r.held[0]
		r.held = slices.Delete(r.held, 0, 1)
		in := run.Input{Party: next.party, Changes: r.takeEdits(next), Invincible: r.Invincible}
		r.expected, r.open, r.inTick = nil, false, true
		r.during(w, in, r.peer.config.Game.Confirm)
		r.expected, r.open, r.inTick = nil, false, false
		r.judge(in)
		if now := w.Tick(); now >= r.backlog && (now%r.TPS == 0 || now == r.Run.EndedAt()) {
			r.Check()
		}
	}
}

// Check has the relay compare the confirmed world with the others', as it does each second and at the level's end.
func (r *Round) Check() {
	r.peer.send(wire.Up{Hash: &wire.Hash{Level: r.number, Tick: r.Run.World.Tick(), Sum: r.Run.World.Hash()}})
}
