package world

import (
	"reflect"
	"slices"
	"unsafe"
)

// copies holds values of any types, one after another, so that a snapshot takes a few allocations and not one for each type.
// The garbage collector doesn't look into words, so alive has the pointers among them again. Values are read back only by
// typed assignment.
type copies struct {
	words []uint64
	alive []unsafe.Pointer
}

// list is how any slice lies in memory.
type list struct {
	items    unsafe.Pointer
	len, cap int
}

func wordsFor(size uintptr) int { return int((size + 7) / 8) }

// add copies some values that lie in a row. Whatever initial points to must be kept alive by other means.
func (c *copies) add(k *kind, values unsafe.Pointer, count int, initial unsafe.Pointer) {
	size, start := k.size*uintptr(count), len(c.words)
	c.words = slices.Grow(c.words, wordsFor(size))[:start+wordsFor(size)]
	copy(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(c.words[start:]))), size), unsafe.Slice((*byte)(values), size))
	for i := range uintptr(count) {
		for _, offset := range k.pointers {
			if p := *(*unsafe.Pointer)(unsafe.Add(values, i*k.size+offset)); p != *(*unsafe.Pointer)(unsafe.Add(initial, offset)) {
				c.alive = append(c.alive, p)
			}
		}
	}
}

// next returns where the first value lies, and drops it.
func (c *copies) next(size uintptr) unsafe.Pointer {
	value := unsafe.Pointer(unsafe.SliceData(c.words))
	c.words = c.words[wordsFor(size):]
	return value
}

// pointersIn returns the offsets of the pointers in a value of type t that lies at an offset.
func pointersIn(t reflect.Type, at uintptr) (offsets []uintptr) {
	switch t.Kind() {
	case reflect.Struct:
		for f := range t.Fields() {
			offsets = append(offsets, pointersIn(f.Type, at+f.Offset)...)
		}
	case reflect.Array:
		within := pointersIn(t.Elem(), at)
		for i := 0; i < t.Len() && len(within) > 0; i++ {
			for _, offset := range within {
				offsets = append(offsets, offset+uintptr(i)*t.Elem().Size())
			}
		}
	case reflect.Interface:
		return []uintptr{at, at + unsafe.Sizeof(at)}
	case reflect.Pointer, reflect.UnsafePointer, reflect.Map, reflect.Chan, reflect.Func, reflect.Slice, reflect.String:
		return []uintptr{at}
	}
	return offsets
}
