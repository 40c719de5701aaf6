//go:build !js

package relay

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/ledge-engine/ledge/world"
)

// spareConnections are for pages, and for those who are being refused.
const spareConnections = 512

// addressOf returns what the limits by address go by. It is empty for a proxy that doesn't say whom it speaks for.
func (s Server) addressOf(remote string, header http.Header) string {
	socket, _ := netip.ParseAddrPort(remote) // a listener with no addresses gives none
	from := socket.Addr().Unmap()
	if from.IsLoopback() || slices.ContainsFunc(s.Proxies, func(p netip.Prefix) bool { return p.Contains(from) }) {
		// The proxy adds the last one, and the rest may be made up.
		all := strings.Join(header.Values("X-Forwarded-For"), ",")
		from, _ = netip.ParseAddr(strings.TrimSpace(all[strings.LastIndex(all, ",")+1:]))
	}
	if from = from.Unmap(); !from.IsValid() {
		return ""
	}
	const household = 64 // bits of IPv6
	network, _ := from.Prefix(min(from.BitLen(), household))
	return network.String()
}

// gate closes at once the connections that are too many, before they have asked for a page or a room.
type gate struct {
	net.Listener
	server Server

	mu   sync.Mutex
	open int
	from map[string]int
}

func (g *gate) Accept() (net.Conn, error) {
	for {
		conn, err := g.Listener.Accept()
		if err != nil {
			return nil, err
		}
		from := g.server.addressOf(conn.RemoteAddr().String(), nil)
		leave := sync.OnceFunc(func() { g.count(from, -1) })
		if g.count(from, 1) {
			return &counted{conn, leave}, nil
		}
		leave()
		_ = conn.Close() // nothing was written
	}
}

// count reports whether the connections are within the limits after a change.
func (g *gate) count(from string, change int) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.open += change
	if g.from[from] += change; g.from[from] == 0 {
		delete(g.from, from)
	}
	return g.open <= cmp.Or(g.server.Rooms, DefaultRooms)*world.MaxPlayers+spareConnections && (from == "" || g.from[from] <= 2*perAddress)
}

type counted struct {
	net.Conn
	leave func()
}

func (c *counted) Close() error {
	c.leave()
	return c.Conn.Close()
}
