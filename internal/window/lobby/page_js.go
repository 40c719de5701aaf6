package lobby

import (
	"strings"
	"syscall/js"

	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

var location = js.Global().Get("location")

// findPageRelay asks the page's own site whether it is a relay, and gives its address or nothing.
func findPageRelay() <-chan string {
	const patience = 5000 // milliseconds
	found, window := make(chan string, 1), js.Global()
	var parse, answer js.Func
	parse = js.FuncOf(func(_ js.Value, args []js.Value) any { return args[0].Call("json") })
	answer = js.FuncOf(func(_ js.Value, args []js.Value) any {
		parse.Release()
		answer.Release()
		if args[0].Type() == js.TypeObject && args[0].Get("relay").Truthy() {
			found <- window.Get("URL").New(".", pageAddress()).Get("href").String()
		}
		close(found)
		return nil
	})
	options := map[string]any{"cache": "no-store", "signal": window.Get("AbortSignal").Call("timeout", patience)}
	window.Call("fetch", "relay.json", options).Call("then", parse).Call("then", answer, answer)
	return found
}

func pageAddress() string { return location.Get("origin").String() + location.Get("pathname").String() }

// takePageRoom returns the room that the page's address names, and takes it out of the address.
func takePageRoom() string {
	if !location.Truthy() {
		return ""
	}
	room, linked := strings.CutPrefix(location.Get("hash").String(), linkMark)
	if !linked {
		return ""
	}
	setPageRoom("")
	return room
}

func setPageRoom(room string) {
	address := pageAddress() + location.Get("search").String()
	if room != "" {
		address += linkMark + room
	}
	js.Global().Get("history").Call("replaceState", nil, "", address)
}

// copier returns what puts text on the clipboard, which only a secure page has.
func copier() func(string) {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return nil
	}
	return func(text string) {
		clipboard.Call("writeText", text).Call("catch", js.Global().Get("console").Get("warn"))
	}
}

// hostHereItem says that a page can't.
func (*Lobby) hostHereItem() view.Item {
	host := view.Button(lang.Text("Host a game"), nil)
	host.Disabled, host.Help = true, lang.Text("This game names no relay, and a page can't be one.")
	return host
}
