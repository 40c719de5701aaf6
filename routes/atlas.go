package routes

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// atlas is the chart of one kind in a world.
type atlas struct {
	Chart *chart `shared:"true"`
	// Used is the tick in which it was last asked for, and Begun that in which it was made.
	Used, Begun int
	// It grows from around From and toward To, which are those of the last search that found nothing.
	From, To physics.Vec
}

// plea is something that a body needs of its chart: its own place, or to have a link that failed be avoided.
type plea struct {
	Kind, Failed uint64
	At           physics.Vec
	On           footing
	Lift         world.ID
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
const growthBudget, fieldBudget, mostPleas = 4000, 40000, 16

func findAtlas(w *world.World, kind uint64) *atlas {
	all := *atlases.Get(w)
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
		*all = append(*all, atlas{Chart: newChart(newKind(e), now), Begun: w.Tick()})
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
	if on == onFloor && from >= 0 && k.body.Vel.X != 0 { // one who has passed a spot shouldn't go back to it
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
	f = c.field(to)
	if len(c.due) > 0 && f[from].cost >= doorCost {
		a.From, a.To = at, to.At
	}
	return from, f
}

// stepFrom returns the node that is a step to one side of another, or else that one.
func (c *chart) stepFrom(i int32, side physics.Side) int32 {
	n := &c.nodes[i]
	for j, to := range n.to {
		if l := &n.links[j]; l.By == byStep && l.Leap.Side == side && l.To.On == onFloor && to >= 0 {
			return to
		}
	}
	return i
}

func charge(w *world.World, c *chart, to aim) bool {
	key, all, spent := digest.Chain(c.digest+uint64(to.Lift)), consults.Get(w), 0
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

// Chart is the system that grows the charts that are in use, and keeps them up with the ground.
func (side) Chart(w *world.World) {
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
		if now == nil && (w.Tick()%glance == 0 || len(*all) > 1) {
			now = readings.Get(w)
			now.read(w)
		}
		budget -= a.tend(w, now, budget)
	}
	*pleas.Get(w), *consults.Get(w) = (*pleas.Get(w))[:0], (*consults.Get(w))[:0]
}

// tend grows a chart, and returns the work that it took. now may be nil.
func (a *atlas) tend(w *world.World, now *ground, budget int) int {
	const leastLife = 10 // seconds, so that two who are far apart in a huge level each get somewhere
	c, all := a.Chart, *pleas.Get(w)
	changed := now != nil && now.digest != c.ground.digest
	if !changed && len(c.due) == 0 && !slices.ContainsFunc(all, func(p plea) bool { return p.Kind == c.kind.digest }) {
		return 0
	}
	if len(c.nodes) >= mostNodes && len(c.due) == 0 && w.Tick()-a.Begun > w.Ticks(leastLife) {
		c, a.Begun = newChart(c.kind, c.ground), w.Tick()
	}
	g := c.grow(w)
	budget = max(budget, g.work+growthBudget/2)
	if changed {
		g.reground(now.clone())
	}
	for _, p := range all {
		switch {
		case p.Kind != c.kind.digest:
		case p.Failed != 0:
			g.doubt(p.Failed)
		case g.work < budget/2:
			g.survey(g.answer(p))
		}
	}
	for turn := w.Tick(); len(g.due) > 0 && g.work < budget; turn++ {
		g.surveyNear([...]physics.Vec{a.From, a.To}[turn%2])
	}
	if uint64(g.hash) != a.Chart.digest {
		a.Chart = g.done()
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
