package routes

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
)

// dice are thrown for the leaps that nobody has thought of. They follow from the spot alone.
type dice uint64

// between returns a number from low to high.
func (d *dice) between(low, high float64) float64 {
	*d++
	share := float64(float64(digest.Scramble(uint64(*d))>>48) / (1 << 16)) // or doubling it would be a fused sum
	return low + float64(share*(high-low))
}

func (d *dice) oneIn(times float64) bool { return d.between(0, times) < 1 }

// rareLeaps tries leaps of every sort, other ones from each spot, wherever there is something to get onto or over.
func (s *surveyor) rareLeaps() {
	column, row := s.place()
	d := dice(digest.Scramble(uint64(column)<<32 + uint64(row)))
	for _, side := range s.kind.sides() {
		if s.from.On == onFloor && s.floorGoesOn(side) && !s.overhead(side, 6, func(t physics.Tile) bool { return t != physics.Empty }) {
			continue
		}
		for range s.effort {
			s.try(s.anyLeap(&d, side)).Rare = true
		}
	}
	for _, side := range s.kind.sides() {
		s.fromBrink(&d, side)
	}
}

// fromBrink tries running at what hurts, and jumping at the last moment.
func (s *surveyor) fromBrink(d *dice, side physics.Side) {
	const stride, runUp = 0.1, 30 // tiles, and strides
	at := s.from.At
	for n := 0; s.from.On == onFloor && n < runUp && s.fits(at); n++ {
		if at.X += side.Times(stride); s.safe(at, at) {
			continue
		}
		for range s.effort / 2 {
			l := s.again(s.toward(side, s.from.At.X, full), d.between(0, 1))
			if l.Edge = at.X - side.Times(d.between(0, 0.8)); d.oneIn(2) {
				l.Hold = s.apex(d.between(0, 0.6))
			}
			s.try(l).Rare = true
		}
		return
	}
}

func (s *surveyor) floorGoesOn(side physics.Side) bool {
	at, ok := s.from, true
	for n := 0; n < 3 && ok; n++ {
		at, ok = s.floorIn(floor(at.At.X)+int(side), at.At)
	}
	return ok
}

func (s *surveyor) anyLeap(d *dice, side physics.Side) leap {
	l := s.again(s.toward(side, s.from.At.X, full), d.between(-0.4, 1))
	if on := s.from.On; (on == onFloor || on == onLadder) && !d.oneIn(4) {
		l.Edge += side.Times(d.between(0, 2))
	}
	if share := d.between(0, 0.9); d.oneIn(12) {
		l.Hold = 0
	} else if d.oneIn(2) {
		l.Hold = s.apex(share * share)
	}
	near := func(f *fixture) bool { return math.Abs(side.Times(f.box.Centre().X-l.Start)-3) < 4 }
	if i := slices.IndexFunc(s.springs, near); i >= 0 && d.oneIn(2) { // to a corner or any part of it, and then either way
		room := float64((s.springs[i].box.Max.X - s.springs[i].box.Min.X + s.kind.body.Size.X) / 2)
		off := [...]float64{0.1 - room, room - 0.1, d.between(-room, room+1)}[int(d.between(0, 3))]
		l.First, l.Turn = s.springs[i].box.Centre().X+side.Times(off), atSpring
	} else if d.oneIn(2) {
		l.First, l.Turn = l.Edge+side.Times(max(d.between(-1, 4), 0)), s.apex(d.between(0.1, 2.5))
	}
	if l.Turn != 0 && d.oneIn(2) {
		l.Aim = -l.Aim
	}
	return l
}
