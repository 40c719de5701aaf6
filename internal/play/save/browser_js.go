package save

import (
	"fmt"
	"io/fs"
	"syscall/js"

	"github.com/ledge-engine/ledge/lang"
)

// UserStorage returns the part of the page's local storage that belongs to the game of this ID, unless that is forbidden.
func UserStorage(game string) (Storage, error) {
	s := localStorage{game}
	_, err := s.call("getItem", s.Path(settingsName))
	return s, err
}

// NoStorage is what to tell a player when [UserStorage] fails.
var NoStorage = lang.Mark("This browser's storage is turned off, so progress lasts only until you leave. Settings → Save can export it.")

type localStorage struct{ game string }

func (s localStorage) Path(name string) string { return s.game + "/" + name }

// call returns as an error what the browser throws when storage is full or forbidden.
func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	// Even reading the property can throw, and only a call turns that into a panic.
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}

func (s localStorage) Read(name string) ([]byte, error) {
	item, err := s.call("getItem", s.Path(name))
	switch {
	case err != nil:
		return nil, err
	case item.IsNull():
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (s localStorage) Write(name string, data []byte) error {
	_, err := s.call("setItem", s.Path(name), string(data))
	return err
}

func (s localStorage) Rename(from, to string) error {
	data, err := s.Read(from)
	if err == nil {
		err = s.Write(to, data)
	}
	if err == nil {
		_, err = s.call("removeItem", s.Path(from))
	}
	return err
}
