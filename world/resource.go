package world

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/ledge-engine/ledge/internal/sim/digest"
)

// Resource is state that belongs to a whole world and to no entity, such as a tide or a wave counter. Each world has
// one T, which starts as zero. It is snapshotted and hashed as a component is, and may hold what a component's state may.
// It goes on from room to room, and a saved journey holds it, or of a Routine one the fields that are tagged keep:"true".
type Resource[T any] struct{ kind kind }

// resource is one world's value of a Resource.
type resource struct {
	kind  *kind
	value unsafe.Pointer
}

var resourceCount atomic.Int32

// NewResource declares a resource. Call it once, for a package variable. Hashes know it by its name.
// It panics if T isn't a struct that can be snapshotted.
func NewResource[T any](name string) *Resource[T] {
	r := &Resource[T]{resourceKind[T](name)}
	r.kind.leaves = mustBePlain[T](name)
	ids, _ := lastingFields(reflect.TypeFor[T](), false)
	r.kind.renumber = func(value unsafe.Pointer, newIDs map[ID]ID) { renumber(value, ids, newIDs) }
	r.kind.digest = func(value unsafe.Pointer, added []Action) uint64 {
		if sameBytes(value, r.kind.zero, r.kind.size) {
			return 0
		}
		return r.kind.changed(value, r.kind.zero, added)
	}
	declareKeepable(&r.kind)
	return r
}

// Routine is [Component.Routine] for a resource.
func (r *Resource[T]) Routine() *Resource[T] {
	r.kind.routine = true
	return r
}

// Get returns the world's value, to read or change. The pointer is good for as long as the world.
func (r *Resource[T]) Get(w *World) *T { return (*T)(w.resource(&r.kind)) }

// Peek returns a copy of the world's value. Unlike Get, it doesn't count as a use for [System].For.
func (r *Resource[T]) Peek(w *World) (value T) {
	if held := w.peek(&r.kind); held != nil {
		value = *(*T)(held)
	}
	return value
}

func (r *Resource[T]) base() *kind { return &r.kind }

// List is a [Resource] that is a slice, for state with no fixed size. It starts empty.
type List[T any] struct{ kind kind }

// NewList is [NewResource] for a list of T.
func NewList[T any](name string) *List[T] {
	l := &List[T]{resourceKind[[]T](name)}
	item := new(plainKind[T](name))
	item.leaves, l.kind.item = mustBePlain[T](name), item
	l.kind.resize = func(value unsafe.Pointer, length int) {
		*(*[]T)(value) = slices.Grow((*(*[]T)(value))[:0], length)[:length]
	}
	ids, _ := lastingFields(reflect.TypeFor[T](), false)
	l.kind.renumber = func(value unsafe.Pointer, newIDs map[ID]ID) {
		items := (*[]T)(value)
		kept := (*items)[:0]
		// Ledge searches those of its lists that are in order of the IDs with which their items begin.
		keys := 0
		for l.kind.routine && keys < len(ids) && ids[keys].offset == uintptr(keys)*idType.Size() &&
			slices.IsSortedFunc(*items, byIDs[T](ids[:keys+1])) {
			keys++
		}
		for _, one := range *items {
			if !renumber(unsafe.Pointer(&one), ids, newIDs) {
				kept = append(kept, one)
			}
		}
		slices.SortStableFunc(kept, byIDs[T](ids[:keys]))
		*items = kept
	}
	l.kind.digest = func(value unsafe.Pointer, added []Action) uint64 {
		var d digest.Chain
		items := *(*[]T)(value)
		for i := range items {
			d.Add(l.kind.key, item.changed(unsafe.Pointer(&items[i]), item.zero, added))
		}
		return uint64(d)
	}
	declareKeepable(&l.kind)
	return l
}

func byIDs[T any](ids []keptField) func(a, b T) int {
	return func(a, b T) (order int) {
		for _, f := range ids {
			order = cmp.Or(order, cmp.Compare(*f.id(unsafe.Pointer(&a)), *f.id(unsafe.Pointer(&b))))
		}
		return order
	}
}

// Routine is [Component.Routine] for a list.
func (l *List[T]) Routine() *List[T] {
	l.kind.routine = true
	return l
}

// Get returns the world's slice, to read or change. The pointer is good for as long as the world.
func (l *List[T]) Get(w *World) *[]T { return (*[]T)(w.resource(&l.kind)) }

// Peek is [Resource.Peek] for a list. The slice is the list's own.
func (l *List[T]) Peek(w *World) []T {
	if held := w.peek(&l.kind); held != nil {
		return *(*[]T)(held)
	}
	return nil
}

func (l *List[T]) base() *kind { return &l.kind }

// Scratch is memory of any type that each world has one of, for a system's working notes. Snapshots and hashes leave
// it out, so fill it afresh in every tick before reading it.
type Scratch[T any] struct{ kind kind }

// NewScratch declares scratch memory. Call it once, for a package variable.
func NewScratch[T any]() *Scratch[T] { return &Scratch[T]{resourceKind[T]("")} }

// Get returns the world's value. The pointer is good for as long as the world.
func (s *Scratch[T]) Get(w *World) *T { return (*T)(w.resource(&s.kind)) }

// Peek is [Resource.Peek] for scratch memory. It returns nil if the world has had no use for it.
func (s *Scratch[T]) Peek(w *World) *T { return (*T)(w.peek(&s.kind)) }

func (s *Scratch[T]) base() *kind { return &s.kind }

func resourceKind[T any](name string) kind {
	k := plainKind[T](name)
	k.index = int(resourceCount.Add(1)) - 1
	return k
}

func mustBePlain[T any](name string) []leaf {
	t := reflect.TypeFor[T]()
	if t.Kind() != reflect.Struct {
		panic(fmt.Sprintf("resource %s: %s is not a struct; wrap it in one", name, t))
	}
	leaves, err := leavesOf(name, t)
	if err != nil {
		panic(fmt.Sprintf("resource %s: %v", name, err))
	}
	return leaves
}

// resource returns the world's value of a resource, a list or scratch memory.
func (w *World) resource(k *kind) (value unsafe.Pointer) {
	inlineLookup(func() {
		if value = w.peek(k); value == nil {
			value = w.addResource(k)
		}
	})
	return value
}

func (w *World) peek(k *kind) unsafe.Pointer {
	if uint(k.index) < uint(len(w.held)) {
		return w.held[k.index]
	}
	return nil
}

func (w *World) addResource(k *kind) unsafe.Pointer {
	value := k.newArray(1)
	w.held = reaching(w.held, k.index)
	w.held[k.index] = value
	if k.digest != nil { // scratch memory has none
		i, _ := slices.BinarySearchFunc(w.resources, k.index, func(r resource, index int) int { return cmp.Compare(r.kind.index, index) })
		w.resources = slices.Insert(w.resources, i, resource{k, value})
	}
	w.listRuns()
	return value
}
