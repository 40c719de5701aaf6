package world

import (
	"math"
	"reflect"
	"unsafe"

	"github.com/ledge-engine/ledge/internal/data/fields"
)

// golden is the step of SplitMix64, and scramble its output function.
const golden = 0x9E3779B97F4A7C15

func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

type digest uint64

func (d *digest) add(x uint64) { *d = digest(scramble(uint64(*d) + golden ^ x)) }

func digestOf(text string) uint64 {
	var d digest
	for i := range len(text) {
		d.add(uint64(text[i]))
	}
	return uint64(d)
}

// leaf is one value in a component, with the digest of its name.
type leaf struct {
	offset uintptr
	size   uint8
	text   bool
	input  bool
	key    uint64
}

func leavesOf(component string, t reflect.Type) ([]leaf, error) {
	found, err := fields.Leaves(t)
	leaves := make([]leaf, len(found))
	for i, l := range found {
		leaves[i] = leaf{l.Offset, uint8(l.Size), l.Kind == reflect.String, l.Type == reflect.TypeFor[Input](), digestOf(component + "." + l.Path)}
	}
	return leaves, err
}

func (l *leaf) read(component unsafe.Pointer) uint64 {
	p := unsafe.Add(component, l.offset)
	switch {
	case l.text:
		return digestOf(*(*string)(p))
	case l.size == 8:
		return *(*uint64)(p)
	case l.size == 4:
		return uint64(*(*uint32)(p))
	case l.size == 2:
		return uint64(*(*uint16)(p))
	}
	return uint64(*(*uint8)(p))
}

// Hash returns a digest of the state, the same on every machine. Call it between ticks.
//
// It covers what has changed since each entity was made. So a changed setting shows from the tick in which it first
// makes a difference, and a setting that makes none, such as a sprite, never does.
func (w *World) Hash() uint64 {
	w.flush()
	var d digest
	for _, x := range [...]uint64{uint64(w.tick), digestOfInput(w.Input(), w.level.Actions), w.random, uint64(w.lastID)} {
		d.add(x)
	}
	for _, r := range w.removals {
		d.add(uint64(r.id))
		d.add(uint64(r.tick))
	}
	for _, v := range w.variables {
		d.add(digestOf(string(v.name)))
		d.add(uint64(v.value))
	}
	// What the first release didn't have is hashed only once it is used, so that its recordings hold.
	if sum := w.resources.changed(w.level.Actions); sum != 0 {
		d.add(sum)
	}
	if sum := w.digestOfParty(); sum != 0 {
		d.add(sum)
	}
	for at, tile := range w.grid.Edits().All() {
		d.add(uint64(at)<<8 | uint64(tile))
	}
	for _, e := range w.Entities() {
		d.add(uint64(e.ID))
		d.add(math.Float64bits(e.Home.X))
		d.add(math.Float64bits(e.Home.Y))
		d.add(e.changed(w.level.Actions))
		if e.placed != nil && e.placed.Prefab != e.prefab {
			d.add(digestOf(e.Archetype()))
		}
	}
	return uint64(d)
}

// changed digests how e differs from its prefab. It is a sum, so the order of fields doesn't matter.
func (e *Entity) changed(added []Action) (sum uint64) {
	for slot, k := range e.layout.kinds {
		if e.layout != e.prefab.layout && e.layout.on.has(k.index) != e.prefab.layout.on.has(k.index) {
			sum += digestOf(k.name)
		}
		sum += k.changed(e.entry.Component(k.stored), e.prefab.initial(e.layout, slot), added)
	}
	return sum
}

// changed digests the fields in which one value differs from another.
func (k *kind) changed(value, initial unsafe.Pointer, added []Action) (sum uint64) {
	if sameBytes(value, initial, k.size) {
		return 0
	}
	for i := range k.leaves {
		l := &k.leaves[i]
		// Most leaves haven't changed, and a call for each is slow in a browser.
		a, b := unsafe.Add(value, l.offset), unsafe.Add(initial, l.offset)
		switch {
		case l.size == 8 && *(*uint64)(a) == *(*uint64)(b), l.size == 1 && *(*uint8)(a) == *(*uint8)(b):
			continue
		case l.text && *(*string)(a) == *(*string)(b):
			continue
		}
		now := l.read(value)
		if now == l.read(initial) {
			continue
		}
		if l.input {
			now = digestOfInput(Input(now), added)
		}
		sum += scramble(scramble(now) ^ l.key)
	}
	return sum
}
