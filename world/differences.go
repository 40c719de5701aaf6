package world

import (
	"reflect"
	"unsafe"
)

// EachChanged calls f for each component of e that isn't as its prefab has it, with its value and the prefab's.
// switched is whether it has been added, or turned off. A component that is off has no values.
func (side) EachChanged(e *Entity, f func(c AnyComponent, switched bool, value, initial unsafe.Pointer)) {
	for slot, k := range e.layout.kinds {
		on := e.layout.on.has(k.index)
		switched, value, initial := on != e.prefab.layout.on.has(k.index), e.at(slot, k), e.prefab.initial(e.layout, slot)
		switch {
		case on && !sameBytes(value, initial, k.size):
			f(k.self, switched, value, initial)
		case switched:
			f(k.self, true, nil, nil)
		}
	}
}

// EachResource calls f for each resource and list that a world has used. A list has no values, but a digest.
func (side) EachResource(w *World, f func(name string, t reflect.Type, routine bool, value, initial unsafe.Pointer, sum uint64)) {
	for _, r := range w.resources {
		switch k := r.kind; {
		case k.t.Kind() == reflect.Struct:
			f(k.name, k.t, k.routine, r.value, k.zero, 0)
		case !k.routine:
			f(k.name, k.t, false, nil, nil, k.digest(r.value, nil))
		}
	}
}

// IsRoutine reports whether a component was declared as [Component.Routine].
func (side) IsRoutine(c AnyComponent) bool { return c.base().routine }
