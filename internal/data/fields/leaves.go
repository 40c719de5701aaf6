package fields

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"unsafe"

	"github.com/ledge-engine/ledge/internal/sim/digest"
)

// Leaf is one value in a component's memory.
type Leaf struct {
	// Path names it in hashes, as in Pos.X. Each part is a field's hash tag, or else its name in Go.
	Path         string
	Offset, Size uintptr
	Kind         reflect.Kind
	Type         reflect.Type
	// Within is the struct that it is a field of. Setting and Kept are whether it is under a field with a yaml or a keep tag.
	Within        reflect.Type
	Setting, Kept bool
	// Shared is set unless it is a number, a flag or a text. It then leads to something that never changes.
	Shared bool
}

// Leaves lists the values that make up the state of the struct t, but for the fields tagged hash:"-". It refuses state
// that a plain copy wouldn't capture. Only a setting, or a field tagged shared:"true", may be a list, a map or a pointer.
func Leaves(t reflect.Type) ([]Leaf, error) {
	var leaves []Leaf
	var walk func(t reflect.Type, path string, offset uintptr, under Leaf) error
	walk = func(t reflect.Type, path string, offset uintptr, under Leaf) (err error) {
		kind := t.Kind()
		plain := kind >= reflect.Bool && kind <= reflect.Uint64 || kind == reflect.Float32 || kind == reflect.Float64 || kind == reflect.String
		switch {
		case kind == reflect.Struct:
			for i := 0; i < t.NumField() && err == nil; i++ {
				if f := t.Field(i); f.Tag.Get("hash") != "-" && f.Name != "_" {
					setting := f.Tag.Get("yaml") != "" && f.Tag.Get("yaml") != "-"
					inner := Leaf{
						Within: t, Setting: under.Setting || setting, Kept: under.Kept || f.Tag.Get("keep") == "true",
						Shared: setting || f.Tag.Get("shared") == "true",
					}
					err = walk(f.Type, path+"."+cmp.Or(f.Tag.Get("hash"), f.Name), offset+f.Offset, inner)
				}
			}
		case kind == reflect.Array:
			for i := 0; i < t.Len() && err == nil; i++ {
				err = walk(t.Elem(), path+"."+strconv.Itoa(i), offset+uintptr(i)*t.Elem().Size(), under)
			}
		case plain || under.Shared:
			under.Path, under.Offset, under.Size, under.Kind, under.Type, under.Shared = path[1:], offset, t.Size(), kind, t, !plain
			leaves = append(leaves, under)
		default:
			err = fmt.Errorf("field %s is a %s, which can't be snapshotted; "+
				"keep state in numbers, text, arrays and structs, and refer to an entity by its ID", path[1:], t)
		}
		return err
	}
	err := walk(t, "", 0, Leaf{})
	return leaves, err
}

// Bits returns a leaf's value in a struct or, for a text, a digest of it. The leaf must not be Shared.
func (l *Leaf) Bits(value unsafe.Pointer) uint64 {
	p := unsafe.Add(value, l.Offset)
	switch {
	case l.Kind == reflect.String:
		return digest.Text(*(*string)(p))
	case l.Size == 8:
		return *(*uint64)(p)
	case l.Size == 4:
		return uint64(*(*uint32)(p))
	case l.Size == 2:
		return uint64(*(*uint16)(p))
	}
	return uint64(*(*uint8)(p))
}

// Same is a quick way to learn that a leaf is the same in two structs. For one that is Shared, it may miss that.
func (l *Leaf) Same(a, b unsafe.Pointer) bool {
	a, b = unsafe.Add(a, l.Offset), unsafe.Add(b, l.Offset)
	if l.Kind == reflect.String {
		return *(*string)(a) == *(*string)(b)
	}
	return unsafe.String((*byte)(a), l.Size) == unsafe.String((*byte)(b), l.Size)
}
