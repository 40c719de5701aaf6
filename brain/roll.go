package brain

import (
	"cmp"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// roll is the entities under one rubric of a directory, alive or not, in ID order.
type roll struct {
	members []*world.Entity
	// filed, fitted and counted are the directory's counts when the members, the tree and alive were last true.
	filed, fitted, counted int
	alive                  int
	// sifted is whether one with a layer has been filled. grown is the tick in which the tree was.
	sifted bool
	grown  int
	tree
}

// tree finds members by where they are.
type tree struct {
	leaves []*world.Entity
	nodes  []node
}

// node is some leaves in a row, and the box around them. The nodes under it follow it, up to end.
type node struct {
	bounds        physics.Box
	from, to, end int
}

// leafSize is how many members are worth no further search.
const leafSize = 4

func (n *node) isLeaf() bool { return n.to-n.from <= leafSize }

// fit has the tree hold the members where they are now. It keeps its shape for a while, which is cheaper, and as right.
func (r *roll) fit(c *Context) {
	const regrowth = 32 // ticks
	if r.fitted == c.trial.directory.checks {
		return
	}
	r.fitted = c.trial.directory.checks
	if now := c.World.Tick() / regrowth; len(r.nodes) == 0 || now != r.grown {
		r.leaves, r.nodes, r.grown = append(r.leaves[:0], r.members...), r.nodes[:0], now
		r.grow(0, len(r.leaves))
	}
	for i := len(r.nodes) - 1; i >= 0; i-- {
		n := &r.nodes[i]
		if !n.isLeaf() {
			n.bounds = r.nodes[i+1].bounds.Union(r.nodes[r.nodes[i+1].end].bounds)
			continue
		}
		n.bounds = r.leaves[n.from].Body.Box()
		for _, e := range r.leaves[n.from+1 : n.to] {
			n.bounds = n.bounds.Union(e.Body.Box())
		}
	}
}

// grow adds the nodes for some leaves, which it splits across the middle of their longer side.
func (t *tree) grow(from, to int) {
	own := len(t.nodes)
	t.nodes = append(t.nodes, node{from: from, to: to})
	if leaves := t.leaves[from:to]; len(leaves) > leafSize {
		spread := physics.Box{Min: leaves[0].Body.Pos, Max: leaves[0].Body.Pos}
		for _, e := range leaves {
			spread = spread.Union(physics.Box{Min: e.Body.Pos, Max: e.Body.Pos})
		}
		size, middle, first := spread.Max.Sub(spread.Min), spread.Centre(), 0
		for i, e := range leaves {
			if size.X > size.Y && e.Body.Pos.X < middle.X || size.X <= size.Y && e.Body.Pos.Y < middle.Y {
				leaves[i], leaves[first], first = leaves[first], e, first+1
			}
		}
		if first == 0 || first == len(leaves) {
			first = len(leaves) / 2
		}
		t.grow(from, from+first)
		t.grow(from+first, to)
	}
	t.nodes[own].end = len(t.nodes)
}

// within returns the members that may reach into an area, in ID order. It may use the top of the directory's stack.
func (r *roll) within(c *Context, area physics.Box) []*world.Entity {
	if len(r.members) <= leafSize || math.IsInf(area.Max.X, 1) {
		return r.members
	}
	if r.fit(c); area.Union(r.nodes[0].bounds) == area {
		return r.members
	}
	listed := c.trial.directory.listed
	start := len(listed)
	for i := 0; i < len(r.nodes); i++ {
		switch n := &r.nodes[i]; {
		case misses(n.bounds, area):
			i = n.end - 1
		case n.isLeaf():
			for _, e := range r.leaves[n.from:n.to] {
				if !misses(e.Body.Box(), area) {
					listed = append(listed, e)
				}
			}
		}
	}
	slices.SortFunc(listed[start:], func(a, b *world.Entity) int { return cmp.Compare(a.ID, b.ID) })
	c.trial.directory.listed = listed
	return listed[start:]
}

func misses(a, b physics.Box) bool {
	return a.Min.X > b.Max.X || a.Max.X < b.Min.X || a.Min.Y > b.Max.Y || a.Max.Y < b.Min.Y
}

// nearest returns the nearest living member that who matches, or nil. Of two as near, it is the one with the lower ID.
func (r *roll) nearest(c *Context, who *Who) (found *world.Entity) {
	if len(r.members) == 0 {
		return nil
	}
	r.fit(c)
	from, least := c.Body.Centre(), cmp.Or(who.Within, math.MaxFloat64)
	var visit func(i int)
	visit = func(i int) {
		switch n := &r.nodes[i]; {
		case n.bounds.DistanceTo(from) > least:
		case n.isLeaf():
			for _, e := range r.leaves[n.from:n.to] {
				distance := e.Body.Box().DistanceTo(from)
				if (distance < least || distance == least && (found == nil || e.ID < found.ID)) && who.accepts(c, e) {
					found, least = e, distance
				}
			}
		default:
			first, second := i+1, r.nodes[i+1].end
			if r.nodes[second].bounds.DistanceTo(from) < r.nodes[first].bounds.DistanceTo(from) {
				first, second = second, first
			}
			visit(first)
			visit(second)
		}
	}
	visit(0)
	return found
}
