package brain

import (
	"slices"
	"unsafe"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// namesakes narrows a search by name where the directory isn't used.
type namesakes struct {
	listing int
	lists   []namesake
	tagged  []tagging
}

type namesake struct {
	name    string
	members []*world.Entity
}

// tagging tells whether Go code has given an entity another list of tags. A list itself never changes.
type tagging struct {
	tags  *components.TagsData
	first *string
	count int
}

func taggingOf(tags *components.TagsData) tagging {
	return tagging{tags, unsafe.SliceData(tags.Names), len(tags.Names)}
}

// of returns, in ID order, those that have a name, an archetype or a tag. Unless exact is set, others are among them.
func (n *namesakes) of(w *world.World, name string) (all []*world.Entity, exact bool) {
	const mostNames = 16
	listing := engine.World.Listing(w)
	if listing == 0 {
		return w.Entities(), false
	}
	same := listing == n.listing
	for i := 0; same && i < len(n.tagged); i++ {
		same = n.tagged[i] == taggingOf(n.tagged[i].tags)
	}
	if !same {
		n.listing, n.lists, n.tagged = listing, n.lists[:0], n.tagged[:0]
		components.Tags.Each(w, func(_ *world.Entity, tags *components.TagsData) { n.tagged = append(n.tagged, taggingOf(tags)) })
	}
	for i := range n.lists {
		if list := &n.lists[i]; list.name == name {
			return list.members, true
		}
	}
	if len(n.lists) == mostNames {
		return w.Entities(), false
	}
	n.lists = slices.Grow(n.lists, 1)[:len(n.lists)+1]
	list := &n.lists[len(n.lists)-1]
	list.name, list.members = name, list.members[:0]
	for _, e := range w.Entities() {
		if isCalled(e, name, 0) {
			list.members = append(list.members, e)
		}
	}
	return list.members, true
}
