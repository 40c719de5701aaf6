package late

import (
	"syscall/js"
	"time"
)

// Ready reports whether a file can be read. Asking for one that can't moves it to the front of the queue.
func Ready(name string) bool { return ask("ready", name) }

// Wait returns when a file can be read. The page says meanwhile why the game stands still.
func Wait(name string) {
	for !ask("need", name) {
		time.Sleep(50 * time.Millisecond)
	}
}

// ask is true in a page that the release tool didn't write.
func ask(question, name string) bool {
	files := js.Global().Get("lateFiles")
	return files.IsUndefined() || files.Call(question, name).Bool()
}
