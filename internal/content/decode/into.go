package decode

import (
	"reflect"

	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// Into returns one of the engine's own structs, filled from the mapping n.
func Into[T any](d *Decoder, n *source.Node, name string, pos diag.Pos) (value T) {
	t, err := fields.Of(reflect.TypeFor[T]())
	d.Problems.Add(pos, err)
	if err == nil {
		d.Struct(n, t, reflect.ValueOf(&value).Elem(), name, pos)
	}
	return value
}
