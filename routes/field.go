package routes

import (
	"math"
	"sync"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// aim is a goal, made coarse so that many bodies and ticks share its field.
type aim struct {
	At             physics.Vec
	Within, Beyond float64
	Lift           world.ID
	// Touch is whether to jump at it from under its floor, if there is no way to stand there.
	Touch, Set bool
}

// field holds, for each node, the cost of getting to an aim and the link to take, or -1 where it stays.
type field []struct{ cost, link int32 }

// findings are what has been worked out from a chart. They follow from it alone.
type findings struct {
	sync.Mutex
	// arrivals lists the links into each node, from first[node] on.
	first    []int32
	arrivals []arrival
	fields   map[aim]field
	circuits []int32
}

type arrival struct{ from, link, cost int32 }

// Costs are in ticks. Any way is better than one that keeps failing. Then come one through a door, a touch, and stopping short.
const (
	brokenCost = 1 << 18
	doorCost   = 1 << 21
	touchCost  = 1 << 24
	shortCost  = 1 << 25
	never      = 1 << 30
	// tileCost is what it is worth to end a tile nearer, and doubtCost to avoid a link that has failed.
	tileCost, doubtCost = 400, 300
)

func (l *link) cost() int32 {
	switch l.By {
	case byDoor:
		return doorCost
	case byLeap:
		// It should leap only where that gains something, and soonest where it needn't stop, wait or cling.
		bother := 10*bit(!l.Brisk) + 100*bit(l.To.On == onLift) + 10*bit(l.Leap.Keys != 0) + 200*bit(l.Leap.Script != "")
		return l.Ticks + 10 + int32(4*l.Leap.Again+40*min(l.Leap.Bounces, 2)) + int32(bother)
	}
	return max(l.Ticks, 1)
}

// miss returns how far a body at a place is from meeting an aim.
func (a *aim) miss(at physics.Vec, size physics.Vec) float64 {
	off := a.At.Sub(at)
	gap := physics.Vec{X: max(math.Abs(off.X)-max(float64(size.X/2), 0.5)-0.05, 0), Y: max(-off.Y-0.6, off.Y-max(size.Y-0.2, 0.6), 0)}
	if a.Beyond > 0 && a.Within == 0 {
		return max(a.Beyond-off.Len(), 0)
	}
	return max(min(gap.Len(), off.Len()-a.Within), a.Beyond-off.Len(), 0)
}

// passes reports whether going between two places takes a body past what it should keep away from, or right up to that.
func (a *aim) passes(from, to physics.Vec) bool {
	near := min(a.Beyond, 3)
	from, to = from.Sub(a.At), to.Sub(a.At)
	return to.Within(near) && to.Len() < from.Len() || from.X*to.X < 0 && math.Abs(from.Y) < near && math.Abs(to.Y) < near
}

func (c *chart) field(to aim) field {
	const mostEntries = 1 << 18
	found := c.found
	found.Lock()
	defer found.Unlock()
	if f, ok := found.fields[to]; ok {
		return f
	}
	if found.first == nil {
		c.listArrivals()
	}
	if found.fields == nil || len(found.fields)*len(c.nodes) > mostEntries {
		found.fields = map[aim]field{}
	}
	found.fields[to] = c.flood(to)
	return found.fields[to]
}

func (c *chart) listArrivals() {
	first := make([]int32, len(c.nodes)+2)
	for i := range c.nodes {
		for _, a := range c.nodes[i].arcs {
			first[a.to+2] += int32(bit(a.to >= 0))
		}
	}
	for i := 2; i < len(first); i++ {
		first[i] += first[i-1]
	}
	arrivals := make([]arrival, first[len(first)-1])
	for i := range c.nodes {
		for j, a := range c.nodes[i].arcs {
			if a.to >= 0 {
				arrivals[first[a.to+1]] = arrival{int32(i), int32(j), a.cost}
				first[a.to+1]++
			}
		}
	}
	c.found.first, c.found.arrivals = first, arrivals
}

// flood is Dijkstra's search, backward. Every place to rest at is a source, at a price for how far it misses, so one
// field leads both to the aim and, from where that is out of reach, as near as can be.
func (c *chart) flood(to aim) field {
	f, open := make(field, len(c.nodes)), make(heap, 0, len(c.nodes))
	var short []int32
	for i := range c.nodes {
		n := &c.nodes[i]
		f[i].cost, f[i].link = never, -1
		if n.On == inReach && to.Touch && to.miss(n.At, physics.Vec{}) == 0 {
			f[i].cost = touchCost
			open.push(touchCost, int32(i))
		}
		if n.survey != nil && n.gone || n.On > inWater && (n.On != onLift || n.Lift != to.Lift) {
			continue
		}
		if miss := to.miss(n.At, c.kind.body.Size); miss == 0 || n.On == onLift && to.Beyond == 0 {
			f[i].cost = 0
			open.push(0, int32(i))
		} else {
			f[i].cost, short = shortCost+int32(min(miss, 1e5)*tileCost), append(short, int32(i))
		}
	}
	c.spread(f, &open, &to)
	for _, i := range short {
		if f[i].link < 0 {
			open.push(f[i].cost, i)
		}
	}
	c.spread(f, &open, &to)
	return f
}

func (c *chart) spread(f field, open *heap, to *aim) {
	for len(*open) > 0 {
		cost, i := open.pop()
		if cost != f[i].cost {
			continue
		}
		for _, a := range c.found.arrivals[c.found.first[i]:c.found.first[i+1]] {
			sum := cost + a.cost
			if sum < f[a.from].cost && (to.Beyond == 0 || a.cost < doorCost && !to.passes(c.nodes[a.from].At, c.nodes[i].At)) {
				f[a.from].cost, f[a.from].link = sum, a.link
				open.push(sum, a.from)
			}
		}
	}
}

// next returns the link to take from a node, and the node that it leads to. It is nil where the body should stay.
func (c *chart) next(f field, i int32) (*link, int32) {
	n, j := &c.nodes[i], f[i].link
	if j < 0 || n.links[j].By == byDoor {
		return nil, i
	}
	return &n.links[j], n.arcs[j].to
}

func (c *chart) status(f field, from int32) Status {
	switch {
	case f[from].cost < doorCost:
		return OnTheWay
	case c.unknown > 0 && c.resort == notYet:
		return Searching
	}
	return NoWay
}

func (c *chart) route(f field, from int32, dt float64) (steps []Step) {
	for l, i := c.next(f, from); l != nil; l, i = c.next(f, i) {
		steps = append(steps, c.stepOf(l, dt))
	}
	return steps
}

func (c *chart) stepOf(l *link, dt float64) Step {
	return Step{c.kind.body.Upright(l.To.At), float64(l.Ticks) * dt, l.By == byLeap || l.By == byMover}
}

// heap holds nodes, the cheapest first. container/heap would take several times as long.
type heap []uint64

func (h *heap) push(cost, node int32) {
	*h = append(*h, uint64(cost)<<32|uint64(node))
	for a, i := *h, len(*h)-1; i > 0 && a[i] < a[(i-1)/2]; i = (i - 1) / 2 {
		a[i], a[(i-1)/2] = a[(i-1)/2], a[i]
	}
}

func (h *heap) pop() (cost, node int32) {
	a, last := *h, len(*h)-1
	top := a[0]
	a[0], *h = a[last], a[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && a[child+1] < a[child] {
			child++
		}
		if a[i] <= a[child] {
			break
		}
		a[i], a[child] = a[child], a[i]
	}
	return int32(top >> 32), int32(top)
}
