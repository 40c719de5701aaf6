package world

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"sync"
	"unsafe"
)

// KeptResource is what lasts of a [Resource] or a [List] in a saved journey.
type KeptResource struct {
	// Type is that of the struct, which tells apart two with one Name.
	Name string `json:"name"`
	Type string `json:"type"`
	// Items hold fields as [Kept.State] does. A resource has one.
	Items []map[string]string `json:"items,omitempty"`
}

// keepable are the resources and lists that the program has declared.
var keepable struct {
	sync.Mutex
	kinds []*kind
}

func declareKeepable(k *kind) {
	keepable.Lock()
	defer keepable.Unlock()
	keepable.kinds = append(keepable.kinds, k)
}

func (k *kind) isList() bool { return k.t.Kind() == reflect.Slice }

func (k *kind) itemType() reflect.Type {
	if k.isList() {
		return k.t.Elem()
	}
	return k.t
}

// lasting returns the fields of a resource that a journey holds: all of them, unless it is Routine. IDs go with the rest.
func (k *kind) lasting() []keptField {
	ids, kept := lastingFields(k.itemType(), !k.routine)
	if len(kept) == 0 && k.routine {
		return nil
	}
	return append(kept, ids...)
}

// items returns the address of a resource's value, or of each item of a list.
func (k *kind) items(value unsafe.Pointer) (all []unsafe.Pointer) {
	if !k.isList() {
		return []unsafe.Pointer{value}
	}
	for _, item := range reflect.NewAt(k.t, value).Elem().Seq2() {
		all = append(all, item.Addr().UnsafePointer())
	}
	return all
}

// KeepResources returns what lasts of the resources. names are those of the entities that go on with the journey.
func (side) KeepResources(w *World, names map[ID]string) (all []KeptResource) {
	for _, r := range w.resources {
		fields, kept := r.kind.lasting(), KeptResource{Name: r.kind.name, Type: r.kind.itemType().String()}
		worth := !r.kind.routine
		for _, item := range r.kind.items(r.value) {
			state := map[string]string{}
			for _, f := range fields {
				if id, isID := f.in(item).Interface().(ID); !isID {
					state[f.path[1:]] = w.formatKept(f.in(item))
				} else if id == 0 || names[id] != "" {
					state[f.path[1:]] = names[id]
				}
			}
			if len(fields) > 0 && (!r.kind.isList() || len(state) == len(fields)) {
				kept.Items = append(kept.Items, state)
			}
			worth = worth || slices.ContainsFunc(fields, func(f keptField) bool { return f.t != idType && !f.in(item).IsZero() })
		}
		if worth {
			all = append(all, kept)
		}
	}
	slices.SortStableFunc(all, func(a, b KeptResource) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Type, b.Type)) })
	return all
}

// RecallResources puts back what was kept. names are as they now stand, and idOf finds the entity for one as it was.
// It returns the names of what no longer exists or fits.
func (side) RecallResources(w *World, saved []KeptResource, names map[ID]string, idOf func(string) ID) (lost []string) {
	keepable.Lock()
	kinds := keepable.kinds
	keepable.Unlock()
	for _, kept := range saved {
		found, unread := false, map[string]bool{}
		for _, item := range kept.Items {
			for field := range item {
				unread[field] = true
			}
		}
		for _, k := range kinds {
			own := func(other KeptResource) bool { return other.Name == k.name && other.Type == k.itemType().String() }
			if k.name == kept.Name && len(k.lasting()) > 0 && (own(kept) || !slices.ContainsFunc(saved, own)) {
				found = true
				maps.DeleteFunc(unread, w.recallResource(k, kept.Items, names, idOf))
			}
		}
		if !found && len(unread) > 0 {
			lost = append(lost, kept.Name)
			continue
		}
		for _, field := range slices.Sorted(maps.Keys(unread)) {
			lost = append(lost, kept.Name+"."+field)
		}
	}
	return lost
}

// recallResource sets one resource or list. It returns a test of whether a field was read.
func (w *World) recallResource(k *kind, items []map[string]string, names map[ID]string, idOf func(string) ID) func(string, bool) bool {
	value, fields, fits := w.resource(k), k.lasting(), map[string]bool{}
	fresh := reflect.Value{}
	if k.isList() {
		// The items that speak of the room's own entities were made with those, and stay.
		list := reflect.NewAt(k.t, value).Elem()
		fresh = reflect.Zero(k.t)
		for i, item := range k.items(value) {
			if slices.ContainsFunc(fields, func(f keptField) bool { id, _ := f.in(item).Interface().(ID); return id != 0 && names[id] == "" }) {
				fresh = reflect.Append(fresh, list.Index(i))
			}
		}
		list.Set(reflect.MakeSlice(k.t, len(items), len(items)))
		defer func() { list.Set(reflect.AppendSlice(list, fresh)) }()
	}
	targets := k.items(value)
	for i, item := range targets[:min(len(targets), len(items))] {
		for _, f := range fields {
			text, found := items[i][f.path[1:]]
			if found && f.t == idType {
				f.in(item).SetUint(uint64(idOf(text)))
			}
			soFar, seen := fits[f.path[1:]]
			fits[f.path[1:]] = (!found || f.t == idType || w.parseKept(f.in(item), text)) && (soFar || !seen)
		}
		if recaller, ok := reflect.NewAt(k.itemType(), item).Interface().(Recaller); ok {
			recaller.Recalled(w, nil)
		}
	}
	return func(field string, _ bool) bool { return fits[field] }
}
