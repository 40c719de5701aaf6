//go:build !js

package relay

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve runs a relay on loopback until the test ends, and returns its HOST:PORT.
func serve(t *testing.T, s Server) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	done := make(chan error)
	go func() { done <- s.Serve(t.Context(), listener) }()
	t.Cleanup(func() { must(t, <-done) })
	return listener.Addr().String()
}

type socket struct {
	*websocket.Conn
	ctx context.Context
}

func connect(ctx context.Context, url string, first wire.Up) (socket, error) {
	ws, _, err := websocket.Dial(ctx, url, nil)
	if err != nil {
		return socket{}, err
	}
	ws.SetReadLimit(wire.MaxMessage)
	s := socket{ws, ctx}
	return s, s.say(first)
}

func (s socket) say(m wire.Up) error { return s.Write(s.ctx, websocket.MessageText, m.Bytes()) }

func (s socket) await(wanted func(wire.Down) bool) error {
	for {
		var m wire.Down
		_, data, err := s.Read(s.ctx)
		if err != nil || json.Unmarshal(data, &m) != nil || m.Refusal != nil {
			return errors.Join(err, errors.New(string(data)))
		}
		if wanted(m) {
			return nil
		}
	}
}

func members(n int) func(wire.Down) bool {
	return func(m wire.Down) bool { return m.Room != nil && len(m.Room.Members) == n }
}

func TestARelayThatStopsSaysSoAndOneThatIsIdleStops(t *testing.T) {
	for _, leaves := range []bool{false, true} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		s := Server{}
		if leaves {
			s.Idle = 10 * heartbeat
		}
		done := make(chan error, 1)
		go func() { done <- s.Serve(ctx, listener) }()
		peer, err := connect(t.Context(), "ws://"+listener.Addr().String()+"/A", hello(wire.Make, 1))
		must(t, errors.Join(err, peer.await(members(1))))
		if time.Sleep(2 * s.Idle); len(done) > 0 {
			t.Fatal("it stopped while it had a room")
		}
		if leaves {
			must(t, peer.say(wire.Up{Leave: true}))
		} else {
			stop()
		}
		if err := peer.await(members(2)); strings.Contains(err.Error(), `"stopped"`) == leaves {
			t.Errorf("its last words are %v", err)
		}
		_ = peer.CloseNow() // it has ended already
		must(t, <-done)
	}
}

func TestOnlyTheWebFoldersOwnFilesAreServed(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"secret", "web/index.html", "web/a/b.js", "web/.git/config", "web/.env"} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(name), 0o666))
	}
	_ = os.Symlink("../secret", filepath.Join(folder, "web/link")) // where there are no links, it is missing too
	address := serve(t, Server{Web: filepath.Join(folder, "web")})
	for path, want := range map[string]string{
		"/": "web/index.html", "/index.html": "web/index.html", "/a/b.js": "web/a/b.js", "/relay.json": `{"relay":1}`,
		"/a/": "", "/a": "", "/.env": "", "/.git/config": "", "/link": "", "/../secret": "", "/%2e%2e/secret": "", "/..%5csecret": "",
	} {
		response, err := http.Get("http://" + address + path)
		must(t, err)
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if found := response.StatusCode == http.StatusOK; found != (want != "") || found && string(body) != want {
			t.Errorf("%s gives %s: %s", path, response.Status, body)
		}
	}
}

func TestOnlyAProxyIsBelievedAboutAnAddress(t *testing.T) {
	s := Server{Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}
	for given, want := range map[[2]string]string{
		{"192.0.2.1:9", "192.0.2.2"}: "192.0.2.1/32", {"127.0.0.1:9", "192.0.2.3, 192.0.2.2"}: "192.0.2.2/32", {"127.0.0.1:9", ""}: "",
		{"10.1.1.1:9", "2001:db8::1"}: "2001:db8::/64", {"10.1.1.1:9", "nonsense"}: "", {"[::ffff:192.0.2.1]:9", ""}: "192.0.2.1/32",
	} {
		if got := s.addressOf(given[0], http.Header{"X-Forwarded-For": {given[1]}}); got != want {
			t.Errorf("%q gives %q", given, got)
		}
	}
}

func TestTheGateLimitsEachAddressButNotAProxy(t *testing.T) {
	g := &gate{server: Server{Rooms: 1}, from: map[string]int{}}
	for _, c := range []struct {
		from string
		want int
	}{{"one", 2 * perAddress}, {"", 4 + spareConnections}} {
		n := 0
		for ; g.count(c.from, 1); n++ {
		}
		if g.count(c.from, -n-1); n != c.want || len(g.from) > 0 {
			t.Errorf("%q had %d connections", c.from, n)
		}
	}
}

func TestAReaderThatStopsIsDroppedAndStallsNoOne(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	// A pipe has no buffer, so the relay's first write to one who doesn't read never ends.
	listener := pipes{make(chan net.Conn), ctx}
	go func() { _ = Server{}.Serve(ctx, listener) }()
	client := &http.Client{Transport: &http.Transport{DialContext: listener.dial}}
	var both [2]socket
	for i := range both {
		ws, _, err := websocket.Dial(ctx, "ws://relay.invalid/room", &websocket.DialOptions{HTTPClient: client})
		must(t, err)
		defer ws.CloseNow()
		both[i] = socket{ws, ctx}
		must(t, both[i].say(hello(wire.JoinOrMake, i)))
		must(t, both[0].await(members(i+1)))
	}
	host, dropped := both[0], false
	must(t, host.say(wire.Up{Begin: &wire.Begin{TPS: 50, Exact: true}}))
	for tick := 1; !dropped; tick++ {
		must(t, host.say(input(tick, wire.Frame{})))
		_ = both[1].say(input(tick, wire.Frame{})) // it is about to be dropped
		must(t, host.await(func(m wire.Down) bool { dropped = dropped || members(1)(m); return m.Ticks != nil }))
	}
}

type pipes struct {
	conns chan net.Conn
	ctx   context.Context
}

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p.conns <- far
	return near, nil
}

func (p pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.conns:
		return conn, nil
	case <-p.ctx.Done():
		return nil, net.ErrClosed
	}
}

func (pipes) Close() error   { return nil }
func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

func TestARefusalArrivesAndALargeHelloIsCutOff(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	url, large := "ws://"+serve(t, Server{})+"/room", hello(wire.Make, 1)
	large.Hello.Name = strings.Repeat("a", wire.MaxSmall)
	s, err := connect(ctx, url, hello(wire.Join, 1))
	must(t, err)
	defer s.CloseNow()
	if err := s.await(members(1)); err == nil || !strings.Contains(err.Error(), string(wire.NoRoom)) {
		t.Errorf("got %v", err)
	}
	if s, err = connect(ctx, url, large); err == nil {
		defer s.CloseNow()
		err = s.await(members(1))
	}
	if err == nil || ctx.Err() != nil {
		t.Errorf("a large hello gives %v", err)
	}
}
