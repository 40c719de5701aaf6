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
