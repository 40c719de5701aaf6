package late

import "syscall/js"

// lateFiles is the object of that name in tools/release/web/late.js.
type lateFiles struct{ js.Value }

func init() {
	if files := js.Global().Get("lateFiles"); files.Truthy() {
		page = lateFiles{files}
	}
}

func (l lateFiles) arrived(key string) bool { return l.Call("get", key).Truthy() }
func (l lateFiles) need(key string)         { l.Call("need", key) }
func (l lateFiles) endFrame() bool          { return l.Call("endFrame").Bool() }

func (l lateFiles) read(key string) []byte {
	fetched := l.Call("get", key)
	data := make([]byte, fetched.Length())
	js.CopyBytesToGo(data, fetched)
	return data
}
