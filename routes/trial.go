package routes

import (
	"cmp"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// survey is the links from one spot. It follows from the kind, the ground and the spot alone, and never changes.
type survey struct {
	links []link
	// region covers all that the trials came near, and work is what they took, in ticks of one body.
	region physics.Box
	work   int
	// gone is for a spot that is no longer there.
	gone bool
	// rough is for one that has tried only the commonest leaps.
	rough bool
}

// surveyor makes a survey.
type surveyor struct {
	*yard
	survey
	from   spot
	queue  []trial
	trials [copies]trial
	// aimed lists what trials have been aimed at, once for each.
	aimed []cell
	// seconds are the links that lost to a quicker, doubtful one to the same place.
	seconds []link
	// proving is set once the links are found, and are being tried from a worse start.
	proving bool
	// hasty is whether it may be rough.
	hasty bool
}

// trial is one try of a link, whose end is open unless it is a step or a proof.
type trial struct {
	link
	pilot
	// then, unless nil, queues more if this one meets anything but the floor that it left.
	then func(t *trial)
	// scouts is whether it has others aim at the floors that it passes over.
	scouts bool
	proves int
	// off is the side to which the proof of a doubtful leap starts a little wide.
	off physics.Side

	ticks, column int
	warm          bool
	last          physics.Vec
	// below is the height of the floor in the last column.
	below float64
	// strayed is whether that has ever changed.
	strayed, eventful bool
	touching, still   bool
	// bumped, unless 0, is the tick at which it met a ceiling.
	bumped int16
	// fouled is the last lift in whose way it has been.
	fouled world.ID
}

// survey works on the survey of a spot until that has taken some work in all, and returns it if it is done. It goes on from
// where it was, if it was last asked for the same spot.
func (y *yard) survey(from spot, hasty bool, most int) *survey {
	s := y.busy
	if s == nil || s.from != from || s.hasty != hasty {
		y.clear(from.At.X, span+4)
		s = &surveyor{yard: y, from: from, hasty: hasty}
		s.region, s.work, y.busy = y.shaped(from.At, 0).Box(), 100, s
		s.gone = !s.propose()
	}
	for s.run(most) {
		if !s.prove() {
			return &survey{slices.Clone(s.links), s.region.Grown(3 + y.kind.body.Size.Len()), s.work, s.gone, s.rough}
		}
	}
	return nil
}

// prove queues the proofs of the links that have had none, and reports whether there are any. A leap that has proved
// deadly gives way to the next best.
func (s *surveyor) prove() bool {
	s.links = slices.DeleteFunc(s.links, func(l link) bool { return l.To.On == inAir })
	proved := 0
	if seconds := s.seconds; s.proving {
		proved, s.seconds = len(s.links), nil
		for _, l := range seconds {
			if !slices.ContainsFunc(s.links[:proved], func(o link) bool { return o.To.cell() == l.To.cell() }) {
				s.keep(l)
			}
		}
	}
	s.proving = true
	for i := proved; i < len(s.links); i++ {
		l, on := s.links[i], s.from.On
		if l.doubtful() {
			s.queue = append(s.queue, trial{link: l, proves: i, off: -s.kind.hand}, trial{link: l, proves: i, off: s.kind.hand})
		}
		if l.By == byLeap && on != onLift && l.To.On != onLift && (l.Leap.Side != 0 || on != onFloor) {
			s.queue = append(s.queue, trial{link: l, proves: i})
		}
	}
	return len(s.queue) > 0
}

// condemn drops a doubtful leap whose proof has gone badly. It isn't worth a life.
func (s *surveyor) condemn(t *trial) {
	if t.off != 0 {
		s.links[t.proves].To.On = inAir
	}
}

// run makes the trials that are queued, and those that they queue. It reports false if it has stopped past the most work.
func (s *surveyor) run(most int) bool {
	for s.work <= most {
		busy := 0
		for i, k := range s.copies {
			t := &s.trials[i]
			if !k.body.Off && !s.advance(k, t) {
				if k.body.Off = true; t.then != nil && t.eventful {
					t.then(t)
				}
			}
			if k.body.Off && len(s.queue) > 0 {
				*t, s.queue = s.queue[0], s.queue[1:]
				t.warm, t.Early = !s.zoned(), true
				s.begin(k, t)
			}
			busy += int(bit(!k.body.Off))
		}
		if busy == 0 {
			return true
		}
		s.work += s.step(busy)
	}
	return false
}

// begin puts a copy at the start of a trial. Zones act on it only once it has been there for a tick, and is warm.
func (s *surveyor) begin(k walker, t *trial) {
	at, side := physics.Vec{X: t.Leap.Start, Y: s.from.At.Y}, t.Leap.Side
	var speed float64
	if s.proving {
		switch on := s.from.On; {
		case t.off != 0 && on == onFloor:
			at.X += t.off.Times(k.nudge())
		case t.off != 0 && on == onSpring: // one who falls onto it is thrown from near its top
			pad := s.spring().box
			at.X += t.off.Times(offCentre)
			at.Y += float64((pad.Max.Y - pad.Min.Y) * (0.75 + (t.off * s.kind.hand).Times(0.2)))
		case t.off != 0:
			at.Y += 0.1 + (t.off * s.kind.hand).Times(0.1)
		case on == onFloor:
			speed, at.X = side.Times(k.motor.Speed), at.X+side.Times(overrun)
		case on.wall() != 0:
			at.Y += 0.95
		case on == onSpring:
			at.X -= side.Times(0.7 + float64(k.body.Size.X/2))
			if t.Risky { // it may have come from the other way
				speed = -side.Times(k.motor.Speed)
			}
		default:
			at.Y += 0.3
		}
		if !s.fits(at) {
			at = s.from.At
		}
	}
	s.putOn(k, at, s.from.On)
	k.body.Vel.X, t.last, t.column, t.below = speed, at, s.kind.column(at.X), at.Y
	if t.touching = s.from.On.wall() != 0; s.from.On == onSpring {
		k.springFrom(s.spring().spring)
	}
	if t.warm {
		t.Aloft = !k.body.Grounded
		s.press(k, t)
	}
}

// spring returns the one whose spot is surveyed.
func (s *surveyor) spring() *fixture { return overlapping(s.springs, s.shaped(s.from.At, 0).Box()) }

func (k walker) springFrom(coil components.SpringData) {
	components.Throw(k.w, k.e, math.Sqrt(2*k.motor.Gravity()*coil.Height))
	if coil.Push != 0 {
		components.Shove(k.w, k.e, coil.Push, coil.LockTime)
	}
}

// bounce ends a trial at a spring, and reports whether it also goes on from there with the speed and height that it has.
func (s *surveyor) bounce(k walker, t *trial, spring *fixture) bool {
	const most = 2 // after the first second: under a low ceiling it takes many to cross one
	t.eventful = true
	if t.By != byLeap {
		t.By, t.Leap.Edge, t.Leap.Aim = byLeap, t.Leap.Start, spring.box.Centre().X
	}
	if t.Bounces >= t.Leap.Bounces {
		if to := springSpot(spring); k.feet().Y > to.At.Y-0.3 { // from lower down it wouldn't go where the spring's own leaps do
			s.end(t, to, k.feet())
		}
		if s.proving || s.rough || t.Bounces >= most && t.ticks > s.w.TPS() || math.Abs(t.Leap.Aim) != far {
			return false
		}
	}
	t.Bounces++
	k.springFrom(spring.spring)
	return true
}

func (s *surveyor) press(k walker, t *trial) (there bool) {
	if t.By == byLeap {
		k.motor.Intent = t.keys(k, &t.link)
		return false
	}
	k.motor.Intent, there = k.step(s.from.At, &t.link)
	return there
}

// advance looks at the tick that a trial has just had, and presses the next keys. It reports false once the trial is over.
func (s *surveyor) advance(k walker, t *trial) bool {
	if !t.warm {
		t.warm = true
		s.begin(k, t)
		return true
	}
	at, last, box := k.feet(), t.last, k.body.Box()
	t.ticks, t.last, s.region = t.ticks+1, at, s.region.Union(box)
	if !s.proving && (t.ticks == 1 || at.Y >= t.Top.Y) {
		t.Top = at
	}
	stalled := t.ticks > 4 && at == last && t.still && k.motor.TakenBy(s.w) == "" // one still tick may be the top of a jump
	t.still = at == last
	lost := s.fallen(at)
	margin := clearance
	if t.off != 0 {
		margin = min(k.nudge(), margin)
	}
	safe := s.clears(last, at, margin) || t.By == byStep && at.Sub(t.To.At).Within(0.2) // it would have slowed down
	if stalled || lost || t.ticks > s.patience(t) || math.Abs(at.X-s.from.At.X) > span || !safe {
		if t.eventful = true; !safe && k.body.Rise() > 0 {
			t.bumped = cmp.Or(t.bumped, t.Clock)
		}
		if lost || !safe {
			s.condemn(t)
		}
		return false
	}
	if !s.proving && t.Jumps > 0 && k.motor.Jump == components.FromGround && k.motor.JumpedAt == s.w.Tick() {
		return false // its air jump came just as it landed. Another time it would be a tick sooner, and go less high
	}
	if spring := s.springUnder(k); spring != nil && !s.bounce(k, t, spring) {
		return false
	}
	if t.By != byLeap {
		if !s.press(k, t) {
			return k.body.Grounded || t.By != byStep || s.from.On != onFloor || t.To.On != onFloor || s.zoned() && k.footing() == inWater
		}
		if math.Abs(at.Y-t.To.At.Y) < 0.6 {
			s.add(t, t.To)
		}
		return false
	}
	if on := t.over(k, &t.link); on != inAir {
		s.land(k, t, on, last)
		return false
	}
	if !s.proving {
		s.notice(k, t, last)
	}
	s.press(k, t)
	return true
}

func (s *surveyor) patience(t *trial) int {
	if t.By != byLeap {
		return s.w.Ticks(1 + 2/max(s.kind.motor.Speed, 0.1))
	}
	return s.w.Ticks(min(3+float64(4*s.kind.motor.TimeToApex)+float64(4*bit(t.Leap.Keys != 0)), 20))
}

// land ends a leap on something, if it can stay there.
func (s *surveyor) land(k walker, t *trial, on footing, last physics.Vec) {
	at, skid := k.feet(), k.skid(true)
	to, ok := s.settle(at, on)
	if on == onFloor {
		stop := physics.Vec{X: at.X + float64(1.25*skid) + physics.SideOf(skid).Times(0.15), Y: at.Y}
		spare := 0.12 + float64(0.1*float64(bit(t.Leap.Edge != t.Leap.Start))) // where it takes off may differ by a tick's run
		if math.Abs(last.Y-at.Y) > hair {                                      // otherwise it touched down a tick ago
			last = at
		}
		stops := !s.fits(stop) || s.firm(stop, 0.05) && s.safe(stop, stop)
		ok = ok && s.firm(at, spare) && s.firm(last, spare) && stops
		t.eventful = t.eventful || !ok || math.Abs(at.Y-t.below) > 1
		if !s.proving {
			t.Leap.limit(at.X+k.skid(false), k.nudge())
		}
	}
	walks := func(l link) bool { return l.By == byStep && l.Leap.Side == t.Leap.Side || t.Leap.Side == 0 }
	idle := on == onFloor && !t.strayed && math.Abs(at.Y-s.from.At.Y) < hair && t.Leap.Keys == 0 && !s.proving &&
		slices.ContainsFunc(s.links, walks)
	if ok && !idle {
		s.end(t, to, at)
	}
}

// limit brings an aim that lies beyond x back to just past it, so that a faster start ends in the same place.
func (l *leap) limit(x, nudge float64) {
	if way := physics.SideOf(l.Aim - x); math.Abs(l.Aim) == far {
		l.Aim = x + way.Times(nudge+0.1)
	}
}

func (s *surveyor) end(t *trial, to spot, at physics.Vec) {
	if !s.proving {
		s.add(t, to)
	} else if t.off == 0 && t.madeIt(at, to.On) {
		s.links[t.proves].Brisk = true
	}
}

// add notes that a trial has come to a spot, unless a quicker way there is known.
func (s *surveyor) add(t *trial, to spot) {
	l := t.link
	l.To, l.Ticks, l.Leap.Again, l.Leap.Bounces = to, int32(t.ticks), t.Jumps, t.Bounces
	if l.By == byStep && to.On == onFloor && s.from.On == onFloor && !s.zoned() { // it will be at speed already
		l.Ticks = min(l.Ticks, int32(s.w.Ticks(math.Abs(to.At.X-s.from.At.X)/max(s.kind.motor.Speed, 0.1))))
	}
	if l.Leap.Late && !t.Topped {
		l.Leap.Late, l.Leap.Keys = false, 0
	}
	s.keep(l)
}

func (s *surveyor) keep(l link) {
	switch i := slices.IndexFunc(s.links, func(o link) bool { return o.To.cell() == l.To.cell() }); {
	case l.To.cell() == s.from.cell():
	case i < 0:
		s.links = append(s.links, l)
	default:
		if l.cost() < s.links[i].cost() {
			s.links[i], l = l, s.links[i]
		}
		if s.links[i].doubtful() {
			s.seconds = append(s.seconds, l)
		}
	}
}

// notice adds links to what a leap could stop at as it goes by.
func (s *surveyor) notice(k walker, t *trial, last physics.Vec) {
	at, wall := k.feet(), k.wall()
	column := s.kind.column(at.X)
	if t.bumped == 0 && k.body.BlockedY == k.body.Up() {
		t.bumped = t.Clock
	}
	t.eventful = t.eventful || k.body.BlockedX != 0 || t.bumped != 0
	if wall != 0 && !t.touching && t.Clock > 2 && (s.from.On.wall() == 0 || components.WallJump.Get(k.e).MaxJumps == 0) {
		if to, ok := s.settle(at, wallFooting(wall)); ok {
			s.add(t, to)
		}
	}
	t.touching = wall != 0
	waist := at.Add(physics.Vec{Y: float64(k.body.Size.Y / 2)})
	if climb := components.Climb.Get(k.e); climb != nil && (s.ladderAt(at) || s.ladderAt(waist)) && k.motor.InControl(s.w) && t.Aloft &&
		(k.motor.Jump == components.NoJump || s.w.Tick()-k.motor.JumpedAt > s.w.Ticks(climb.RegrabTime)) &&
		(s.from.On != onLadder || column != floor(s.from.At.X) || at.Y > s.from.At.Y+2) && column == s.kind.column(last.X) {
		if to, ok := s.settle(at, onLadder); ok && !slices.ContainsFunc(s.links, func(l link) bool {
			return l.To.On == onLadder && l.By == byLeap && l.To.At.Sub(to.At).Within(1.5)
		}) {
			t.eventful = true
			s.add(t, to)
		}
	}
	s.noticeLifts(k, t, last)
	if column != t.column || at.Y <= last.Y && k.body.Rise() > -3 {
		s.lookDown(t, column, at.Y)
	}
	for _, spring := range s.springs {
		s.passOver(t, springSpot(spring), last, at)
	}
}

func (s *surveyor) noticeLifts(k walker, t *trial, last physics.Vec) {
	at := k.feet()
	for _, b := range s.berths {
		deck := b.spot(k.body.Up())
		if b.lift == s.from.Lift {
			continue
		}
		s.passOver(t, deck, last, at)
		room := max(float64((b.box.Max.X-b.box.Min.X)/2)-0.3, 0.3)
		if last.Y >= deck.At.Y-hair && at.Y < deck.At.Y && math.Abs(at.X-deck.At.X) < room && t.fouled != b.lift && !s.inWayOf(b.lift) {
			boarding := *t
			boarding.Leap.limit(min(max(at.X+k.skid(false), deck.At.X-room), deck.At.X+room), 0)
			t.eventful = true
			s.add(&boarding, deck)
		}
		if !b.oneWay && b.rests && b.box.Overlaps(k.body.Box().Grown(-hair)) {
			t.fouled = b.lift
		}
	}
}

// inWayOf reports whether a lift would run into one who waited for it here.
func (s *surveyor) inWayOf(lift world.ID) bool {
	box := s.shaped(s.from.At, 0).Box()
	for i, b := range s.berths {
		swept := b.box
		if i > 0 && s.berths[i-1].lift == lift {
			swept = swept.Union(s.berths[i-1].box)
		}
		if b.lift == lift && !b.oneWay && swept.Overlaps(box) {
			return true
		}
	}
	return false
}

// lookDown has another trial aim at the floor in a column, if that is a new one.
func (s *surveyor) lookDown(t *trial, column int, height float64) {
	const depth = 40
	at, way := physics.Vec{X: float64(column) + 0.5, Y: height + hair}, physics.SideOf(float64(column-t.column))
	below, hit := s.under(at, -far, depth)
	if at.Y = below; !hit.OK || s.w.Grid().Under(s.probe.Upright(at.Add(physics.Vec{Y: hair}))) != physics.Empty && !s.safe(at, at) ||
		overlapping(s.hazards, s.shaped(at, -far).Box()) != nil {
		below, t.Risky = -far, s.from.On != onLift
	}
	if math.Abs(below-t.below) > 0.1 && !(hit.Slope && math.Abs(below-t.below) < 1.1) {
		if t.eventful, t.strayed = true, true; below != -far {
			s.aimAt(t, spot{At: at, On: onFloor}, at.X+way.Times(max(float64(s.kind.body.Size.X/2)-0.3, 0)))
		}
	}
	for _, rise := range [...]float64{0, 1.5, 3} {
		if rung := (physics.Vec{X: at.X, Y: math.Floor(height + rise)}); way != 0 && s.ladderAt(rung) {
			t.eventful = true
			s.aimAt(t, spot{At: rung, On: onLadder}, at.X)
			break
		}
	}
	t.column, t.below = column, below
}

func (s *surveyor) passOver(t *trial, to spot, last, at physics.Vec) {
	if at.Y >= to.At.Y-hair && (s.kind.lean(last.X) < to.At.X) != (s.kind.lean(at.X) < to.At.X) {
		t.eventful = true
		s.aimAt(t, to, to.At.X)
	}
}

func (s *surveyor) aimAt(t *trial, to spot, x float64) {
	const mostTries = 2
	tries := 0
	for _, c := range s.aimed {
		tries += int(bit(c == to.cell()))
	}
	known := func(l link) bool {
		return l.To.On == to.On && l.To.At.Sub(to.At).Within(1.1) && int(l.Ticks) <= t.ticks+8
	}
	if !t.scouts || tries >= mostTries || slices.ContainsFunc(s.links, known) {
		return
	}
	again := t.Leap
	again.Bounces = t.Bounces
	if to.On != onLadder {
		again.Again = t.Jumps
	}
	if again.Aim = x; !t.turned(&again) {
		again.Turn = 0
	}
	s.aimed, s.queue = append(s.aimed, to.cell()), append(s.queue, trial{link: link{By: byLeap, Leap: again}})
}
