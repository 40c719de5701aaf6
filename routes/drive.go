package routes

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// leg is the part of a route that a body has in hand: a walk to From, and then one link.
type leg struct {
	Stage stage
	From  spot
	Link  link
	Pilot pilot
	// Least and Most bound the floor on which it rests.
	Least, Most float64
	// Patience runs out when the leg has taken too long, and Fuss when it has been nearly ready for too long.
	Patience, Fuss world.Timer
	Near           bool
	// Made is set from when its link has gone well until the next plan.
	Made bool
	// Unplanned is for a leap that is no link of the chart.
	Unplanned bool
	// Blamed, unless empty, is the link from a spring that fails if this leap doesn't come back to that.
	Blamed [2]cell
}

type stage uint8

const (
	lost stage = iota
	approaching
	making
	resting
)

// driver follows routes for one tick.
type driver struct {
	walker
	*NavigatorData
	goal Goal
	// moved is how far it went in the last tick.
	moved physics.Vec
}

// Seconds between looks at the goal, and at its own settings.
const lookTime, knowTime = 0.16, 0.5

func (d *driver) drive() world.Input {
	w, leg := d.w, &d.leg
	const leapt = 3
	if d.steered != w.Tick()-1 || d.steered == 0 || d.upsideDown != d.body.UpsideDown || !d.moved.Within(leapt) && leg.Link.By != byMover {
		*d.NavigatorData = NavigatorData{Travels: d.Travels, upsideDown: d.body.UpsideDown}
		d.moved = d.body.Vel.Scale(w.Dt())
	}
	d.steered, d.was = w.Tick(), d.body.Pos
	if leg.Stage == making {
		if keys, more := d.make(); more {
			return keys
		}
		leg.Stage = lost
	}
	if d.goal.Within != d.aim.Within || d.goal.Beyond != d.aim.Beyond {
		d.look.Stop()
	}
	if leg.Stage != lost && !d.onCourse() {
		leg.Stage = lost
	}
	if !d.retry.Running(w) && (leg.Stage == lost || !d.look.Running(w) && leg.From.On.wall() == 0) {
		d.plan()
	}
	switch leg.Stage {
	case approaching:
		return d.approach()
	case resting:
		return d.rest()
	}
	return d.wander()
}

func (d *driver) atlas() *atlas {
	if !d.known.Running(d.w) || findAtlas(d.w, d.kind) == nil {
		d.kind = kindOf(d.e)
		d.known.Start(d.w, knowTime)
	}
	return atlasFor(d.w, d.e, d.kind)
}

// onCourse reports whether it is still held by what it planned to be, and in time.
func (d *driver) onCourse() bool {
	leg := &d.leg
	switch on := d.footing(); leg.From.On {
	case onFloor, onLift:
		if on != onFloor {
			return false
		}
	case onLeftWall, onRightWall:
		if d.wall() == 0 {
			return false
		}
	case onLadder, inWater:
		if on != leg.From.On {
			return false
		}
	}
	if leg.Stage == approaching && !leg.Patience.Running(d.w) {
		d.fail()
		return false
	}
	return true
}

// plan takes the next leg from the field, unless nothing has changed.
func (d *driver) plan() {
	const longestWalk = 48
	a, now := d.atlas(), &d.leg
	c := a.Chart
	to, steady := d.aimAt(&d.goal, c)
	if !steady && d.aim.Set {
		to.At, to.Lift = d.aim.At, d.aim.Lift
	}
	if now.Stage != lost && to == d.aim && c.digest == d.charted && now.From.On != onLift && (now.Stage != resting || !d.displaced()) {
		if d.look.Start(d.w, lookTime); d.Status == NoWay {
			a.want(d.w, d.feet(), to.At)
		}
		return
	}
	from, f := a.ask(d.walker, to)
	if f == nil {
		if d.footing() == onFloor {
			d.retry.Start(d.w, lookTime/2)
		}
		return
	}
	d.review(a, f, from)
	d.look.Start(d.w, lookTime)
	d.aim, d.charted = to, c.digest
	if status := c.status(f, from); status != OnTheWay || d.Status != Arrived {
		d.Status = status
	}
	l, next := c.next(f, from)
	for n := 0; l != nil && l.By == byStep && l.To.On == onFloor && c.nodes[from].On == onFloor && n < longestWalk; n++ {
		from = next
		l, next = c.next(f, from)
	}
	here := c.nodes[from].spot
	// What is known so far may lead it down where it can't come back from.
	if l == nil || d.Status == Searching && here.On == onFloor && l.By != byStep || to.Beyond == 0 && a.tooSoon(d.w, f, from) {
		d.settle(c, from)
		return
	}
	if d.Status == Arrived {
		d.Status = OnTheWay
	}
	if now.Stage == approaching && now.From == here && now.Link == *l {
		return
	}
	d.leg = leg{Stage: approaching, From: here, Link: *l}
	patience := 4 + 3*math.Abs(here.At.X-d.body.Pos.X)/max(min(d.pace(), d.motor.Speed), 0.1)
	if here.On == onLift || l.To.On == onLift {
		patience += 40
	}
	now.Patience.Start(d.w, patience)
}

// displaced reports whether one who rests has come to a stop away from its floor.
func (d *driver) displaced() bool {
	x := d.feet().X
	return (x <= d.leg.Least-1 || x >= d.leg.Most+1) && (physics.Still(d.body.Vel.X) == 0 || d.body.BlockedX != 0)
}

// review has a link fail if it seemed to go well, but has left the body no nearer. Otherwise it could go round for ever.
func (d *driver) review(a *atlas, f field, at int32) {
	c, leg := a.Chart, &d.leg
	if !leg.Made {
		return
	}
	leg.Made = false
	if from, ok := c.index[leg.From.cell()]; ok && f[at].cost >= f[from].cost {
		if l, _ := c.next(f, from); l != nil && l.To == leg.Link.To {
			d.fail()
		}
	}
}

// settle has it rest at a node, free to move a little along the floor there.
func (d *driver) settle(c *chart, at int32) {
	const leeway = 4
	least, most := at, at
	for range leeway {
		least, most = c.stepFrom(least, physics.Left), c.stepFrom(most, physics.Right)
	}
	d.leg = leg{Stage: resting, From: c.nodes[at].spot, Least: c.nodes[least].At.X, Most: c.nodes[most].At.X}
}

func (d *driver) pace() float64 {
	if d.goal.Speed > 0 {
		return d.goal.Speed
	}
	return d.motor.Speed
}

// walk returns keys for the floor, at the goal's speed. It hops at whatever is in the way that the chart doesn't know of.
func (d *driver) walk(keys world.Input, left float64) world.Input {
	if keys == 0 {
		return 0
	}
	side := keys.X()
	if d.body.BlockedX == side && left > 1 && d.footing() == onFloor && d.motor.MaxJumps > 0 {
		x, over := d.body.Pos.X, side.Times(min(left, 3+d.body.Size.X))
		if hit := d.w.Space().SweepX(d.body, d.body.Pos, side.Times(0.1)); hit.Body != nil && hit.Body.Type != physics.Static &&
			hit.Body != d.goal.Body && d.body.Above(hit.Body.Box().Edge(d.body.Up())) < d.motor.JumpHeight {
			return d.improvise(leap{Aim: x + over, Hold: full})
		}
	}
	// A slow walk that gets nowhere, as into a wind, is given up.
	if fine(side.Times(d.body.Vel.X-d.moved.X/d.w.Dt())) < d.goal.Speed/2 || d.body.BlockedX != 0 {
		d.motor.Pace = d.goal.Speed
	}
	return keys
}

func (d *driver) improvise(l leap) world.Input {
	d.leg = leg{Stage: making, Link: link{By: byLeap, Leap: l}, Unplanned: true}
	d.leg.Patience.Start(d.w, 3)
	return d.leg.Pilot.keys(d.walker, &d.leg.Link)
}

// approach takes it to where its link starts, and starts that once it is ready.
func (d *driver) approach() world.Input {
	leg, l := &d.leg, &d.leg.Link
	brisk := l.Brisk && d.wary != l.id(leg.From)
	switch at := d.feet(); {
	case l.By == byRide:
		return d.steer(d.deck(leg.From.Lift).X)
	case leg.From.On == onLift:
		if keys, ready := d.takePlace(l.Leap.Start+d.deck(leg.From.Lift).X-leg.From.At.X, false); !ready {
			return keys
		}
	case leg.From.On == onLadder && l.By != byClimb && !d.onRung(brisk || l.By == byStep):
		return d.upOrDown(leg.From.At.Y - at.Y)
	case leg.From.On == onFloor && l.By == byClimb && math.Abs(at.X-l.Leap.Start) < 0.35, l.By == byStep && leg.From.On != onFloor:
	case leg.From.On == onFloor:
		if keys, ready := d.takePlace(l.Leap.Start, brisk && l.To.On != onLift || l.By == byStep); !ready {
			return keys
		}
	case leg.From.On.wall() != 0:
		if over := at.Y - leg.From.At.Y; over > 1 || !brisk && over > rung || l.Leap.Script != "" && d.motor.Held.Has(world.Jump) {
			return world.Toward(leg.From.On.wall())
		}
	case leg.From.On == onSpring:
		if d.body.BlockedX != 0 && d.body.BlockedY == d.body.Up() { // it is pinned in a corner
			return d.improvise(leap{Aim: at.X - d.body.BlockedX.Times(3)})
		}
		backward := l.Risky && l.Leap.Side.Times(d.body.Vel.X) < -1
		if !brisk && (math.Abs(at.X-l.Leap.Start) > offCentre || backward) && !d.motor.Lock.Running(d.w) {
			blamed := [2]cell{leg.From.cell(), l.To.cell()}
			keys := d.improvise(leap{Aim: l.Leap.Start}) // it bounces once more, from the middle
			leg.Blamed = blamed
			return keys
		}
	case l.By == byLeap && leg.From.On == onLadder && physics.Still(d.body.Vel.X) != 0 && d.motor.Held.X() == 0:
		return 0 // it is still being drawn to the middle
	}
	if !d.inTime() || !d.rested() {
		return 0
	}
	leg.Stage = making
	leg.Patience.Start(d.w, 1+float64(2*float64(l.Ticks)*d.w.Dt()))
	keys, _ := d.make()
	return keys
}

// onRung reports whether it is at the height on a ladder from which to leave it. From any lower it might fall short.
func (d *driver) onRung(brisk bool) bool {
	over, most := d.feet().Y-d.leg.From.At.Y, float64(0.3*float64(bit(brisk)))
	if climb := components.Climb.Get(d.e); climb != nil {
		most = max(most, float64(climb.Speed*d.w.Dt()))
	}
	return over > -hair && over <= most
}

// takePlace brings it to x: at rest or, if brisk, going the way of its link.
func (d *driver) takePlace(x float64, brisk bool) (keys world.Input, ready bool) {
	const runUp = 1.5
	leg, speed, gap := &d.leg, physics.Still(d.body.Vel.X), fine(x-d.body.Pos.X)
	side, off := leg.Link.Leap.Side, math.Abs(gap)
	if off < 0.4 && !leg.Near {
		leg.Near = true
		leg.Fuss.Start(d.w, 0.8)
	}
	keys = d.steer(x)
	if leg.Link.Leap.Script != "" && off < runUp {
		if keys == 0 && speed == 0 && off > d.tap() {
			keys = world.Toward(physics.SideOf(gap))
		}
		return keys, keys == 0 && speed == 0
	}
	if brisk && side.Times(speed) >= 0 {
		stride := max(float64(0.6*math.Abs(speed)*d.w.Dt()), d.nudge())
		if past := side.Times(-gap); past > -stride && past < overrun+math.Abs(leg.Link.Leap.Edge-leg.Link.Leap.Start) {
			return 0, true
		} else if past < 0 {
			keys = world.Toward(side)
		}
	}
	if keys == 0 && math.Abs(speed) < 0.5 || off < 0.4 && !leg.Fuss.Running(d.w) {
		return 0, true
	}
	if off > runUp {
		return d.walk(keys, off), false
	}
	return keys, false
}

// deck returns the middle of a lift's deck.
func (d *driver) deck(lift world.ID) physics.Vec {
	e := d.w.Find(lift)
	if e == nil {
		return d.feet()
	}
	return fineVec(physics.Vec{X: e.Body.Pos.X, Y: d.body.Up().Times(e.Body.Box().Edge(d.body.Up()))})
}

// inTime reports whether the lift that it is on is at its berth, and the one that it leaps for will be.
func (d *driver) inTime() bool {
	leg, l := &d.leg, &d.leg.Link
	if leg.From.On != onLift && l.To.On != onLift {
		return true
	}
	var here, there physics.Vec
	near := 0.35
	if leg.From.On == onLift {
		here = d.deck(leg.From.Lift).Sub(leg.From.At)
	}
	if lift := d.w.Find(l.To.Lift); l.To.On == onLift && lift != nil {
		then := liftAfter(d.w, lift, float64(l.Ticks)*d.w.Dt())
		there = d.deck(l.To.Lift).Add(d.body.Upright(then.Sub(lift.Body.Pos))).Sub(l.To.At)
		if leg.From.On == onLift {
			near = 0.7
		}
	}
	if !there.Sub(here).Within(near) || l.To.On != onLift && !here.Within(near) {
		return false
	}
	l.Leap.Start, l.Leap.Edge, l.Leap.First = l.Leap.Start+here.X, l.Leap.Edge+here.X, l.Leap.First+here.X
	l.Leap.Aim, l.Leap.Low = l.Leap.Aim+there.X, l.Leap.Low+here.Y
	return true
}

// rested reports whether it has what its link's ability runs on, or can't wait for that.
func (d *driver) rested() bool {
	if d.leg.Link.Leap.Keys == 0 || d.leg.From.On != onFloor {
		return true
	}
	for skill := range components.Skills(d.e) {
		if g := skill.Gauge; g.Left < g.Full && (g.Cost == 0 || g.Left < g.Cost) && d.leg.Link.Leap.Keys.Has(skill.Action.Input(d.w)) {
			return false
		}
	}
	return true
}

// make presses the keys of its link, and reports false once that is over.
func (d *driver) make() (keys world.Input, more bool) {
	leg, l := &d.leg, &d.leg.Link
	if !leg.Patience.Running(d.w) {
		d.fail()
		return 0, false
	}
	switch l.By {
	case byMover:
		mover := moverOf(d.e, int(l.Mover))
		return 0, mover != nil && !mover.Make(d.w, d.e, d.body.Upright(l.To.At))
	case byStep, byClimb:
		keys, there := d.step(leg.From.At, l)
		leg.Made = there
		return keys, !there && !d.motor.Thrown
	}
	if l.Leap.Script != "" {
		return d.recite()
	}
	on := leg.Pilot.over(d.walker, l)
	if d.motor.Thrown && leg.Pilot.Clock > 0 {
		switch sprung := d.sprung(d.atlas().Chart.ground); {
		case sprung && leg.Pilot.Bounces < l.Leap.Bounces:
			leg.Pilot.Bounces++
		case sprung && leg.Unplanned && d.body.BlockedY == d.body.Up() && d.body.BlockedX == 0 && d.motor.Held.X() != 0:
		case sprung:
			on = onSpring
		case d.motor.Lock.Running(d.w) && leg.From.On != onSpring && leg.Pilot.Bounces == 0 && !leg.Unplanned: // it has been knocked away
			return 0, false
		}
	}
	if on == inAir && leg.Pilot.Aloft && leg.From.On != onLift && !leg.Unplanned && d.wall() != 0 && d.feet().Y < l.To.At.Y-1 &&
		int32(leg.Pilot.Clock) > l.Ticks {
		on = wallFooting(d.wall()) // it has fallen short
	}
	if on == inAir && !d.missed() {
		return leg.Pilot.keys(d.walker, l), true
	}
	if leg.Blamed != [2]cell{} && on != onSpring {
		d.atlas().plead(d.w, plea{Failed: leg.Blamed})
	} else if l.To.On == onLift {
		if _, _, lift := d.whereIn(d.atlas().Chart.ground); lift != l.To.Lift {
			d.fail()
		}
	} else if leg.Made = l.madeIt(d.feet(), on); !leg.Made {
		d.fail()
	}
	return 0, false
}

// missed reports whether a leap has fallen past its end with no jump to come, so that the body had better save itself.
func (d *driver) missed() bool {
	p, l := &d.leg.Pilot, &d.leg.Link
	spent := p.Topped && p.Bounces == l.Leap.Bounces && l.Leap.Keys == 0
	return spent && !d.leg.Unplanned && l.To.On != onLift && d.body.Rise() < 0 && d.feet().Y < l.To.At.Y-1.5
}

// fail has it take more care with its link, or tell the others if it has already.
func (d *driver) fail() {
	if d.leg.Unplanned {
		return
	}
	id := d.leg.Link.id(d.leg.From)
	if d.wary == id || !d.leg.Link.Brisk {
		d.atlas().plead(d.w, plea{Failed: [2]cell{d.leg.From.cell(), d.leg.Link.To.cell()}})
	}
	d.wary = id
}

// rest closes the last gap to the goal, or holds its place.
func (d *driver) rest() world.Input {
	const slack = 0.75 // so that one who follows doesn't start and stop at each step
	leg, goal, at := &d.leg, &d.goal, d.feet()
	to, x := d.placeOf(goal), leg.From.At.X
	found := d.Status == OnTheWay || d.Status == Arrived
	switch leg.From.On {
	case onLift:
		deck, room := d.deck(leg.From.Lift).X, 0.0
		if lift := d.w.Find(leg.From.Lift); lift != nil {
			room = max(float64(lift.Body.Size.X/2)-0.3, 0)
		}
		x = min(max(to.X, deck-room), deck+room)
	case onLadder:
		x = at.X + d.skid(false) // climbing draws it to the middle
	case onFloor:
		if found && goal.Beyond == 0 {
			x = min(max(to.X, leg.Least), leg.Most)
		}
	}
	keys, off := d.steer(x), to.Sub(at)
	if y := leg.From.At.Y - at.Y; (leg.From.On == inWater || leg.From.On == onLadder) && math.Abs(y) > 0.3 {
		keys |= d.upOrDown(y)
	}
	if !found {
		return d.walk(keys, math.Abs(x-at.X))
	}
	near := goal.Within > 0 && off.Within(goal.Within+float64(slack*float64(bit(d.Status == Arrived)))) && goal.Beyond == 0
	if d.Status = OnTheWay; near || keys == 0 && math.Abs(d.body.Vel.X) < 1 || d.body.BlockedX != 0 && math.Abs(x-at.X) < 1 {
		d.Status = Arrived
	}
	if near {
		return 0
	}
	if goal.Within == 0 && goal.Beyond == 0 && goal.Body != nil && math.Abs(x-at.X) < 1.5 && d.canJumpTo(off) {
		return d.improvise(leap{Aim: x, Hold: full, Low: far, Again: int16(bit(off.Y > d.body.Size.Y+float64(0.9*d.motor.JumpHeight)))})
	}
	return d.walk(keys, math.Abs(x-at.X))
}

// canJumpTo reports whether something is overhead, with nothing between.
func (d *driver) canJumpTo(off physics.Vec) bool {
	rise := off.Y - d.body.Size.Y
	if rise <= 0 || rise > d.reach() || math.Abs(off.X) > 2 || d.leg.From.On != onFloor || d.goal.Body.Standing() ||
		d.goal.Body.Size.Y < 0.1 {
		return false
	}
	b := *d.body
	b.Prev, b.Pos.Y = b.Pos, b.Pos.Y+b.Up().Times(d.reach())
	hit := d.w.Space().SweepY(d.body, d.body.Pos, b.Up().Times(rise))
	return (!hit.OK || hit.Body == d.goal.Body) && !d.w.Grid().Spiked(&b)
}

// wander is for a body that the chart doesn't know: one that falls, stands on something that moves, or has only just come.
func (d *driver) wander() world.Input {
	const depth = 30
	c, at := d.atlas().Chart, d.feet()
	way := physics.SideOf(d.placeOf(&d.goal).X - at.X)
	if d.goal.Beyond > 0 {
		way = -way
	}
	switch on := d.footing(); {
	case on == onFloor:
		ahead := at.X + way.Times(1+float64(d.body.Size.X/2))
		if math.Abs(d.placeOf(&d.goal).X-at.X) > max(d.goal.Within, 0.3) && d.floorAt(ahead, 3, c.ground) {
			return d.walk(world.Toward(way), 2)
		}
	case on != inAir:
	case d.wall() != 0:
		return world.Toward(d.wall())
	case !d.motor.Lock.Running(d.w) && !d.floorAt(at.X+d.skid(false), depth, c.ground):
		return d.save(c)
	}
	return 0
}

// save steers a body that is falling to its death for the nearest floor, with any jump that it has left.
func (d *driver) save(c *chart) world.Input {
	at, x, least := d.feet(), 0.0, math.Inf(1)
	jumps := min(max(d.motor.MaxJumps-max(d.motor.Jumps, 1), 0), 4)
	grace := int(bit(d.motor.Coyote.Running(d.w) && d.motor.MaxJumps > 0))
	for n := -6; n <= 6; n++ {
		dx := n * int(c.kind.hand)
		for dy := -16; dy < min(4*jumps+grace, 4); dy++ {
			i, ok := c.index[cellAt(c.kind.column(at.X)+dx, floor(at.Y)+dy, onFloor)]
			if cost := math.Abs(float64(dx)) + float64(max(dy, 0)); ok && cost < least && (c.nodes[i].survey == nil || !c.nodes[i].gone) {
				x, least = c.nodes[i].At.X+physics.SideOf(float64(dx)).Times(0.5), cost
			}
		}
	}
	if math.IsInf(least, 1) {
		return 0
	}
	return d.improvise(leap{Aim: x, Hold: int16(full * grace), Low: far, Again: int16(jumps)})
}
