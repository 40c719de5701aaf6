package packs

import (
	"errors"
	"syscall/js"

	"github.com/ledge-engine/ledge/internal/data/diag"
)

// pageStore is the object modStore of tools/release/web/mods.js.
type pageStore struct{ js.Value }

func init() {
	if mods := js.Global().Get("modStore"); mods.Truthy() {
		page = pageStore{mods}
	}
}

func (s pageStore) open(*diag.List) (mods []*Mod) {
	zips := s.Call("list")
	for i := range zips.Length() {
		zip := zips.Index(i)
		var m *Mod
		if location, held := zip.Get("path").String(), zip.Get("bytes"); held.Truthy() {
			data := make([]byte, held.Length())
			js.CopyBytesToGo(data, held)
			m = openZipped(location, data)
		} else {
			m = modIn(location, nil, errors.New("it is left out of this visit; remove it, or load the page again"))
		}
		if m.From = Kept; zip.Get("published").Truthy() {
			m.From = Published
		}
		mods = append(mods, m)
	}
	return mods
}

func (s pageStore) put(location string, data []byte) error {
	held := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(held, data)
	return await(s.Call("put", location, held))
}

func (s pageStore) remove(location string) error { return await(s.Call("remove", location)) }

// await waits for a promise of the name of what went wrong, which is empty if nothing did.
func await(promise js.Value) error {
	result := make(chan string, 1)
	then := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result <- args[0].String()
		return nil
	})
	defer then.Release()
	promise.Call("then", then)
	switch <-result {
	case "":
		return nil
	case "QuotaExceededError":
		return ErrStoreFull
	}
	return ErrStoreBlocked
}
