package world

import (
	"math/bits"
	"reflect"
	"unsafe"
)

// edits holds how some values of any types differ from their initial ones, one after another. That makes a snapshot small,
// and a matter of a few allocations. A value is cut into stretches of words. Each has a word that marks those of it which
// differ, and they follow that, or are in pointers if the garbage collector must see them.
type edits struct {
	words    []uintptr
	pointers []unsafe.Pointer
}

const (
	wordSize = unsafe.Sizeof(uintptr(0))
	// stretch is how many bytes one word of marks is for.
	stretch = 8 * wordSize * wordSize
)

// list is how any slice lies in memory.
type list struct {
	items    unsafe.Pointer
	len, cap int
}

// add notes a value of a kind.
func (d *edits) add(k *kind, value, initial unsafe.Pointer) {
	if k.ragged {
		start := len(d.words)
		d.words = append(d.words, make([]uintptr, (k.size+wordSize-1)/wordSize)...)
		copy(bytesAt(unsafe.Pointer(&d.words[start]), k.size), bytesAt(value, k.size))
		return
	}
	for n, pointers := range k.pointers {
		from := uintptr(n) * stretch
		now := unsafe.Slice((*uintptr)(unsafe.Add(value, from)), min(k.size-from, stretch)/wordSize)
		was := unsafe.Slice((*uintptr)(unsafe.Add(initial, from)), len(now))
		var marks uintptr
		for i, word := range now {
			if word != was[i] {
				marks |= 1 << (i & (bits.UintSize - 1))
			}
		}
		d.words = append(d.words, marks)
		for left := marks &^ pointers; left != 0; left &= left - 1 {
			d.words = append(d.words, now[bits.TrailingZeros(uint(left))])
		}
		for left := marks & pointers; left != 0; left &= left - 1 {
			d.pointers = append(d.pointers, *(*unsafe.Pointer)(unsafe.Pointer(&now[bits.TrailingZeros(uint(left))])))
		}
	}
}

// take drops the first value, and puts it at value.
func (d *edits) take(k *kind, value, initial unsafe.Pointer) {
	if k.ragged {
		copy(bytesAt(value, k.size), bytesAt(unsafe.Pointer(&d.words[0]), k.size))
		d.words = d.words[(k.size+wordSize-1)/wordSize:]
		return
	}
	k.assign(value, initial)
	for n, pointers := range k.pointers {
		at := func(marks uintptr) unsafe.Pointer {
			return unsafe.Add(value, uintptr(n)*stretch+uintptr(bits.TrailingZeros(uint(marks)))*wordSize)
		}
		words, used := d.words, 1
		for left := words[0] &^ pointers; left != 0; left, used = left&(left-1), used+1 {
			*(*uintptr)(at(left)) = words[used]
		}
		for left := words[0] & pointers; left != 0; left &= left - 1 {
			*(*unsafe.Pointer)(at(left)), d.pointers = d.pointers[0], d.pointers[1:]
		}
		d.words = words[used:]
	}
}

// next drops the first word, and returns it.
func (d *edits) next() (word uintptr) {
	word, d.words = d.words[0], d.words[1:]
	return word
}

func bytesAt(value unsafe.Pointer, size uintptr) []byte { return unsafe.Slice((*byte)(value), size) }

func sameBytes(a, b unsafe.Pointer, size uintptr) bool {
	return unsafe.String((*byte)(a), size) == unsafe.String((*byte)(b), size)
}

// pointerMarks marks the pointers in each stretch of a type.
func pointerMarks(t reflect.Type) []uintptr {
	marks := make([]uintptr, (t.Size()+stretch-1)/stretch)
	for _, offset := range pointersIn(t, 0) {
		marks[offset/stretch] |= 1 << (offset % stretch / wordSize)
	}
	return marks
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
