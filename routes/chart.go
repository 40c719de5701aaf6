package routes

import (
	"maps"
	"math"
	"slices"
	"sync"
	"weak"

	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// chart is as much of one kind's graph as is known. It never changes: growing makes another. So it is state that costs a
// snapshot one pointer, and what is cached can only make growing quicker, never further.
type chart struct {
	digest uint64
	kind   *kind
	ground *ground
	nodes  []node
	index  map[cell]int32
	// due lists the nodes to survey, of which unknown have never been, or only roughly.
	due     []int32
	unknown int
	// spare counts those of the unknown that are on walls, which are left until some search finds no way without them.
	spare int
	size  int
	// begun, unless -1, is a node whose survey is half made, and paid the work that has gone into it.
	begun  int32
	paid   int
	resort resort
	// search, unless nil, is for a way out from the node stuck. broken counts the links that have kept failing.
	search *search
	stuck  int32
	broken int

	found *findings
}

type node struct {
	spot
	*survey
	arcs []arc
	// sketchy is whether it waits for a full survey, with a rough one that still holds.
	sketchy bool
	// hasty is whether its next survey may be rough.
	hasty bool
	// searched is whether a search from it has found nothing.
	searched bool
}

// arc is what a search needs of a link. to is -1 where the chart is full.
type arc struct{ to, cost int32 }

// sound reports whether it leads anywhere, and is neither through a door nor broken.
func (a arc) sound() bool { return a.to >= 0 && a.cost < brokenCost }

func (n *node) isSpare() bool { return (n.survey == nil || n.sketchy) && n.On.wall() != 0 }

// mostNodes bounds a chart's memory, and the time that a field takes.
const mostNodes = 20000

// Digest stands for it in hashes.
func (c *chart) Digest() uint64 { return c.digest }

func newChart(k *kind, g *ground) *chart {
	sum := digest.Scramble(k.digest+uint64(k.hand)) ^ g.digest
	return &chart{digest: sum, kind: k, ground: g, begun: -1, index: map[cell]int32{}, found: new(findings)}
}

// growth is a chart that is being made from another.
type growth struct {
	*chart
	w    *world.World
	hash digest.Chain
	work int
}

func (c *chart) grow(w *world.World) *growth {
	next := *c
	next.nodes, next.index, next.due, next.found = slices.Clone(c.nodes), maps.Clone(c.index), slices.Clone(c.due), new(findings)
	return &growth{chart: &next, w: w, hash: digest.Chain(c.digest), work: c.size / 16}
}

func (g *growth) done() *chart {
	g.digest = uint64(g.hash)
	return g.chart
}

// reground has all that came near a change be surveyed again. Meanwhile its links stand.
func (g *growth) reground(now *ground) {
	changes, due := now.changesFrom(g.ground), make([]bool, len(g.nodes))
	for _, i := range g.due {
		due[i] = true
	}
	for i, n := range g.nodes {
		if due[i] && !n.sketchy || !slices.ContainsFunc(changes, n.region.Overlaps) {
			continue
		}
		if n.sketchy {
			g.nodes[i].sketchy, g.unknown, g.spare = false, g.unknown-1, g.spare-int(bit(n.isSpare()))
		} else {
			g.due = append(g.due, int32(i))
		}
		g.nodes[i].hasty = false
		g.hope()
		g.work = max(g.work, 600) // for a new yard
		g.hash.Add(now.digest)
	}
	g.ground = now
}

// doubt makes a link that has failed dearer, and in the end broken, until its node is surveyed again.
func (g *growth) doubt(from, to cell) {
	i, known := g.index[from]
	if !known {
		return
	}
	n := &g.nodes[i]
	n.arcs = slices.Clone(n.arcs)
	for j := range n.arcs {
		if a := &n.arcs[j]; n.links[j].To.cell() == to && a.cost%brokenCost < 100*doubtCost {
			if a.cost += doubtCost; a.cost == n.links[j].cost()+3*doubtCost {
				a.cost, g.broken = a.cost+brokenCost, g.broken+1
				g.hope()
			}
			g.hash.Add(uint64(from), uint64(to))
		}
	}
}

// add returns the node of a spot, which it makes if there is none.
func (g *growth) add(s spot) int32 {
	i, known := g.index[s.cell()]
	switch {
	case !known && len(g.nodes) >= mostNodes:
		return -1
	case !known:
		i = int32(len(g.nodes))
		g.nodes, g.index[s.cell()] = append(g.nodes, node{spot: s, hasty: true}), i
	case g.nodes[i].survey == nil || !g.nodes[i].gone || g.nodes[i].spot == s:
		return i
	default: // the floor is now a little higher, or lower
		g.nodes[i], g.due = node{spot: s, hasty: true}, slices.DeleteFunc(g.due, func(j int32) bool { return j == i })
	}
	g.due, g.unknown, g.spare = append(g.due, i), g.unknown+1, g.spare+int(bit(g.nodes[i].isSpare()))
	g.hash.Add(uint64(s.cell()))
	return i
}

// seed adds the spot at which a body is.
func (g *growth) seed(at physics.Vec, on footing) (node int32) {
	y := g.yard()
	y.clear(at.X, span+4)
	g.work += 60
	if s, ok := y.settle(at, on); ok {
		return g.add(s)
	}
	return -1
}

// nearest returns the node that is due nearest to a place.
func (g *growth) nearest(at physics.Vec, spares bool) (best int32) {
	const wall, sketchy = 30, 60 // tiles by which these seem further
	least := math.Inf(1)
	for _, i := range g.due {
		off := g.nodes[i].At.Sub(at)
		spare := g.nodes[i].isSpare()
		detour := float64(wall*bit(g.nodes[i].On.wall() != 0) + sketchy*bit(g.nodes[i].sketchy))
		if d := math.Abs(off.X) + math.Abs(off.Y) + detour; d < least && (spares || !spare) {
			best, least = i, d
		}
	}
	g.work += len(g.due) / 64
	return best
}

// survey finds the links of a node, if that is due. If the budget runs out first it reports false, and the node is begun.
// The first may be rough, so that a way is found sooner, and leaves it due.
func (g *growth) survey(i int32, budget int) bool {
	k := slices.Index(g.due, i)
	if k < 0 {
		return true
	}
	most := g.paid + max(budget-g.work, 0)
	found := g.surveyOf(g.nodes[i].spot, g.nodes[i].hasty, most)
	if found == nil || found.work > most {
		g.begun, g.paid, g.work = i, most, max(budget, g.work)
		g.hash.Add(uint64(i), uint64(most))
		return false
	}
	if g.work, g.begun, g.paid = g.work+found.work-g.paid, -1, 0; !found.rough {
		g.due = slices.Delete(g.due, k, k+1)
	}
	to := make([]arc, len(found.links))
	for j := range to {
		to[j] = arc{g.add(found.links[j].To), found.links[j].cost()}
	}
	n := &g.nodes[i]
	g.unknown, g.spare = g.unknown+int(bit(found.rough))-int(bit(n.survey == nil || n.sketchy)), g.spare-int(bit(n.isSpare()))
	g.size += len(to) - len(n.arcs) + 4*int(bit(n.survey == nil))
	n.survey, n.arcs, n.sketchy, n.hasty = found, to, found.rough, false
	g.spare += int(bit(n.isSpare()))
	g.hash.Add(uint64(i), uint64(len(to)))
	return true
}

// surveys and searches are shared by every world. Each is charged for in full, whether it was here or not.
var surveys struct {
	sync.Mutex
	known    map[surveyKey]*survey
	searches map[searchKey]*search
}

type surveyKey struct {
	grid         weak.Pointer[physics.Grid]
	kind, ground uint64
	tps          int
	hand         physics.Side
	hasty        bool
	spot
}

func (g *growth) surveyOf(s spot, hasty bool, work int) *survey {
	const most = 30000
	key := surveyKey{weak.Make(g.ground.grid), g.kind.digest, g.ground.digest, g.w.TPS(), g.kind.hand, hasty, s}
	surveys.Lock()
	found := surveys.known[key]
	surveys.Unlock()
	if found != nil {
		return found
	}
	if found = g.yard().survey(s, hasty, work); found == nil {
		return nil
	}
	surveys.Lock()
	defer surveys.Unlock()
	if surveys.known == nil || len(surveys.known) >= most {
		surveys.known = map[surveyKey]*survey{}
	}
	surveys.known[key] = found
	return found
}

// yards are by kind.
var yards = world.NewScratch[map[uint64]*yard]()

func (g *growth) yard() *yard {
	const most = 16
	all := yards.Get(g.w)
	y := (*all)[g.kind.digest]
	if y == nil || y.kind.hand != g.kind.hand || y.ground.digest != g.ground.digest || y.ground.grid != g.ground.grid {
		if *all == nil || len(*all) > most {
			*all = map[uint64]*yard{}
		}
		y = newYard(g.w, g.kind, g.ground)
		(*all)[g.kind.digest] = y
	}
	return y
}

// locate returns the node at which a body is, or -1.
func (c *chart) locate(at physics.Vec, on footing, lift world.ID) int32 {
	up := c.kind.body.Up()
	best, least := int32(-1), math.Inf(1)
	consider := func(key cell, within float64) {
		i, ok := c.index[key]
		if !ok || c.nodes[i].survey != nil && c.nodes[i].gone {
			return
		}
		off := c.nodes[i].At.Sub(at)
		if d := off.Len(); d < min(least, within) && (on != onFloor || math.Abs(off.Y) < math.Abs(off.X)+0.15) {
			best, least = i, d
		}
	}
	switch x, y := c.kind.column(at.X), floor(at.Y+hair); on {
	case onLift:
		for i := range c.ground.berths {
			if b := &c.ground.berths[i]; b.lift == lift {
				consider(b.spot(up).cell(), far)
			}
		}
	case onSpring:
		for i := range c.ground.fixtures {
			if f := &c.ground.fixtures[i]; f.spring.Height > 0 {
				consider(springSpot(f).cell(), 2+float64((f.box.Max.X-f.box.Min.X+c.kind.body.Size.X)/2))
			}
		}
	case onLeftWall, onRightWall:
		// Its node is the next one down, but it may slide off the wall while it waits for a new one.
		if consider(cellAt(x, y, on), 1.05); best < 0 {
			consider(cellAt(x, y+1, on), 0.3)
		}
	default:
		for _, d := range [...][2]int{{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}} {
			consider(cellAt(x+d[0]*int(c.kind.hand), y+d[1], on), 1.05)
			if best >= 0 && (on != onLadder && on != inWater || d[1] != 0) && d[0] >= 0 {
				break
			}
		}
	}
	return best
}
