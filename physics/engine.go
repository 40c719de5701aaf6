package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"
)

const (
	// padding grows each moving shape, so that things which lie flush are in contact from the first step.
	padding = 0.003
	// cpStep is what Chipmunk is told that a step lasts. Speeds are given to it in units a step, so this sets only how
	// much of an overlap a step undoes: a quarter. Being whole, it also keeps math.Pow from calling math.Exp, which
	// differs between processors.
	cpStep = 4
	// jointError is the share of a joint's error that a step leaves, and fastestMend caps the speed of that.
	jointError, fastestMend = 0.8, 20
	// Chipmunk knows a contact from one step to the next by the numbers of its shapes. Each pair is given these.
	keeperID, otherID = 0x7F4A7C15, 0x1CE4E5B9
)

// engine is Chipmunk, for one group of props at a time. Nothing is added to its space but a driver, whose callbacks
// hand Chipmunk the pairs of shapes and the constraints. That keeps the cost in proportion to the group, and the
// result free of the order of Chipmunk's own index, which depends on what it held before.
type engine struct {
	space *cp.Space
	// fixed stands for the level in joints.
	fixed   *cp.Body
	proxies []*standIn
	used    int
	// step is the length of one step, in seconds.
	step float64

	names       interface{ At(place int) uint64 }
	members     []*member
	pairs       []pair
	current     *pair
	reminding   bool
	constraints constraints
}

// standIn is a body and its shapes in Chipmunk, which are reused.
type standIn struct {
	body                 *cp.Body
	shape, disc, polygon *cp.Shape
	corners              figure
}

func (e *engine) start() {
	e.space, e.fixed = cp.NewSpace(), cp.NewBody(math.Inf(1), math.Inf(1))
	e.space.SetCollisionSlop(2 * padding)
	e.space.NewCollisionHandler(0, 0).PreSolveFunc = func(arb *cp.Arbiter, _ *cp.Space, _ any) bool {
		return e.current.accepts(arb, e.step)
	}
	driver := e.space.AddBody(cp.NewBody(1, 1))
	driver.SetPositionUpdateFunc(func(*cp.Body, float64) { e.collide() })
	driver.SetVelocityUpdateFunc(func(*cp.Body, cp.Vector, float64, float64) {
		for i := 0; i < len(e.members) && !e.reminding; i++ {
			e.members[i].accelerate(e.step)
		}
	})
	e.space.AddConstraint(cp.NewConstraint(&e.constraints, driver, e.space.StaticBody))
}

// grow makes the space on first need, and more proxies.
func (e *engine) grow() {
	if e.space == nil {
		e.start()
	}
	for range 16 + len(e.proxies) {
		p := &standIn{body: cp.NewBody(1, 1)}
		p.disc, p.polygon = cp.NewCircle(p.body, 1, cp.Vector{}), cp.NewBox(p.body, 1, 1, 0)
		e.proxies = append(e.proxies, p)
	}
}

// standIn returns an immovable body with a shape about its centre, going at a velocity in units a second.
func (e *engine) standIn(f *figure, centre, velocity Vec, pad float64) *standIn {
	if e.used == len(e.proxies) {
		WithChipmunk(e.grow)
	}
	p := e.proxies[e.used]
	e.used++
	if f.round() {
		p.shape = p.disc
		if circle := p.disc.Class.(*cp.Circle); circle.Radius() != f.radius+pad {
			circle.SetRadius(f.radius + pad)
		}
	} else {
		p.shape = p.polygon
		p.reshape(f, pad)
	}
	p.shape.SetSurfaceV(cp.Vector{})
	p.body.SetMass(math.Inf(1))
	p.body.SetMoment(math.Inf(1))
	p.body.SetAngularVelocity(0)
	p.body.SetAngle(0)
	p.body.SetPosition(cp.Vector(centre))
	p.body.SetVelocityVector(cp.Vector(velocity.Scale(e.step)))
	p.shape.CacheBB()
	return p
}

func (p *standIn) reshape(f *figure, pad float64) {
	poly := p.polygon.Class.(*cp.PolyShape)
	poly.SetRadius(pad)
	if p.corners == *f {
		return
	}
	p.corners = *f
	var corners [mostCorners]cp.Vector
	for i, corner := range f.corners[:f.count] {
		corners[i] = cp.Vector(corner)
	}
	poly.SetVerts(f.count, corners[:f.count])
}

func (e *engine) constrain(c *cp.Constraint) *cp.Constraint {
	c.SetErrorBias(jointError)
	c.SetMaxBias(fastestMend * e.step)
	e.constraints = append(e.constraints, c.Class)
	return c
}

func (e *engine) collide() {
	if len(e.pairs) > 0 {
		e.space.PushFreshContactBuffer()
	}
	for i := range e.pairs {
		p := &e.pairs[i]
		own, other := p.member.proxy.shape, p.proxy.shape
		p.arbiter, e.current = nil, p
		if e.reminding && p.kept == nil || !own.BB().Intersects(other.BB()) {
			continue
		}
		// Chipmunk multiplies those of the two shapes.
		own.SetFriction(p.friction)
		own.SetElasticity(p.bounce)
		other.SetFriction(1)
		other.SetElasticity(1)
		own.SetHashId(keeperID)
		other.SetHashId(otherID)
		if keeper, _ := p.keeper(); keeper != p.member {
			own.SetHashId(otherID)
			other.SetHashId(keeperID)
		}
		p.contacts = e.space.ContactBufferGetArray()
		p.hint = cp.SpaceCollideShapesFunc(own, other, p.hint, e.space)
		if e.reminding && p.arbiter != nil {
			copy(p.contacts[:p.arbiter.Count()], p.kept.contacts[:])
		}
	}
}

// solve finds the velocities for one step.
func (e *engine) solve(iterations uint) {
	e.space.Iterations = iterations
	e.space.Step(cpStep)
}

// advance moves everything by one step.
func (e *engine) advance() {
	for _, p := range e.proxies[:e.used] {
		if !math.IsInf(p.body.Mass(), 1) || p.body.Velocity() != (cp.Vector{}) {
			cp.BodyUpdatePosition(p.body, 1)
			p.shape.CacheBB()
		}
	}
}

// forget leaves Chipmunk with no memory of the group. It keeps a contact for three steps.
func (e *engine) forget() {
	clear(e.constraints)
	e.members, e.pairs, e.constraints, e.used = nil, e.pairs[:0], e.constraints[:0], 0
	e.space.Iterations = 1
	for range 3 {
		e.space.Step(cpStep)
	}
}

// constraints is all of a group's constraints as one, each with a step that lasts 1.
type constraints []cp.Constrainer

func (list *constraints) PreStep(float64) {
	for _, c := range *list {
		c.PreStep(1)
	}
}

func (list *constraints) ApplyCachedImpulse(float64) {
	for _, c := range *list {
		c.ApplyCachedImpulse(1)
	}
}

func (list *constraints) ApplyImpulse(float64) {
	for _, c := range *list {
		c.ApplyImpulse(1)
	}
}

func (*constraints) GetImpulse() float64 { return 0 }
