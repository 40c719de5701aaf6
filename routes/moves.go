package routes

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// propose queues what is worth trying from the spot. It reports false if that is no longer there.
func (s *surveyor) propose() bool {
	at := s.from.At
	switch s.from.On {
	case onSpring:
		if !slices.ContainsFunc(s.springs, func(f *fixture) bool { return springSpot(f) == s.from }) {
			return false
		}
		for _, side := range s.kind.sides() {
			s.flights(s.toward(side, at.X, 0), true)
		}
		s.straightUp(0)
		return true
	case onLift:
		return s.fromLift()
	case inReach:
		return true
	}
	if now, ok := s.settle(at, s.from.On); !ok || now.cell() != s.from.cell() {
		return false
	}
	if wall := s.from.On.wall(); wall != 0 {
		s.fromWall(wall)
		return true
	}
	s.climb(1)
	s.climb(-1)
	hand := s.kind.hand
	behind, ahead := s.stepToward(-hand), s.stepToward(hand)
	if s.worthLeaving(behind && ahead) {
		leaps := s.leapsToward
		if s.rough = s.hasty && s.from.On == onFloor; s.rough {
			leaps = s.commonLeaps
		}
		leaps(-hand, !behind)
		leaps(hand, !ahead)
		if s.overhead(physics.Neither, 0, func(t physics.Tile) bool { return t == physics.OneWay || t == physics.Ladder }) {
			s.straightUp(full)
		}
	}
	if s.from.On == onFloor {
		s.fromFloor()
	}
	return true
}

// worthLeaving reports whether to try leaps. Where one spot is much like the next, every other one does.
func (s *surveyor) worthLeaving(between bool) bool {
	at := s.from.At
	column, row := s.place()
	ceiling := func(dx float64) float64 {
		b := s.shaped(at.Add(physics.Vec{X: dx, Y: hair}), 0)
		if hit := s.w.Space().SweepY(b, b.Pos, b.Up().Times(s.copies[0].reach())); hit.OK {
			return fine(hit.Face)
		}
		return far
	}
	switch over := at.Add(physics.Vec{Y: 1}); s.from.On {
	case inWater:
		return !s.wet(over) && s.fits(over) && (column%2 == 0 || !between)
	case onLadder:
		return row%2 == 0 || !s.ladderAt(over)
	}
	return column%2 == 0 || !between || ceiling(-1) != ceiling(0) || ceiling(1) != ceiling(0)
}

// place returns the spot's tile, counted from the edges of the room that are behind the kind and under it.
func (s *surveyor) place() (column, row int) {
	column, row = floor(s.from.At.X), floor(s.from.At.Y+hair)
	if s.kind.hand < 0 {
		column = s.ground.grid.Width() - 1 - column
	}
	return column, row + s.ground.grid.Height()*int(bit(s.probe.UpsideDown))
}

// overhead reports whether any fixture or lift, or a tile of some kind, is over its head, or that high within a distance to one side.
// For a body with an ability, which may go any height, it is always so.
func (s *surveyor) overhead(side physics.Side, distance float64, match func(physics.Tile) bool) (found bool) {
	at, size := s.from.At, s.kind.body.Size
	box := s.shaped(at.Add(physics.Vec{Y: 1}), 0).Box()
	box = box.Union(s.shaped(at.Add(physics.Vec{X: side.Times(distance), Y: max(float64(1.2*s.copies[0].reach()), size.Y)}), 0).Box())
	s.region, box = s.region.Union(box), box.Grown(-hair)
	s.eachTry(func(components.Try, world.Input) { found = true })
	for y := max(floor(box.Min.Y), 0); y <= min(floor(box.Max.Y), s.ground.grid.Height()-1) && !found; y++ {
		for x := floor(box.Min.X); x <= floor(box.Max.X) && !found; x++ {
			found = match(s.w.Grid().At(x, y))
		}
	}
	return found || slices.ContainsFunc(s.ground.fixtures, func(f fixture) bool { return f.box.Overlaps(box) }) ||
		slices.ContainsFunc(s.berths, func(b *berth) bool { return b.box.Overlaps(box) })
}

// toward returns a leap that keeps going one way.
func (s *surveyor) toward(side physics.Side, start float64, hold int16) leap {
	return leap{Start: start, Edge: start, First: start, Aim: side.Times(far), Side: side, Hold: hold, Low: far}
}

func (s *surveyor) try(l leap) *trial {
	s.queue = append(s.queue, trial{link: link{By: byLeap, Leap: l}, scouts: true})
	return &s.queue[len(s.queue)-1]
}

// apex returns a share of the ticks that a jump takes to its top.
func (s *surveyor) apex(share float64) int16 {
	return int16(min(s.w.Ticks(share*s.kind.motor.TimeToApex), full))
}

func (s *surveyor) airJumps() int16 { return int16(min(max(s.kind.motor.MaxJumps-1, 0), 4)) }

// again returns a leap with every air jump, each made once it has fallen to a share of a jump's height over the start.
func (s *surveyor) again(l leap, share float64) leap {
	l.Again, l.Low = s.airJumps(), s.from.At.Y+float64(share*s.kind.motor.JumpHeight)
	return l
}

// flights tries a leap as it is, with air jumps for height and for distance, and with each ability. With waits, it also
// rises before it steers.
func (s *surveyor) flights(l leap, waits bool) {
	s.try(l).then = func(t *trial) {
		// Under a ceiling, a lower jump goes further, and so does a later one in the air.
		for i, hold := range [...]int16{t.bumped - 1, t.bumped - 2, t.bumped - 3, t.bumped / 3, 1, 1} {
			if hop := l; hold > 0 && l.Hold == full {
				hop.Hold = hold
				s.try(s.again(hop, float64(i%2)*-0.3))
			}
		}
	}
	if s.airJumps() > 0 {
		s.try(s.again(l, far))
		s.try(s.again(l, 0.1)).then = func(t *trial) {
			if t.Jumps == 0 { // something came first, such as spikes
				s.try(s.again(l, 0.4))
			}
		}
	}
	s.abilities(l)
	if waits {
		for _, share := range [...]float64{0.7, 1.5} {
			l.Turn = s.apex(share)
			s.try(s.again(l, far))
		}
		l.First, l.Aim = l.Start+l.Side.Times(3), -l.Aim // round what is overhead
		for _, share := range [...]float64{0.7, 1.1} {
			l.Turn = s.apex(share)
			s.try(s.again(l, far))
		}
	}
}

// abilities tries a leap with the keys that each skill declares.
func (s *surveyor) abilities(l leap) {
	s.eachTry(func(try components.Try, keys world.Input) {
		if l.Keys, l.Late = keys, try.AfterJump || try.With&(world.Left|world.Right) == 0; !try.Rare {
			s.try(l)
			if s.airJumps() > 0 {
				s.try(s.again(l, far))
			}
		}
	})
}

func (s *surveyor) eachTry(f func(try components.Try, keys world.Input)) {
	k := s.copies[0]
	for skill := range components.Skills(k.e) {
		for _, try := range skill.Tries {
			f(try, skill.Action.Input(s.w)|(try.With&^(world.Left|world.Right)).For(k.body))
		}
	}
}

// stepToward tries the next column, and reports whether there is one.
func (s *surveyor) stepToward(side physics.Side) bool {
	at := s.from.At
	to, ok := s.floorIn(floor(at.X)+int(side), at)
	if s.from.On == inWater {
		if wet, swims := s.settle(at.Add(physics.Vec{X: float64(side)}), inWater); swims {
			to, ok = wet, true
		}
	}
	if ok {
		s.queue = append(s.queue, trial{link: link{To: to, Leap: leap{Start: at.X, Side: side}}})
	} else if s.from.On == onFloor {
		s.pastObstacle(side)
	}
	return ok && s.from.On != onLadder
}

// pastObstacle looks for where the floor goes on: to creep there, or to wait for a door to open.
func (s *surveyor) pastObstacle(side physics.Side) {
	const longest = 16
	at := s.from.At
	next := at.Add(physics.Vec{X: float64(side)})
	if s.fits(next) {
		return
	}
	door := overlapping(s.solids, s.shaped(next, 0).Box().Grown(-hair))
	for n := 2; n <= longest; n++ {
		there := physics.Vec{X: at.X + side.Times(float64(n)), Y: at.Y}
		to, ok := s.floorIn(floor(there.X), there)
		if !ok {
			continue
		}
		s.region = s.region.Union(s.shaped(there, 0).Box())
		if door != nil && door.opens && !s.w.Grid().Buries(s.shaped(at, 0).Box().Union(s.shaped(there, 0).Box())) {
			s.keep(link{To: to, By: byDoor})
		}
		s.eachTry(func(try components.Try, keys world.Input) {
			creep := s.toward(side, at.X, 0)
			if creep.Aim, creep.Keys = to.At.X, keys; try.With.Has(world.Right) {
				s.try(creep)
			}
		})
		return
	}
}

// climb tries the ladder or the water a tile up or down.
func (s *surveyor) climb(way float64) {
	at := s.from.At
	next := at.Add(physics.Vec{Y: way})
	to, ok := s.settle(next, inWater)
	if !ok && s.copies[0].e.Has(components.Climb) && s.ladderAt(physics.Vec{X: at.X, Y: at.Y + min(way, 0)}) {
		if to, ok = s.floorIn(floor(at.X), next); !ok || math.Abs(to.At.Y-next.Y) > hair {
			to, ok = s.settle(next, onLadder)
		}
	}
	if ok {
		s.queue = append(s.queue, trial{link: link{To: to, By: byClimb, Leap: leap{Start: at.X}}})
	}
}

// commonLeaps tries the few jumps one way that most routes need.
func (s *surveyor) commonLeaps(side physics.Side, end bool) {
	jump := s.toward(side, s.from.At.X, full)
	if end {
		if s.fits(s.from.At.Add(physics.Vec{X: side.Times(0.6)})) {
			s.try(s.toward(side, s.from.At.X, 0))
			s.try(s.again(jump, far))
		} else {
			s.try(jump)
		}
	} else if column, _ := s.place(); column%4 == 0 && s.overhead(side, 6, func(t physics.Tile) bool { return t != physics.Empty }) {
		s.try(s.again(jump, far))
	}
}

// leapsToward tries the jumps one way. Most are of use only at the end of a floor.
func (s *surveyor) leapsToward(side physics.Side, end bool) {
	jump, hop := s.toward(side, s.from.At.X, full), s.toward(side, s.from.At.X, s.apex(0.3))
	high := s.again(jump, far)
	high.Turn = s.apex(0.8 + float64(0.6*float64(s.airJumps())))
	edge, runsOff := s.edge(side)
	if runsOff {
		late := jump
		late.Edge = edge
		s.flights(late, false)
		if s.airJumps() > 0 {
			s.try(s.again(late, -0.7))
		}
	}
	if !end {
		if s.overhead(side, 6, func(t physics.Tile) bool { return t != physics.Empty }) {
			s.try(high)
		}
		s.try(s.again(jump, far)).then = func(*trial) {
			s.try(hop)
			if s.airJumps() > 0 {
				s.try(jump)
			}
		}
		return
	}
	s.try(hop)
	if s.from.On == onFloor || s.from.On == onLift {
		hop.Hold = s.apex(0.6)
		s.try(hop)
		s.overTheEdge(side)
	} else {
		s.try(s.toward(side, s.from.At.X, 0))
		if s.overhead(physics.Neither, 0, func(t physics.Tile) bool { return t == physics.Solid }) {
			s.outAndBack(side, s.from.At.X+side.Times(s.kind.body.Size.X))
		}
	}
	if !runsOff {
		s.flights(jump, false)
	} else if s.try(jump); s.airJumps() > 0 {
		s.try(s.again(jump, far))
	}
	s.try(high)
}

// overTheEdge tries walking off, and going round what is over or under the edge.
func (s *surveyor) overTheEdge(side physics.Side) {
	at := s.from.At
	if !s.fits(at.Add(physics.Vec{X: side.Times(0.6)})) {
		return
	}
	off, clear := s.toward(side, at.X, 0), at.X+side.Times(float64(s.kind.body.Size.X/2)+0.7)
	s.try(off)
	if s.airJumps() > 0 {
		s.try(s.again(off, -0.3))
		s.try(s.again(off, -1))
	}
	off.Aim = clear
	s.try(off)
	back := off
	back.First, back.Turn, back.Aim = clear, s.apex(1), side.Times(-far)
	s.try(back)
	if s.airJumps() > 0 {
		s.try(s.again(back, -0.8))
	}
	s.outAndBack(side, clear)
	back.Hold = full
	if f := overlapping(s.zones, s.shaped(physics.Vec{X: clear + side.Times(1), Y: at.Y}, 0).Box()); f != nil && f.zone.Force.Y != 0 {
		for _, way := range s.kind.sides() { // ride the draught
			back.First, back.Turn, back.Aim = clear+side.Times(1), int16(s.w.Ticks(2)), way.Times(far)
			s.try(back)
		}
	}
}

// outAndBack tries jumping out past x and turning back, onto what is overhead.
func (s *surveyor) outAndBack(side physics.Side, x float64) {
	back := s.toward(side, s.from.At.X, full)
	for _, out := range [...]float64{1, 3} {
		back.First, back.Turn, back.Aim = x+side.Times(out), s.apex(0.5+out/3), side.Times(-far)
		s.try(s.again(back, far))
	}
}

// edge returns the last place at which it can jump as it runs off a floor that ends within its run-up.
func (s *surveyor) edge(side physics.Side) (x float64, ok bool) {
	const stride = 0.1
	motor, at := s.kind.motor, s.from.At
	for n := 0; s.from.On == onFloor && n < int(min(1+float64(motor.Speed*motor.AccelTime/2), 8)/stride); n++ {
		at.X += side.Times(stride)
		if height, hit := s.under(at.Add(physics.Vec{Y: hair}), 0, 1); hit.OK && hit.Slope {
			at.Y = height
		} else if !hit.OK {
			grace := float64(motor.Speed * (motor.CoyoteTime - float64(s.w.Dt()/2)))
			return at.X + side.Times(grace-stride), s.fits(at)
		}
	}
	return 0, false
}

func (s *surveyor) straightUp(hold int16) {
	up := s.toward(physics.Neither, s.from.At.X, hold)
	up.Aim = up.Start
	s.try(s.again(up, far)).then = func(*trial) {
		s.try(up)
		s.abilities(up)
	}
	if f := overlapping(s.zones, s.shaped(s.from.At, 0).Box()); f != nil && f.zone.Force.Y != 0 {
		for _, way := range s.kind.sides() {
			up.Turn, up.Aim = int16(s.w.Ticks(2)), way.Times(far)
			s.try(up)
		}
	}
}

// fromFloor tries dropping through the floor, and asks each Mover.
func (s *surveyor) fromFloor() {
	at := s.from.At
	s.probe.Dropping = true
	_, held := s.under(at, 0, hair)
	s.probe.Dropping = false
	for way := physics.Left; way <= physics.Right && !held.OK; way++ {
		drop := s.toward(way*s.kind.hand, at.X, 0)
		if drop.Drop = true; way == 0 {
			drop.Aim = at.X
		}
		s.try(drop)
	}
	k := s.copies[0]
	for n := 1; moverOf(k.e, n) != nil; n++ {
		s.put(k, at)
		moverOf(k.e, n).Offer(s.w, k.e, func(to physics.Vec, seconds float64) {
			to = k.body.Upright(to)
			s.region = s.region.Union(s.shaped(to, 0).Box())
			if there, ok := s.settle(to, onFloor); ok {
				ticks := int32(s.w.Ticks(min(max(seconds, 0), 600)))
				s.keep(link{To: there, By: byMover, Mover: uint8(n), Ticks: ticks, Leap: leap{Start: at.X}})
			}
		})
		k.body.Off = true
	}
}

func (s *surveyor) fromWall(wall physics.Side) {
	x := s.from.At.X
	up, away := s.toward(wall, x, full), s.toward(-wall, x, full)
	s.try(up)
	if s.rough = s.hasty; s.rough {
		s.try(away)
		return
	}
	s.flights(away, false)
	if s.airJumps() > 0 {
		s.try(s.again(up, far))
	}
	up.First, up.Turn = away.Aim, s.apex(1) // round an overhang
	s.try(s.again(up, far))
	away.Hold = 0
	s.try(away)
}

// fromLift rides to the next berths, and leaves from each end of the deck.
func (s *surveyor) fromLift() bool {
	from, up, all := s.from, s.kind.body.Up(), s.ground.berths
	i := slices.IndexFunc(all, func(b berth) bool { return b.spot(up) == from })
	if i < 0 {
		return false
	}
	for _, j := range [...]int{i - 1, i + 1} {
		if j >= 0 && j < len(all) && all[j].lift == from.Lift && s.fits(all[j].spot(up).At) && s.safe(from.At, all[j].spot(up).At) {
			to := all[j].spot(up)
			s.keep(link{To: to, By: byRide, Ticks: int32(s.w.Ticks(min(to.At.Sub(from.At).Len()/all[i].speed, 600)))})
		}
	}
	fix(s.raft, all[i].box, all[i].layer, true, all[i].oneWay)
	for _, side := range s.kind.sides() {
		s.from.At.X = from.At.X + side.Times(max(float64(s.raft.Size.X/2)-0.4, 0))
		if s.fits(s.from.At) {
			s.leapsToward(side, true)
		}
	}
	s.from = from
	s.straightUp(full)
	return true
}
