package routes

import (
	"math"
	"sync"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// search looks for a way out of a dead end, where surveys have found none. It presses keys at random, keeps a plan for each
// state that it comes to, and varies the best of those. What it finds, and for how much work, follows from how it began.
type search struct {
	sync.Mutex
	ground *ground
	finds  []find
	work   int
	// searcher is nil once it is over.
	*searcher
}

// find is a script that works, and all the work that had been done by then.
type find struct {
	from   spot
	link   link
	region physics.Box
	work   int
}

// searcher is what a search needs while it lasts.
type searcher struct {
	yard   *yard
	dice   dice
	starts []spot
	// known holds the cells that can be got to already.
	known    map[cell]bool
	attempts [copies]attempt
	leads    []lead
	leadAt   map[state]int32
	// lures has the new spot in each tile that has been looked at, and nearest the one nearest to that. Either may be none.
	lures, nearest map[[2]int]spot
	// out is set once there is a new spot, from which surveys can go on.
	out bool
}

// attempt follows a plan, and then goes on as it likes.
type attempt struct {
	plan
	// It changes its way once in fickle ticks, and jumps once in idle.
	fickle, idle float64
	clock        int
	last         physics.Vec
	state        state
	aloft        bool
	region       physics.Box
	beats        []byte
	// to is where it is coming to rest, and touched what has been in reach on the way. Either may be none.
	to, touched spot
	// link is what it has found. To prove that, it starts again a little off to each side.
	link link
	off  physics.Side
}

func newSearch(y *yard, starts []spot, known map[cell]bool, seed int) *search {
	y.clear(0, math.Inf(1))
	return &search{ground: y.ground, searcher: &searcher{
		yard: y, dice: dice(seed) << 32, starts: starts, known: known,
		leadAt: map[state]int32{}, lures: map[[2]int]spot{}, nearest: map[[2]int]spot{},
	}}
}

// between returns what it finds between two amounts of work, and whether it is over by then.
func (s *search) between(least, most int) (finds []find, over bool) {
	const leastWork, leadWork, mostWork = 50_000, 400, 1_200_000 // a small dead end is soon tried
	s.Lock()
	defer s.Unlock()
	for s.searcher != nil && s.work < most {
		for i, k := range s.yard.copies {
			if a := &s.attempts[i]; k.body.Off || !s.advance(k, a) {
				*a = attempt{plan: s.planAfter(a), fickle: s.dice.between(4, 50), idle: s.dice.between(2, 20), beats: a.beats[:0]}
				s.begin(k, a)
			}
		}
		if s.work += s.yard.step(copies) + copies/2; s.out || s.work > min(leastWork+leadWork*len(s.leads), mostWork) {
			s.searcher = nil
		}
	}
	for _, f := range s.finds {
		if f.work >= least && f.work < most {
			finds = append(finds, f)
		}
	}
	return finds, s.searcher == nil && s.work <= most
}

func (s *searcher) begin(k walker, a *attempt) {
	at := physics.Vec{X: a.x, Y: a.from.At.Y}
	if a.from.On == onFloor {
		at.X += a.off.Times(k.tap())
	} else {
		at.Y += rung/2 + (a.off * s.yard.kind.hand).Times(rung/2)
	}
	s.yard.putOn(k, at, a.from.On)
	a.clock, a.last, a.touched, a.region = 0, k.feet(), spot{}, k.body.Box()
	s.press(k, a)
}

// press holds the keys of the next tick, and reports whether the attempt is on course.
func (s *searcher) press(k walker, a *attempt) (onCourse bool) {
	tick, off := a.clock, k.feet().Sub(a.from.At)
	a.clock++
	switch {
	case a.off != 0:
		k.motor.Intent, onCourse = a.link.Leap.Script.keys(tick, off)
		return onCourse
	case a.to.On != inAir:
		a.keys = append(a.keys[:tick], byte(k.steer(a.to.At.X)))
	case tick == len(a.keys):
		a.keys = append(a.keys, byte(s.whim(k, a)))
	}
	k.motor.Intent = world.Input(a.keys[tick])
	beat := beatOf(k.motor.Intent, off)
	a.beats = append(a.beats, beat[:]...)
	return true
}

// advance looks at the tick that an attempt has just had, and presses the next keys. It reports false once that is over.
func (s *search) advance(k walker, a *attempt) bool {
	const longest = 6 // seconds
	y, at, last, opening := s.yard, k.feet(), a.last, a.clock <= len(a.from.opening())
	a.last, a.region = at, a.region.Union(k.body.Box())
	drifts := opening && a.from.On == onFloor && at != last
	if drifts || a.clock > y.w.Ticks(longest) || y.fallen(at) || !y.clears(last, at, 0) { // the proofs are its margin
		return false
	}
	if spring := y.springUnder(k); spring != nil {
		k.springFrom(spring.spring)
	}
	if a.off != 0 {
		return s.prove(k, a)
	}
	if a.to.On == inAir && !opening {
		if s.note(k, a); !s.goesOn(k, a) {
			return false
		}
	}
	if a.to.On == inAir || a.to.On == onFloor && (k.steer(a.to.At.X) != 0 || physics.Still(k.body.Vel.X) != 0) {
		return s.press(k, a)
	}
	a.link = link{To: a.to, By: byLeap, Ticks: int32(a.clock), Top: at, Leap: leap{Start: a.x, Script: script(a.beats)}}
	if !s.isNew(a.to) {
		a.link.To = a.touched
	}
	a.off = -y.kind.hand
	s.begin(k, a)
	return true
}

// goesOn has an attempt come to rest if it has found something. It reports false if it has only come back to a known floor.
func (s *searcher) goesOn(k walker, a *attempt) bool {
	on := k.hold()
	if a.aloft = a.aloft || on != a.from.On; !a.aloft || on == inAir {
		return true
	}
	to, ok := s.yard.settle(k.feet(), on)
	if ok && (s.isNew(to) || on == onFloor && a.touched.On != inAir) {
		a.to = to
		return true
	}
	return !ok || on != onFloor
}

// prove goes on with a script that may be worth keeping.
func (s *search) prove(k walker, a *attempt) bool {
	l, at := &a.link, k.feet()
	if at.Y > l.Top.Y {
		l.Top = at
	}
	if l.To.On == inReach && k.touches(l.To.At) {
		a.touched = l.To
	}
	if a.clock < int(l.Ticks) {
		return s.press(k, a)
	}
	if end := (link{To: a.to}); !end.madeIt(at, k.hold()) || l.To.On == inReach && a.touched != l.To || !s.isNew(l.To) {
		return false
	}
	if a.off != s.yard.kind.hand {
		a.off = s.yard.kind.hand
		s.begin(k, a)
		return true
	}
	s.known[l.To.cell()], s.out = true, s.out || l.To.On != inReach
	s.finds = append(s.finds, find{*a.from, *l, a.region.Grown(1), s.work})
	return false
}

// isNew reports whether a spot can't yet be got to, even by sliding a little way down a wall.
func (s *searcher) isNew(to spot) bool {
	for range 1 + 4*bit(to.On.wall() != 0) {
		if s.known[to.cell()] {
			return false
		}
		to.At.Y++
	}
	return true
}

// touches reports whether its head is up through a floor at a place.
func (k walker) touches(at physics.Vec) bool {
	off := fineVec(at.Sub(k.feet()))
	return math.Abs(off.X) < k.body.Size.X/2 && off.Y > 0 && off.Y < k.body.Size.Y-0.05
}
