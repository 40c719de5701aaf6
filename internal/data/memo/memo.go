// Package memo remembers answers, for what is shared between goroutines.
package memo

import "sync"

// Map holds one value for each key. The zero Map is empty.
type Map[K comparable, V any] struct{ known sync.Map }

// Get returns a key's value, which find gives the first time. Of two that are found at once, both callers get the same.
func (m *Map[K, V]) Get(key K, find func() V) V {
	value, ok := m.known.Load(key)
	if !ok {
		value, _ = m.known.LoadOrStore(key, find())
	}
	return value.(V)
}

// Recent is a [Map] for large values. It forgets them all when their sizes would add up to more than Most.
type Recent[K comparable, V any] struct {
	Most int

	mutex sync.Mutex
	known map[K]V
	size  int
}

// Get returns a key's value, which find gives if it isn't known. An error isn't remembered.
func (r *Recent[K, V]) Get(key K, size int, find func() (V, error)) (V, error) {
	r.mutex.Lock()
	value, ok := r.known[key]
	r.mutex.Unlock()
	if ok {
		return value, nil
	}
	value, err := find()
	if err == nil && size <= r.Most {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		if r.size += size; r.size > r.Most || r.known == nil {
			r.known, r.size = map[K]V{}, size
		}
		r.known[key] = value
	}
	return value, err
}
