package decode

import (
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// patch reads components as an archetype has them, or a name or a list of names for those with no settings.
func (d *Decoder) patch(n *source.Node, into *world.Patch, at place) {
	v, holes, formula := d.variant(at.pos), d.holeCount(), ""
	spawned := d.spawned
	text, standIn := d.marked(n, func(n *source.Node) { d.parts(n, into, at) })
	if d.spawned = spawned; d.holeCount() > holes {
		formula = n.YAML()
	}
	engine.World.SetText(into, text, formula)
	if v != nil {
		v.Components = standIn
	}
}

func (d *Decoder) parts(n *source.Node, into *world.Patch, at place) {
	entries := n.Pairs()
	if !n.Is(source.Map) {
		for _, item := range n.Elements() {
			if name, ok := d.Text(item, "a component's name", at.pos); ok {
				entries = append(entries, source.Entry{Key: name, Pos: item.Pos})
			}
		}
	}
	for i, e := range entries {
		if name, ok := d.Defined[fields.RefComponent].Lookup("component", e.Key, e.Pos, d.Problems); ok {
			d.within(engine.Step{Index: i}, func() { d.include(e, name, into) })
		}
	}
}

func (d *Decoder) include(e source.Entry, name string, into *world.Patch) {
	component, t := d.component(name)
	n, value := unshortened(e.Value, t), reflect.New(t.Go).Elem()
	whole := true
	var given []int
	for _, f := range t.Fields {
		if n.Entry(f.Name) != nil {
			given = append(given, f.Index)
		} else if f.Required {
			whole = false
		}
	}
	partial := d.Partial
	d.Partial = partial || !whole
	d.Struct(n, t, value, name, e.Pos)
	engine.World.Include(into, component, value, given, whole)
	d.Partial = partial
}

// component returns the component with this name, with its settings, or nil.
func (d *Decoder) component(name string) (world.AnyComponent, *fields.Type) {
	known := d.Defined[fields.RefComponent]
	name, ok := known.Find(name)
	if !ok {
		return nil, nil
	}
	component := d.Components[slices.Index(known.All, name)]
	t, _ := fields.Of(component.Type()) // the registry has refused any that fails
	return component, t
}
