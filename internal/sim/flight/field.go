package flight

import (
	"math"
	"math/bits"
	"slices"

	"github.com/ledge-engine/ledge/physics"
)

// A field ends at the first distance by which it has more nodes than one of these: for a route, and for a look around.
const farField, nearField = 1 << 17, 1 << 9

// unreached is the distance of a node that a field ends without.
const unreached = math.MaxInt32

// ties are the nodes that are equally good for something. Taking them all favours no side.
type ties struct {
	nodes [4]node
	count int
}

// choice finds the nodes with the least score.
type choice struct {
	ties
	least float64
}

func (c *choice) wants(score float64) bool { return c.count == 0 || score < c.least+graze }

func (c *choice) offer(n node, score float64) {
	switch {
	case c.count == 0 || score < c.least-graze:
		*c = choice{ties{[4]node{n}, 1}, score}
	case score < c.least+graze:
		// They are kept in order, as that of the offers may depend on who asked first.
		for i, o := range c.nodes[:c.count] {
			if n.y < o.y || n.y == o.y && n.x < o.x {
				c.nodes[i], n = n, o
			}
		}
		if c.count < len(c.nodes) {
			c.nodes[c.count] = n
			c.count++
		}
	}
}

type fieldKey struct {
	from ties
	most int
}

// field is the distances from some nodes, by Dijkstra's search. It goes only as far as it has been asked to.
type field struct {
	fieldKey
	chart *chart
	// pages hold each distance plus 1.
	pages []*[pageSide * pageSide]int32
	// settled are the nodes nearer than radius. waiting has the next ones, by their distances in a ring.
	settled []node
	radius  int32
	waiting [8][]node
	queued  int

	// nearest is the last answer of nearestTo, which was for goal.
	goal    physics.Vec
	nearest ties
}

func (c *chart) field(from ties, most int) *field {
	key := fieldKey{from, most}
	if f := c.fields[key]; f != nil {
		return f
	}
	if len(c.fields) >= mostFields {
		clear(c.fields)
	}
	f := &field{fieldKey: key, chart: c, pages: make([]*[pageSide * pageSide]int32, len(c.pages))}
	c.fields[key] = f
	c.air.pages += len(f.pages) / 128
	for _, n := range from.nodes[:from.count] {
		f.offer(n, 0)
	}
	return f
}

func (f *field) offer(n node, distance int32) {
	page := &f.pages[f.chart.pageOf(n)]
	if *page == nil {
		*page = new([pageSide * pageSide]int32)
		f.chart.air.pages++
	}
	if known := &(*page)[n.slot()]; *known == 0 || distance+1 < *known {
		*known = distance + 1
		f.waiting[distance%8] = append(f.waiting[distance%8], n)
		f.queued++
	}
}

// sofar returns the least distance yet found to a node.
func (f *field) sofar(n node) int32 {
	if page := f.pages[f.chart.pageOf(n)]; page != nil && page[n.slot()] != 0 {
		return page[n.slot()] - 1
	}
	return unreached
}

// grow settles the nodes at the next distance. It reports false if the field has ended.
func (f *field) grow() bool {
	if f.queued == 0 || len(f.settled) > f.most {
		return false
	}
	ring := &f.waiting[f.radius%8]
	for _, n := range *ring {
		page, slot, inner := f.pages[f.chart.pageOf(n)], n.slot(), n.inner()
		if page[slot] != f.radius+1 {
			continue
		}
		f.settled = append(f.settled, n)
		for links := f.chart.links(n); links != 0; links &= links - 1 {
			i := bits.TrailingZeros8(links)
			if distance := f.radius + costs[i]; !inner || uint32(page[slot+strides[i]]-1) > uint32(distance) {
				f.offer(n.plus(steps[i]), distance)
			}
		}
	}
	f.queued -= len(*ring)
	*ring = (*ring)[:0]
	f.radius++
	return true
}

func (f *field) distance(n node) int32 {
	for f.sofar(n) >= f.radius {
		if !f.grow() {
			return unreached
		}
	}
	return f.sofar(n)
}

func (f *field) flood() *field {
	for more := true; more; {
		more = f.grow()
	}
	return f
}

// region returns a field of all that a node leads to or, if that is too much, of what is near it.
func (c *chart) region(n node) *field {
	from := ties{[4]node{n}, 1}
	i := slices.IndexFunc(c.regions, func(f *field) bool { return f.distance(n) != unreached })
	if i < 0 {
		i, c.regions = len(c.regions), append(c.regions, c.field(from, farField).flood())
	}
	if len(c.regions[i].settled) > farField {
		return c.field(from, 8*nearField).flood()
	}
	return c.regions[i]
}

// nearestTo returns the settled nodes that are nearest to a place, as the crow flies.
func (f *field) nearestTo(goal physics.Vec) ties {
	if f.nearest.count == 0 || f.goal != goal {
		var best choice
		for _, n := range f.settled {
			// No nudge is as long as 1.
			if best.count == 0 || f.chart.middle(n).Sub(goal).Within(best.least+1) {
				best.offer(n, f.chart.place(n).Sub(goal).Len())
			}
		}
		f.goal, f.nearest = goal, best.ties
	}
	return f.nearest
}
