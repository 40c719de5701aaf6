package world

import (
	"math"
	"reflect"
	"unsafe"

	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/digest"
)

// leaf is one value in a component, with the digest of its name.
type leaf struct {
	fields.Leaf
	key uint64
	// width is the size of a number or a flag that is hashed by its bits, and 0 for anything else.
	width uint8
}

func leavesOf(component string, t reflect.Type) ([]leaf, error) {
	found, err := fields.Leaves(t)
	leaves := make([]leaf, len(found))
	for i, l := range found {
		leaves[i] = leaf{Leaf: l, key: digest.Text(component + "." + l.Path)}
		if !l.Shared && l.Kind != reflect.String && l.Type != reflect.TypeFor[Input]() {
			leaves[i].width = uint8(l.Size)
		}
	}
	return leaves, err
}

// Hash returns a digest of the state, the same on every machine. Call it between ticks.
//
// It covers what has changed since each entity was made. So a changed setting shows from the tick in which it first
// makes a difference, and a setting that makes none, such as a sprite, never does.
func (w *World) Hash() uint64 {
	w.flush()
	var d digest.Chain
	added := w.level.Actions
	var resources uint64
	for _, r := range w.resources {
		resources += r.kind.digest(r.value, added)
	}
	d.Add(uint64(w.tick), w.random, uint64(w.lastID), resources)
	for _, seat := range w.party {
		d.Add(digestOfFlag(seat.Playing), digest.Text(seat.As), digestOfInput(seat.Held, added))
	}
	d.Add(uint64(len(w.removals)), uint64(len(w.variables)), uint64(len(w.departed)), uint64(len(w.guests)))
	for _, r := range w.removals {
		d.Add(uint64(r.id), uint64(r.tick))
	}
	for _, v := range w.variables {
		d.Add(digest.Text(string(v.name)), uint64(v.value))
	}
	for _, gone := range w.departed {
		d.Add(uint64(gone.id), gone.layout.changed(noLayout))
	}
	for _, guest := range w.guests {
		d.Add(digestOfFlag(guest != nil))
	}
	for at, tile := range w.grid.Edits().All() {
		d.Add(uint64(at)<<8 | uint64(tile))
	}
	for _, e := range w.Entities() {
		d.Add(uint64(e.ID)|uint64(e.maker)<<32, math.Float64bits(e.Home.X), math.Float64bits(e.Home.Y), e.changed(added))
	}
	return uint64(d)
}

func digestOfFlag(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// changed digests how e differs from its prefab, and that from what the level placed. It is a sum, so the order of
// fields doesn't matter.
func (e *Entity) changed(added []Action) (sum uint64) {
	if e.placed == nil || e.placed.Prefab != e.prefab {
		sum = e.prefab.key
	}
	if e.layout != e.prefab.layout {
		sum += e.layout.changed(e.prefab.layout)
	}
	for slot, k := range e.layout.kinds {
		if value, initial := e.at(slot, k), e.prefab.initial(e.layout, slot); !sameBytes(value, initial, k.size) {
			sum += k.changed(value, initial, added)
		}
	}
	return sum
}

// changed digests the components that have been added to another layout, and those that are off.
func (l *layout) changed(from *layout) (sum uint64) {
	for _, k := range l.kinds {
		if !from.has.has(k.index) {
			sum += k.key
		}
		if !l.on.has(k.index) {
			sum += digest.Scramble(k.key)
		}
	}
	return sum
}

// changed digests the fields in which one value differs from another.
func (k *kind) changed(value, initial unsafe.Pointer, added []Action) (sum uint64) {
	for i := range k.leaves {
		l := &k.leaves[i]
		a, b := unsafe.Add(value, l.Offset), unsafe.Add(initial, l.Offset)
		var now, was uint64
		switch l.width {
		case 8:
			now, was = *(*uint64)(a), *(*uint64)(b)
		case 1:
			now, was = uint64(*(*uint8)(a)), uint64(*(*uint8)(b))
		case 4:
			now, was = uint64(*(*uint32)(a)), uint64(*(*uint32)(b))
		default:
			if !l.Same(value, initial) {
				sum += l.changed(value, initial, added)
			}
		}
		if now != was {
			sum += l.digest(now)
		}
	}
	return sum
}

func (l *leaf) digest(bits uint64) uint64 { return digest.Scramble(digest.Scramble(bits) ^ l.key) }

// changed digests a leaf whose bytes differ between two values.
func (l *leaf) changed(value, initial unsafe.Pointer, added []Action) uint64 {
	a, b := unsafe.Add(value, l.Offset), unsafe.Add(initial, l.Offset)
	switch {
	case l.Shared:
		now := digestOfShared(reflect.NewAt(l.Type, a).Elem())
		if now == digestOfShared(reflect.NewAt(l.Type, b).Elem()) {
			return 0
		}
		return l.digest(now)
	case l.Type == reflect.TypeFor[Input]():
		return l.digest(digestOfInput(*(*Input)(a), added))
	}
	return l.digest(l.Bits(value))
}

// hashedWhenShared reports whether a field is a setting, or is plain and exported.
func hashedWhenShared(f reflect.StructField) bool {
	return f.IsExported() && (f.Tag.Get("yaml") != "" || f.Type.Kind() <= reflect.Float64 || f.Type.Kind() == reflect.String)
}

// digestOfShared digests what a list, a map or a pointer leads to.
func digestOfShared(v reflect.Value) uint64 {
	if v.IsZero() {
		return 0
	}
	switch known := v.Interface().(type) {
	case interface{ Digest() uint64 }:
		return known.Digest()
	case AnyComponent:
		return known.base().key
	case AnyEvent:
		return digest.Text(known.Name())
	case *Prefab:
		return known.key
	case Patch:
		return digest.Text(known.text)
	}
	var d digest.Chain
	switch kind := v.Kind(); {
	case kind == reflect.Pointer, kind == reflect.Interface:
		d.Add(digest.Text(v.Elem().Type().Name()), digestOfShared(v.Elem()))
	case kind == reflect.Struct:
		for f, value := range v.Fields() {
			if hashedWhenShared(f) {
				d.Add(digestOfShared(value))
			}
		}
	case kind == reflect.Slice, kind == reflect.Array:
		for i := range v.Len() {
			d.Add(digestOfShared(v.Index(i)))
		}
	case kind == reflect.Map:
		for key, value := range v.Seq2() { // a sum has no order
			d += digest.Chain(digest.Scramble(digest.Scramble(digestOfShared(key)) ^ digestOfShared(value)))
		}
	case kind == reflect.String:
		return digest.Text(v.String())
	case v.CanFloat():
		return math.Float64bits(v.Float())
	case v.CanInt():
		return uint64(v.Int())
	case v.CanUint():
		return v.Uint()
	default:
		return 1
	}
	return uint64(d)
}

// Settings digests the settings in a value of a component.
func (side) Settings(c AnyComponent, value reflect.Value) uint64 {
	d := c.base().key
	for i := range c.base().settings.Fields {
		if v := value.Field(c.base().settings.Fields[i].Index); v.CanFloat() {
			d = digest.Scramble(d + math.Float64bits(v.Float()))
		} else if v.CanInt() {
			d = digest.Scramble(d + uint64(v.Int()))
		} else {
			d = digest.Scramble(d + digestOfShared(v))
		}
	}
	return d
}
