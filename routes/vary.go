package routes

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// dice follow from their seed alone.
type dice uint64

// between returns a number from low to high.
func (d *dice) between(low, high float64) float64 {
	*d++
	share := float64(float64(digest.Scramble(uint64(*d))>>48) / (1 << 16)) // or doubling it would be a fused sum
	return low + float64(share*(high-low))
}

func (d *dice) oneIn(times float64) bool { return d.between(0, times) < 1 }

func (d *dice) below(n int) int { return int(d.between(0, float64(n))) }

// plan is the keys for each tick, from a start at x, which is near a spot.
type plan struct {
	from *spot
	x    float64
	keys []byte
}

// opening returns the keys with which every plan from a spot begins.
func (s *spot) opening() []byte {
	if wall := s.On.wall(); wall != 0 {
		return []byte{byte(world.Toward(-wall) | world.Jump)}
	}
	return []byte{0, 0} // to learn whether it can stand still there
}

// planAfter returns what to try after an attempt.
func (s *searcher) planAfter(last *attempt) plan {
	d := &s.dice
	if p := last.plan; last.off != 0 && p.from.On == onFloor && !d.oneIn(3) { // it may only have been too far to that side
		return plan{p.from, s.startAt(p.from, p.x-last.off.Times(d.between(0, 2)*s.yard.copies[0].tap())), slices.Clone(p.keys)}
	}
	if len(s.leads) == 0 || d.oneIn(5) {
		from := &s.starts[d.below(len(s.starts))]
		return plan{from, s.anyStart(from), from.opening()}
	}
	p := s.pick()
	if p.keys = slices.Clone(p.keys); d.oneIn(3) {
		if p.x = s.anyStart(p.from); d.oneIn(2) {
			return p
		}
	}
	p.keys = s.vary(p.keys, len(p.from.opening()))
	return p
}

// anyStart returns an x near a spot. A tick's run is too coarse a measure for the longest jumps.
func (s *searcher) anyStart(from *spot) float64 {
	return s.startAt(from, from.At.X+s.yard.kind.hand.Times(s.dice.between(-0.1, 0.1)))
}

// startAt returns x if a body can wait there, and otherwise that of a spot.
func (s *searcher) startAt(from *spot, x float64) float64 {
	y, at := s.yard, physics.Vec{X: fine(x), Y: from.At.Y}
	if from.On != onFloor || !y.fits(at) || !y.firm(at, 0.14) || !y.safe(at, at) {
		return from.At.X
	}
	return at.X
}

// pick returns the plan of a lead that is little worn, and near a new spot.
func (s *searcher) pick() plan {
	const among = 80
	var best *lead
	least := math.Inf(1)
	for range among {
		l := &s.leads[s.dice.below(len(s.leads))]
		if score := l.worn * (l.away + 1) * (l.away + 1); score < least {
			best, least = l, score
		}
	}
	best.worn++
	return best.plan
}

// vary cuts keys short, makes the rest of them sooner or later, or steers some another way. It leaves the first few.
func (s *searcher) vary(keys []byte, fixed int) []byte {
	d := &s.dice
	at, n := fixed+d.below(len(keys)-fixed), 1+d.below(3)
	switch d.below(9) {
	case 0:
		return keys[:at]
	case 1, 2:
		return slices.Insert(keys, at, slices.Repeat(keys[at:at+1], n)...)
	case 3:
		return slices.Delete(keys, at, min(at+n, len(keys)))
	case 4:
		way := byte(s.anyWay())
		for i := at; i < min(at+n*n, len(keys)); i++ {
			keys[i] = keys[i]&^byte(world.Left|world.Right) | way
		}
		return keys
	}
	return keys[:max(len(keys)-d.below(24), fixed)]
}

func (s *searcher) anyWay() world.Input {
	return world.Toward(s.yard.kind.hand * [...]physics.Side{-1, -1, 0, 1, 1}[s.dice.below(5)])
}

// whim returns the keys that follow those held, once a plan has run out.
func (s *searcher) whim(k walker, a *attempt) world.Input {
	d, held := &s.dice, k.motor.Held
	way, up := held&(world.Left|world.Right), held&(world.Up|world.Down)
	if d.oneIn(a.fickle) || way == 0 && d.oneIn(float64(2+6*bit(a.aloft))) {
		way = s.anyWay()
	}
	if d.oneIn(2 * a.fickle) {
		up = [...]world.Input{0, 0, world.Up, world.Up, world.Down}[d.below(5)].For(k.body)
	}
	jumping, rising := held.Has(world.Jump), k.body.Rise() > 0
	if jumping && rising && !d.oneIn(2*a.fickle) || !jumping && d.oneIn(a.idle+float64(20*bit(rising))) {
		return way | up | world.Jump
	}
	return way | up
}
