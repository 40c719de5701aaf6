package world

import (
	"fmt"
	"reflect"
	"sync/atomic"
	"unsafe"
)

// Resource is state that belongs to a whole world and to no entity, such as a tide or a wave counter. Each world has
// one T, which starts as zero. It is snapshotted and hashed as a component is, and may hold what a component's state may.
type Resource[T any] struct{ kind kind }

// resource is one world's, or one snapshot's, value of a Resource.
type resource struct {
	kind  *kind
	value unsafe.Pointer
}

var resourceCount atomic.Int32

// NewResource declares a resource. Call it once, for a package variable. Hashes know it by its name.
// It panics if T isn't a struct that can be snapshotted.
func NewResource[T any](name string) *Resource[T] {
	t := reflect.TypeFor[T]()
	if t.Kind() != reflect.Struct {
		panic(fmt.Sprintf("resource %s: %s is not a struct; wrap it in one", name, t))
	}
	leaves, err := leavesOf(name, t)
	if err != nil {
		panic(fmt.Sprintf("resource %s: %v", name, err))
	}
	return &Resource[T]{kind{
		name: name, index: int(resourceCount.Add(1)) - 1, leaves: leaves, size: t.Size(), zero: unsafe.Pointer(new(T)),
		assign:    func(to, from unsafe.Pointer) { *(*T)(to) = *(*T)(from) },
		newColumn: func(capacity int) column { return new(make(values[T], 0, capacity)) },
	}}
}

// Get returns the world's value, to read or change. The pointer is good for as long as the world.
func (r *Resource[T]) Get(w *World) *T { return (*T)(w.resources.of(&r.kind)) }

// resources are by index. One that has never been asked for is absent, which stands for zero.
type resources []resource

func (list *resources) of(k *kind) unsafe.Pointer {
	*list = reaching(*list, k.index)
	r := &(*list)[k.index]
	if r.kind == nil {
		*r = resource{k, k.newColumn(1).push(k.zero)}
	}
	return r.value
}

func (list *resources) copy(from resources) {
	for _, r := range *list {
		if r.kind != nil {
			r.kind.assign(r.value, r.kind.zero)
		}
	}
	for _, r := range from {
		if r.kind != nil {
			r.kind.assign(list.of(r.kind), r.value)
		}
	}
}

// changed digests how the resources differ from zero.
func (list resources) changed() (sum uint64) {
	for _, r := range list {
		if r.kind != nil {
			sum += r.kind.changed(r.value, r.kind.zero)
		}
	}
	return sum
}
