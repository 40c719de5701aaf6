package flight

import (
	"cmp"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Largest is the greatest width and height, in tiles, that routes are found for. Anything larger flies straight.
const Largest = 16

// lookAhead is how many nodes of a route a flyer may cut across.
const lookAhead = 16

// eye is half the size of a box that slips through no seam between tiles.
var eye = physics.Vec{X: 2 * graze, Y: 2 * graze}

// Leg is the next straight part of a route, for a flyer's middle.
type Leg struct {
	To physics.Vec
	// Last is whether the route ends at To, and NoWay whether it ends short of what was asked.
	Last, NoWay bool
}

// flyer asks for one leg.
type flyer struct {
	*chart
	at physics.Vec
	// sense is the way that it faces, and its up. Those settle ties, so that a mirrored flyer takes the mirrored route.
	sense node
	near  sweeper
}

func flyerAt(w *world.World, e *world.Entity, at physics.Vec) flyer {
	return flyer{chart: chartFor(w, e), at: at, sense: node{int32(cmp.Or(e.Body.Facing, 1)), int32(e.Body.Up())}}
}

func tooLarge(b *physics.Body) bool { return max(b.Size.X, b.Size.Y) > Largest }

// Toward returns the leg that takes e, with its middle at a place, toward a box.
func Toward(w *world.World, e *world.Entity, at physics.Vec, target physics.Box) Leg {
	goal := target.Centre()
	if tooLarge(e.Body) {
		return Leg{To: goal, Last: true}
	}
	f := flyerAt(w, e, at)
	if f.sees(goal) {
		return Leg{To: goal, Last: true}
	}
	ends := f.touching(target)
	starts := f.starts(make([]node, 0, 16))
	if len(starts) == 0 {
		return f.lost(goal)
	}
	if ends.count > 0 {
		if leg, ok := f.descend(f.field(ends, farField), starts, goal); ok {
			return leg
		}
	}
	leg, _ := f.descend(f.field(f.region(f.nearest(starts)).nearestTo(goal), farField), starts, goal)
	leg.NoWay = true
	return leg
}

// Away returns the leg that takes e toward being some distance from a threat. There is no way once it is cornered.
func Away(w *world.World, e *world.Entity, at, threat physics.Vec, distance float64) Leg {
	const toll = 0.1 // for each step of cost, so that it goes two tiles only to gain more than one
	straight := at.Add(at.Sub(threat))
	if tooLarge(e.Body) {
		return Leg{To: straight}
	}
	f := flyerAt(w, e, at)
	starts := f.starts(make([]node, 0, 16))
	if len(starts) == 0 {
		return f.lost(straight)
	}
	var best choice
	around := f.field(ties{[4]node{f.nearest(starts)}, 1}, nearField).flood()
	for _, n := range around.settled {
		best.offer(n, float64(toll*float64(around.sofar(n)))-min(f.place(n).Sub(threat).Len(), distance+1))
	}
	leg, _ := f.descend(f.field(best.ties, 8*nearField), starts, straight)
	leg.NoWay = leg.Last && leg.To.Sub(at).Within(1) && leg.To.Sub(threat).Len() < distance
	return leg
}

// Route returns the places that the middle of e would turn at, on its way toward a box, and whether that gets there.
func Route(w *world.World, e *world.Entity, target physics.Box) (places []physics.Vec, found bool) {
	const most = 1000
	Survey(w)
	places = []physics.Vec{e.Body.Centre()}
	for {
		leg := Toward(w, e, places[len(places)-1], target)
		if places = append(places, leg.To); leg.Last || len(places) > most {
			return places, !leg.NoWay
		}
	}
}

// Clear reports whether e could go straight between two places.
func Clear(w *world.World, e *world.Entity, from, to physics.Vec) bool {
	if tooLarge(e.Body) {
		return true
	}
	f := flyerAt(w, e, from)
	return f.sees(to)
}

func (f *flyer) look(area physics.Box) {
	f.near = f.sweeperFor(area, f.nearby)
	f.nearby = f.near.solids
}

func (f *flyer) sees(to physics.Vec) bool {
	f.look(physics.Box{Min: f.at, Max: f.at}.Union(physics.Box{Min: to, Max: to}))
	return f.near.clear(f.at, to)
}

// lost is the leg of a flyer that is near no node: out of the level, which it comes back to, or in a wall, which it can leave.
func (f *flyer) lost(goal physics.Vec) Leg {
	top := f.middle(f.count.plus(node{-1, -1}))
	inside := physics.Vec{X: max(min(f.at.X, top.X), f.halfBlock().X), Y: max(min(f.at.Y, top.Y), f.halfBlock().Y)}
	if !inside.Sub(f.at).Within(1) && f.sees(inside) {
		return Leg{To: inside}
	}
	return Leg{To: goal, Last: true, NoWay: true}
}

// touching returns the nodes nearest to the middle of a box, of those at which the flyer touches that.
func (f *flyer) touching(target physics.Box) ties {
	const deepest = 3 // into a large box
	goal, half := target.Centre(), target.Max.Sub(target.Min).Scale(0.5)
	area := around(goal, f.halfBlock().Add(physics.Vec{X: min(half.X, deepest), Y: min(half.Y, deepest)}))
	var best choice
	sight := sweeper{grid: f.grid, half: eye}
	first, last := f.within(area)
	for y := first.y; y <= last.y; y++ {
		for x := first.x; x <= last.x; x++ {
			if n := (node{x, y}); f.state(n) != shut {
				at := f.place(n)
				// A solid target is in the way of a line to its middle, so the line goes only to its side.
				side := physics.Vec{X: min(max(at.X, target.Min.X), target.Max.X), Y: min(max(at.Y, target.Min.Y), target.Max.Y)}
				reaches := half == physics.Vec{} || around(at, f.size.Scale(0.5)).Grown(0.25).Overlaps(target)
				if score := at.Sub(goal).Len(); best.wants(score) && reaches && sight.clear(at, side.Add(at.Sub(side).Scale(0.01))) {
					best.offer(n, score)
				}
			}
		}
	}
	return best.ties
}

// starts adds the nodes around the flyer that it can get to, in the order of its preference.
func (f *flyer) starts(list []node) []node {
	f.look(around(f.at, physics.Vec{X: lookAhead + 3, Y: lookAhead + 3}))
	for _, reach := range [...]float64{0.999, 1.499} {
		first, last := f.within(around(f.at, physics.Vec{X: reach, Y: reach}))
		for y := range last.y - first.y + 1 {
			for x := range last.x - first.x + 1 {
				n := node{first.x + x, first.y + y}
				if f.sense.x > 0 {
					n.x = last.x - x
				}
				if f.sense.y > 0 {
					n.y = last.y - y
				}
				if f.state(n) == shut {
					continue
				}
				if via, ok := f.near.reach(f.at, f.place(n)); ok && (via == f.place(n) || reach > 1) {
					list = append(list, n)
				}
			}
		}
		if len(list) > 0 {
			break
		}
	}
	return list
}

// least returns the first of some nodes with the least score, which is infinite if they all are.
func least(nodes []node, score func(node) float64) (best node, lowest float64) {
	lowest = math.Inf(1)
	for _, n := range nodes {
		if s := score(n); s < lowest-graze {
			best, lowest = n, s
		}
	}
	return best, lowest
}

func (f *flyer) nearest(nodes []node) node {
	n, _ := least(nodes, func(n node) float64 { return f.place(n).Sub(f.at).Len() })
	return n
}

// descend returns the leg to the furthest node in sight on the way down a field. Of equal ways it takes the one that stays
// nearer to goal. If the field reaches none of the starts, the flyer stays where it is.
func (f *flyer) descend(field *field, starts []node, goal physics.Vec) (leg Leg, ok bool) {
	n, cost := least(starts, func(n node) float64 {
		if d := field.distance(n); d != unreached {
			return float64(d)/float64(costs[0]) + float64(0.9*f.place(n).Sub(f.at).Len())
		}
		return math.Inf(1)
	})
	if math.IsInf(cost, 1) {
		return Leg{To: f.at, Last: true}, false
	}
	path := append(make([]node, 0, lookAhead), n)
	for len(path) < lookAhead && field.sofar(n) > 0 {
		lower, links := make([]node, 0, len(steps)), f.links(n)
		for _, i := range orders[min(f.sense.x, 0)&1][min(f.sense.y, 0)&1] {
			if next := n.plus(steps[i]); links>>i&1 != 0 && field.sofar(next) <= field.sofar(n)-costs[i] {
				lower = append(lower, next)
			}
		}
		if len(lower) == 0 {
			break
		}
		if n = lower[0]; len(lower) > 1 {
			n, _ = least(lower, func(n node) float64 { return f.middle(n).Sub(goal).Len() })
		}
		path = append(path, n)
	}
	seen, hidden := 0, len(path)
	for try := hidden - 1; try > seen; try = (seen + hidden) / 2 {
		if f.near.clear(f.at, f.place(path[try])) {
			seen = try
		} else {
			hidden = try
		}
	}
	to := f.place(path[seen])
	// Only beside a slope or a solid does it go by a right angle.
	if seen == 0 && (!f.near.clear(f.at, to) || len(path) > 1 && max(f.state(path[0]), f.state(path[1])) == rough) {
		for _, n := range slices.Backward(path[:min(2, len(path))]) {
			if via, ok := f.near.reach(f.at, f.place(n)); ok {
				return Leg{To: via, Last: via == f.place(n) && field.sofar(n) == 0}, true
			}
		}
	}
	return Leg{To: to, Last: field.sofar(path[seen]) == 0}, true
}

// orders has the steps as a flyer prefers them, by whether it faces left and whether it is upside down.
var orders = [2][2][8]int{
	{{4, 7, 5, 6, 0, 1, 3, 2}, {7, 4, 6, 5, 0, 3, 1, 2}},
	{{5, 6, 4, 7, 2, 1, 3, 0}, {6, 5, 7, 4, 2, 3, 1, 0}},
}
