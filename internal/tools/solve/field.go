package solve

import (
	"image"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	headroom = 6 // rows of sky over the level
	// unreached is the distance from where no way leads. It is finite, so that the search can still be steered.
	unreached = 1 << 20
	// Steps are measured in quarters of a tile.
	plainStep, costliestStep = 4, 16
)

// terrain is the cost of passing each tile. It is only a guide: it knows the player's size and that open air is
// hard to cross, and nothing of how the player moves.
type terrain struct {
	width, height int
	cost          []uint8 // 0 where the player can't be
}

func tileOf(p physics.Vec) image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

func (t *terrain) index(p image.Point) int {
	return min(max(p.Y, 0), t.height-1)*t.width + min(max(p.X, 0), t.width-1)
}

// each calls f with the index of every tile from low to high that is in the level.
func (t *terrain) each(low, high image.Point, f func(i int)) {
	for y := max(low.Y, 0); y <= min(high.Y, t.height-1); y++ {
		for x := max(low.X, 0); x <= min(high.X, t.width-1); x++ {
			f(y*t.width + x)
		}
	}
}

func (t *terrain) neighbours(i int) [4]int {
	p := image.Pt(i%t.width, i/t.width)
	return [...]int{t.index(image.Pt(p.X-1, p.Y)), t.index(image.Pt(p.X+1, p.Y)), t.index(image.Pt(p.X, p.Y-1)), t.index(image.Pt(p.X, p.Y+1))}
}

func newTerrain(w *world.World, player *physics.Body) *terrain {
	grid := w.Grid()
	t := &terrain{width: grid.Width(), height: grid.Height() + headroom}
	t.cost = make([]uint8, t.width*t.height)
	blocked, support := make([]bool, len(t.cost)), make([]bool, len(t.cost))
	for i := range t.cost {
		tile := grid.At(i%t.width, i/t.width)
		blocked[i], support[i] = tile == physics.Solid, tile != physics.Empty && tile != physics.Spikes
	}
	for _, e := range w.Entities() {
		t.markBody(e, blocked, support)
	}

	size := image.Pt(int(math.Ceil(player.Size.X))-1, int(math.Ceil(player.Size.Y))-1)
	air := t.distanceFrom(support)
	for i := range t.cost {
		low, fits := image.Pt(i%t.width, i/t.width), true
		t.each(low, low.Add(size), func(j int) { fits = fits && !blocked[j] })
		if fits {
			t.each(low, low.Add(size), func(j int) { t.cost[j] = plainStep + max(air[j], 2) - 2 })
		}
	}
	return t
}

func (t *terrain) markBody(e *world.Entity, blocked, support []bool) {
	body := e.Body
	if body.Solid && body.Type == physics.Static && !body.OneWay && !e.Has(components.Stompable) {
		inside := body.Box().Grown(-0.49)
		t.each(tileOf(inside.Min), tileOf(inside.Max), func(i int) { blocked[i] = true })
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
	t.each(tileOf(reach.Min), tileOf(reach.Max), func(i int) { support[i] = true })
}

// distanceFrom returns how many tiles each is from the nearest marked one, up to what matters for its cost.
func (t *terrain) distanceFrom(marked []bool) []uint8 {
	const farthest = costliestStep - plainStep
	distance := make([]uint8, len(marked))
	var queue []int32
	for i := range distance {
		if distance[i] = farthest; marked[i] {
			distance[i], queue = 0, append(queue, int32(i))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		i := int(queue[0])
		for _, n := range t.neighbours(i) {
			if distance[i]+1 < distance[n] {
				distance[n], queue = distance[i]+1, append(queue, int32(n))
			}
		}
	}
	return distance
}

// field is the distance through the level to some targets, from every tile.
type field struct {
	*terrain
	steps   []int32
	targets []physics.Box
}

// fieldTo runs Dijkstra's algorithm, with a bucket for each distance.
func (t *terrain) fieldTo(targets ...physics.Box) *field {
	f := &field{terrain: t, steps: make([]int32, len(t.cost)), targets: targets}
	for i := range f.steps {
		f.steps[i] = math.MaxInt32
	}
	var buckets [costliestStep + 1][]int32
	waiting := 0
	reach := func(i int, steps int32) {
		if steps < f.steps[i] {
			bucket := &buckets[int(steps)%len(buckets)]
			f.steps[i], *bucket, waiting = steps, append(*bucket, int32(i)), waiting+1
		}
	}
	for _, box := range targets {
		t.each(tileOf(box.Min), tileOf(box.Grown(-0.01).Max), func(i int) { reach(i, 0) })
	}
	for steps := int32(0); waiting > 0; steps++ {
		bucket := &buckets[int(steps)%len(buckets)]
		for _, i := range *bucket {
			for _, n := range t.neighbours(int(i)) {
				if f.steps[i] == steps && t.cost[n] != 0 {
					reach(n, steps+int32(t.cost[n]))
				}
			}
		}
		waiting, *bucket = waiting-len(*bucket), (*bucket)[:0]
	}
	return f
}

// at returns about how many tiles it is from p to a target.
func (f *field) at(p physics.Vec) float64 {
	best, own := math.Inf(1), f.index(tileOf(p))
	around := f.neighbours(own)
	for _, i := range append(around[:], own) {
		if f.steps[i] != math.MaxInt32 {
			middle := physics.Vec{X: float64(i%f.width) + 0.5, Y: float64(i/f.width) + 0.5}
			best = min(best, float64(float64(f.steps[i])/plainStep)+p.Sub(middle).Len())
		}
	}
	if math.IsInf(best, 1) {
		return unreached + p.Sub(f.targets[0].Centre()).Len()
	}
	return best
}
