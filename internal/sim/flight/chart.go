package flight

import (
	"maps"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/physics"
)

// node is the lowest, leftmost tile of the fewest that the box fits in.
type node struct{ x, y int32 }

func (n node) plus(o node) node { return node{n.x + o.x, n.y + o.y} }

// Nodes are stored in square pages, which are made when they are first needed.
const pageBits, pageSide = 4, 1 << 4

func (n node) slot() int { return int(n.y&(pageSide-1))<<pageBits | int(n.x&(pageSide-1)) }

// inner reports whether all of a node's neighbours are on its page.
func (n node) inner() bool { return (n.x+1)&(pageSide-1) > 1 && (n.y+1)&(pageSide-1) > 1 }

// steps lead to a node's neighbours, and cost in fifths of a tile. The first four are straight.
var (
	steps = [8]node{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
	costs = [8]int32{5, 5, 5, 5, 7, 7, 7, 7}
	// strides are the same within a page.
	strides = [8]int{1, pageSide, -1, -pageSide, pageSide + 1, pageSide - 1, -pageSide - 1, 1 - pageSide}
)

// state says what is in a node's tiles. A rough node has a slope or a solid there, and room beside that.
type state uint8

const (
	open state = iota
	rough
	shut
)

type chartPage struct {
	states [pageSide * pageSide]state
	// links has a bit for each step that can be taken, and one more once those are known.
	links  [pageSide * pageSide]uint16
	nudged map[node]physics.Vec
	sweeper
}

// chart is the nodes for one build of flyer, and the fields over them.
type chart struct {
	build
	air  *air
	grid *physics.Grid
	// block is the tiles that a node has, count the nodes and across the pages in a row.
	block, count node
	across       int32
	pages        []*chartPage
	fields       map[fieldKey]*field
	// regions are the fields that have flooded all that they can.
	regions []*field

	nearby []physics.Box
	stale  []int32
}

func newChart(a *air, grid *physics.Grid, b build) *chart {
	c := &chart{build: b, air: a, grid: grid, fields: map[fieldKey]*field{}}
	c.block = node{int32(math.Ceil(b.size.X - graze)), int32(math.Ceil(b.size.Y - graze))}
	c.count = node{max(int32(grid.Width())-c.block.x+1, 0), max(int32(grid.Height())-c.block.y+1, 0)}
	c.across = c.count.x>>pageBits + 1
	c.pages = make([]*chartPage, c.across*(c.count.y>>pageBits+1))
	a.pages += len(c.pages) / 128
	return c
}

func (c *chart) has(n node) bool {
	return uint32(n.x) < uint32(c.count.x) && uint32(n.y) < uint32(c.count.y)
}

func (c *chart) pageOf(n node) int32 { return n.y>>pageBits*c.across + n.x>>pageBits }

func (c *chart) halfBlock() physics.Vec {
	return physics.Vec{X: float64(c.block.x), Y: float64(c.block.y)}.Scale(0.5)
}

func (c *chart) middle(n node) physics.Vec {
	return physics.Vec{X: float64(n.x), Y: float64(n.y)}.Add(c.halfBlock())
}

// within returns the first and the last node whose middle is in a box.
func (c *chart) within(box physics.Box) (first, last node) {
	box = box.Moved(c.halfBlock().Scale(-1)).Grown(graze)
	bound := func(x float64, count int32) int32 { return int32(min(max(x, -1), float64(count))) }
	return node{max(bound(math.Ceil(box.Min.X), c.count.x), 0), max(bound(math.Ceil(box.Min.Y), c.count.y), 0)},
		node{min(bound(math.Floor(box.Max.X), c.count.x), c.count.x-1), min(bound(math.Floor(box.Max.Y), c.count.y), c.count.y-1)}
}

// covering returns the first and the last node whose tiles overlap a box.
func (c *chart) covering(box physics.Box) (first, last node) {
	return c.within(physics.Box{Min: box.Min.Sub(c.halfBlock()), Max: box.Max.Add(c.halfBlock())}.Grown(-2 * graze))
}

// sweeperFor returns one that is good while the box's middle is in an area. It keeps its solids in list.
func (c *chart) sweeperFor(area physics.Box, list []physics.Box) sweeper {
	s := sweeper{grid: c.grid, half: c.size.Scale(0.5), solids: list[:0]}
	area = physics.Box{Min: area.Min.Sub(c.halfBlock()), Max: area.Max.Add(c.halfBlock())}
	for i := range c.air.solids {
		if k := &c.air.solids[i]; k.layer&c.mask != 0 && k.id != c.own && k.box.Overlaps(area) {
			s.solids = append(s.solids, k.box)
		}
	}
	return s
}

func (c *chart) page(n node) *chartPage {
	if p := c.pages[c.pageOf(n)]; p != nil {
		return p
	}
	return c.draw(node{n.x &^ (pageSide - 1), n.y &^ (pageSide - 1)})
}

// draw makes the page that begins at a node.
func (c *chart) draw(first node) *chartPage {
	last := first.plus(node{pageSide - 1, pageSide - 1})
	p := &chartPage{sweeper: c.sweeperFor(physics.Box{Min: c.middle(first), Max: c.middle(last)}.Grown(2), nil)}
	c.pages[c.pageOf(first)] = p
	c.air.pages++
	mark := func(from, to node, s state) {
		for y := max(from.y, first.y); y <= min(to.y, last.y); y++ {
			for x := max(from.x, first.x); x <= min(to.x, last.x); x++ {
				at := &p.states[node{x, y}.slot()]
				*at = max(*at, s)
			}
		}
	}
	for y := first.y; y < last.y+c.block.y; y++ {
		for x := first.x; x < last.x+c.block.x; x++ {
			if t, from := c.grid.At(int(x), int(y)), (node{x - c.block.x + 1, y - c.block.y + 1}); t == physics.Solid {
				mark(from, node{x, y}, shut)
			} else if t.IsSlope() {
				mark(from, node{x, y}, rough)
			}
		}
	}
	for _, box := range p.solids {
		from, to := c.covering(box)
		mark(from, to, rough)
	}
	for i, s := range &p.states {
		if s != rough {
			continue
		}
		n := first.plus(node{int32(i % pageSide), int32(i / pageSide)})
		at, ok := p.nudge(c.middle(n))
		if !ok {
			p.states[i] = shut
			continue
		}
		if p.nudged == nil {
			p.nudged = map[node]physics.Vec{}
		}
		p.nudged[n] = at
	}
	return p
}

func (c *chart) state(n node) state {
	if !c.has(n) {
		return shut
	}
	return c.page(n).states[n.slot()]
}

// place returns where the box's middle is at a node that isn't shut.
func (c *chart) place(n node) physics.Vec {
	if p := c.page(n); p.states[n.slot()] == rough {
		return p.nudged[n]
	}
	return c.middle(n)
}

// links returns a bit for each of the steps that can be taken from a node that isn't shut.
func (c *chart) links(n node) uint8 {
	p := c.page(n)
	known := &p.links[n.slot()]
	if *known != 0 {
		return uint8(*known)
	}
	*known = 1 << len(steps)
	var next [8]state
	inner := n.inner() && c.has(n.plus(node{1, 1}))
	for i, step := range &steps {
		if inner {
			next[i] = p.states[n.slot()+strides[i]]
		} else {
			next[i] = c.state(n.plus(step))
		}
		worst := max(p.states[n.slot()], next[i])
		linked := worst == open
		switch {
		case i >= 4 && linked: // between open nodes, it cuts no corner
			linked = next[i-4] == open && next[(i-3)%4] == open
		case worst == rough:
			_, linked = p.reach(c.place(n), c.place(n.plus(step)))
		}
		if linked {
			*known |= 1 << i
		}
	}
	return uint8(*known)
}

// forget drops the pages near some boxes, and each field that has reached one of those.
func (c *chart) forget(changed []physics.Box) {
	c.stale = c.stale[:0]
	for _, box := range changed {
		first, last := c.covering(box.Grown(2))
		for y := first.y >> pageBits; y <= last.y>>pageBits; y++ {
			for x := first.x >> pageBits; x <= last.x>>pageBits; x++ {
				if i := y*c.across + x; c.pages[i] != nil {
					c.pages[i], c.stale = nil, append(c.stale, i)
				}
			}
		}
	}
	if len(c.stale) == 0 {
		return
	}
	outdated := func(f *field) bool {
		return slices.ContainsFunc(c.stale, func(i int32) bool { return f.pages[i] != nil })
	}
	maps.DeleteFunc(c.fields, func(_ fieldKey, f *field) bool { return outdated(f) })
	c.regions = slices.DeleteFunc(c.regions, outdated)
}
