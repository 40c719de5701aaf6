//go:build !js

package lobby

import (
	"cmp"
	"context"
	"net"
	"strconv"
	"time"

	"github.com/ledge-engine/ledge/internal/play/online/relay"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// hostHereItem runs a relay in the game, once the player has been told what that opens.
func (l *Lobby) hostHereItem() view.Item {
	return shell.Explained(lang.Text("For friends on the same Wi-Fi or cable."), view.Button(lang.Text("Host on this network"), func() {
		address := cmp.Or(l.Address, privateAddress())
		if address == "" {
			l.tell(lang.Text("This computer isn't on a home or office network."))
			return
		}
		l.Ask(lang.Text("Host on this network"), lang.Text("Open it"), func() { l.hostAt(address) },
			lang.Text("This opens {address} to your network, until the room is closed or you quit.", address),
			lang.Text("Anyone there can reach it, but only those with the code can join you."))
	}))
}

// hostAt makes a room on the relay that this game runs, which others may still be playing through.
func (l *Lobby) hostAt(address string) {
	const idle = 2 * time.Second
	if l.stopRelay == nil {
		listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", address)
		if err != nil {
			l.Report(err)
			l.tell(lang.Text("{address} can't be opened. Another program may be using it.", address))
			return
		}
		ctx, stop := context.WithCancel(context.Background())
		served := make(chan error, 1)
		go func() { served <- relay.Server{Idle: idle}.Serve(ctx, listener) }()
		l.stopRelay, l.served, l.hostedAt = stop, served, listener.Addr().String()
	}
	l.Fail(l.Connect(l.hostedAt, wire.NewCode(), wire.Make, nil))
}

// privateAddress returns this computer's on a local network, or nothing. It is never one that the internet can reach.
func privateAddress() string {
	all, _ := net.InterfaceAddrs() // with none, there is no network
	for _, address := range all {
		if on, ok := address.(*net.IPNet); ok && on.IP.To4() != nil && on.IP.IsPrivate() {
			return net.JoinHostPort(on.IP.String(), strconv.Itoa(wire.DefaultPort))
		}
	}
	return ""
}
