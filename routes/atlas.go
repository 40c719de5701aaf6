package routes

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// atlas is the chart of one kind in a world.
type atlas struct {
	// Draft grows in each tick, and becomes the Chart every few, as each new one needs new fields.
	Chart, Draft *chart `shared:"true"`
	// Used is the tick in which it was last asked for, and Begun that in which it was made.
	Used, Begun int
	// It grows from around From and toward To, which are those of the body that asked in the tick Sought. One with no way comes first.
	From, To physics.Vec
	Sought   int
	// Need runs after a body has found no way, and Hope after the chart has grown in the usual way.
	Need, Hope world.Timer
	// Stuck is where one who needs a search is, and Paid the work that has gone into the Draft's.
	Stuck cell
	Paid  int
	// Needed counts the ticks for which Need has run without a break.
	Needed int
}

// plea is something that a body needs of its chart: its own place, or to have a link that failed be avoided.
type plea struct {
	Kind   uint64
	Failed [2]cell
	At     physics.Vec
	On     footing
	Lift   world.ID
}

// consulted is a field that has been read since the system last ran. Each is charged for, whether it was cached or not.
type consulted struct {
	Key  uint64
	Work int
}

var (
	atlases  = world.NewList[atlas]("Atlases").Routine()
	pleas    = world.NewList[plea]("Pleas").Routine()
	consults = world.NewList[consulted]("Consults").Routine()
	readings = world.NewScratch[ground]()
)

// What a tick may spend: on growing, in ticks of one body, and on fields, in links.
const growthBudget, fieldBudget, mostPleas = 3200, 30000, 16

func findAtlas(w *world.World, kind uint64) *atlas {
	all := atlases.Peek(w)
	for i := range all {
		if c := all[i].Chart; c.kind.digest == kind && c.ground.grid == w.Level().Grid {
			return &all[i]
		}
	}
	return nil
}

// atlasFor returns the atlas of a kind, which is that of e, and makes it if there is none.
func atlasFor(w *world.World, e *world.Entity, kind uint64) *atlas {
	a := findAtlas(w, kind)
	if a == nil {
		all, now := atlases.Get(w), new(ground)
		now.read(w)
		c := newChart(newKind(e), now)
		*all = append(*all, atlas{Chart: c, Draft: c, Begun: w.Tick()})
		a = &(*all)[len(*all)-1]
	}
	a.Used = w.Tick()
	return a
}

func (a *atlas) plead(w *world.World, p plea) {
	all := pleas.Get(w)
	p.Kind = a.Chart.kind.digest
	same := func(o plea) bool {
		return o.Kind == p.Kind && o.Failed == p.Failed && o.On == p.On && o.At.Sub(p.At).Within(0.5)
	}
	if len(*all) < mostPleas && !slices.ContainsFunc(*all, same) {
		*all = append(*all, p)
	}
}

// ask returns the node at which a body is, and the field of an aim. That is nil if either must wait for a later tick.
func (a *atlas) ask(k walker, to aim) (from int32, f field) {
	c := a.Chart
	at, on, lift := k.whereIn(c.ground)
	from = c.locate(at, on, lift)
	if on == onFloor && from >= 0 && physics.Still(k.body.Vel.X) != 0 { // one who has passed a spot shouldn't go back to it
		if n := &c.nodes[from]; (at.X-n.At.X)*k.body.Vel.X > 0 && !n.At.Sub(at).Within(0.12) {
			from = c.stepFrom(from, physics.SideOf(k.body.Vel.X))
		}
	}
	if from < 0 || c.nodes[from].survey == nil {
		if on != inAir {
			a.From, a.To = at, to.At
			a.plead(k.w, plea{At: at, On: on, Lift: lift})
		}
		return -1, nil
	}
	if !charge(k.w, c, to) {
		return from, nil
	}
	if f = c.field(to); on.wall() != 0 {
		from = c.slideFrom(f, from)
	}
	if f[from].cost >= brokenCost {
		if a.want(k.w, at, to.At); to.Beyond == 0 && c.unsearched(from) {
			a.Stuck = c.nodes[from].cell()
		}
		if f[from].cost < doorCost {
			a.Need.Start(k.w, 3) // it won't ask again while it tries what has failed
		}
	} else if len(c.due) > 0 && k.w.Tick()-a.Sought > 10 {
		a.From, a.To, a.Sought = at, to.At, k.w.Tick()
	}
	return from, f
}

// want notes that a body has no way between two places.
func (a *atlas) want(w *world.World, from, to physics.Vec) {
	a.Need.Start(w, 1.5*lookTime)
	a.From, a.To, a.Sought = from, to, w.Tick()
}

// slideFrom returns the node of a wall from which it is best to jump: the one given, or one a little lower.
func (c *chart) slideFrom(f field, best int32) int32 {
	const lowest, tile = 2, 15 // tiles, and the ticks that one is worth
	from, least := c.nodes[best].spot, f[best].cost
	for drop := int32(1); drop <= lowest; drop++ {
		from.At.Y--
		if i, ok := c.index[from.cell()]; ok && f[i].cost+drop*tile < least {
			best, least = i, f[i].cost+drop*tile
		}
	}
	return best
}

// stepFrom returns the node that is a step to one side of another, or else that one.
func (c *chart) stepFrom(i int32, side physics.Side) int32 {
	n := &c.nodes[i]
	for j, a := range n.arcs {
		if l := &n.links[j]; l.By == byStep && l.Leap.Side == side && l.To.On == onFloor && a.to >= 0 {
			return a.to
		}
	}
	return i
}

func charge(w *world.World, c *chart, to aim) bool {
	key, all, spent := digest.Chain(c.digest+uint64(to.Lift)<<1+bit(to.Touch)), consults.Get(w), 0
	addFloat(&key, to.At.X, to.At.Y, to.Within, to.Beyond)
	for _, one := range *all {
		if one.Key == uint64(key) {
			return true
		}
		spent += one.Work
	}
	if spent > 0 && spent+c.size > fieldBudget {
		return false
	}
	*all = append(*all, consulted{uint64(key), c.size + 200})
	return true
}

// System grows the charts that are in use, and keeps them up with the ground.
func (side) System() world.System { return world.System{Run: tendCharts, For: []world.Store{atlases}} }

func tendCharts(w *world.World) {
	const glance, kept = 4, 60 // ticks between looks at the ground, and seconds for which an unused chart lasts
	all := atlases.Get(w)
	if len(*all) == 0 {
		return
	}
	*all = slices.DeleteFunc(*all, func(a atlas) bool { return a.Chart.ground.grid != w.Level().Grid || w.Tick()-a.Used > w.Ticks(kept) })
	var now *ground
	budget := growthBudget
	for n := range *all {
		a := &(*all)[(n+w.Tick())%len(*all)]
		if w.Tick()-a.Used > w.TPS() || budget <= 0 {
			continue
		}
		if now == nil && (w.Tick()%glance == 0 || len(*all) > 1 || a.Draft.begun >= 0) {
			now = readings.Get(w)
			now.read(w)
		}
		budget -= a.tend(w, now, budget)
		budget -= a.persevere(w, budget)
	}
	*pleas.Get(w), *consults.Get(w) = (*pleas.Get(w))[:0], (*consults.Get(w))[:0]
}

// tend grows a chart, and returns the work that it took. now may be nil.
func (a *atlas) tend(w *world.World, now *ground, budget int) int {
	const leastLife = 10 // seconds, so that two who are far apart in a huge level each get somewhere
	const hopeTime = 1.5 // seconds, as a way is often barred only for a moment
	c, all := a.Draft, *pleas.Get(w)
	spares := a.Need.Running(w)
	due := func(c *chart) bool { return len(c.due) > c.spare || len(c.due) > 0 && spares || c.begun >= 0 }
	changed := now != nil && now.digest != c.ground.digest
	if !changed && !due(c) && !slices.ContainsFunc(all, func(p plea) bool { return p.Kind == c.kind.digest }) {
		a.Chart = c
		return 0
	}
	if len(c.nodes) >= mostNodes && !due(c) && w.Tick()-a.Begun > w.Ticks(leastLife) {
		c, a.Begun = newChart(c.kind, c.ground), w.Tick()
	}
	content := !spares && len(c.due) == c.unknown // all have a way, and can only gain a better one
	switch {
	case len(all) > 0:
	case content && w.Tick()%4 != 0:
		return 0
	case content:
		budget /= 3
	}
	g := c.grow(w)
	budget = max(budget, g.work+budget/2)
	for _, p := range all {
		if p.Kind == c.kind.digest && p.Failed != [2]cell{} {
			g.doubt(p.Failed[0], p.Failed[1])
		}
	}
	// Nothing comes between the halves of a survey, or its first would have to be made again.
	more := g.survey(g.begun, budget)
	if more && changed {
		g.reground(now.clone())
	}
	for _, p := range all {
		if more && p.Kind == c.kind.digest && p.Failed == [2]cell{} {
			if i := g.answer(p); i >= 0 && !g.nodes[i].sketchy {
				if g.nodes[i].survey == nil {
					g.hope()
				}
				more = g.survey(i, budget)
			}
		}
	}
	if g.resort == notYet && due(g.chart) {
		a.Hope.Start(w, hopeTime)
	}
	more = more && (!content || len(all) == 0 || c.size == 0) // in a crowd, someone pleads in most ticks
	for more && due(g.chart) {
		more = g.survey(g.nearest([...]physics.Vec{a.From, a.To}[(len(g.nodes)-len(g.due))%2], spares), budget)
	}
	if uint64(g.hash) != a.Draft.digest || g.ground != a.Draft.ground {
		a.Draft = g.done()
	}
	if w.Tick()%4 == 0 || a.Draft.size < 200 || !due(a.Draft) {
		a.Chart = a.Draft
	}
	return g.work
}

// answer returns the node of a body that has pleaded, or -1.
func (g *growth) answer(p plea) int32 {
	for i := range g.ground.berths {
		if b := &g.ground.berths[i]; p.On == onLift && b.lift == p.Lift {
			g.add(b.spot(g.kind.body.Up()))
		}
	}
	for i := range g.ground.fixtures {
		if f := &g.ground.fixtures[i]; p.On == onSpring && f.spring.Height > 0 && springSpot(f).At.Sub(p.At).Within(4) {
			g.add(springSpot(f))
		}
	}
	if i := g.locate(p.At, p.On, p.Lift); i >= 0 {
		return i
	}
	return g.seed(p.At, p.On)
}
