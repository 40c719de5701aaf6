package world

import "reflect"

// HashedWhenShared is the hash's rule for the fields of a struct behind a pointer, a list or a map.
var HashedWhenShared = hashedWhenShared

// ResourceTypes returns the type of each resource that has been declared, and of the items of each list.
func ResourceTypes() (all []reflect.Type) {
	keepable.Lock()
	defer keepable.Unlock()
	for _, k := range keepable.kinds {
		all = append(all, k.itemType())
	}
	return all
}
