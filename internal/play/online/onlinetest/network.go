// Package onlinetest is a relay, and the network to it, with no socket, goroutine or clock.
package onlinetest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/relay"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

// Network joins lines to one relay.
type Network struct {
	Hub relay.Hub

	now    time.Duration
	random *rand.Rand
	links  []*link
}

// New returns a network whose jitter follows from a seed.
func New(seed uint64) *Network { return &Network{random: rand.New(rand.NewPCG(seed, 0))} }

// Line is one machine's way to the relay. Like TCP, it loses and reorders nothing until it is cut.
type Line struct {
	// Delay is the time that a message takes each way, and up to Jitter is added.
	Delay, Jitter time.Duration
	// Address is what the relay sees. If it is empty, it is one that all share.
	Address string

	network *Network
	// stalled and cut are when those end.
	stalled, cut time.Duration
}

// Line adds a machine.
func (n *Network) Line() *Line { return &Line{network: n} }

// Stall holds up all messages for a time.
func (l *Line) Stall(d time.Duration) { l.stalled = l.network.now + d }

// Cut ends the line's connections, with what is on its way, and refuses new ones for a time.
func (l *Line) Cut(d time.Duration) {
	l.cut = l.network.now + d
	for _, k := range l.network.links {
		if k.line == l {
			k.up, k.down = nil, nil
			k.post(&k.up, nil)
			k.post(&k.down, nil)
			k.cut = true
		}
	}
}

// Dial is for [online.Config].
func (l *Line) Dial(url string) online.Link {
	k := &link{line: l}
	if l.network.now < l.cut {
		k.post(&k.down, nil)
		k.cut = true
		return k
	}
	room, _ := wire.RoomIn(url)
	k.client = l.network.Hub.Open(farEnd{k}, room, l.Address)
	l.network.links = append(l.network.links, k)
	return k
}

// Advance lets time pass, and gives the relay what has reached it.
func (n *Network) Advance(dt time.Duration) {
	n.now += dt
	n.links = slices.DeleteFunc(n.links, func(k *link) bool {
		for ; k.arrived(k.up); k.up = k.up[1:] {
			if k.up[0].data == nil {
				k.client.End()
				return true
			}
			n.Hub.Receive(k.client, k.up[0].data)
		}
		return false
	})
	n.Hub.Update(dt)
}

// packet with no data is the end of a connection.
type packet struct {
	data []byte
	at   time.Duration
}

type link struct {
	line     *Line
	client   *relay.Client
	up, down []packet
	cut      bool
}

func (k *link) post(to *[]packet, data []byte) {
	if n := k.line.network; !k.cut {
		*to = append(*to, packet{data, n.now + k.line.Delay + time.Duration(n.random.Int64N(int64(k.line.Jitter)+1))})
	}
}

func (k *link) arrived(packets []packet) bool {
	return len(packets) > 0 && max(packets[0].at, k.line.stalled) <= k.line.network.now
}

func (k *link) Send(data []byte) { k.post(&k.up, data) }
func (k *link) Close()           { k.post(&k.up, nil) }

func (k *link) Receive() (data []byte, err error) {
	switch {
	case !k.arrived(k.down):
	case k.down[0].data == nil:
		err = errors.New("the connection closed")
	default:
		data, k.down = k.down[0].data, k.down[1:]
	}
	return data, err
}

type farEnd struct{ *link }

func (f farEnd) Send(data []byte) { f.post(&f.down, data) }
func (f farEnd) Close()           { f.post(&f.down, nil) }
