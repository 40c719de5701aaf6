package routes

import (
	"cmp"
	"math"
	"slices"
	"weak"

	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// resort is how far a chart has got with searches, which are for when surveys have found no way.
type resort uint8

const (
	notYet resort = iota
	underWay
	// exhausted is for once a search has found nothing. Others may follow, from other dead ends.
	exhausted
)

// unsearched reports whether a search from a node might find something.
func (c *chart) unsearched(i int32) bool { return c.resort != exhausted || !c.nodes[i].searched }

// hope forgets what searches have failed to find, as something has changed.
func (g *growth) hope() { g.resort, g.search = notYet, nil }

// persevere searches for one who is stuck, and returns the work that it took.
func (a *atlas) persevere(w *world.World, budget int) int {
	c := a.Draft
	if a.Needed++; !a.Need.Running(w) {
		a.Needed = 0
	}
	if a.Needed == 0 || a.Hope.Running(w) || len(c.due) > 0 || budget <= 0 {
		return 0
	}
	if c.search == nil {
		from, ok := c.index[a.Stuck]
		if !ok || !c.unsearched(from) {
			return 0
		}
		g := c.grow(w)
		g.beginSearch(from, a.To)
		a.Draft, a.Paid = g.done(), 0
		return g.work
	}
	finds, over := c.search.between(a.Paid, a.Paid+budget)
	if a.Paid += budget; len(finds) > 0 || over {
		g := c.grow(w)
		g.learn(finds, over)
		a.Draft = g.done()
	}
	return budget
}

type searchKey struct {
	grid weak.Pointer[physics.Grid]
	rest digest.Chain
}

// beginSearch has a search start from the places that can be got to from a node, or from those of them nearest to a goal.
func (g *growth) beginSearch(from int32, goal physics.Vec) {
	const mostStarts, mostKept = 300, 8
	if g.resort == notYet {
		g.resort = underWay
		for i := range g.nodes {
			g.nodes[i].searched = false
		}
	}
	var starts []spot
	var cells uint64
	known, open := map[cell]bool{g.nodes[from].cell(): true}, []int32{from}
	for ; len(open) > 0; open = open[1:] {
		n := &g.nodes[open[0]]
		if cells += digest.Scramble(uint64(n.cell())); !n.gone && (n.On == onFloor || n.On == onLadder || n.On.wall() != 0) {
			starts = append(starts, n.spot)
		}
		for _, a := range n.arcs {
			if a.sound() && !known[g.nodes[a.to].cell()] {
				known[g.nodes[a.to].cell()], open = true, append(open, a.to)
			}
		}
	}
	g.stuck, g.work = from, g.work+600+len(known)/2
	if g.hash.Add(uint64(from), cells); len(starts) == 0 {
		g.giveUp()
		return
	}
	if len(starts) > mostStarts {
		away := func(s spot) float64 { return fine(math.Abs(s.At.X-goal.X) + math.Abs(s.At.Y-goal.Y)) }
		slices.SortStableFunc(starts, func(a, b spot) int { return cmp.Compare(away(a), away(b)) })
		starts = starts[:mostStarts]
	}
	// The order in which they were found mustn't matter, or worlds could seldom share a search.
	hand := g.kind.hand
	slices.SortFunc(starts, func(a, b spot) int {
		return cmp.Or(cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(hand.Times(a.At.X), hand.Times(b.At.X)),
			cmp.Compare(hand*a.On.wall(), hand*b.On.wall()), cmp.Compare(a.On, b.On))
	})
	key := searchKey{grid: weak.Make(g.ground.grid)}
	key.rest.Add(g.kind.digest, g.ground.digest, uint64(g.w.TPS()), uint64(hand), uint64(g.broken), cells)
	for _, s := range starts {
		addVec(&key.rest, s.At)
		key.rest.Add(uint64(s.On))
	}
	g.hash.Add(uint64(key.rest))
	surveys.Lock()
	defer surveys.Unlock()
	if g.search = surveys.searches[key]; g.search == nil {
		if surveys.searches == nil || len(surveys.searches) >= mostKept {
			surveys.searches = map[searchKey]*search{}
		}
		g.search = newSearch(newYard(g.w, g.kind, g.ground), starts, known, g.broken)
		surveys.searches[key] = g.search
	}
}

// learn adds what the search has found.
func (g *growth) learn(finds []find, over bool) {
	changes, out := g.ground.changesFrom(g.search.ground), false
	for _, f := range finds {
		out = out || f.link.To.On != inReach
		i, ok := g.index[f.from.cell()]
		if !ok || g.nodes[i].spot != f.from || slices.ContainsFunc(changes, f.region.Overlaps) {
			continue
		}
		found, arcs := *g.nodes[i].survey, slices.Clone(g.nodes[i].arcs)
		found.links, found.region = slices.Clone(found.links), found.region.Union(f.region)
		j := slices.IndexFunc(found.links, func(l link) bool { return l.To.cell() == f.link.To.cell() && l.By != byDoor })
		if j < 0 {
			j, found.links, arcs, g.size = len(arcs), append(found.links, link{}), append(arcs, arc{}), g.size+1
		}
		found.links[j], arcs[j] = f.link, arc{g.add(f.link.To), f.link.cost()}
		g.nodes[i].survey, g.nodes[i].arcs, out = &found, arcs, out && arcs[j].to >= 0
		g.hash.Add(uint64(i), uint64(j))
	}
	if out {
		g.search = nil
	} else if over {
		g.giveUp()
	}
	g.hash.Add(bit(out), bit(over))
}

// giveUp notes that there is no way out of the dead end that was searched.
func (g *growth) giveUp() {
	g.resort, g.search = exhausted, nil
	circuits := g.listCircuits()
	for i, circuit := range circuits {
		g.nodes[i].searched = g.nodes[i].searched || circuit == circuits[g.stuck]
	}
}

// tooSoon reports whether one with no way should stay at a node, as a search may yet find a way that going nearer would lose.
func (a *atlas) tooSoon(w *world.World, f field, from int32) bool {
	const longest = 20 // seconds, as no search ends where the ground keeps changing
	c := a.Chart
	return f[from].cost >= shortCost && c.resort != exhausted && a.Needed < w.Ticks(longest) && c.nodes[from].On <= inWater &&
		c.strands(f, from)
}

// strands reports whether the route from a node next comes to rest where there is no way back.
func (c *chart) strands(f field, from int32) bool {
	c.found.Lock()
	defer c.found.Unlock()
	if c.found.circuits == nil {
		c.found.circuits = c.listCircuits()
	}
	l, to := c.next(f, from)
	for l != nil && c.nodes[to].On > inWater {
		l, to = c.next(f, to)
	}
	return c.found.circuits[from] != c.found.circuits[to]
}

// listCircuits numbers the nodes, so that two have the same number if each can be got to from the other. It is Tarjan's method.
func (c *chart) listCircuits() []int32 {
	circuits, depths := make([]int32, len(c.nodes)), make([]int32, len(c.nodes))
	var stack []int32
	var visit func(i int32) int32
	visit = func(i int32) int32 {
		if circuits[i] != 0 {
			return math.MaxInt32
		} else if depths[i] != 0 {
			return depths[i]
		}
		stack = append(stack, i)
		depths[i] = int32(len(stack))
		least := depths[i]
		for _, a := range c.nodes[i].arcs {
			if a.sound() {
				least = min(least, visit(a.to))
			}
		}
		if least == depths[i] {
			for _, j := range stack[least-1:] {
				circuits[j] = i + 1
			}
			stack = stack[:least-1]
		}
		return least
	}
	for i := range c.nodes {
		visit(int32(i))
	}
	return circuits
}
