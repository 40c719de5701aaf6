package fields

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
)

// Leaf is one number, flag or text in a component's memory.
type Leaf struct {
	// Path names it in hashes, as in Pos.X. Each part is a field's hash tag, or else its name in Go.
	Path         string
	Offset, Size uintptr
	Kind         reflect.Kind
	Type         reflect.Type
	// Within is the struct that it is a field of. Setting and Kept are whether it is under a field with a yaml or a keep tag.
	Within        reflect.Type
	Setting, Kept bool
}

// Leaves lists the values that make up the state of the struct t. It refuses state that a plain copy
// wouldn't capture. Settings may hold lists and maps, which are read-only, and a field tagged hash:"-" anything.
func Leaves(t reflect.Type) ([]Leaf, error) {
	var leaves []Leaf
	var walk func(t reflect.Type, path string, offset uintptr, under Leaf, setting bool) error
	walk = func(t reflect.Type, path string, offset uintptr, under Leaf, setting bool) (err error) {
		switch kind := t.Kind(); {
		case kind == reflect.Struct:
			for i := 0; i < t.NumField() && err == nil; i++ {
				if f := t.Field(i); f.Tag.Get("hash") != "-" && f.Name != "_" {
					tag := f.Tag.Get("yaml")
					inner := Leaf{Within: t, Setting: under.Setting || tag != "" && tag != "-", Kept: under.Kept || f.Tag.Get("keep") == "true"}
					err = walk(f.Type, path+"."+cmp.Or(f.Tag.Get("hash"), f.Name), offset+f.Offset, inner, tag != "" && tag != "-")
				}
			}
		case kind == reflect.Array:
			for i := 0; i < t.Len() && err == nil; i++ {
				err = walk(t.Elem(), path+"."+strconv.Itoa(i), offset+uintptr(i)*t.Elem().Size(), under, setting)
			}
		case kind >= reflect.Bool && kind <= reflect.Uint64, kind == reflect.Float32, kind == reflect.Float64, kind == reflect.String:
			under.Path, under.Offset, under.Size, under.Kind, under.Type = path[1:], offset, t.Size(), kind, t
			leaves = append(leaves, under)
		case !setting:
			err = fmt.Errorf("field %s is a %s, which can't be snapshotted; keep state in numbers, text, arrays and structs, and refer to an entity by its ID", path[1:], t)
		}
		return err
	}
	err := walk(t, "", 0, Leaf{}, false)
	return leaves, err
}
