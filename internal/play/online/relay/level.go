package relay

import (
	"slices"
	"time"

	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

// graceTime is how long a tick that is due waits for an input. After outTime with none, a player is taken out.
const graceTime, outTime = 250 * time.Millisecond, 5 * time.Second

// level confirms ticks: it fixes who plays in each, and what they hold.
type level struct {
	wire.Level
	room *room
	// seats are those of the last tick.
	seats wire.Seats
	// due is when the next tick should be confirmed, if waiting is set, and earliest is when it may be.
	due, earliest time.Duration
	waiting       bool
	log           log
	checks        []check
}

// player is a member's part in a level.
type player struct {
	playing bool
	// late is set while its input comes after its tick, and nobody waits for it.
	late bool
	// offered is the last tick that it has given, and frames are for the ticks after the last that is confirmed.
	offered int
	frames  []wire.Frame
	// overdue and edits are what came late, to be used in the next tick.
	overdue wire.Held
	edits   []wire.Edit
	// silent counts the ticks since it gave anything.
	silent int
}

// take returns what is wrong with an input, if anything is.
func (l *level) take(m *member, in *wire.Input) (fault string) {
	if in.First <= m.offered || in.First > max(m.offered, l.Ticks)+1 || len(in.Frames) == 0 {
		return "an input is out of order"
	}
	if in.First+len(in.Frames)-1 > l.Ticks+wire.MaxAhead(l.TPS) {
		return "an input is too far ahead"
	}
	misnamed := func(c wire.Change) bool { return c.Name.Err() != nil }
	for i, frame := range in.Frames {
		if e := frame.Edit; e != nil && (len(e.Changes) > wire.MaxChanges || slices.ContainsFunc(e.Changes, misnamed)) {
			return "an input's variables are past a limit"
		}
		if m != l.room.host() {
			frame.Edit = nil
		}
		if m.offered = in.First + i; m.offered > l.Ticks {
			m.frames = append(m.frames, frame)
			continue
		}
		if m.overdue, m.edits = frame.Held, append(m.edits, frame.Edits()...); len(m.edits) > wire.MaxEdits {
			return "an input's variables are past a limit"
		}
	}
	m.playing, m.silent, m.late = true, 0, m.offered <= l.Ticks && !l.Exact
	l.advance()
	return ""
}

func (l *level) playing() (seats wire.Seats) {
	for m := range l.room.present {
		for i, slot := range m.Slots {
			if m.playing && slot >= 0 {
				seats[slot] = m.seats[i]
			}
		}
	}
	return seats
}

// advance confirms the ticks that it can, and sends them.
func (l *level) advance() {
	const mostSpans = 8 // with all the variables that they can set, they fit in a message
	var spans []wire.Span
	for len(spans) < mostSpans && l.ready() {
		next := l.confirm()
		l.log.add(next)
		if len(spans) == 0 || !extend(&spans[len(spans)-1], next) {
			spans = append(spans, next)
		}
	}
	if spans != nil {
		l.room.broadcast(wire.Down{Ticks: spans})
		l.advance()
	}
}

// patient reports whether the next tick waits as long as it can for everyone. The first does, as they load the level.
func (l *level) patient() bool { return l.Exact || l.Ticks == 0 }

func (l *level) ready() bool {
	now, offered, missing := l.room.hub.now, false, false
	for m := range l.room.present {
		offered = offered || len(m.frames) > 0
		missing = missing || len(m.frames) == 0 && m.playing && !m.late
	}
	if !l.waiting || now < l.earliest {
		l.due = max(l.due, now)
	}
	switch l.waiting = offered; {
	case !offered || now < l.earliest || l.Ticks == limit.Ticks:
		return false
	case l.patient():
		return !missing || now > l.due+outTime
	}
	return !missing || now > l.due+graceTime
}

// confirm makes the next tick.
func (l *level) confirm() wire.Span {
	span := wire.Span{Count: 1}
	outdated := func(e wire.Edit) bool { return e.Term != l.room.term }
	for m := range l.room.present {
		if !m.playing {
			continue
		}
		frame, onTime := l.frameOf(m)
		span.Edits, m.edits = slices.DeleteFunc(slices.Concat(span.Edits, m.edits, frame.Edits()), outdated), nil
		for i, slot := range m.Slots {
			if slot < 0 {
				continue
			}
			if span.Held[slot] = frame.Held[i]; !onTime {
				span.Late |= 1 << slot
			}
		}
	}
	if seats := l.playing(); seats != l.seats {
		l.seats, span.Seats = seats, &seats
	}
	l.keepTime(span.Late != 0)
	l.Ticks++
	return span
}

// frameOf returns a member's part of the next tick, and takes it out if it has been silent for too long.
func (l *level) frameOf(m *member) (frame wire.Frame, onTime bool) {
	if len(m.frames) > 0 {
		frame = m.frames[0]
		m.frames, m.overdue = slices.Delete(m.frames, 0, 1), wire.Held{}
		return frame, true
	}
	m.late, m.silent = true, m.silent+1
	silence := time.Duration(m.silent) * time.Second / time.Duration(l.TPS)
	if silence <= graceTime {
		frame.Held = m.overdue
	}
	m.playing = silence < outTime && !l.patient()
	return frame, false
}

// keepTime lets the slowest peer take a quarter longer over a tick. They can all hurry together, as through a scene,
// but while one is late the others get at most a tenth ahead of the clock, so that it can catch up.
func (l *level) keepTime(late bool) {
	now, tick := l.room.hub.now, time.Second/time.Duration(l.TPS)
	if l.patient() {
		l.due = now
		return
	}
	l.due = min(l.due+tick*5/4, now+tick)
	l.earliest = max(l.earliest, now-tick*time.Duration(wire.MaxAhead(l.TPS))) + tick*9/10
	if !late {
		l.earliest = min(l.earliest, now)
	}
}
