// Package online is one machine's part in playing together. A [Peer] talks to a relay, has a [Game] run the ticks that the
// relay confirms, and keeps a second world that runs ahead on guesses. It is given time, and reads no clock.
package online

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/identity"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/world"
)

const (
	pingTime = 500 * time.Millisecond
	// After silenceTime with no message, a link is given up. redialTime is the rest between two links.
	silenceTime, redialTime = 5 * time.Second, time.Second
	defaultRetry            = 30 * time.Second
	// longestFrame is the most that one Update counts for, as the relay isn't to blame for a hidden tab.
	longestFrame = 250 * time.Millisecond
)

// Config says which room to be in, and as whom.
type Config struct {
	// URL is from [RoomURL].
	URL  string
	Mode wire.Mode
	Name string
	// Seats are the players at this machine, in its own order. If it is zero, there is one.
	Seats    world.Party
	Identity identity.Identity
	Library  *content.Library
	// Level, unless nil, is the one that the room must be playing, if it plays any. No other level on disk can be played.
	Level *content.Level
	Game  Game
	// Dial, unless nil, stands in for a WebSocket.
	Dial func(url string) Link
	// Retry is how long it tries to come back after dropping, or 0 for 30 seconds.
	Retry time.Duration
	// PlaysOn has it go on [Alone] in a level whose room is lost.
	PlaysOn bool
}

// Game owns the confirmed world. A peer calls it only from [Peer.Update], in the relay's order.
type Game interface {
	// Begin starts a run from [Round.Setup]. An error ends the peer.
	Begin(r *Round) (*run.Run, error)
	// Confirm runs one tick of that run. It may then set variables, if every peer's game sets the same.
	Confirm(in run.Input)
	// End comes when the host has left the level, another begins, or this peer's round has diverged.
	End(r *Round)
}

// State is how a peer stands with its room.
type State int

// The states. Returning follows a drop. Alone has no relay, and confirms the rest of its level itself.
const (
	Connecting State = iota
	Present
	Returning
	Alone
	Ended
)

// Member is one of the peers in a room.
type Member struct {
	ID    int
	Name  string
	Slots []int
	// Delay is its round trip to the relay.
	Delay time.Duration
	// Away is set while it gives no input in time for the level.
	Host, Me, Away bool
}

// Peer is a machine in a room. It isn't safe for concurrent use.
type Peer struct {
	config Config
	hello  wire.Hello
	// given is the part of the config's Level.
	given wire.Part
	link  Link
	state State
	err   *wire.Refusal

	room   wire.Room
	delays [world.MaxPlayers]int
	round  *Round
	orders []wire.Up

	// heard, pinged, dialled and dropped are when those last happened. No pong counts for a ping from before busy.
	now, heard, pinged, dialled, dropped, busy time.Duration
	// trip is the smoothed round trip, once measured is set.
	trip     time.Duration
	measured bool
}

// Connect sets out for a room.
func Connect(c Config) *Peer {
	p := &Peer{config: c}
	if c.Dial == nil {
		p.config.Dial = dial
	}
	if c.Level != nil {
		p.given = partOf(c.Level)
	}
	p.hello = wire.Hello{
		Version: wire.Version, Mode: c.Mode, Token: rand.Text(), Name: wire.CleanName(c.Name),
		Seats: wire.SeatsOf(world.PartyOf(1)), Parts: partsOf(c.Identity, c.Library), Level: p.given,
	}
	p.SetSeats(c.Seats)
	p.connect()
	return p
}

func (p *Peer) connect() {
	p.link, p.heard, p.dialled = p.config.Dial(p.config.URL), p.now, p.now
	p.send(wire.Up{Hello: &p.hello})
	p.ping()
}

func (p *Peer) send(m wire.Up) {
	if p.link != nil {
		p.link.Send(m.Bytes())
	}
}

func (p *Peer) ping() {
	p.pinged = p.now
	p.send(wire.Up{Ping: &wire.Ping{Stamp: int(p.now.Milliseconds()), Delay: int(p.trip.Milliseconds())}})
}

// Update lets time pass, and takes what the relay has sent, up to most confirmed ticks. Call it on every frame, and
// again with no time while the peer is [Peer.Behind] and there is some to spare.
func (p *Peer) Update(dt time.Duration, most int) {
	if p.now += min(dt, longestFrame); dt > longestFrame {
		p.busy = p.now
	}
	p.receive(most)
	if r := p.round; r != nil {
		r.release(r.due())
	}
	if r := p.round; r != nil && p.now-r.flushed > 2*time.Second/wire.SendRate {
		r.flush() // it has stopped stepping
	}
	switch {
	case p.state == Ended:
	case p.state == Alone:
		p.round.confirmAlone()
	case p.state == Returning && p.now-p.dropped > cmp.Or(p.config.Retry, defaultRetry):
		p.end(&wire.Refusal{Reason: wire.Lost})
	case p.link == nil:
		if p.now-p.dialled >= redialTime {
			p.connect()
		}
	case p.now-p.heard > silenceTime:
		p.drop("it doesn't answer")
	case p.now-p.pinged >= pingTime:
		p.ping()
	}
}

func (p *Peer) receive(most int) {
	const mostMessages = 256 // so that no relay can keep a frame from ending
	for range mostMessages {
		if r := p.round; r != nil && len(r.spans) > 0 {
			if most -= r.confirm(most); len(r.spans) > 0 {
				p.heard, p.busy = p.now, p.now
				return
			}
		}
		if p.link == nil {
			return
		}
		data, err := p.link.Receive()
		if err != nil {
			p.drop(err.Error())
		}
		if data == nil {
			return
		}
		p.heard = p.now
		var m wire.Down
		if json.Unmarshal(data, &m) != nil {
			p.end(broken("a message can't be read"))
		} else if refusal := p.act(m); refusal != nil {
			p.end(refusal)
		}
	}
}

func broken(detail string) *wire.Refusal {
	return wire.Refusal{Reason: wire.Broken, Detail: detail}.Cleaned()
}

// act returns why the peer can't go on, or nil.
func (p *Peer) act(m wire.Down) *wire.Refusal {
	switch r := p.round; {
	case m.Refusal != nil && m.Refusal.Reason == wire.Busy && p.state == Returning:
		p.drop("")
	case m.Refusal != nil:
		return m.Refusal.Cleaned()
	case m.Room != nil:
		return p.enter(*m.Room)
	case m.Pong != nil:
		p.pong(m.Pong)
	case m.Level != nil:
		return p.begin(m.Level)
	case r == nil:
	case m.Ticks != nil:
		return r.take(m.Ticks)
	case m.Diverged != nil:
		p.diverge(r, m.Diverged)
	default:
		r.Agreed = max(r.Agreed, m.Agreed)
	}
	return nil
}

func (p *Peer) diverge(r *Round, sent *wire.Divergence) {
	d := &Divergence{sent.Tick, [2]string{wire.CleanName(sent.Names[0]), wire.CleanName(sent.Names[1])}}
	if tell := r.OnParted; !sent.PlayOn {
		r.Diverged = d
		p.endRound()
	} else if tell != nil {
		r.OnParted = nil
		tell(d)
	}
}

func (p *Peer) enter(room wire.Room) *wire.Refusal {
	outside := func(slot int) bool { return slot < -1 || slot >= world.MaxPlayers }
	if len(room.Members) > world.MaxPlayers || len(room.Note) > wire.MaxNote ||
		slices.ContainsFunc(room.Members, func(m wire.Member) bool { return slices.ContainsFunc(m.Slots[:], outside) }) {
		return broken("the room is past a limit")
	}
	for i, m := range room.Members {
		room.Members[i].Name = wire.CleanName(m.Name)
	}
	if !p.measured && p.state != Present {
		p.trip = p.now - p.dialled
	}
	newTerm := room.Term != p.room.Term && p.state == Present
	if p.round != nil && newTerm {
		p.round.endTerm()
	}
	if p.state == Ended { // a hook has left the room
		return nil
	}
	p.room, p.state, p.hello.Mode, p.hello.Level = room, Present, wire.Return, wire.Part{}
	for _, m := range p.orders {
		p.order(m)
	}
	p.orders = nil
	return nil
}

func (p *Peer) pong(pong *wire.Pong) {
	p.delays = pong.Delays
	// The first ping waited for the connection too.
	sent := time.Duration(pong.Stamp) * time.Millisecond
	if sent <= max(p.busy, p.dialled) || sent > p.now {
		return
	}
	trip := p.now - sent
	if !p.measured || trip < p.trip {
		p.trip, p.measured = trip, true
	}
	// It rises slowly, as one stall says little of the next second.
	p.trip += min(trip-p.trip, longestFrame) / 4
}

func (p *Peer) drop(cause string) {
	if p.link.Close(); p.round != nil {
		p.round.cut = true
	}
	switch p.link = nil; p.state {
	case Connecting:
		p.end(wire.Refusal{Reason: wire.Unreachable, Detail: cause}.Cleaned())
	case Present:
		p.state, p.dropped = Returning, p.now
	}
}

func (p *Peer) end(refusal *wire.Refusal) {
	if p.state == Ended {
		return
	}
	if p.link != nil {
		p.send(wire.Up{Leave: true})
		p.link.Close()
	}
	p.link, p.err = nil, refusal
	seated := slices.ContainsFunc(p.room.Members, func(m wire.Member) bool { return m.ID == p.room.You })
	if p.config.PlaysOn && p.round != nil && seated && refusal != nil && outlasts(refusal.Reason) {
		p.goAlone()
		return
	}
	p.state, p.round, p.room = Ended, nil, wire.Room{}
}

func (p *Peer) endRound() {
	if r := p.round; r != nil {
		r.release(r.confirmed)
		p.round = nil
		p.config.Game.End(r)
	}
}

// Leave gives up the peer's seats for good.
func (p *Peer) Leave() { p.end(nil) }

// State returns how it stands.
func (p *Peer) State() State { return p.state }

// Err says why it is out of its room, unless it isn't, or left by itself.
func (p *Peer) Err() *wire.Refusal { return p.err }

// Round returns the level that is being played, or nil.
func (p *Peer) Round() *Round { return p.round }

// Behind reports whether it has confirmed ticks to catch up on.
func (p *Peer) Behind() bool { return p.round != nil && p.round.behind() }

// Locked reports whether the room refuses newcomers.
func (p *Peer) Locked() bool { return p.room.Locked }

// ServesPage reports whether the relay has a web build at its address.
func (p *Peer) ServesPage() bool { return p.room.Page }

// Note returns what the host has said with [Peer.SetNote]. It may be anything.
func (p *Peer) Note() string { return p.room.Note }

// Hosting reports whether it is the first to have arrived of those who are connected.
func (p *Peer) Hosting() bool {
	return (p.state == Present || p.state == Alone) && len(p.room.Members) > 0 && p.room.Members[0].ID == p.room.You
}

// Members lists those who are connected, in order of arrival.
func (p *Peer) Members() (all []Member) {
	for i, m := range p.room.Members {
		member := Member{ID: m.ID, Name: m.Name, Host: i == 0, Me: m.ID == p.room.You}
		member.Slots = slices.DeleteFunc(m.Slots[:], func(slot int) bool { return slot < 0 })
		for _, slot := range member.Slots {
			member.Delay = min(max(time.Duration(p.delays[slot])*time.Millisecond, 0), 2*silenceTime)
			member.Away = p.round != nil && p.round.away(slot)
		}
		all = append(all, member)
	}
	return all
}

// SlotOf returns the slot of one of this machine's players, or -1 if they have none.
func (p *Peer) SlotOf(local int) int {
	for _, m := range p.room.Members {
		if m.ID == p.room.You {
			return m.Slots[local]
		}
	}
	return -1
}

// SetSeats says who plays at this machine. A party with nobody in it changes nothing.
func (p *Peer) SetSeats(local world.Party) {
	if seats := wire.SeatsOf(local); seats != p.hello.Seats && local.Count() > 0 {
		p.hello.Seats = seats
		p.send(wire.Up{Seats: &seats})
	}
}

// order sends what is for the host to say, or keeps it until the peer is in its room.
func (p *Peer) order(m wire.Up) {
	const mostKept = 16
	if p.Hosting() {
		p.send(m)
	} else if p.state != Present {
		p.orders = append(slices.Delete(p.orders, 0, len(p.orders)/mostKept), m)
	}
}

// EndLevel takes everyone out of the level. Like all that follow, it is for the host, and acts when the relay answers.
func (p *Peer) EndLevel() { p.order(wire.Up{EndLevel: true}) }

// SetNote tells everyone, now and when they join, of such things as where the host is. It holds [wire.MaxNote] bytes.
func (p *Peer) SetNote(note string) { p.order(wire.Up{Note: &note}) }

// Lock refuses newcomers, or lets them in again. Those who have dropped can still return.
func (p *Peer) Lock(on bool) { p.order(wire.Up{Lock: &on}) }

// Remove puts a member out, and locks the room, so that they can't come back as a newcomer.
func (p *Peer) Remove(id int) { p.order(wire.Up{Remove: id}) }

// CloseRoom ends it for everyone.
func (p *Peer) CloseRoom() { p.order(wire.Up{Close: true}) }
