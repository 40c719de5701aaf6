package levels

import (
	"reflect"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/archetypes"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/physics"
)

// mapSettings returns [maps.Options.Settings] for the level at a site.
func (r *reader) mapSettings(at packs.Site) func(archetype string) []string {
	author, known := r.PackOf(at), map[string][]string{}
	return func(archetype string) []string {
		if _, ok := known[archetype]; !ok {
			known[archetype] = r.SettingsKnownTo(author, r.findArchetype(archetype)).Names()
		}
		return known[archetype]
	}
}

// withOf returns an object's settings as a `with` mapping, or nil.
func (r *reader) withOf(o maps.Object, problems *diag.List) *source.Node {
	if len(o.Settings) == 0 {
		return nil
	}
	a, with := r.findArchetype(o.Archetype), &source.Node{Kind: source.Map, Pos: o.Pos}
	for _, p := range o.Settings {
		setting := a.Settings.Find(p.Name)
		// Brackets start a list or a mapping, unless the default is plain text.
		value := propertyNode(p, p.List || opensBracket(p.Value) && !setting.Value.Is(source.Scalar))
		if !setting.Builtin || r.whole.Builtin || r.suits(a, p.Name, value, problems) {
			with.Entries = append(with.Entries, source.Entry{Key: p.Name, Pos: p.Pos, Value: value})
		}
	}
	return with
}

// suits tries a value for one of Ledge's own settings. The map may be older than the setting, and mean something else
// by the name, so a wrong value gives only a warning.
func (r *reader) suits(a *archetypes.Archetype, name string, value *source.Node, problems *diag.List) bool {
	with := source.Under(value, name)
	key := a.Name + " " + with.String()
	if r.suitable[key] {
		return true
	}
	var found diag.List
	r.Changed(a, nil, a.Given(with, &found), value.Pos, &found)
	for _, p := range found {
		problems.Warnf(value.Pos, "%s (until then it keeps its default)", p.Message)
	}
	r.suitable[key] = len(found) == 0
	return len(found) == 0
}

// spreadOf says what cells become that are painted as an archetype.
func (r *reader) spreadOf(archetype string) maps.Spread {
	a := r.findArchetype(archetype)
	switch {
	case a == nil || !a.Resizable:
		return maps.Single
	case !components.Body.In(a.Prefab).Solid && (components.Zone.In(a.Prefab) != nil || components.Hazard.In(a.Prefab) != nil):
		return maps.Zone
	}
	return maps.Stretched
}

// drawnSize returns the size that the way an object is drawn gives its body, or zero.
func drawnSize(o maps.Object, a *archetypes.Archetype) physics.Vec {
	if a.Resizable && o.Size.X > 0 && o.Size.Y > 0 {
		return physics.Vec{X: max(o.Size.X, thinnestBox), Y: max(o.Size.Y, thinnestBox)}
	}
	// What is drawn to fit its body, such as a block, is as large as the tile that it was placed as.
	if sprite := components.Sprite.In(a.Prefab); sprite != nil && sprite.Fit {
		return o.TileSize
	}
	return physics.Vec{}
}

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
