package view

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/ledge-engine/ledge/internal/play"
)

// Saved is a value of your own in the player's save. List it in [Plugin.Saves]. T is anything that package
// encoding/json can write and read back, in up to 256 KiB. The simulation never sees it.
type Saved[T any] struct {
	// Name is what the save knows it by, so keep it.
	Name string
	For  Lifetime
	// Default is the value until it is first set.
	Default T
	// Version goes up by one whenever T changes. 0 means 1.
	Version int
	// Migrate turns the JSON of an earlier version into today's value. Without it, that is read as it is.
	Migrate func(version int, old []byte) (T, error)
}

// Lifetime says what a [Saved] value belongs to.
type Lifetime uint8

// The lifetimes.
const (
	// OneSlot has a value for each save slot, which is written, erased and brought back with all else in it.
	OneSlot Lifetime = iota
	// AllSlots has one value, as a setting has.
	AllSlots
	// OneRun is OneSlot, until [Session.EndRun].
	OneRun
)

// AnySaved is a [Saved] of any type.
type AnySaved interface {
	kind() play.Kind
	check() error
}

// Get returns a copy of the value. One that was saved by a newer version, or whose migration fails, is left alone in
// the save: the player is told, Get returns the default, and changes last until they quit.
func (v Saved[T]) Get(s *Session) T {
	if value, ok := s.host.Value(v.kind()).(*T); ok {
		return *value
	}
	var fresh T
	data, _ := json.Marshal(&v.Default) // check has done both
	_ = json.Unmarshal(data, &fresh)
	return fresh
}

// Set changes the value, which is written within half a second. One that can't be encoded is an error, and changes nothing.
func (v Saved[T]) Set(s *Session, value T) {
	data, err := json.Marshal(&value)
	if err != nil {
		s.host.Fail(fmt.Errorf("%q can't be saved, and keeps its last value: %w", v.Name, err))
		return
	}
	s.host.SetValue(v.kind(), data)
}

func (v Saved[T]) kind() play.Kind {
	k := play.Kind{Name: v.Name, Version: cmp.Or(v.Version, 1), Shared: v.For == AllSlots, OfRun: v.For == OneRun}
	k.Read = func(version int, data []byte) (any, error) {
		if version < k.Version && v.Migrate != nil {
			value, err := v.Migrate(version, data)
			return &value, err
		}
		value, decoder := new(T), json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields() // or the next write would drop them
		return value, decoder.Decode(value)
	}
	return k
}

func (v Saved[T]) check() error {
	if v.Version < 0 || v.For > OneRun {
		return errors.New("its Version is below 0, or its For is unknown")
	}
	if err := storable(reflect.TypeFor[T](), map[reflect.Type]bool{}); err != nil {
		return err
	}
	data, err := json.Marshal(&v.Default)
	if err == nil {
		err = json.Unmarshal(data, new(T))
	}
	return err
}

// storable finds what package json would leave out or refuse.
func storable(t reflect.Type, seen map[reflect.Type]bool) error {
	own := reflect.PointerTo(t)
	if seen[t] || own.Implements(reflect.TypeFor[json.Marshaler]()) || own.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return nil
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return storable(t.Elem(), seen)
	case reflect.Chan, reflect.Func, reflect.Interface, reflect.Complex64, reflect.Complex128:
		return fmt.Errorf("a %v can't be read back as it was; use another type", t)
	case reflect.Struct:
		for f := range t.Fields() {
			if f.Tag.Get("json") == "-" {
				continue
			}
			if !f.IsExported() && (!f.Anonymous || f.Type.Kind() != reflect.Struct) {
				return fmt.Errorf("its field %s would be lost; start that with a capital, or tag it `json:\"-\"`", f.Name)
			}
			if err := storable(f.Type, seen); err != nil {
				return err
			}
		}
	default:
	}
	return nil
}
