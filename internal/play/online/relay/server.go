//go:build !js

package relay

import (
	"context"
	"errors"
	"io"
	stdlog "log"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

const (
	// A connection ends if it has mostQueued messages to read, or doesn't answer a ping within answerTime.
	mostQueued           = 1024
	pingTime, answerTime = 5 * time.Second, 10 * time.Second
	heartbeat            = 20 * time.Millisecond
	// farewellTime is how long a relay that stops waits for its peers to hear of that.
	farewellTime = time.Second
)

// Server is a relay on the network.
type Server struct {
	// Web, unless empty, is a folder with a web build to serve.
	Web string
	// Rooms is the most that it holds, or 0 for [DefaultRooms].
	Rooms int
	// Proxies are the networks whose X-Forwarded-For is believed, as loopback's always is.
	Proxies []netip.Prefix
	// Idle, unless 0, has it stop once it has had no room for that long.
	Idle time.Duration
}

// serving is a [Server] at work.
type serving struct {
	Server
	web      *os.Root
	requests sync.WaitGroup

	mu      sync.Mutex
	hub     Hub
	stopped bool
}

// Serve runs the relay until ctx ends, and then closes the listener and every connection.
func (s Server) Serve(ctx context.Context, listener net.Listener) (err error) {
	defer listener.Close()
	v := &serving{Server: s, hub: Hub{Rooms: s.Rooms, Page: s.Web != ""}}
	if s.Web != "" {
		if v.web, err = os.OpenRoot(s.Web); err != nil {
			return err
		}
		defer v.web.Close()
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	connections, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	server := &http.Server{
		Handler: v, ReadTimeout: helloTime, WriteTimeout: 10 * time.Minute, IdleTimeout: answerTime, MaxHeaderBytes: 16 << 10,
		BaseContext: func(net.Listener) context.Context { return connections }, ErrorLog: stdlog.New(io.Discard, "", 0),
	}
	failed := make(chan error, 1)
	go func() {
		failed <- server.Serve(&gate{Listener: listener, server: s, from: map[string]int{}})
		stop()
	}()
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	for last, idle := time.Now(), time.Duration(0); ctx.Err() == nil && (s.Idle == 0 || idle < s.Idle); {
		now := <-ticker.C
		// After the relay itself was held up, the peers' messages have yet to be read, and they aren't to blame.
		dt := min(now.Sub(last), graceTime/2)
		v.locked(func() {
			v.hub.Update(dt)
			if idle += dt; len(v.hub.rooms) > 0 {
				idle = 0
			}
		})
		last = now
	}
	_ = server.Close() // Serve reports it
	v.locked(func() {
		v.stopped = true
		v.hub.Stop()
	})
	defer time.AfterFunc(farewellTime, abandon).Stop()
	v.requests.Wait()
	if err = <-failed; errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}

func (v *serving) locked(f func()) {
	v.mu.Lock()
	defer v.mu.Unlock()
	f()
}

func (v *serving) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	room, named := wire.RoomIn(r.URL.Path)
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "a relay only answers GET", http.StatusMethodNotAllowed)
	case !strings.EqualFold(r.Header.Get("Upgrade"), "websocket"):
		v.page(w, r)
	case !named:
		http.Error(w, "a room's name has up to 64 letters, digits, dashes and underscores", http.StatusNotFound)
	default:
		v.socket(w, r, room)
	}
}

// page serves the ordinary files of the web folder, but for hidden ones. It lists no folder, and follows no link out.
func (v *serving) page(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-cache")
	name := path.Clean("/" + r.URL.Path)
	switch {
	case name == "/relay.json":
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"relay":1}`) // the reader has gone
		return
	case name == "/" && v.web == nil:
		_, _ = io.WriteString(w, "This is a relay for games made with Ledge.\n")
		return
	case name == "/":
		name = "/index.html"
	}
	if v.web == nil || strings.Contains(name, "/.") || strings.Contains(name, `\`) {
		http.NotFound(w, r)
		return
	}
	if info, err := v.web.Stat(name[1:]); err != nil || !info.Mode().IsRegular() {
		http.NotFound(w, r)
		return
	}
	http.ServeFileFS(w, r, v.web.FS(), name[1:])
}

// queue is a [Conn] whose messages another goroutine writes.
type queue struct {
	messages chan []byte
	abandon  func()
}

func (q queue) Close() { close(q.messages) }

func (q queue) Send(data []byte) {
	select {
	case q.messages <- data:
	default:
		q.abandon()
	}
}

func (v *serving) socket(w http.ResponseWriter, r *http.Request, room string) {
	// A game's page may be on any site, and a relay has no cookie that another site could misuse.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // it has answered
	}
	defer ws.CloseNow()
	ws.SetReadLimit(wire.MaxSmall)
	ctx, abandon := context.WithCancel(r.Context())
	defer abandon()
	context.AfterFunc(ctx, func() { _ = ws.CloseNow() })
	q := queue{make(chan []byte, mostQueued), abandon}
	var c *Client
	v.locked(func() {
		if !v.stopped {
			v.requests.Add(1)
			c = v.hub.Open(q, room, v.addressOf(r.RemoteAddr, r.Header))
		}
	})
	if c == nil {
		return
	}
	defer v.requests.Done()
	defer v.locked(c.End)
	go func() {
		q.write(ctx, ws)
		abandon()
	}()
	go func() {
		watch(ctx, ws)
		abandon()
	}()
	for open := true; open; {
		_, data, err := ws.Read(context.Background())
		if err != nil {
			return
		}
		v.locked(func() {
			v.hub.Receive(c, data)
			if open = c.conn != nil; c.member != nil {
				ws.SetReadLimit(wire.MaxMessage)
			}
		})
	}
	select { // for its refusal to be written
	case <-ctx.Done():
	case <-time.After(helloTime):
	}
}

func (q queue) write(ctx context.Context, ws *websocket.Conn) {
	for data := range q.messages {
		if ctx.Err() != nil || ws.Write(context.Background(), websocket.MessageText, data) != nil {
			return
		}
	}
	_ = ws.Close(websocket.StatusNormalClosure, "") // it is closed either way
}

// watch returns once a peer stops answering. A browser answers by itself, even for a hidden tab.
func watch(ctx context.Context, ws *websocket.Conn) {
	for err := error(nil); err == nil; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pingTime):
		}
		answer, cancel := context.WithTimeout(ctx, answerTime)
		err = ws.Ping(answer)
		cancel()
	}
}
