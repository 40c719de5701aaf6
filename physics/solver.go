package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"
)

const (
	// largestGroup bounds one solve, because filling a cp.Space is quadratic.
	largestGroup      = 64
	sharingIterations = 20
	// Chipmunk's results are rounded to 1/speedGrain, so that fused arithmetic inside it can't show.
	// Rounding is off centre, because shares such as 1/2 and 1/4 would sit exactly on a centred threshold.
	speedGrain, roundingPoint = 1 << 16, 0.381966
)

// solver shares velocity among bodies that press on one another, with Chipmunk.
// The cp.Space is empty between solves, so it carries nothing from one tick to the next.
type solver struct {
	space   *cp.Space
	proxies []*proxy
	group   []*actor
}

// proxy stands in for one body in the cp.Space.
type proxy struct {
	body  *cp.Body
	shape *cp.Shape
	size  Vec
	of    *actor
	given Vec
}

// presses returns the normal of the face of b that a rests against, if a push can pass through it.
// Weight on the ground isn't solved: a standing body has no gravity, so stacks at rest cost nothing.
func presses(a, b *actor) (normal Vec, ok bool) {
	blocked := a.Type == Dynamic && !a.Sensor && a.Mask&b.Layer != 0 && b.isObstacle() && !b.OneWay
	if !blocked || a.Off || a == b || b.Type == Static || a.outline != nil || b.outline != nil {
		return Vec{}, false
	}
	normal, ok = a.abuts(b)
	lower := a
	if a.Up().Times(normal.Y) > 0 {
		lower = b
	}
	return normal, ok && (normal.Y == 0 || b.Type == Dynamic && a.Up() == b.Up() && lower.Rise() > 0)
}

func linked(a, b *actor) bool {
	if _, ok := presses(a, b); ok {
		return true
	}
	_, ok := presses(b, a)
	return ok
}

// levelVelocity returns the velocity of b with the sideways drift of its ground added.
func (s *Space) levelVelocity(b *Body) Vec {
	if b.ground == 0 || !b.Standing() {
		return b.Vel
	}
	return Vec{b.Vel.X + s.GroundVelocity(b).X, b.Vel.Y}
}

// shareVelocity solves each group of touching bodies in which a dynamic one is closing on another.
func (s *Space) shareVelocity() {
	for _, i := range s.pushable {
		if a := &s.actors[i]; !a.grouped && a.Mask&s.solids != 0 && s.closing(a) {
			s.gather(a)
			s.solve()
		}
	}
}

func (s *Space) closing(a *actor) bool {
	// A body at rest is reached through the one that pushes it, or is shoved.
	if a.Vel == (Vec{}) || s.alone(a.Body, a.skirted()) {
		return false
	}
	found := s.nearBody(a.Body, a.skirted())
	s.release(found)
	for _, i := range found {
		b := &s.actors[i]
		if normal, ok := presses(a, b); ok {
			v := s.levelVelocity(a.Body).Sub(s.levelVelocity(b.Body))
			if float64(v.X*normal.X)+float64(v.Y*normal.Y) < -stillness {
				return true
			}
		}
	}
	return false
}

// gather collects the bodies linked to first, nearest first. A kinematic body ends a chain.
func (s *Space) gather(first *actor) {
	group := append(s.solver.group[:0], first)
	first.grouped = true
	for n := 0; n < len(group); n++ {
		if group[n].Type != Dynamic {
			continue
		}
		found := s.nearBody(group[n].Body, group[n].skirted())
		for _, i := range found {
			if a := &s.actors[i]; !a.grouped && linked(group[n], a) {
				if len(group) == largestGroup {
					s.reached |= groupLimit
					break
				}
				a.grouped = true
				group = append(group, a)
			}
		}
		s.release(found)
	}
	for _, a := range group {
		a.grouped = a.Type == Dynamic
	}
	s.solver.group = group
}

func (s *Space) solve() {
	sv := &s.solver
	sv.prepare()
	origin := sv.group[0].Pos
	for i, a := range sv.group {
		p := sv.proxies[i]
		p.become(a, origin, s.levelVelocity(a.Body))
		sv.space.AddBody(p.body)
		sv.space.AddShape(p.shape)
	}
	if sv.space.Iterations = sharingIterations; len(sv.group) == 2 {
		sv.space.Iterations = 1 // which is exact for one contact
	}
	sv.space.Step(s.dt)
	for _, p := range sv.proxies[:len(sv.group)] {
		if p.of.Type == Dynamic {
			change := Vec(p.body.Velocity()).Sub(p.given)
			p.of.Vel = Vec{shared(p.of.Vel.X, change.X), shared(p.of.Vel.Y, change.Y)}
		}
		sv.space.RemoveShape(p.shape)
		sv.space.RemoveBody(p.body)
	}
}

// shared returns speed after the solver's change, rounded.
func shared(speed, change float64) float64 {
	if math.Abs(change) < 1.0/speedGrain {
		return speed
	}
	return grain(speed + change)
}

// prepare makes the cp.Space and enough proxies, on first need.
func (sv *solver) prepare() {
	if len(sv.proxies) < len(sv.group) {
		WithChipmunk(sv.grow)
	}
}

func (sv *solver) grow() {
	if sv.space == nil {
		sv.space = cp.NewSpace()
		sv.space.SetCollisionSlop(math.MaxFloat32) // the sweep keeps bodies apart, so cp must not
		sv.space.NewCollisionHandler(0, 0).PreSolveFunc = func(arb *cp.Arbiter, _ *cp.Space, _ any) bool {
			a, b := arb.Bodies()
			return linked(a.UserData.(*proxy).of, b.UserData.(*proxy).of)
		}
	}
	for len(sv.proxies) < len(sv.group) {
		p := &proxy{body: cp.NewBody(1, math.Inf(1))}
		p.body.UserData = p
		p.body.SetPositionUpdateFunc(func(*cp.Body, float64) {})
		p.shape = cp.NewBox(p.body, 1, 1, 0)
		sv.proxies = append(sv.proxies, p)
	}
}

func (p *proxy) become(b *actor, origin, velocity Vec) {
	p.of, p.given = b, velocity
	skirt := Vec{Y: max(b.skirt[0], b.skirt[1])}
	centre := b.Centre().Sub(origin).Sub(b.Upright(skirt).Scale(0.5))
	if size := b.Size.Add(skirt); p.size != size {
		p.size = size
		half := size.Scale(0.5).Add(Vec{skin, skin})
		corners := [...]cp.Vector{{X: half.X, Y: -half.Y}, {X: half.X, Y: half.Y}, {X: -half.X, Y: half.Y}, {X: -half.X, Y: -half.Y}}
		p.shape.Class.(*cp.PolyShape).SetVerts(len(corners), corners[:])
	}
	mass := b.Mass
	if b.Type != Dynamic {
		mass = cp.INFINITY // cp takes this mass to mean kinematic
	}
	p.body.SetMass(mass)
	p.body.SetPosition(cp.Vector(centre))
	p.body.SetVelocityVector(cp.Vector(velocity))
}
