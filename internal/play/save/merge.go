package save

import (
	"reflect"

	"github.com/ledge-engine/ledge/internal/window/controls"
)

// merge changes in saved what differs between before and now. It walks the fields, so that no new setting is missed.
func merge(saved, before, now reflect.Value) {
	switch {
	case !saved.CanSet(): // the header
	case saved.Type() == reflect.TypeFor[controls.Bindings]():
		theirs, was, ours := saved.Interface().(controls.Bindings), before.Interface().(controls.Bindings), now.Interface().(controls.Bindings)
		saved.Set(reflect.ValueOf(ours.Over(&theirs, &was)))
	case saved.Kind() == reflect.Struct:
		for i := range saved.NumField() {
			merge(saved.Field(i), before.Field(i), now.Field(i))
		}
	case saved.Kind() == reflect.Array:
		for i := range saved.Len() {
			merge(saved.Index(i), before.Index(i), now.Index(i))
		}
	case !now.Equal(before):
		saved.Set(now)
	}
}
