package routes

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Places in this package are those of a body's feet, and their heights grow toward its head.

// grain is what places are rounded to. That is coarser than the errors of arithmetic, so those never settle a tie.
const grain = 1.0 / (1 << 28)

func fine(x float64) float64 {
	const large = 3 << 51 * grain // its last bit is a grain
	return x + large - large
}

func fineVec(v physics.Vec) physics.Vec { return physics.Vec{X: fine(v.X), Y: fine(v.Y)} }

func fineBox(b physics.Box) physics.Box { return physics.Box{Min: fineVec(b.Min), Max: fineVec(b.Max)} }

// footing is what holds a body between two moves.
type footing uint8

const (
	inAir footing = iota
	onFloor
	onLadder
	inWater
	onLeftWall
	onRightWall
	onSpring
	onLift
	// inReach is a floor that it can only put its head through. One who stands there can be touched.
	inReach
)

func wallFooting(side physics.Side) footing { return onLeftWall + footing(side+1)/2 }

// wall returns the side of the wall that it is, if any.
func (f footing) wall() physics.Side {
	return physics.Side(bit(f == onRightWall)) - physics.Side(bit(f == onLeftWall))
}

// spot is a node of the graph.
type spot struct {
	At   physics.Vec
	On   footing
	Lift world.ID
}

// cell names a spot. Each holds at most one.
type cell uint64

const hair = 0.01

func cellAt(x, y int, on footing) cell { return cell(uint32(x))<<32 | cell(uint32(y)<<4) | cell(on) }

func floor(x float64) int { return int(math.Floor(x)) }

func (s spot) cell() cell {
	return cellAt(floor(s.At.X), floor(s.At.Y+hair), s.On) ^ cell(s.Lift)<<52
}

// means is how a link is made.
type means uint8

const (
	byStep means = iota // across, to the next cell
	byClimb
	byLeap
	byRide
	byMover
	// byDoor can't be made. It is the way that there will be when a door opens.
	byDoor
)

// link is an edge of the graph.
type link struct {
	To   spot
	Leap leap
	// Top is the highest place of a leap, for drawing.
	Top   physics.Vec
	Ticks int32
	By    means
	Mover uint8
	// Brisk is whether it also works without first coming to the very spot, and to rest.
	Brisk bool
	// Risky is for one that passes over a pit, or over what hurts, unless it is from a lift.
	Risky bool
}

// doubtful reports whether a link is kept only if it is safe from a start that is a little off.
func (l *link) doubtful() bool { return l.Risky && l.To.On != onLift }

func (l *link) id(from spot) uint64 {
	return digest.Scramble(uint64(from.cell())) ^ uint64(l.To.cell())
}

// leap is a way to press the keys. It steers by what happens, so it allows for a start that is a little off.
type leap struct {
	// It starts at Start, and runs toward Side as far as Edge, or until it is about to lose its jump.
	Start, Edge float64
	// It then steers for First until the tick Turn, and after that for Aim.
	First, Aim float64
	// Again is how many air jumps it makes, each when it is falling and no higher than Low.
	Low   float64
	Turn  int16
	Again int16
	// Bounces is how many springs it goes on from.
	Bounces int16
	// Hold is the most ticks for which the first jump is held. With 0 there is none.
	Hold int16
	// Keys are an ability's. They are held throughout or, if Late, from the top of the last jump.
	Keys world.Input
	Late bool
	Drop bool
	Side physics.Side
	// Script, unless empty, replaces all but Start.
	Script script
}

// far is an aim that is never reached, and full a jump that is never cut.
const far, full = 1e6, 1000

// overrun is how far past its start a brisk leap may begin.
const overrun = 0.15

// A leap that isn't brisk may begin a rung over its spot on a ladder or a wall, and up to offCentre from that of a spring.
const rung, offCentre = 0.15, 0.3

// pilot is how far a leap has got.
type pilot struct {
	Clock, Jumps, Bounces int16
	Aloft, Dry, Topped    bool
	// Early is for a trial, whose keys are pressed before their tick begins.
	Early bool
}

// walker is a body with a Motor, in the world or in a trial.
type walker struct {
	w     *world.World
	e     *world.Entity
	body  *physics.Body
	motor *components.MotorData
}

func (k walker) feet() physics.Vec { return fineVec(k.body.Upright(k.body.Feet())) }

// footing returns what holds it, other than a wall or a spring.
func (k walker) footing() footing {
	switch {
	case k.motor.TakenBy(k.w) == components.Climbing:
		return onLadder
	case k.body.Standing():
		return onFloor
	case k.motor.Move == components.Swimming:
		return inWater
	}
	return inAir
}

// hold returns what holds it, other than a spring.
func (k walker) hold() footing {
	on := k.footing()
	if on == inAir && k.wall() != 0 {
		return wallFooting(k.wall())
	}
	return on
}

// wall returns the side of a wall that it could jump off.
func (k walker) wall() physics.Side {
	if walls := components.WallSense.Get(k.e); walls != nil && k.e.Has(components.WallJump) && k.body.Rise() <= 0 {
		return walls.Wall
	}
	return physics.Neither
}

// skid returns how far it would go, and which way, if the keys were let go.
func (k walker) skid(grounded bool) float64 {
	rate := k.motor.Speed
	if !grounded {
		rate = float64(rate * k.motor.AirControl)
	}
	return k.body.Vel.X * math.Abs(k.body.Vel.X) * k.motor.DecelTime / max(2*rate, hair)
}

// tap is how near to a place the shortest presses can bring it.
func (k walker) tap() float64 {
	dt := k.w.Dt()
	accel := max(k.motor.AccelTime, dt)
	return float64(0.6 * k.motor.Speed * dt * dt / accel * max((k.motor.DecelTime/accel+1)/2, 1))
}

// nudge is how near to a place it steers.
func (k walker) nudge() float64 {
	dt := k.w.Dt()
	return max(0.05, 0.6*k.motor.Speed*dt*dt/max(k.motor.AccelTime, dt))
}

// steer returns the key that brings it to rest at x.
func (k walker) steer(x float64) world.Input {
	gap := fine(x - k.body.Pos.X)
	left := gap - k.skid(k.body.Grounded)
	near := k.nudge()
	if dt := k.w.Dt(); k.body.Grounded && left*k.body.Vel.X > 0 { // one more press mustn't take it past, where spikes may be
		near = max(near, math.Abs(k.body.Vel.X)*dt*(1+k.motor.DecelTime/max(k.motor.AccelTime, dt)))
	}
	if math.Abs(left) <= near || gap*left < 0 && math.Abs(left) < 0.3 {
		return 0
	}
	if k.body.Grounded && physics.SideOf(left).Times(k.body.Vel.X) < -1 && k.motor.DecelTime < k.motor.AccelTime {
		return 0 // it stops sooner so, and a landing may have no room for more
	}
	return world.Toward(physics.SideOf(left))
}

// upOrDown returns the key for toward its head if way is positive, or else for toward its feet.
func (k walker) upOrDown(way float64) world.Input {
	if way > 0 {
		return world.Up.For(k.body)
	}
	return world.Down.For(k.body)
}

// step returns the keys that take it to a spot next to another, and whether it is there.
func (k walker) step(from physics.Vec, l *link) (keys world.Input, there bool) {
	gap := l.To.At.Sub(k.feet())
	if l.By == byClimb {
		if math.Abs(gap.X) > 0.35 {
			return k.steer(l.To.At.X), false
		}
		if way := physics.SideOf(l.To.At.Y - from.Y); way.Times(gap.Y) > hair || l.To.On == onFloor && way.Times(gap.Y) > 0 {
			return k.upOrDown(float64(way)), false
		}
		return 0, true // or it would never let go of a ladder that goes on under the floor
	}
	way := physics.SideOf(l.To.At.X - from.X)
	if l.To.On == inWater && math.Abs(gap.Y) > 0.15 {
		keys = k.upOrDown(gap.Y)
	}
	return keys | world.Toward(way), way.Times(gap.X) < 0.1
}

func (p *pilot) turned(l *leap) bool { return p.Clock > l.Turn }

// keys returns what to hold in the next tick of a leap.
func (p *pilot) keys(k walker, l *link) world.Input {
	leap, at, held := &l.Leap, k.feet(), k.motor.Held.Has(world.Jump)
	if p.Clock == 0 {
		lastChance := k.footing() == inAir && engine.World.TicksLeft(k.w, k.motor.Coyote) <= 1+int(bit(p.Early))
		if leap.Edge != leap.Start && !lastChance && leap.Side.Times(leap.Edge-at.X) > float64(math.Abs(k.body.Vel.X)*k.w.Dt()/2) {
			return world.Toward(leap.Side)
		}
		if held {
			return 0
		}
	}
	p.Clock++
	aim := leap.Aim
	if !p.turned(leap) {
		aim = leap.First
	}
	keys, rising := k.steer(aim), k.body.Rise() > 0
	switch {
	case p.Clock == 1 && leap.Drop:
		keys |= k.upOrDown(-1) | world.Jump
	case p.Clock == 1 && leap.Hold > 0, held && rising && (p.Jumps > 0 || p.Clock <= leap.Hold):
		keys |= world.Jump
	case p.Clock == 1 || !p.Aloft || rising:
	case p.Jumps >= leap.Again:
		p.Topped = true
	case !held && at.Y <= leap.Low:
		keys |= world.Jump
		p.Jumps++
	}
	if p.Topped || !leap.Late {
		keys |= leap.Keys
	}
	if gap := l.To.At.Sub(at); l.To.On == onLadder && math.Abs(gap.X) < 0.5 && math.Abs(gap.Y) < 2 && p.Jumps >= leap.Again {
		keys = keys&world.Jump | k.upOrDown(1)
	}
	return keys
}

// over returns what holds a body once a leap has ended, or inAir.
func (p *pilot) over(k walker, l *link) footing {
	on, to := k.footing(), l.To
	p.Aloft, p.Dry = p.Aloft || !k.body.Grounded, p.Dry || on != inWater
	switch {
	case p.Clock < 2:
	case on == onFloor && (p.Aloft || math.Abs(l.Leap.Aim-k.feet().X) < 0.25 && k.motor.TakenBy(k.w) == ""),
		on == onLadder && to.On == onLadder && math.Abs(to.At.X-k.feet().X) < 1, on == inWater && p.Dry:
		return on
	case to.On.wall() != 0 && p.Jumps >= l.Leap.Again && k.wall() == to.On.wall() && math.Abs(to.At.X-k.feet().X) < 0.5 &&
		(p.Topped || !l.Leap.Late) && int32(p.Clock) > l.Ticks/2:
		return to.On
	}
	return inAir
}

// madeIt reports whether a link that has ended at a place did what it was meant to.
func (l *link) madeIt(at physics.Vec, on footing) bool {
	off := at.Sub(l.To.At)
	switch l.To.On {
	case onLeftWall, onRightWall:
		return math.Abs(off.X) < 2.5 && off.Y > -0.3 && (on == l.To.On || off.Y > 0)
	case onLadder, inWater, onSpring:
		return on == l.To.On && off.Within(2.5)
	}
	return on == onFloor && math.Abs(off.X) < 1.6 && math.Abs(off.Y) < 0.3+float64(math.Abs(off.X)/2)
}
