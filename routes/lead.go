package routes

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
)

// state is a body's, made coarse. x and y are in half tiles.
type state struct {
	x, y            int32
	canJump, rising bool
}

// lead is the best plan that has come to a state.
type lead struct {
	plan
	// away is how far it ends from a new spot, and worn how often it has been come to or varied.
	away, worn float64
}

// sight is how many tiles away a new spot draws the search.
const sight = 6

// note keeps the plan of an attempt, if none has done better in the state that it is in.
func (s *search) note(k walker, a *attempt) {
	const tickCost = 0.001 // tiles
	at, kind := k.feet(), s.yard.kind
	x, y := floor(2*kind.hand.Times(kind.lean(at.X))), floor(2*(at.Y+hair))
	now := state{int32(x), int32(y), k.motor.Jumps < k.motor.MaxJumps, k.body.Rise() > 0}
	if now == a.state {
		return
	}
	a.state = now
	away := float64(sight)
	if lure := s.lureNear(kind.column(at.X), floor(at.Y+hair)); lure.On != inAir {
		off := fineVec(lure.At.Sub(at))
		away = min(physics.Vec{X: off.X, Y: max(off.Y, -off.Y/2)}.Len(), sight) // it is easier to come down
		if reach := (spot{At: lure.At, On: inReach}); lure.On == onFloor && a.touched.On == inAir && k.touches(lure.At) && s.isNew(reach) {
			a.touched = reach
		}
	}
	i, seen := s.leadAt[now]
	if !seen {
		i = int32(len(s.leads))
		s.leadAt[now], s.leads = i, append(s.leads, lead{})
	}
	l := &s.leads[i]
	if l.worn++; !seen || away+float64(tickCost*float64(a.clock-len(l.keys))) < l.away {
		l.plan, l.away = plan{a.from, a.x, a.keys[:a.clock]}, away
	}
}

// lureNear returns the new spot that is nearest to a tile.
func (s *search) lureNear(column, row int) spot {
	best, seen := s.nearest[[2]int{column, row}]
	if seen {
		return best
	}
	least := math.MaxInt
	for dy := -sight; dy <= sight; dy++ {
		for dx := -sight; dx <= sight; dx++ {
			if d := dx*dx + dy*dy; d < least && d <= sight*sight {
				if lure := s.lureIn(column+dx*int(s.yard.kind.hand), row+dy); lure.On != inAir {
					best, least = lure, d
				}
			}
		}
	}
	s.nearest[[2]int{column, row}], s.work = best, s.work+10
	return best
}

// lureIn returns the floor or the ladder in a tile, if that is new.
func (s *search) lureIn(column, row int) spot {
	lure, seen := s.lures[[2]int{column, row}]
	if seen {
		return lure
	}
	y, at, on := s.yard, physics.Vec{X: float64(column) + 0.5, Y: float64(row)}, inAir
	if height, hit := y.under(at.Add(physics.Vec{Y: 1 - 2*hair}), -far, 1); hit.OK {
		at.Y, on = height, onFloor
	} else if y.ladderAt(at) && y.copies[0].e.Has(components.Climb) {
		on = onLadder
	}
	if there, ok := y.settle(at, on); ok && s.isNew(there) {
		lure = there
	}
	s.lures[[2]int{column, row}], s.work = lure, s.work+1
	return lure
}
