//go:build !js

package online

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

// lastWordsTime is how long Close waits for what was sent to leave, as the program may be about to end.
const lastWordsTime = 100 * time.Millisecond

// client follows no redirect, so that a relay can't send the game to another address.
var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

type socket struct {
	inbox
	out chan []byte
	// opened is closed once it has connected, and written once nothing more will be sent.
	opened, written chan struct{}
	abandon         func()
}

func dial(url string) Link {
	ctx, abandon := context.WithCancel(context.Background())
	s := &socket{out: make(chan []byte, 1024), opened: make(chan struct{}), written: make(chan struct{}), abandon: abandon}
	go s.run(ctx, url)
	return s
}

func (s *socket) run(ctx context.Context, url string) {
	ws, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: client})
	if err != nil {
		s.fail(err)
		return
	}
	defer ws.CloseNow()
	ws.SetReadLimit(wire.MaxMessage)
	close(s.opened)
	go func() {
		for data := range s.out {
			_ = ws.Write(ctx, websocket.MessageText, data) // reading fails too, after any last message
		}
		close(s.written)
		_ = ws.Close(websocket.StatusNormalClosure, "")
	}()
	for {
		_, data, err := ws.Read(ctx)
		if err != nil || !s.put(data) {
			s.fail(err)
			return
		}
	}
}

func (s *socket) Send(data []byte) {
	select {
	case s.out <- data:
	default:
		s.abandon()
	}
}

func (s *socket) Close() {
	close(s.out)
	select {
	case <-s.opened:
		time.AfterFunc(silenceTime, s.abandon)
		select {
		case <-s.written:
		case <-time.After(lastWordsTime):
		}
	default:
		s.abandon()
	}
}
