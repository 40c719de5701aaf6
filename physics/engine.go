package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"
)

const (
	// padding grows each moving shape, so that things which lie flush are in contact from the first step.
	padding = 0.003
	// parting is the share of an overlap that a step undoes.
	parting = 0.25
	// jointError is the share of a joint's error that a step leaves, and fastestMend caps the speed of that.
	jointError, fastestMend = 0.8, 20
	// settled is the change of speed, in units a step, below which an iteration is the last. That is a hundredth of restSpeed, and
	// the next step goes on from there. It is no round number, which a round setting could give exactly.
	settled = 9.7e-6
)

// engine takes one group of props at a time through Chipmunk's steps. It has no cp.Space, and calls on Chipmunk's shapes,
// arbiters and constraints itself. That keeps the cost in proportion to the group, and the result free of the order of
// Chipmunk's own index, which depends on what it held before.
//
// Speeds are given to Chipmunk in units a step, and a step lasts 1 for it. That keeps math.Pow from calling math.Exp, which
// differs between processors.
type engine struct {
	standIns
	// fixed stands for the level in joints.
	fixed *standIn
	// step is the length of one step, in seconds.
	step float64

	names interface{ At(place int) uint64 }
	pairs []pair
	// pressing are the contacts that touch in this step.
	pressing    []*collision
	feet        []*foot
	constraints []cp.Constrainer
	// joined are the stand-ins that constraints move.
	joined []joinedBody

	collisionPool pool[collision]
	footPool      pool[foot]
	hingePool     pool[hinge]
}

// joinedBody has the speeds that a stand-in had when they last changed.
type joinedBody struct {
	*standIn
	was     Vec
	wasSpin float64
}

// pool hands out things that are used again once it is emptied.
type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}

// standIn returns a body with a shape about its centre, going at a velocity in units a second.
func (e *engine) standIn(f *figure, pad float64, centre Vec, angle float64, velocity Vec) *standIn {
	p := e.take(f, pad)
	p.put(centre, angle)
	*p.velocity, *p.spin = velocity.Scale(e.step), 0
	return p
}

// immovable returns one that nothing slows.
func (e *engine) immovable(f *figure, centre, velocity Vec) *standIn {
	p := e.standIn(f, 0, centre, 0, velocity)
	p.weigh(math.Inf(1), math.Inf(1))
	return p
}

func (e *engine) level() *standIn {
	if e.fixed == nil {
		e.fixed = standInFor(e.body())
	}
	return e.fixed
}

func (e *engine) constrain(c *cp.Constraint) *cp.Constraint {
	c.SetErrorBias(jointError)
	c.SetMaxBias(fastestMend * e.step)
	e.constraints = append(e.constraints, c.Class)
	return c
}

// prepare finds the contacts of a step, which is counted from 1, and readies them and the constraints.
func (e *engine) prepare(step int) {
	e.pressing = e.pressing[:0]
	for i := range e.pairs {
		p := &e.pairs[i]
		if p.touching = p.member.proxy.mayTouch(p.proxy) && e.collide(p, step); p.touching {
			e.pressing = append(e.pressing, p.collision)
			p.collision.arbiter.PreStep(1, 2*padding, parting)
		}
	}
	for _, f := range e.feet {
		f.prepare()
	}
	for _, c := range e.constraints {
		c.PreStep(1)
	}
}

// solve finds the velocities for one step. An iteration leaves out what has settled, which most contacts do in one or two.
func (e *engine) solve(iterations int) {
	for _, p := range e.inUse {
		p.stirred = 0
	}
	for _, c := range e.pressing {
		if c.lasting {
			c.arbiter.ApplyCachedImpulse(1)
		}
	}
	for _, f := range e.feet {
		f.push(f.impulse)
	}
	for _, c := range e.constraints {
		c.ApplyCachedImpulse(1)
	}
	for i := range e.joined {
		j := &e.joined[i]
		j.was, j.wasSpin = *j.velocity, *j.spin
	}
	pulled := math.Inf(1)
	for n, busy := 1, true; n <= iterations && busy; n++ {
		busy = false
		for _, c := range e.pressing {
			if (c.first.stirred >= n-1 || c.second.stirred >= n-1) && c.press() {
				c.first.stirred, c.second.stirred, busy = n, n, true
			}
		}
		for _, f := range e.feet {
			if f.bear() {
				f.rider.stirred, f.prop.stirred, busy = n, n, true
			}
		}
		if len(e.constraints) == 0 {
			continue
		}
		if e.pull(n) || busy {
			busy, pulled = true, math.Inf(1)
			continue
		}
		// Joints that fight each other change no velocity until one gives way.
		before := pulled
		pulled = e.pulled()
		busy = math.Abs(pulled-before) > settled
	}
}

// pull is the nth iteration of the constraints. It reports whether the iteration has changed the velocity of what they hold.
func (e *engine) pull(n int) (changed bool) {
	for _, c := range e.constraints {
		c.ApplyImpulse(1)
	}
	for i := range e.joined {
		j := &e.joined[i]
		if v := *j.velocity; math.Abs(*j.spin-j.wasSpin) > settled || math.Abs(v.X-j.was.X)+math.Abs(v.Y-j.was.Y) > settled {
			j.was, j.wasSpin, j.stirred, changed = v, *j.spin, n, true
		}
	}
	return changed
}

// pulled returns the mean impulse of the constraints, as the speed that it would give the lightest that they hold.
func (e *engine) pulled() float64 {
	var sum, lightness float64
	for i := range e.joined {
		lightness = higher(lightness, e.joined[i].lightness)
	}
	for _, c := range e.constraints {
		sum += c.GetImpulse()
	}
	return sum * lightness / float64(len(e.constraints))
}

// forget readies the engine for another group.
func (e *engine) forget() {
	clear(e.constraints)
	e.takeBack()
	e.pairs, e.feet, e.constraints, e.joined = e.pairs[:0], e.feet[:0], e.constraints[:0], e.joined[:0]
	e.collisionPool.used, e.footPool.used, e.hingePool.used = 0, 0, 0
}
