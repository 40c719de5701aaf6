package relay

import (
	"crypto/subtle"
	"slices"
	"time"

	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/world"
)

const (
	// mostRemembered is how many members a room knows, with those who have dropped.
	mostRemembered = 16
	// awakeTime is how lately a member must have been heard to start a level. Others join it when they can.
	awakeTime = 2 * time.Second
)

type room struct {
	hub  *Hub
	name string
	// parts are its maker's, and which is the level that it plays or means to.
	parts []wire.Part
	which wire.Part
	// members are in order of arrival, and seated are by slot.
	members []*member
	seated  [world.MaxPlayers]*member
	locked  bool
	note    string
	level   *level
	// leader was the host when the members were last told, and term counts its changes.
	leader *member
	term   int
	// arrivals and levels count them, and emptied is when a member last dropped.
	arrivals, levels int
	emptied          time.Duration
}

type member struct {
	wire.Member
	room   *room
	token  string
	client *Client // nil while it has dropped
	seats  wire.Seats
	// had are the slots that it had when it dropped.
	had             [world.MaxPlayers]int
	hosted, removed bool
	heard           time.Duration
	delay           int
	// parted is the number of the last level that stopped for it alone.
	parted int
	player
}

var noSlots = [world.MaxPlayers]int{-1, -1, -1, -1}

func valid(seats wire.Seats) bool {
	return slices.ContainsFunc(seats[:], func(s wire.Seat) bool { return s.Playing }) &&
		!slices.ContainsFunc(seats[:], func(s wire.Seat) bool { return len(s.As) > wire.MaxWord })
}

// present yields the members who are connected.
func (r *room) present(yield func(*member) bool) {
	for _, m := range r.members {
		if m.client != nil && !yield(m) {
			return
		}
	}
}

func (r *room) host() *member {
	for m := range r.present {
		return m
	}
	return nil
}

func (r *room) memberWith(token string) *member {
	if r == nil {
		return nil
	}
	for _, m := range r.members {
		if subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1 {
			return m
		}
	}
	return nil
}

// yields reports whether a room that everyone has dropped from gives up its name. It does for one who comes to start a
// level or another game, as when a command is stopped and run again, and not for a friend of those who will return.
func (r *room) yields(hello *wire.Hello) bool {
	return r.host() == nil && !r.locked && (hello.Level.Value != "" || wire.Compare(hello.Parts, r.parts) != nil)
}

func (r *room) broadcast(message wire.Down) {
	data := message.Bytes()
	for m := range r.present {
		m.client.conn.Send(data)
	}
}

// admit connects a member who returns, or with nil a newcomer.
func (r *room) admit(c *Client, m *member, hello *wire.Hello) wire.Refusal {
	if m != nil && m.client != nil {
		m.client.End() // the peer has given that one up
	}
	differs := wire.Compare(hello.Parts, r.parts)
	if differs == nil && m == nil {
		differs = wire.CompareLevels(hello.Level, r.which)
	}
	switch {
	case m != nil && m.removed:
		return wire.Refusal{Reason: wire.Removed}
	case m == nil && r.locked:
		return wire.Refusal{Reason: wire.Locked}
	case differs != nil:
		return wire.Refusal{Reason: wire.Differs, Differs: differs}
	case !slices.Contains(r.seated[:], nil):
		return wire.Refusal{Reason: wire.Full}
	case r.level != nil && r.level.log.overflowed():
		return wire.Refusal{Reason: wire.TooLate}
	case m == nil:
		m = r.newMember(hello)
	}
	m.client, m.seats, m.heard, m.player, c.member = c, hello.Seats, r.hub.now, player{}, m
	r.reseat(m)
	if !m.plays(r.levels) {
		c.conn.Send(wire.Down{Level: &wire.Level{}}.Bytes())
		return wire.Refusal{}
	}
	c.conn.Send(wire.Down{Level: &r.level.Level}.Bytes())
	for data := range r.level.log.messages {
		c.conn.Send(data)
	}
	return wire.Refusal{}
}

func (r *room) newMember(hello *wire.Hello) *member {
	if len(r.members) == mostRemembered {
		// The latest go first, so that no crowd of visitors has the room forget its first host.
		i := len(r.members) - 1
		for r.members[i].client != nil {
			i--
		}
		r.members = slices.Delete(r.members, i, i+1)
	}
	r.arrivals++
	m := &member{room: r, token: hello.Token, had: noSlots}
	m.Member = wire.Member{ID: r.arrivals, Name: wire.CleanName(hello.Name), Slots: noSlots}
	r.members = append(r.members, m)
	return m
}

// reseat frees the slots that a member no longer wants, finds others for it and then for anyone who waits, and tells everyone.
func (r *room) reseat(first *member) {
	for i, slot := range first.Slots {
		if slot >= 0 && (first.client == nil || !first.seats[i].Playing) {
			r.seated[slot], first.Slots[i] = nil, -1
		}
	}
	if first.client != nil {
		r.seat(first)
	}
	if r.leader != r.host() {
		r.leader, r.term = r.host(), r.term+1
	}
	state := wire.Room{Term: r.term, Locked: r.locked, Note: r.note, Page: r.hub.Page}
	for m := range r.present {
		r.seat(m)
		m.hosted = m.hosted || state.Members == nil
		state.Members = append(state.Members, m.Member)
	}
	for m := range r.present {
		state.You = m.ID
		m.client.conn.Send(wire.Down{Room: &state}.Bytes())
	}
}

func (r *room) seat(m *member) {
	for i, seat := range m.seats {
		slot := m.had[i]
		if slot < 0 || r.seated[slot] != nil {
			slot = slices.Index(r.seated[:], nil)
		}
		if seat.Playing && m.Slots[i] < 0 && slot >= 0 {
			r.seated[slot], m.Slots[i] = m, slot
		}
	}
}

// plays reports whether the level of a number is going on for the member.
func (m *member) plays(number int) bool {
	return m.room.level != nil && m.room.level.Number == number && m.parted != number
}

func (m *member) drop() {
	m.client, m.had, m.player, m.room.emptied = nil, m.Slots, player{}, m.room.hub.now
	m.room.reseat(m)
}

// receive returns what is wrong with a message, if anything is.
func (m *member) receive(up wire.Up) (fault string) {
	r := m.room
	m.heard = r.hub.now
	switch {
	case up.Input != nil:
		if m.plays(up.Input.Level) {
			return r.level.take(m, up.Input)
		}
	case up.Hash != nil:
		if m.plays(up.Hash.Level) {
			r.level.compare(m, up.Hash)
		}
	case up.Ping != nil:
		m.pong(up.Ping)
	case up.Seats != nil:
		if !valid(*up.Seats) {
			return "the seats are past a limit"
		}
		m.seats = *up.Seats
		r.reseat(m)
	case up.Leave:
		m.client.End()
		if r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m }); len(r.members) == 0 {
			delete(r.hub.rooms, r.name)
		}
	case m == r.host():
		return r.obey(m, up)
	}
	return ""
}

func (m *member) pong(ping *wire.Ping) {
	const longest = 9999
	m.delay = min(max(ping.Delay, 0), longest)
	pong := wire.Pong{Stamp: ping.Stamp}
	for slot, other := range m.room.seated {
		if other != nil {
			pong.Delays[slot] = other.delay
		}
	}
	m.client.conn.Send(wire.Down{Pong: &pong}.Bytes())
}

// obey does what only the host may ask.
func (r *room) obey(host *member, up wire.Up) (fault string) {
	switch {
	case up.Begin != nil:
		b := up.Begin
		if len(b.Start) > wire.MaxStart || b.TPS < limit.MinTPS || b.TPS > limit.MaxTPS || len(b.Which.Name+b.Which.Value) > wire.MaxNote {
			return "the level's start is past a limit"
		}
		r.begin(*b)
	case up.EndLevel:
		r.level, r.which = nil, wire.Part{}
		r.broadcast(wire.Down{Level: &wire.Level{}})
	case up.Note != nil:
		if len(*up.Note) > wire.MaxNote {
			return "the note is too long"
		}
		r.note = *up.Note
		r.reseat(host)
	case up.Lock != nil:
		r.locked = *up.Lock
		r.reseat(host)
	case up.Remove != 0:
		r.remove(host, up.Remove)
	case up.Close:
		r.close(wire.Closed)
	}
	return ""
}

func (r *room) close(why wire.Reason) {
	for m := range r.present {
		m.client.member = nil // so that nobody is told that the others have left
		m.client.refuse(wire.Refusal{Reason: why})
	}
	delete(r.hub.rooms, r.name)
}

// remove also locks the room, as nothing tells a removed player who starts the game again from a newcomer.
func (r *room) remove(host *member, id int) {
	for _, m := range r.members {
		if m.ID != id || m == host {
			continue
		}
		if m.removed, r.locked = true, true; m.client != nil {
			m.client.refuse(wire.Refusal{Reason: wire.Removed})
		} else {
			r.reseat(host)
		}
	}
}

func (r *room) begin(b wire.Begin) {
	r.levels++
	for m := range r.present {
		m.player = player{playing: r.hub.now-m.heard < awakeTime}
	}
	l := &level{room: r, Level: wire.Level{Begin: b, Number: r.levels}}
	l.Seats = l.playing()
	l.seats, r.level, r.which = l.Seats, l, b.Which
	r.broadcast(wire.Down{Level: &l.Level})
}

func (r *room) advance() {
	if l := r.level; l != nil {
		l.advance()
		l.judgeSplits()
	}
}
