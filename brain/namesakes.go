package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// namesakes narrows a search by name where the directory isn't used. It holds only what changes between ticks, and so
// needs no checking.
type namesakes struct {
	listing int
	lists   []namesake
}

type namesake struct {
	name    string
	members []*world.Entity
}

// of returns, in ID order, some entities among which are all that have a name, an archetype or a tag.
func (n *namesakes) of(w *world.World, name string) []*world.Entity {
	const mostNames = 16
	listing := engine.World.Listing(w)
	if listing == 0 {
		return w.Entities()
	}
	if listing != n.listing {
		n.listing, n.lists = listing, n.lists[:0]
	}
	for i := range n.lists {
		if n.lists[i].name == name {
			return n.lists[i].members
		}
	}
	if len(n.lists) == mostNames {
		return w.Entities()
	}
	n.lists = slices.Grow(n.lists, 1)[:len(n.lists)+1]
	list := &n.lists[len(n.lists)-1]
	list.name, list.members = name, list.members[:0]
	for _, e := range w.Entities() {
		if e.IsCalled(name) || e.Has(components.Tags) {
			list.members = append(list.members, e)
		}
	}
	return list.members
}
