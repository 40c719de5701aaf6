//go:build !js

package cli

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/ledge-engine/ledge/internal/play/online/relay"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

func (e *env) relay() []*cobra.Command {
	var (
		server  relay.Server
		listen  string
		proxies []string
	)
	command := &cobra.Command{
		Use:   "relay",
		Short: "Run the server through which people play online",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			for _, proxy := range proxies {
				network, err := netip.ParsePrefix(proxy)
				if err != nil {
					return usagef("--proxy %.60q isn't a network; write it as in 10.0.0.0/8, or 10.0.0.5/32 for one address", proxy)
				}
				server.Proxies = append(server.Proxies, network)
			}
			return e.serve(server, listen)
		},
	}
	flags := command.Flags()
	flags.StringVar(&listen, "listen", fmt.Sprint("127.0.0.1:", wire.DefaultPort), "listen at `HOST:PORT`; with no HOST, on every network")
	flags.StringVar(&server.Web, "web", "", "also serve the web build in this `DIR`")
	flags.IntVar(&server.Rooms, "rooms", relay.DefaultRooms, "hold at most `N` rooms")
	flags.StringArrayVar(&proxies, "proxy", nil, "believe X-Forwarded-For from this `NETWORK`, as from loopback; repeatable")
	return []*cobra.Command{command}
}

func (e *env) serve(server relay.Server, listen string) error {
	const mostRooms = 100_000
	if server.Rooms < 1 || server.Rooms > mostRooms {
		return usagef("--rooms %d is out of range; use 1 to %d", server.Rooms, mostRooms)
	}
	if _, _, err := net.SplitHostPort(listen); err != nil {
		return usagef("--listen %.60q isn't an address; write it as in 127.0.0.1:%d", listen, wire.DefaultPort)
	}
	// All that is in the folder can be read by anyone, so it must not be some other one.
	if _, err := os.Stat(filepath.Join(server.Web, "index.html")); server.Web != "" && err != nil {
		return usagef("--web %s has no index.html; name the folder of a web build, such as dist/web", server.Web)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	fmt.Fprintf(e.stdout, "ws://%s\n", listener.Addr())
	e.sayf("The relay is listening at %s. Press Ctrl+C to stop it.", listener.Addr())
	return server.Serve(ctx, listener)
}
