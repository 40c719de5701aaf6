// Package relay passes inputs between peers, and puts them in one order. It runs no game, and stores nothing.
// A [Hub] is all of its logic, and is given messages and time. Server gives it those from WebSockets.
package relay

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

// The limits that docs/relay.md states.
const (
	// DefaultRooms is how many a relay holds.
	DefaultRooms = 500
	perAddress   = 32
	helloTime    = 5 * time.Second
	// lingerTime is how long a room waits once everyone has dropped.
	lingerTime    = time.Minute
	mostAddresses = 1 << 16

	// A message costs its bytes, but at least leastCost, or roomCost if it is passed to the whole room.
	leastCost, roomCost = 256, 8 << 10
)

var (
	byteRate = rate{perSecond: 128 << 10, burst: 2 << 20}
	// A guess is a hello that finds no room. All who have no address of their own share a larger allowance.
	guessRate, sharedGuessRate = rate{perSecond: 0.5, burst: 30}, rate{perSecond: 100, burst: 1000}
)

type rate struct{ perSecond, burst float64 }

// allowance is the time by which all that was spent of a rate is made up.
type allowance time.Duration

func (a *allowance) spend(r rate, amount float64, now time.Duration) {
	*a = allowance(max(time.Duration(*a), now) + time.Duration(amount/r.perSecond*float64(time.Second)))
}

func (a allowance) spent(r rate, now time.Duration) bool {
	return (time.Duration(a)-now).Seconds()*r.perSecond > r.burst
}

// Conn is the way to a peer. Neither method waits, or calls the hub. One that can't keep up ends itself.
type Conn interface {
	// Send may keep the data, and doesn't change it.
	Send(data []byte)
	// Close comes after what was sent.
	Close()
}

// Hub is a relay's rooms. Its zero value is ready, and it isn't safe for concurrent use.
type Hub struct {
	// Rooms is the most that it holds, or 0 for [DefaultRooms].
	Rooms int
	// Page is whether a web build is served beside it.
	Page bool

	now       time.Duration
	rooms     map[string]*room
	addresses map[string]*address
	// greeting are the clients that have yet to say hello.
	greeting []*Client
}

type address struct {
	clients int
	guesses allowance
	rate    rate
}

// Client is one connection.
type Client struct {
	conn     Conn // nil once it has ended
	from     *address
	roomName string
	opened   time.Duration
	bytes    allowance
	member   *member
}

// Open takes a connection to a room. from is its address, or empty if that is shared by all, as a proxy's is.
func (h *Hub) Open(conn Conn, roomName, from string) *Client {
	if h.rooms == nil {
		h.rooms, h.addresses = map[string]*room{}, map[string]*address{"": {rate: sharedGuessRate}}
	}
	if h.addresses[from] == nil && len(h.addresses) < mostAddresses {
		h.addresses[from] = &address{rate: guessRate}
	}
	c := &Client{conn: conn, from: cmp.Or(h.addresses[from], h.addresses[""]), roomName: roomName, opened: h.now}
	if c.from.clients++; c.from.clients > perAddress && c.from != h.addresses[""] {
		c.refuse(wire.Refusal{Reason: wire.Busy, Detail: "too many connections from one address"})
	} else {
		h.greeting = append(h.greeting, c)
	}
	return c
}

// Update lets time pass.
func (h *Hub) Update(dt time.Duration) {
	h.now += dt
	h.greeting = slices.DeleteFunc(h.greeting, func(c *Client) bool {
		if c.member == nil && h.now-c.opened > helloTime {
			c.End()
		}
		return c.member != nil || c.conn == nil
	})
	for name, r := range h.rooms {
		if r.advance(); r.host() == nil && h.now-r.emptied > lingerTime {
			delete(h.rooms, name)
		}
	}
	if h.now/time.Second != (h.now-dt)/time.Second {
		maps.DeleteFunc(h.addresses, func(from string, a *address) bool {
			return from != "" && a.clients == 0 && time.Duration(a.guesses) < h.now
		})
	}
}

// Stop ends every room, and tells those who are connected.
func (h *Hub) Stop() {
	for _, r := range h.rooms {
		r.close(wire.Stopped)
	}
	for _, c := range h.greeting {
		c.End()
	}
}

// Receive acts on a message from a client.
func (h *Hub) Receive(c *Client, data []byte) {
	if c.conn == nil {
		return
	}
	if fault := h.receive(c, data); fault != "" {
		c.refuse(wire.Refusal{Reason: wire.Broken, Detail: fault})
	}
}

// receive returns what is wrong with a message, if anything is.
func (h *Hub) receive(c *Client, data []byte) (fault string) {
	var m wire.Up
	// One who has only just stopped being the host may still begin a level.
	if len(data) > wire.MaxMessage || len(data) > wire.MaxSmall && (c.member == nil || !c.member.hosted) {
		return "a message is too large"
	}
	if json.Unmarshal(data, &m) != nil {
		return "a message can't be read"
	}
	cost := roomCost
	if m.Input != nil || m.Hash != nil || m.Ping != nil {
		cost = leastCost
	}
	c.bytes.spend(byteRate, float64(max(len(data), cost)), h.now)
	switch {
	case c.bytes.spent(byteRate, h.now):
		return "messages come too fast"
	case c.member != nil:
		return c.member.receive(m)
	case m.Hello == nil:
		return "the first message isn't a hello"
	}
	if refusal := h.admit(c, m.Hello); refusal.Reason != "" {
		c.refuse(refusal)
	}
	return ""
}

// admit puts a client in its room, or says why not.
func (h *Hub) admit(c *Client, hello *wire.Hello) wire.Refusal {
	const shortestToken = 16
	switch {
	case hello.Version != wire.Version:
		return wire.Refusal{Reason: wire.Protocol}
	case len(hello.Token) < shortestToken || len(hello.Token) > wire.MaxWord || len(hello.Parts) > wire.MaxParts || !valid(hello.Seats):
		return wire.Refusal{Reason: wire.Broken, Detail: "the hello is past a limit"}
	}
	r := h.rooms[c.roomName]
	if m := r.memberWith(hello.Token); m != nil {
		return r.admit(c, m, hello)
	}
	// A right guess is refused too, or the refusals would tell the wrong ones apart.
	if c.from.guesses.spent(c.from.rate, h.now) {
		return wire.Refusal{Reason: wire.Busy, Detail: "too many rooms were tried"}
	}
	switch {
	case r != nil && hello.Mode == wire.Make:
		return wire.Refusal{Reason: wire.Taken}
	case r != nil && (hello.Mode == wire.Join || hello.Mode == wire.JoinOrMake && !r.yields(hello)):
		return r.admit(c, nil, hello)
	}
	c.from.guesses.spend(c.from.rate, 1, h.now)
	switch {
	case hello.Mode != wire.Make && hello.Mode != wire.JoinOrMake:
		return wire.Refusal{Reason: wire.NoRoom}
	case r == nil && len(h.rooms) >= cmp.Or(h.Rooms, DefaultRooms):
		return wire.Refusal{Reason: wire.Busy, Detail: "it has no space for another room"}
	}
	r = &room{hub: h, name: c.roomName, parts: hello.Parts, which: hello.Level}
	h.rooms[r.name] = r
	return r.admit(c, nil, hello)
}

func (c *Client) refuse(refusal wire.Refusal) {
	c.conn.Send(wire.Down{Refusal: &refusal}.Bytes())
	c.End()
}

// End closes the connection, or notes that it has closed. Its member can return.
func (c *Client) End() {
	if c.conn == nil {
		return
	}
	c.conn.Close()
	c.conn = nil
	c.from.clients--
	if c.member != nil {
		c.member.drop()
	}
}
