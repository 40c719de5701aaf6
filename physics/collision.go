package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"
)

// Chipmunk names a point of contact by the numbers of its shapes and their corners. Each pair is given these.
const keeperID, otherID = 0x7F4A7C15, 0x1CE4E5B9

// collision is what Chipmunk has for a pair whose boxes have met in this tick.
type collision struct {
	// first and second are in the order that Chipmunk takes their shapes. Its normal points from the first to the second.
	first, second *standIn
	found         cp.CollisionInfo
	arbiter       cp.Arbiter
	points        [cp.MAX_CONTACTS_PER_ARBITER]cp.Contact
	// count is how many points it had in the step last. lasting is whether that is this step, and it also touched in the one before.
	count, last int
	lasting     bool
	// least is the change of impulse that counts as none.
	least float64
}

// pointImpulse is what a point of contact pushed with, along the normal and across it.
type pointImpulse struct {
	name            cp.HashValue
	normal, sliding float64
}

type pointImpulses [cp.MAX_CONTACTS_PER_ARBITER]pointImpulse

func (c *collision) impulses() (all pointImpulses) {
	for i := range c.count {
		point := &c.points[i]
		all[i] = pointImpulse{*pointName.in(point), *normalImpulse.in(point), *slidingImpulse.in(point)}
	}
	return all
}

// open gives a pair its collision.
func (e *engine) open(p *pair) {
	c := e.collisionPool.next()
	p.collision, c.first, c.second, c.count, c.last = c, p.member.proxy, p.proxy, 0, 0
	if c.second.corners.round() && !c.first.corners.round() {
		c.first, c.second = c.second, c.first
	}
	c.least = settled / (c.first.lightness + c.second.lightness)
	*firstShape.in(&c.found), *secondShape.in(&c.found), *foundPoints.in(&c.found) = c.first.shape, c.second.shape, c.points[:]
	*foundHint.in(&c.found) = 0
	if p.kept = e.recallContact(p); p.kept != nil {
		*foundHint.in(&c.found) = p.kept.hint
	}
	// Ignore only marks it as not new, which would keep it from taking up its impulses.
	c.arbiter.Init(c.first.shape, c.second.shape).Ignore()
	*arbiterPoints.in(&c.arbiter), *arbiterFriction.in(&c.arbiter), *arbiterBounce.in(&c.arbiter) = c.points[:], p.friction, p.bounce
}

// find has Chipmunk look for the points at which a pair touches, and returns their number. The arms are then places in the level.
func (c *collision) find(p *pair) int {
	own, other := cp.HashValue(keeperID), cp.HashValue(otherID)
	if keeper, _ := p.keeper(); keeper != p.member {
		own, other = other, own
	}
	p.member.proxy.shape.SetHashId(own)
	p.proxy.shape.SetHashId(other)
	c.first.place()
	c.second.place()
	*foundCount.in(&c.found) = 0
	switch {
	case c.second.corners.round():
		cp.CircleToCircle(&c.found)
	case c.first.corners.round():
		cp.CircleToPoly(&c.found)
	default:
		cp.PolyToPoly(&c.found)
	}
	return *foundCount.in(&c.found)
}

// collide reports whether a pair touches in a step. If so its arbiter has the points, each with the impulse that it last had.
func (e *engine) collide(p *pair, step int) bool {
	const remembered = 3 // steps
	if p.collision == nil {
		e.open(p)
	}
	c := p.collision
	before, known := c.impulses(), c.count
	count := c.find(p)
	switch {
	case count == 0:
		return false
	case step == 1 && p.kept != nil:
		before, known = p.kept.points, count
	case step-c.last > remembered:
		known = 0
	}
	c.count, c.last, c.lasting = count, step, step == c.last+1
	if !p.accepts(e.step) {
		c.count = 0
		return false
	}
	first, second := cp.Vector(c.first.centre()), cp.Vector(c.second.centre())
	for i := range count {
		point := &c.points[i]
		*firstArm.in(point), *secondArm.in(point) = firstArm.in(point).Sub(first), secondArm.in(point).Sub(second)
		var had pointImpulse
		for _, old := range before[:known] {
			if old.name == *pointName.in(point) {
				had = old
			}
		}
		*normalImpulse.in(point), *slidingImpulse.in(point) = had.normal, had.sliding
	}
	normal, surface := p.way, Vec{X: -p.carry}
	if c.first != p.proxy {
		normal, surface = normal.Scale(-1), Vec{X: p.carry}
	}
	*arbiterCount.in(&c.arbiter), *arbiterNormal.in(&c.arbiter) = count, cp.Vector(normal)
	*arbiterSurface.in(&c.arbiter) = cp.Vector(surface.Sub(normal.Scale(surface.dot(normal))))
	return true
}

// press is one iteration. It reports whether that changed any impulse.
func (c *collision) press() bool {
	var before [cp.MAX_CONTACTS_PER_ARBITER][3]float64
	for i := range c.count {
		point := &c.points[i]
		before[i] = [...]float64{*normalImpulse.in(point), *slidingImpulse.in(point), *partingImpulse.in(point)}
	}
	c.arbiter.ApplyImpulse()
	change := 0.0
	for i := range c.count {
		point, was := &c.points[i], &before[i]
		change += math.Abs(*normalImpulse.in(point)-was[0]) + math.Abs(*slidingImpulse.in(point)-was[1])
		change += math.Abs(*partingImpulse.in(point) - was[2])
	}
	return change > c.least
}

// impulse returns how hard it has pushed along its normal in this step.
func (c *collision) impulse() (sum float64) {
	for i := range c.count {
		sum += *normalImpulse.in(&c.points[i])
	}
	return sum
}
