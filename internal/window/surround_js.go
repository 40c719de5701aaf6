package window

import (
	"image"
	"slices"
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/internal/window/touch"
)

var document = js.Global().Get("document")

// Where a page forbids gamepads, asking for them throws, and Ebitengine asks on every frame.
func init() {
	navigator := js.Global().Get("navigator")
	defer func() {
		if recover() != nil {
			navigator.Set("getGamepads", js.Global().Get("Array").Call("bind")) // which returns an empty one
		}
	}()
	if navigator.Truthy() && navigator.Get("getGamepads").Truthy() {
		navigator.Call("getGamepads")
	}
}

// surround is the page around the game. It listens for what polling would miss: a hidden page gets no frames, and
// a tap may be shorter than one.
type surround struct {
	game        *screens.Game
	interrupted bool
	wantsFocus  bool
	// touchScreen is set on a phone or a tablet, and on anything else once it is touched.
	touchScreen bool
	events      []touch.Event
	fingers     touch.Fingers
	held        controls.Set
	buttons     []touch.Button
	overlay     *overlay
	listeners   js.Value
	coarse      js.Value
}

func newSurround(game *screens.Game) *surround {
	s := &surround{game: game, wantsFocus: true, overlay: newOverlay(), listeners: js.Global().Get("AbortController").New()}
	s.coarse = js.Global().Call("matchMedia", "(pointer: coarse)")
	s.listen("visibilitychange", func(js.Value) {
		hidden := document.Get("hidden").Bool()
		s.interrupted = s.interrupted || hidden
		game.SetHidden(hidden)
	})
	s.listen("pagehide", func(js.Value) { game.Play.Save() })
	s.listen("blur", func(e js.Value) { s.interrupted = s.interrupted || e.Get("target").Equal(js.Global()) })
	s.listen("focus", func(js.Value) { s.wantsFocus = true })
	s.listen("keydown", func(e js.Value) {
		if s.isBrowsers(e) {
			e.Call("stopPropagation") // Ebitengine cancels every key that reaches it
		}
	})
	for name, phase := range map[string]touch.Phase{"touchstart": touch.Down, "touchmove": touch.Move, "touchend": touch.Up,
		"touchcancel": touch.Cancel} {
		s.listen(name, func(e js.Value) { s.touched(phase, e.Get("changedTouches")) })
	}
	return s
}

// listen hears an event before anything in the page does.
func (s *surround) listen(event string, hear func(js.Value)) {
	js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}), map[string]any{"capture": true, "signal": s.listeners.Get("signal")})
}

func (s *surround) close() {
	s.listeners.Call("abort")
	s.overlay.show(nil)
}

// isBrowsers reports whether a key press is a shortcut of the browser's, such as F5 or Ctrl+R, that the player
// hasn't taken for the game.
func (s *surround) isBrowsers(e js.Value) bool {
	var key ebiten.Key
	name := strings.TrimPrefix(e.Get("code").String(), "Key")
	_ = key.UnmarshalText([]byte(name)) // Ebitengine ignores a key that it has no name for
	bound := func(keys ...ebiten.Key) bool {
		return slices.ContainsFunc(keys, func(k ebiten.Key) bool { return s.game.Settings.Bindings.Uses(controls.Key(k)) })
	}
	switch key {
	case ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyAltLeft, ebiten.KeyAltRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight:
		return false
	case ebiten.KeyF5, ebiten.KeyF6, ebiten.KeyF12:
		return !bound(key)
	}
	return e.Get("ctrlKey").Truthy() && !bound(ebiten.KeyControlLeft, ebiten.KeyControlRight) ||
		e.Get("altKey").Truthy() && !bound(ebiten.KeyAltLeft, ebiten.KeyAltRight) ||
		e.Get("metaKey").Truthy() && !bound(ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
}

func (s *surround) touched(phase touch.Phase, changed js.Value) {
	for i := range changed.Length() {
		t := changed.Index(i)
		at := image.Pt(t.Get("clientX").Int(), t.Get("clientY").Int())
		s.events = append(s.events, touch.Event{Phase: phase, ID: t.Get("identifier").Int(), At: at})
	}
}

// takeFocus sends keys to the canvas, unless something else in the page has them. Inside a frame, Ebitengine doesn't.
func takeFocus() {
	if active := document.Get("activeElement"); active.IsNull() || active.Equal(document.Get("body")) {
		document.Call("querySelector", "canvas[tabindex]").Call("focus", map[string]any{"preventScroll": true})
	}
}

func (s *surround) read(d *controls.Devices) {
	if s.wantsFocus {
		s.wantsFocus = false
		takeFocus()
	}
	d.Interrupted, s.interrupted = s.interrupted, false
	var screen touch.Screen
	if len(s.events) > 0 {
		screen = s.overlay.screen()
	}
	d.Touch = s.fingers.Read(s.events, screen, s.buttons)
	if !s.touchScreen {
		d.Touch.Used = d.Touch.Used || s.coarse.Get("matches").Bool()
		s.touchScreen = d.Touch.Used
	}
	s.events, s.held = s.events[:0], d.Touch.Held
}

// show brings the on-screen controls up to date.
func (s *surround) show() {
	if !s.touchScreen {
		return
	}
	s.buttons = s.game.Touch(s.overlay.screen())
	for i, b := range s.buttons {
		s.buttons[i].Held = s.held.Has(b.Action)
	}
	s.overlay.show(s.buttons)
}

// setFullScreen enlarges the whole page, as the canvas alone would leave the controls behind. An iPhone can't.
func (s *surround) setFullScreen(on bool) {
	switch {
	case !document.Get("fullscreenEnabled").Truthy():
		s.game.Settings.FullScreen = false
	case on:
		document.Get("documentElement").Call("requestFullscreen")
	case ebiten.IsFullscreen():
		document.Call("exitFullscreen")
	}
}

// setTitle names the tab, which Ebitengine leaves alone.
func setTitle(title string) { document.Set("title", title) }
