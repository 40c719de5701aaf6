package flight

import (
	"cmp"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// flock is where the flyers that keep apart were, when the first of them was steered in this system.
type flock struct {
	birds []bird
	// cells has, for each square that holds any, its last bird. No bird minds another that is more than a side away.
	cells map[[2]int32]int32
	side  float64
}

type bird struct {
	id world.ID
	at physics.Vec
	// next leads round the birds of its cell. rank counts those before it.
	next, rank int32
}

func (f *flock) cell(at physics.Vec) [2]int32 {
	index := func(x float64) int32 { return int32(min(max(math.Floor(x/f.side), -1e9), 1e9)) }
	return [2]int32{index(at.X), index(at.Y)}
}

func (f *flock) gather(w *world.World) {
	if f.cells == nil {
		f.cells = map[[2]int32]int32{}
	}
	clear(f.cells)
	f.birds, f.side = f.birds[:0], 1
	components.Flight.Each(w, func(e *world.Entity, wings *components.FlightData) {
		if wings.Apart > 0 && components.Alive(e) {
			f.birds, f.side = append(f.birds, bird{id: e.ID, at: e.Body.Centre()}), max(f.side, wings.Apart)
		}
	})
	for i := range int32(len(f.birds)) {
		b, cell := &f.birds[i], f.cell(f.birds[i].at)
		b.next = i
		if last, found := f.cells[cell]; found {
			b.next, f.birds[last].next, b.rank = f.birds[last].next, i, f.birds[last].rank+1
		}
		f.cells[cell] = i
	}
}

// keepApart returns a velocity with a push away from each flyer that is too near.
func (c pilot) keepApart(apart float64, velocity physics.Vec, to wish) physics.Vec {
	// strength is the push on one spot, in shares of its speed, and pressing the most on one that presses on.
	// It minds only a few in each cell, so that a heap costs no more.
	const strength, pressing, few = 4, 0.7, 6
	a := airs.Get(c.World)
	f := &a.flock
	if a.flocked != c.World.Tick()+1 {
		f.gather(c.World)
		a.flocked = c.World.Tick() + 1
	}
	own, found := slices.BinarySearchFunc(f.birds, c.Entity.ID, func(b bird, id world.ID) int { return cmp.Compare(b.id, id) })
	if !found {
		return velocity
	}
	var push physics.Vec
	at, home := f.birds[own].at, f.cell(f.birds[own].at)
	for n := range int32(9) {
		cell := [2]int32{home[0] + n%3 - 1, home[1] + n/3 - 1}
		start, more := f.cells[cell]
		if cell == home {
			start = int32(own)
		}
		for i, left := start, few; more && left > 0; left-- {
			i = f.birds[i].next
			if away := at.Sub(f.birds[i].at); int(i) != own && away.Within(apart) {
				push = push.Add(cmp.Or(unit(away), c.parting(f.birds[own].rank)).Scale(1 - away.Len()/apart))
			}
			more = i != start
		}
	}
	if push == (physics.Vec{}) {
		return velocity
	}
	share := strength * push.Len()
	if to.presses {
		share = min(share, pressing)
	}
	pushed := velocity.Add(unit(push).Scale(share * to.speed))
	// In a narrow place, getting through comes first.
	if to.routed && !Clear(c.World, c.Entity, at.Add(unit(pushed).Scale(to.speed*c.World.Dt())), at.Add(to.way)) {
		return velocity
	}
	return pushed
}

// parting returns a way for each of some flyers on one spot. Turning by the golden angle gives no two the same.
func (c pilot) parting(rank int32) physics.Vec {
	const golden = 2.399963229728653
	way := physics.Vec{Y: 1}.Turned(golden * float64(rank))
	return c.Body.Upright(physics.Vec{X: c.Body.Facing.Times(way.X), Y: way.Y})
}
