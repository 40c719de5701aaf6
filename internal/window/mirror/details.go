package mirror

import (
	"reflect"

	"github.com/ledge-engine/ledge/world"
)

// deepest is how many pointers, slices and maps deep a copy goes, so that a cycle ends. Past it they are nil.
const deepest = 6

// swapEntity gives what stands for an entity in a copy.
type swapEntity func(*world.Entity) *world.Entity

// copyDetails copies an event's struct and all that its exported fields lead to.
func copyDetails(details any, swap swapEntity) any {
	if details == nil {
		return nil
	}
	return swap.copy(reflect.ValueOf(details), deepest).Interface()
}

func (swap swapEntity) copy(v reflect.Value, depth int) reflect.Value {
	out := reflect.New(v.Type()).Elem()
	switch v.Kind() {
	case reflect.Struct:
		out.Set(v)
		for i := range v.NumField() {
			if field := out.Field(i); field.CanSet() {
				field.Set(swap.copy(v.Field(i), depth))
			}
		}
	case reflect.Array:
		for i := range v.Len() {
			out.Index(i).Set(swap.copy(v.Index(i), depth))
		}
	case reflect.Pointer, reflect.Interface, reflect.Slice, reflect.Map:
		if !v.IsNil() && depth > 0 {
			out.Set(swap.copyTarget(v, depth-1))
		}
	default:
		return v
	}
	return out
}

// copyTarget copies a pointer, interface, slice or map that isn't nil.
func (swap swapEntity) copyTarget(v reflect.Value, depth int) reflect.Value {
	if e, ok := v.Interface().(*world.Entity); ok && e != nil {
		return reflect.ValueOf(swap(e))
	}
	switch v.Kind() {
	case reflect.Pointer:
		out := reflect.New(v.Type().Elem())
		out.Elem().Set(swap.copy(v.Elem(), depth))
		return out
	case reflect.Slice:
		out := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		for i := range v.Len() {
			out.Index(i).Set(swap.copy(v.Index(i), depth))
		}
		return out
	case reflect.Map:
		out := reflect.MakeMap(v.Type())
		for key, value := range v.Seq2() {
			out.SetMapIndex(swap.copy(key, depth), swap.copy(value, depth))
		}
		return out
	}
	return swap.copy(v.Elem(), depth)
}
