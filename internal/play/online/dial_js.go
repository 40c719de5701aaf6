package online

import (
	"errors"
	"fmt"
	"syscall/js"

	"github.com/ledge-engine/ledge/internal/play/online/wire"
)

// socket is the browser's own WebSocket, which adds nothing to the download.
type socket struct {
	inbox
	ws       js.Value
	handlers map[string]js.Func
	// early is what was sent before it opened.
	early []string
}

func dial(url string) (link Link) {
	s := &socket{}
	defer func() {
		// The browser throws for an address that it forbids, such as ws: from a page that came by https:.
		if thrown := recover(); thrown != nil {
			s.fail(fmt.Errorf("%v", thrown))
			link = s
		}
	}()
	s.ws, s.handlers = js.Global().Get("WebSocket").New(url), map[string]js.Func{}
	s.on("onopen", func(js.Value) {
		for _, text := range s.early {
			s.ws.Call("send", text)
		}
	})
	s.on("onmessage", func(event js.Value) {
		if data := event.Get("data").String(); len(data) > wire.MaxMessage || !s.put([]byte(data)) {
			s.ws.Call("close")
		}
	})
	s.on("onclose", func(js.Value) { s.fail(errors.New("the connection closed")) })
	return s
}

func (s *socket) on(event string, handle func(js.Value)) {
	s.handlers[event] = js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	s.ws.Set(event, s.handlers[event])
}

func (s *socket) Send(data []byte) {
	const connecting, open = 0, 1
	switch {
	case !s.ws.Truthy():
	case s.ws.Get("readyState").Int() == connecting:
		s.early = append(s.early, string(data))
	case s.ws.Get("readyState").Int() == open:
		s.ws.Call("send", string(data))
	}
}

func (s *socket) Close() {
	for event, handler := range s.handlers {
		s.ws.Set(event, nil)
		handler.Release()
	}
	if s.ws.Truthy() {
		s.ws.Call("close")
	}
}
