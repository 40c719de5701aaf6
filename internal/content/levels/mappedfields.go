package levels

import (
	"reflect"

	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
)

// unedited reports whether a member of a class value says only what the archetype or the component says already.
// Tiled saves every member once one is edited, so such a member is no sign of what the author wants.
func (r *reader) unedited(archetype, component, field string, value *source.Node) bool {
	c := r.Registry.Component(component)
	if c == nil || c.Settings.Field(field) == nil {
		return false
	}
	setting := c.Settings.Field(field)
	var problems diag.List
	read := func(n *source.Node) reflect.Value {
		d, into := r.Decoder(&problems), reflect.New(c.Type()).Elem()
		d.Partial = true
		if n != nil {
			n = source.Under(n, field)
		}
		d.Struct(n, &fields.Type{Kind: fields.Struct, Fields: []fields.Field{*setting}}, into, component, diag.Pos{})
		return into.Field(setting.Index)
	}
	saved := read(value)
	if len(problems) > 0 {
		return false
	}
	if saved.Kind() == reflect.Slice && saved.Len() == 0 {
		return true
	}
	inherited := read(r.findArchetype(archetype).Components.Get(component).Get(field))
	return reflect.DeepEqual(saved.Interface(), inherited.Interface()) || reflect.DeepEqual(saved.Interface(), read(nil).Interface())
}
