package solve

import (
	"image"
	"math"
	"slices"
	"sort"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

const (
	headroom = 6 // rows of sky over a room
	// Steps are measured in quarters of a tile.
	plainStep, costliestStep = 4, 16
	// stride is how many tiles a hold can cover, each way, and still be noted as a step.
	stride = 3
)

// tile numbers the tiles of all the rooms.
type tile int32

// land is the cost of passing each tile, and the steps that have been seen to work. It is only a guide: it knows the
// player's size and that open air is hard to cross, and nothing of how the player moves.
type land struct {
	rooms  []*room
	byName map[string]*room
	cost   []uint8 // 0 where the player can't be
	// came has, for each tile, a bit for each one within a stride from which the player has come to it.
	came []uint64
	// portals lists the far tiles that lead to each. teleports counts those that were found by trying.
	portals   map[tile][]tile
	teleports int
}

// room is one room's part of the land.
type room struct {
	*world.Level
	index         int
	first         tile
	width, height int
}

// spot is a box in a room.
type spot struct {
	room *room
	box  physics.Box
}

func tileOf(p physics.Vec) image.Point { return image.Pt(floor(p.X), floor(p.Y)) }

func middleOf(p image.Point) physics.Vec {
	return physics.Vec{X: float64(p.X) + 0.5, Y: float64(p.Y) + 0.5}
}

func (r *room) clamp(p image.Point) image.Point {
	return image.Pt(min(max(p.X, 0), r.width-1), min(max(p.Y, 0), r.height-1))
}

func (r *room) tile(p image.Point) tile {
	p = r.clamp(p)
	return r.first + tile(p.Y*r.width+p.X)
}

func (r *room) middle(t tile) physics.Vec { return middleOf(r.point(t)) }

func (r *room) under(p physics.Vec) tile { return r.tile(tileOf(p)) }

func (r *room) point(t tile) image.Point {
	return image.Pt(int(t-r.first)%r.width, int(t-r.first)/r.width)
}

func (r *room) spotAt(t tile) spot {
	return spot{r, physics.Box{Min: r.middle(t), Max: r.middle(t)}.Grown(0.25)}
}

// each calls f with every tile from low to high that is in the room.
func (r *room) each(low, high image.Point, f func(t tile)) {
	for y := max(low.Y, 0); y <= min(high.Y, r.height-1); y++ {
		for x := max(low.X, 0); x <= min(high.X, r.width-1); x++ {
			f(r.first + tile(y*r.width+x))
		}
	}
}

func (r *room) within(box physics.Box, f func(t tile)) {
	r.each(tileOf(box.Min), tileOf(box.Grown(-0.01).Max), f)
}

func (r *room) neighbours(t tile) [4]tile {
	p := r.point(t)
	return [...]tile{r.tile(image.Pt(p.X-1, p.Y)), r.tile(image.Pt(p.X+1, p.Y)), r.tile(image.Pt(p.X, p.Y-1)), r.tile(image.Pt(p.X, p.Y+1))}
}

// placed returns where the room places an entity.
func (r *room) placed(p world.Placement) spot {
	body := physics.Body{Pos: p.At, Size: components.Body.In(p.Prefab).Size}
	return spot{r, body.Box()}
}

func (l *land) roomOf(t tile) *room {
	return l.rooms[sort.Search(len(l.rooms), func(i int) bool { return l.rooms[i].first > t })-1]
}

// roomIn returns the room that w is in. One that only Go code leads to is off the map, and counts as the first.
func (l *land) roomIn(w *world.World) (r *room, mapped bool) {
	r = l.byName[w.Level().Room]
	if r != nil {
		return r, true
	}
	return l.rooms[0], false
}

// newLand surveys every room that can be reached from a world at its start.
func newLand(start *world.World, player *physics.Body) *land {
	l := &land{byName: map[string]*room{}, portals: map[tile][]tile{}}
	l.add(start, player)
	for i := 0; i < len(l.rooms); i++ {
		l.link(l.rooms[i], player)
	}
	return l
}

func (l *land) add(w *world.World, player *physics.Body) *room {
	r := &room{Level: w.Level(), index: len(l.rooms), first: tile(len(l.cost))}
	r.width, r.height = w.Grid().Width(), w.Grid().Height()+headroom
	l.rooms, l.byName[r.Room] = append(l.rooms, r), r
	l.cost = append(l.cost, costsOf(w, &room{width: r.width, height: r.height}, player)...)
	return r
}

func (l *land) link(from *room, player *physics.Body) {
	for _, link := range rooms.Exits(from.Level) {
		level, err := rooms.Find(from.Level, link.To)
		if err != nil {
			continue // the way is shut
		}
		to := l.byName[level.Room]
		if to == nil {
			to = l.add(engine.Still(level), player)
		}
		if link.Edge {
			l.linkEdge(from, to, link.Box)
		} else if id, err := rooms.Arrival(from.Level, level, link.At); err == nil {
			arrival := to.under(level.Placements[id-1].At.Add(physics.Vec{Y: 0.5}))
			from.within(link.Box, func(t tile) { l.join(t, arrival) })
		}
	}
}

// linkEdge joins the open tiles on the two sides of an edge. extent is where the room to lies, as from has it.
func (l *land) linkEdge(from, to *room, extent physics.Box) {
	width, height := from.Grid.Width(), from.Grid.Height()
	try := func(x, y int, way physics.Vec) {
		t := from.tile(image.Pt(x, y))
		beyond := from.middle(t).Add(way)
		if l.cost[t] == 0 || extent.DistanceTo(beyond) > 0 {
			return
		}
		in, size := beyond.Sub(extent.Min), extent.Max.Sub(extent.Min)
		l.join(t, to.under(physics.Vec{X: in.X / size.X * float64(to.Grid.Width()), Y: in.Y / size.Y * float64(to.Grid.Height())}))
	}
	for x := range width {
		try(x, 0, physics.Vec{Y: -1})
		try(x, height-1, physics.Vec{Y: 1})
	}
	for y := range height {
		try(0, y, physics.Vec{X: -1})
		try(width-1, y, physics.Vec{X: 1})
	}
}

func (l *land) join(from, to tile) {
	if !slices.Contains(l.portals[to], from) {
		l.portals[to] = append(l.portals[to], from)
	}
}

// learn notes that a hold has led from one tile to another.
func (l *land) learn(from, to tile, teleported bool) {
	r := l.roomOf(to)
	if teleported || r != l.roomOf(from) {
		if teleported && len(l.portals[to]) == 0 {
			l.teleports++
		}
		l.join(from, to)
		return
	}
	if l.came == nil {
		l.came = make([]uint64, len(l.cost))
	}
	if way := r.point(from).Sub(r.point(to)); max(way.X, -way.X, way.Y, -way.Y) <= stride {
		l.came[to] |= 1 << ((way.Y+stride)*(2*stride+1) + way.X + stride)
	}
}

// costsOf returns the cost of each tile of w's room, whose size r gives.
func costsOf(w *world.World, r *room, player *physics.Body) []uint8 {
	cost, grid := make([]uint8, r.width*r.height), w.Grid()
	blocked, barred, support := make([]bool, len(cost)), make([]bool, len(cost)), make([]bool, len(cost))
	for t := range tile(len(cost)) {
		p := r.point(t)
		kind := grid.At(p.X, p.Y)
		blocked[t], support[t] = kind == physics.Solid, kind != physics.Empty && kind != physics.Spikes && kind != physics.CeilingSpikes
		covers := func(n world.Neighbour) bool { return n.Box.DistanceTo(r.middle(t)) == 0 }
		if p.Y >= grid.Height() && slices.ContainsFunc(w.Level().Neighbours, covers) {
			blocked[t] = true
		}
	}
	for _, e := range w.Entities() {
		r.markBody(e, blocked, barred, support)
	}

	size := image.Pt(int(math.Ceil(player.Size.X))-1, int(math.Ceil(player.Size.Y))-1)
	air := r.distanceFrom(support)
	for t := range tile(len(cost)) {
		low, fits := r.point(t), true
		r.each(low, low.Add(size), func(u tile) { fits = fits && !blocked[u] })
		if !fits {
			continue
		}
		r.each(low, low.Add(size), func(u tile) {
			cost[u] = plainStep + max(air[u], 2) - 2
			if barred[u] {
				cost[u] = costliestStep
			}
		})
	}
	return cost
}

// markBody marks what a body blocks for good, what it bars until something happens, and where it can be stood on.
func (r *room) markBody(e *world.Entity, blocked, barred, support []bool) {
	body := e.Body
	if body.Solid && body.Type == physics.Static && !body.OneWay && !e.Has(components.Stompable) {
		marks, inside := barred, body.Box().Grown(-0.49)
		if isScenery(e) {
			marks = blocked
		}
		r.each(tileOf(inside.Min), tileOf(inside.Max), func(t tile) { marks[t] = true })
	}
	if !body.Solid && !e.Has(components.Stompable) && !e.Has(components.Spring) {
		return
	}
	reach := body.Box()
	if path := components.Path.Get(e); path != nil {
		for _, offset := range path.Points {
			reach = reach.Union(body.Box().Moved(offset))
		}
	}
	r.each(tileOf(reach.Min), tileOf(reach.Max), func(t tile) { support[t] = true })
}

// isScenery reports whether an entity has nothing but a body and a look.
func isScenery(e *world.Entity) bool {
	for c := range e.Components() {
		if c != world.AnyComponent(components.Body) && c != world.AnyComponent(components.Sprite) {
			return false
		}
	}
	return true
}

// distanceFrom returns how many tiles each is from the nearest marked one, up to what matters for its cost.
func (r *room) distanceFrom(marked []bool) []uint8 {
	const farthest = costliestStep - plainStep
	distance := make([]uint8, len(marked))
	var queue []tile
	for t := range tile(len(distance)) {
		distance[t] = farthest
		if marked[t] {
			distance[t], queue = 0, append(queue, t)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		t := queue[0]
		for _, n := range r.neighbours(t) {
			if distance[t]+1 < distance[n] {
				distance[n], queue = distance[t]+1, append(queue, n)
			}
		}
	}
	return distance
}
