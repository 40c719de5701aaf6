package online

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

// Link is a connection to a relay. No method waits for the network.
type Link interface {
	// Send may be called before it has connected.
	Send(data []byte)
	// Receive returns the next message, or nil if there is none yet. After the last, it says why the link ended.
	Receive() ([]byte, error)
	// Close comes after what was sent.
	Close()
}

// A link ends if it has this many messages, or bytes, that the game hasn't taken.
const mostUnread, mostUnreadBytes = 1 << 14, 16 << 20

var errUnread = errors.New("too much has come that the game hasn't read")

// RoomURL returns the address of a room. The relay's may be a page's, or just HOST:PORT. With no room, it must end in one.
func RoomURL(relay, room string) (string, error) {
	if relay = strings.TrimSpace(relay); !strings.Contains(relay, "://") {
		relay = "ws://" + relay
	}
	u, err := url.Parse(relay)
	if err == nil {
		u.Scheme = map[string]string{"ws": "ws", "http": "ws", "wss": "wss", "https": "wss"}[u.Scheme]
	}
	if err != nil || u.Scheme == "" || u.Hostname() == "" {
		return "", fmt.Errorf("%.80q isn't a relay's address; write it as in ws://HOST:PORT/ROOM", relay)
	}
	if u.Path = strings.TrimSuffix(u.Path, "/"); room != "" {
		u.Path += "/" + room
	}
	name, ok := wire.RoomIn(u.Path)
	if !ok || strings.Contains(room, "/") {
		return "", fmt.Errorf("%.80q names no room; end the address with one of up to %d letters, digits, dashes and underscores",
			cmp.Or(room, relay), wire.MaxRoom)
	}
	// One spelling, for a balancer that goes by the path.
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path[:strings.LastIndex(u.Path, "/")+1] + name}).String(), nil
}
