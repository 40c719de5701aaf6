package world

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"
)

const mostComponents = 256

// mask is a set of components, by index.
type mask [mostComponents / 64]uint64

func (m *mask) has(i int) bool { return m[i>>6&3]&(1<<(i&63)) != 0 }

func (m *mask) set(i int, on bool) {
	m[i>>6] &^= 1 << (i & 63)
	if on {
		m[i>>6] |= 1 << (i & 63)
	}
}

func (m *mask) add(o *mask) { m[0], m[1], m[2], m[3] = m[0]|o[0], m[1]|o[1], m[2]|o[2], m[3]|o[3] }

func (m *mask) covers(o *mask) bool { return o[0]&^m[0]|o[1]&^m[1]|o[2]&^m[2]|o[3]&^m[3] == 0 }

// layout is which components an entity has, and which of them are on. It never changes, so worlds and snapshots
// share it.
type layout struct {
	on, has mask
	// kinds is sorted by name, so that nothing depends on the order in which packages were initialised. Of two
	// with one name, Ledge's comes first, as a plugin's package is initialised after it.
	kinds  []*kind
	stored []donburi.IComponentType
	// slots is, by index, the place in kinds of each component that it has.
	slots [mostComponents]uint8
	// isOn and holds are on and has, in a form that is quicker to ask.
	isOn, holds [mostComponents]bool
}

func (l *layout) slotOf(k *kind) int { return int(l.slots[uint8(k.index)]) }

// noLayout is that of an entity which is gone.
var noLayout = &layout{}

func newLayout(kinds []*kind) *layout {
	l := &layout{kinds: kinds}
	slices.SortFunc(kinds, func(a, b *kind) int { return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.index, b.index)) })
	for slot, k := range kinds {
		l.has.set(k.index, true)
		l.slots[k.index] = uint8(slot)
		l.stored = append(l.stored, k.stored)
	}
	l.turnOn(l.has)
	return l
}

func (l *layout) turnOn(on mask) {
	l.on = on
	for _, k := range l.kinds {
		l.isOn[k.index], l.holds[k.index] = on.has(k.index), true
	}
}

// layoutWith returns from with k in it, on or off.
func (w *World) layoutWith(from *layout, k *kind, on bool) *layout {
	key := [2]mask{from.has, from.on}
	key[0].set(k.index, true)
	key[1].set(k.index, on)
	l := w.layouts[key]
	if l == nil {
		kinds := slices.Clone(from.kinds)
		if !from.has.has(k.index) {
			kinds = append(kinds, k)
		}
		l = newLayout(kinds)
		l.turnOn(key[1])
		w.layouts[key] = l
	}
	return l
}
