package solve

import (
	"cmp"
	"errors"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// arena is how far from its home a boss is followed by sight.
const arena = 20

// course is what a run must do, in order.
type course struct {
	goals []spot
	// stops are the gems if they are wanted, and else the checkpoints, in the order that the way passes them.
	stops []stop
	// flags finds a checkpoint among the stops, and prizes lists the stops that are gems inside something.
	flags  map[thing]int
	prizes []int
	gems   bool
	// bosses are those that lock the goal. They are in its room.
	bosses []stop
	length float64
}

type stop struct {
	spot
	id    world.ID
	name  string
	along float64
	// prize is 1 + its place among the prizes, or 0.
	prize int
}

// phase is how far through the course a state is. Each phase is searched by itself.
type phase struct {
	// stop is the first gem that is left, or 1 + the checkpoint that is held.
	stop int32
	// loose is 1 while a prize is out.
	loose int32
	// health is what the bosses have left, and boss the first of them that lives.
	health, boss int32
}

func (p phase) compare(o phase) int {
	return cmp.Or(cmp.Compare(p.stop, o.stop), cmp.Compare(p.loose, o.loose), cmp.Compare(o.health, p.health), cmp.Compare(p.boss, o.boss))
}

// The reasons that a level can't be searched.
var (
	ErrNoPlayer = errors.New("this level has no player; place one")
	ErrNoGoal   = errors.New("this level has no goal; place one")
	errLost     = errors.New("this level ends in a restart or a game over on its first tick; give that rule a condition")
)

func newCourse(l *land, w *world.World, start spot, gems bool) (*course, error) {
	c := &course{gems: gems, flags: map[thing]int{}}
	locks := c.findGoals(l, w)
	if len(c.goals) == 0 {
		return nil, ErrNoGoal
	}
	first := engine.World.Fork(w)
	if first.Step(0); lost(first) {
		return nil, errLost
	}
	toGoal, toStart := l.fieldTo(false, c.goals...), l.fieldTo(false, start)
	c.length = toGoal.at(start.room, start.box.Centre())
	stopAt := func(r *room, p world.Placement, id int) stop {
		s := stop{spot: r.placed(p), id: world.ID(id), name: p.Name}
		s.along = toStart.at(r, s.box.Centre()) - toGoal.at(r, s.box.Centre())
		if len(l.rooms) > 1 {
			s.name += " in " + r.Room
		}
		return s
	}
	nearest := map[*room]float64{}
	for _, r := range l.rooms {
		for i, p := range slices.Concat(r.Placements, r.Prizes) {
			placed := i < len(r.Placements)
			if gems && components.Pickup.In(p.Prefab) != nil || !gems && placed && components.Checkpoint.In(p.Prefab) != nil {
				s := stopAt(r, p, i+1)
				if !placed {
					s = giverOf(s, p)
				}
				c.stops = append(c.stops, s)
				if least, known := nearest[r]; !known || s.along < least {
					nearest[r] = s.along
				}
			}
			if placed && r == c.goals[0].room && !slices.Contains(locks, "") && (p.Name == locks[0] || p.Prefab.Archetype() == locks[0]) {
				c.bosses = append(c.bosses, stopAt(r, p, i+1))
			}
		}
	}
	byWay := func(a, b stop) int {
		return cmp.Or(cmp.Compare(nearest[a.room], nearest[b.room]), cmp.Compare(a.room.index, b.room.index), cmp.Compare(a.along, b.along))
	}
	slices.SortStableFunc(c.stops, byWay)
	slices.SortStableFunc(c.bosses, byWay)
	for i := range c.stops {
		s := &c.stops[i]
		c.flags[s.room.thing(s.id)] = i
		if s.prize != 0 {
			c.prizes = append(c.prizes, i)
			s.prize = len(c.prizes)
		}
	}
	return c, nil
}

// giverOf turns the stop of a prize into that of what holds it.
func giverOf(s stop, prize world.Placement) stop {
	i := slices.IndexFunc(s.room.Placements, func(p world.Placement) bool { return p.Name == prize.Name })
	s.spot, s.id, s.prize = s.room.placed(s.room.Placements[i]), world.ID(i+1), 1
	s.name = "the gem in " + s.name
	return s
}

var brains = inside.Side[interface{ LeadsOut(*world.Prefab) bool }]()

// findGoals returns what locks each goal, or whatever has a word that leads out.
// One that is yet to be spawned is looked for where its giver is.
func (c *course) findGoals(l *land, w *world.World) (locks []string) {
	for _, r := range l.rooms {
		for _, p := range slices.Concat(r.Placements, r.Prizes) {
			if goal := components.Goal.In(p.Prefab); goal != nil {
				c.goals, locks = append(c.goals, r.placed(p)), append(locks, goal.LockedBy)
			}
		}
	}
	for _, r := range l.rooms {
		for _, p := range r.Placements {
			// A player's own rule says nothing of where to go, so it counts only if nothing else does.
			if brains.LeadsOut(p.Prefab) && components.Goal.In(p.Prefab) == nil && (components.Player.In(p.Prefab) == nil || len(c.goals) == 0) {
				c.goals, locks = append(c.goals, r.placed(p)), append(locks, "")
			}
		}
	}
	_, spawned := split(w)
	for _, e := range spawned {
		if goal := components.Goal.Get(e); goal != nil {
			c.goals, locks = append(c.goals, spot{l.rooms[0], e.Body.Box()}), append(locks, goal.LockedBy)
		}
	}
	return locks
}

func alive(w *world.World, id world.ID) *world.Entity {
	if e := w.Find(id); e != nil && components.Alive(e) {
		return e
	}
	return nil
}

// aim is what a state sees of its target, if that moves or is one of several.
type aim struct {
	// top is where to land on the boss that is next, and open is whether it can be stomped just now.
	top  physics.Vec
	open bool
	// prize is the gem that is out, or else what holds the next.
	prize spot
}

// phaseOf returns the phase of w, which has come from another.
func (c *course) phaseOf(w *world.World, n *node, before phase, player *components.PlayerData) (p phase, a aim) {
	p.stop = before.stop
	if c.gems {
		p, a.prize = c.gemPhase(w, n, p)
	} else if i, held := c.flags[n.room.thing(player.Checkpoint)]; held {
		p.stop = int32(i + 1)
	}
	for i, k := range slices.Backward(c.bosses) {
		if k.room != n.room {
			p.health, p.boss = before.health, before.boss
		} else if e := alive(w, k.id); e != nil {
			p.health += 1 + int32(HealthOf(e))
			p.boss, a.top, a.open = int32(i), physics.Vec{X: e.Body.Pos.X, Y: e.Body.Top() + 1}, e.Has(components.Stompable)
		}
	}
	return p, a
}

// firstPhase is the one to come from at the start, in which bosses that are out of sight are whole.
func (c *course) firstPhase() (p phase) {
	for _, k := range c.bosses {
		p.health++
		if life := components.Life.In(k.room.Placements[k.id-1].Prefab); life != nil {
			p.health += int32(life.MaxHealth)
		}
	}
	return p
}

func (c *course) gemPhase(w *world.World, n *node, p phase) (phase, spot) {
	isTaken := func(s stop) bool {
		if s.room == n.room {
			return alive(w, s.id) == nil
		}
		_, gone := n.situation.value(key{s.room.thing(s.id), isGone})
		return gone
	}
	for ; c.wantsGem(p); p.stop++ {
		s := c.stops[p.stop]
		if s.prize == 0 && !isTaken(s) {
			return p, spot{}
		}
		if s.prize == 0 {
			continue
		}
		// A gem that has been spawned doesn't say what held it, so they are told apart by counting.
		won := components.ScoreOf(w).Gems
		for _, other := range c.stops {
			if other.prize == 0 && isTaken(other) {
				won--
			}
		}
		if won < s.prize {
			return c.nextPrize(w, n, p)
		}
	}
	return p, spot{}
}

func (c *course) nextPrize(w *world.World, n *node, p phase) (phase, spot) {
	_, spawned := split(w)
	for _, e := range spawned {
		if e.Has(components.Pickup) && components.Alive(e) {
			p.loose = 1
			return p, n.room.spotAt(n.room.under(e.Body.Centre()))
		}
	}
	for _, i := range c.prizes {
		if s := c.stops[i]; len(n.situation.of(s.room.thing(s.id))) == 0 {
			return p, s.spot
		}
	}
	return p, c.stops[p.stop].spot
}

// wantsGem reports whether a phase has a gem left to fetch.
func (c *course) wantsGem(p phase) bool { return c.gems && int(p.stop) < len(c.stops) }

// fighting reports whether a phase is spent on a boss.
func (c *course) fighting(p phase) bool { return p.health > 0 && !c.wantsGem(p) }

func (c *course) targetName(p phase) string {
	switch {
	case c.wantsGem(p):
		return c.stops[p.stop].name
	case p.health > 0:
		return c.bosses[p.boss].name
	}
	return "the goal"
}

// guide tells how far a state is from what a search wants.
type guide struct {
	land   *land
	course *course
	// destination, unless it has no room, is wanted in place of the course.
	destination spot
	proven      bool
	// fields is a cache, in which the zero spot stands for the goals.
	fields map[spot]*field
}

func (g *guide) phaseOf(n *node) phase {
	if g.destination.room != nil {
		return phase{}
	}
	return n.phase
}

// fieldFor returns the field of what a state makes for.
func (g *guide) fieldFor(n *node, a aim) *field {
	c, p := g.course, n.phase
	switch {
	case g.destination.room != nil:
		return g.fieldTo(g.destination)
	case a.prize.room != nil:
		return g.fieldTo(a.prize)
	case c.wantsGem(p):
		return g.fieldTo(c.stops[p.stop].spot)
	case p.health > 0:
		return g.fieldTo(c.bosses[p.boss].spot)
	}
	return g.fieldTo(spot{})
}

func (g *guide) distance(n *node, a aim) float64 {
	f := g.fieldFor(n, a)
	f.at(n.room, n.at)
	return g.distanceIn(f, n, a)
}

func (g *guide) hunts(n *node) bool { return g.destination.room == nil && g.course.fighting(n.phase) }

// distanceIn is [guide.distance] by a field as far as that has grown, which a worker may ask.
func (g *guide) distanceIn(f *field, n *node, a aim) float64 {
	distance := f.known(n.room, n.at)
	if !g.hunts(n) {
		return distance
	}
	// Until a boss can be stomped, anywhere in its arena is as good as anywhere else.
	sight := float64(arena)
	if a.open {
		sight = min(n.at.Sub(a.top).Len(), sight)
	}
	return max(distance-arena, 0) + sight
}

// wayIn returns which way the target lies, or a whim if any way will do.
func (g *guide) wayIn(f *field, n *node, a aim, whim physics.Vec) physics.Vec {
	switch {
	case !g.hunts(n) || f.known(n.room, n.at) > arena:
		return f.way(n.room, n.at)
	case a.open:
		return a.top.Sub(n.at)
	}
	return whim
}

func (g *guide) fieldTo(s spot) *field {
	const mostCached = 64 << 20 // tiles
	if g.fields[s] != nil {
		return g.fields[s]
	}
	if g.fields == nil || len(g.fields) > 8 && len(g.fields)*len(g.land.cost) > mostCached {
		g.fields = map[spot]*field{}
	}
	targets := []spot{s}
	if s.room == nil {
		targets = g.course.goals
	}
	g.fields[s] = g.land.fieldTo(g.proven, targets...)
	return g.fields[s]
}

// share returns about how much of the course is behind a state.
func (g *guide) share(n *node) float64 {
	if g.course.gems {
		return float64(n.phase.stop) / float64(len(g.course.stops)+1)
	}
	return min(max(1-g.fieldTo(spot{}).at(n.room, n.at)/max(g.course.length, 1), 0), 1)
}
