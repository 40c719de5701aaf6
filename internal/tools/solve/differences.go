package solve

import (
	"reflect"
	"unsafe"

	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// tellingField is a value of a component or a resource that can tell of progress.
type tellingField struct {
	fields.Leaf
	// name is as in Life.Health, and key stands for it.
	name string
	key  uint64
	// kept is set on what outlasts a room, in a component that is otherwise routine.
	kept bool
}

// difference is a field that isn't as it was made. A timer's value is 1, while it runs.
type difference struct {
	*tellingField
	// value is the field's bits, or a digest of them, and size is that as a number, or 0 if it is none.
	value uint64
	size  float64
}

// telling is the fields of one struct. whole stands for a component being on or off, and for all that a list holds.
type telling struct {
	whole  tellingField
	fields []tellingField
}

// tellingOf leaves out input and, of what is routine, all but its settings and kept fields.
func tellingOf(name string, t reflect.Type, routine bool) *telling {
	told := &telling{whole: tellingField{name: name, key: digest.Text(name)}}
	if t.Kind() != reflect.Struct {
		return told
	}
	leaves, _ := fields.Leaves(t) // whoever declares it hears of the error
	for _, l := range leaves {
		moves := l.Within == reflect.TypeFor[world.Timer]() || l.Type == reflect.TypeFor[physics.Side]() || !l.Setting && !l.Kept
		if !l.Shared && l.Type != reflect.TypeFor[world.Input]() && (!routine || !moves) {
			told.fields = append(told.fields, tellingField{l, name + "." + l.Path, digest.Text(name + "." + l.Path), routine && !l.Setting})
		}
	}
	return told
}

// differ finds how one worker's world differs from the way that it was made. Each result is good until the next.
type differ struct {
	world      *world.World
	found      []difference
	components map[world.AnyComponent]*telling
	resources  map[resourceID]*telling
	// These are its methods, made once.
	eachComponent func(c world.AnyComponent, switched bool, value, initial unsafe.Pointer)
	eachResource  func(name string, t reflect.Type, routine bool, value, initial unsafe.Pointer, sum uint64)
}

type resourceID struct {
	name string
	t    reflect.Type
}

// of returns the ways in which e differs from its prefab, or with a nil e the resources from zero.
func (d *differ) of(w *world.World, e *world.Entity) []difference {
	if d.components == nil {
		d.components, d.resources = map[world.AnyComponent]*telling{}, map[resourceID]*telling{}
		d.eachComponent, d.eachResource = d.component, d.resource
	}
	d.world, d.found = w, d.found[:0]
	if e == nil {
		engine.World.EachResource(w, d.eachResource)
	} else {
		engine.World.EachChanged(e, d.eachComponent)
	}
	return d.found
}

func (d *differ) component(c world.AnyComponent, switched bool, value, initial unsafe.Pointer) {
	told := d.components[c]
	if told == nil {
		told = tellingOf(c.Name(), c.Type(), engine.World.IsRoutine(c))
		d.components[c] = told
	}
	if switched {
		d.found = append(d.found, difference{tellingField: &told.whole, value: 1})
	}
	d.compare(told, value, initial)
}

func (d *differ) resource(name string, t reflect.Type, routine bool, value, initial unsafe.Pointer, sum uint64) {
	told := d.resources[resourceID{name, t}]
	if told == nil {
		told = tellingOf(name, t, routine)
		d.resources[resourceID{name, t}] = told
	}
	if sum != 0 {
		d.found = append(d.found, difference{tellingField: &told.whole, value: sum})
	}
	d.compare(told, value, initial)
}

func (d *differ) compare(told *telling, value, initial unsafe.Pointer) {
	for i := 0; value != nil && i < len(told.fields); i++ {
		switch f := &told.fields[i]; {
		case f.Same(value, initial):
		case f.Within != reflect.TypeFor[world.Timer]():
			d.found = append(d.found, difference{f, f.Bits(value), f.number(value)})
		case (*world.Timer)(unsafe.Add(value, f.Offset)).Running(d.world):
			d.found = append(d.found, difference{tellingField: f, value: 1})
		}
	}
}

func (f *tellingField) number(value unsafe.Pointer) float64 {
	switch v := reflect.NewAt(f.Type, unsafe.Add(value, f.Offset)).Elem(); {
	case v.CanFloat():
		return v.Float()
	case v.CanInt():
		return float64(v.Int())
	case v.CanUint() && f.Kind != reflect.Uint64:
		return float64(v.Uint())
	}
	return 0
}
