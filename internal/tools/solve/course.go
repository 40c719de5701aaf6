package solve

import (
	"cmp"
	"errors"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// arena is how far from its home a keeper is followed by sight.
const arena = 20

// course is what a run must do, in order.
type course struct {
	// room is the one that it stays in.
	room    string
	terrain *terrain
	goal    *field
	// stops are the gems if they are wanted, and else the checkpoints, in the order that the way passes them.
	stops []stop
	gems  bool
	// keepers lock the goal.
	keepers []stop
	length  float64
	// fields is a cache of those that lead to stops and keepers.
	fields map[world.ID]*field
}

type stop struct {
	id    world.ID
	name  string
	box   physics.Box
	along float64
}

// phase is how far through the course a state is. Each phase is searched by itself.
type phase struct {
	// stop is the first gem that is left, or 1 + the checkpoint that is held.
	stop int
	// health is what the keepers have left, and keeper the first of them that lives.
	health, keeper int
}

func (p phase) compare(o phase) int {
	return cmp.Or(cmp.Compare(p.stop, o.stop), cmp.Compare(o.health, p.health), cmp.Compare(p.keeper, o.keeper))
}

func newCourse(w *world.World, gems bool) (*course, error) {
	player, _ := components.FirstPlayer(w)
	if player == nil {
		return nil, errors.New("this level has no player; place one")
	}
	var goals []physics.Box
	var locks []string
	components.Goal.Each(w, func(e *world.Entity, goal *components.GoalData) {
		goals, locks = append(goals, e.Body.Box()), append(locks, goal.LockedBy)
	})
	if len(goals) == 0 && len(rooms.Links(w.Level())) > 0 {
		return nil, errors.New("this room has no goal, and the search stays in one room; start from the room that has it")
	}
	if len(goals) == 0 {
		return nil, errors.New("this level has no goal; place one")
	}
	c := &course{room: w.Level().Room, terrain: newTerrain(w, player.Body), gems: gems, fields: map[world.ID]*field{}}
	c.goal = c.terrain.fieldTo(goals...)
	c.length = c.goal.at(player.Body.Centre())
	start := c.terrain.fieldTo(player.Body.Box())
	for _, e := range w.Entities() {
		at := e.Body.Centre()
		s := stop{e.ID, e.Name(), e.Body.Box(), start.at(at) - c.goal.at(at)}
		if gems && e.Has(components.Pickup) || !gems && e.Has(components.Checkpoint) {
			c.stops = append(c.stops, s)
		}
		if !slices.Contains(locks, "") && (e.Name() == locks[0] || e.Archetype() == locks[0]) {
			c.keepers = append(c.keepers, s)
		}
	}
	byWay := func(a, b stop) int { return cmp.Compare(a.along, b.along) }
	slices.SortStableFunc(c.stops, byWay)
	slices.SortStableFunc(c.keepers, byWay)
	return c, nil
}

func alive(w *world.World, id world.ID) *world.Entity {
	if e := w.Find(id); e != nil && components.Alive(e) {
		return e
	}
	return nil
}

// quarry is the keeper that is next.
type quarry struct {
	top physics.Vec
	// open is whether it can be stomped just now.
	open bool
}

// phaseOf returns the phase of w.
func (c *course) phaseOf(w *world.World, player *components.PlayerData) (p phase, keeper quarry) {
	if c.gems {
		for p.stop < len(c.stops) && alive(w, c.stops[p.stop].id) == nil {
			p.stop++
		}
	} else {
		p.stop = 1 + slices.IndexFunc(c.stops, func(s stop) bool { return s.id == player.Checkpoint })
	}
	for i, k := range slices.Backward(c.keepers) {
		if e := alive(w, k.id); e != nil {
			p.health++
			if life := components.Life.Get(e); life != nil {
				p.health += life.Health
			}
			p.keeper, keeper = i, quarry{physics.Vec{X: e.Body.Pos.X, Y: e.Body.Top() + 1}, e.Has(components.Stompable)}
		}
	}
	return p, keeper
}

// wantsGem reports whether a phase has a gem left to fetch.
func (c *course) wantsGem(p phase) bool { return c.gems && p.stop < len(c.stops) }

// fighting reports whether a phase is spent on a keeper.
func (c *course) fighting(p phase) bool { return p.health > 0 && !c.wantsGem(p) }

func (c *course) targetName(p phase) string {
	switch {
	case c.wantsGem(p):
		return c.stops[p.stop].name
	case p.health > 0:
		return c.keepers[p.keeper].name
	}
	return "the goal"
}

// distance returns how far it is from at to what a phase wants next.
func (c *course) distance(p phase, at physics.Vec, keeper quarry) float64 {
	switch {
	case c.wantsGem(p):
		return c.fieldTo(c.stops[p.stop]).at(at)
	case p.health > 0:
		// Until it can be stomped, anywhere in its arena is as good as anywhere else.
		sight := float64(arena)
		if keeper.open {
			sight = min(at.Sub(keeper.top).Len(), sight)
		}
		return max(c.fieldTo(c.keepers[p.keeper]).at(at)-arena, 0) + sight
	}
	return c.goal.at(at)
}

func (c *course) fieldTo(s stop) *field {
	const mostCached = 64 << 20 // tiles
	if c.fields[s.id] == nil {
		if len(c.fields) > 8 && len(c.fields)*len(c.terrain.cost) > mostCached {
			clear(c.fields)
		}
		c.fields[s.id] = c.terrain.fieldTo(s.box)
	}
	return c.fields[s.id]
}

// share returns about how much of the course is behind a state.
func (c *course) share(p phase, at physics.Vec) float64 {
	if c.gems {
		return float64(p.stop) / float64(len(c.stops)+1)
	}
	return min(max(1-c.goal.at(at)/max(c.length, 1), 0), 1)
}
