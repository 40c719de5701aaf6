package online

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/world"
)

// outlasts reports whether a level can go on alone after its room is lost for a reason. Nobody has chosen to end it then.
func outlasts(why wire.Reason) bool {
	return slices.Contains([]wire.Reason{wire.Stopped, wire.Lost, wire.NoRoom, wire.Full, wire.TooLate}, why)
}

// goAlone makes the peer the only one in its room, with the slots that it had.
func (p *Peer) goAlone() {
	me := slices.DeleteFunc(p.room.Members, func(m wire.Member) bool { return m.ID != p.room.You })
	p.room, p.state, p.trip = wire.Room{You: p.room.You, Members: me}, Alone, 0
	r := p.round
	r.spans, r.skip, r.backlog, r.cut = nil, 0, 0, false
	r.release(r.confirmed)
	for i := range r.frames { // some edits may have been lost, so all go again
		r.frames[i].Edit = nil
	}
	r.sent, r.wrong = 0, true
}

// confirmAlone does the relay's part, for the input that has been offered.
func (r *Round) confirmAlone() {
	slots, wanted := &r.peer.room.Members[0].Slots, r.peer.hello.Seats
	var seats wire.Seats
	for local, seat := range wanted {
		if !seat.Playing {
			slots[local] = -1
			continue
		}
		for free := 0; slots[local] < 0 && free < world.MaxPlayers; free++ {
			if !slices.Contains(slots[:], free) {
				slots[local] = free
			}
		}
		seats[slots[local]] = seat
	}
	for _, frame := range r.frames {
		span := wire.Span{Count: 1, Seats: &seats, Edits: frame.Edits()}
		for local, slot := range slots {
			if slot >= 0 {
				span.Held[slot] = frame.Held[local]
			}
		}
		r.spans = append(r.spans, span)
	}
	r.confirm(len(r.spans))
}
