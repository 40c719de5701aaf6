package save

import (
	"cmp"
	"syscall/js"

	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/lang"
)

// ImportHelp says where [Pick] finds a file.
var ImportHelp = lang.Mark("Choose a file that was exported here or on another device.")

// Deliver hands the player a download of this name and ending, and says where it is.
func Deliver(name, ending string, data []byte) (where string, err error) {
	const keep = 60_000 // milliseconds, for a browser that asks before it downloads
	window, kind := js.Global(), cmp.Or(map[string]string{".json": "application/json"}[ending], "application/octet-stream")
	urls := window.Get("URL")
	address := urls.Call("createObjectURL", window.Get("Blob").New([]any{string(data)}, map[string]any{"type": kind}))
	link := window.Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name+ending)
	link.Call("click")
	window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), keep)
	return lang.Text("{file}, among your downloads", name+ending), nil
}

// Pick asks the player for an export. Nothing comes if they choose none.
func Pick(string) <-chan Picked { return Choose(".json,application/json", limit.FileSize, errTooLarge) }

// Choose asks for a file of the kinds that an input element accepts. One of more than most bytes gives tooLarge.
func Choose(kinds string, most float64, tooLarge error) <-chan Picked {
	result := make(chan Picked, 1)
	input := js.Global().Get("document").Call("createElement", "input")
	input.Set("type", "file")
	input.Set("accept", kinds)
	input.Call("addEventListener", "change", once(func(js.Value) {
		file := input.Get("files").Index(0)
		switch {
		case file.IsUndefined():
		case file.Get("size").Float() > most:
			result <- Picked{Err: tooLarge}
		default:
			file.Call("arrayBuffer").Call("then", once(func(buffer js.Value) {
				data := make([]byte, buffer.Get("byteLength").Int())
				js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
				result <- Picked{Name: file.Get("name").String(), Data: data}
			}), once(func(js.Value) { result <- Picked{Err: errUnreadable} }))
		}
	}), map[string]any{"once": true})
	input.Call("click")
	return result
}

// once returns a JavaScript function that can be called one time.
func once(do func(js.Value)) (f js.Func) {
	f = js.FuncOf(func(_ js.Value, args []js.Value) any {
		f.Release()
		do(args[0])
		return nil
	})
	return f
}
