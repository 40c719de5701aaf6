package physics

import (
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"
)

const (
	// stepsInSecond is how many steps Chipmunk takes, unless something is fast enough to need more.
	stepsInSecond = 200
	// A step has this many iterations. A small group with a character in it has twice as many.
	iterations, smallGroup, mostIterations = 10, 32, 64
	// No prop is expected to go further in one step than usualStride, and none goes further than longestStride.
	// That is what keeps them from passing through a wall.
	usualStride, longestStride = 0.25, 0.45
	// usualGravity weighs a guest that stands on a prop or hangs from one.
	usualGravity = 68.75
)

// solveProps moves the group that has been gathered through the tick.
func (s *Space) solveProps() {
	r := s.rig
	pace, rounds := 0.0, iterations
	for _, m := range r.group {
		pace = higher(pace, m.pace)
		if len(r.group) <= smallGroup && m.prop == nil {
			rounds = 2 * iterations
		}
	}
	// A pull has to pass along the whole of a chain that is fixed at both ends.
	fixed := 0
	for _, t := range r.joints {
		if t.ends[1] == nil {
			fixed++
		}
	}
	if fixed > 1 {
		rounds = max(rounds, min(2*len(r.joints), mostIterations))
	}
	steps := max(int(math.Ceil(float64(s.dt*stepsInSecond)-slack)), int(math.Ceil(pace*s.dt/usualStride)))
	r.step = s.dt / float64(steps)
	for _, m := range r.group {
		s.enter(m)
	}
	s.enterPairs()
	s.enterJoints()
	// The tiles come last, so that they have the last word in a squeeze.
	for _, m := range r.group {
		s.enterTerrain(m)
	}
	for i := range r.pairs {
		r.pairs[i].misalign()
	}
	for step := range steps {
		r.prepare(step + 1)
		for _, m := range r.group {
			m.accelerate(r.step)
		}
		r.solve(rounds)
		for i := range r.pairs {
			if p := &r.pairs[i]; p.touching {
				p.settle(r.step)
			}
		}
		for _, t := range r.joints {
			t.weigh(r.step, s.dt)
		}
		for _, m := range r.group {
			m.restrain(r.step)
		}
		for _, p := range r.inUse {
			p.advance()
		}
	}
	s.reportPairs()
	snapped := r.breakWeakest()
	for _, m := range r.group {
		m.result = rounded(m.proxy.velocity.Scale(1 / r.step))
		if m.prop != nil {
			s.leave(m)
		}
	}
	for _, m := range r.group {
		if m.prop == nil {
			s.leaveGuest(m)
		}
	}
	r.memorize(snapped)
	s.lull()
	r.forget()
}

// topSpeed is the fastest that a member may get in this tick: a blow can double a speed, and a lever add to that.
func (m *member) topSpeed() float64 { return lower(float64(2*m.pace)+20, MaxPropSpeed) }

func (s *Space) enter(m *member) {
	r := s.rig
	if m.prop == nil {
		s.enterGuest(m)
		return
	}
	form := m.outline.form
	m.proxy = r.standIn(&form.figure, padding, rounded(m.centreOfMass()), m.prop.Angle, m.Vel)
	m.proxy.weigh(m.Mass, m.Mass*form.moment)
	*m.proxy.spin = m.prop.Spin * r.step
	m.gravity = m.Up().Times(m.prop.Gravity)
}

func (s *Space) enterPairs() {
	r := s.rig
	kept := r.pairs[:0]
	for _, p := range r.pairs {
		m, o := p.member, p.partner
		if m.prop != nil {
			p.friction, p.bounce = m.prop.Friction, m.prop.Bounce
		}
		switch {
		case o == nil && !p.other.Solid && r.strained(m.Body):
			continue
		case o == nil:
			p.proxy = s.immovable(p.other)
			if surface := r.surfaceOf(p.other); surface.given {
				p.carry, p.friction = surface.speed*r.step, p.friction*surface.grip
			}
		case o.prop != nil:
			p.proxy, p.friction, p.bounce = o.proxy, math.Sqrt(p.friction*o.prop.Friction), max(p.bounce, o.prop.Bounce)
		case s.standsOn(o, m), !m.Solid && r.strained(m.Body):
			continue
		default:
			p.proxy, p.bounce = o.proxy, 0
			// A guest carries what is on its head, and doesn't drag at what is beside it.
			if up := o.Up(); up.Times(m.Box().Edge(-up)) < up.Times(o.Box().Edge(up))-stepHeight {
				p.friction = 0
			}
		}
		kept = append(kept, p)
	}
	r.pairs = kept
}

// immovable returns a kinematic body for b.
func (s *Space) immovable(b *Body) *standIn {
	shape := b.figure()
	centre, _ := b.lying()
	shape = shape.moved(centre.Scale(-1))
	return s.rig.immovable(&shape, centre, s.velocityOf(b))
}

func (s *Space) enterJoints() {
	r := s.rig
	bodyOf := func(t *tie, end int) *standIn {
		b := [...]*Body{t.held, t.other}[end]
		switch m := t.ends[end]; {
		case m != nil:
			if !m.tied {
				m.tied, r.joined = true, append(r.joined, joinedBody{standIn: m.proxy})
			}
			return m.proxy
		case b == nil:
			return r.level()
		}
		return s.immovable(b)
	}
	for _, t := range r.joints {
		if t.ends[0] == nil && t.ends[1] == nil {
			continue
		}
		held, other := bodyOf(t, 0), bodyOf(t, 1)
		r.join(t, held, other)
		if m := t.ends[0]; m != nil && m.prop == nil {
			m.gravity = m.Up().Times(usualGravity)
		}
	}
	r.burden = 0
	for _, m := range r.group {
		if !m.tied {
			r.burden = higher(r.burden, m.Mass)
		}
	}
	for _, t := range r.joints {
		if slack, bounded := t.slack(); bounded && t.ends[0] != nil && t.ends[1] == nil {
			r.walk++
			t.bears(r.tether(bodyOf(t, 1).body, cp.Vector(local(t.other, t.Anchor)), t, t.ends[0], slack)...)
		}
	}
}

func (s *Space) enterTerrain(m *member) {
	r := s.rig
	if m.Mask&Terrain == 0 || m.Sensor || r.embedded(m) {
		return
	}
	r.faces = s.grid.faces(r.faces[:0], s.reachOf(m.Body, m.topSpeed()), m.Up())
	for i := range r.faces {
		f := &r.faces[i]
		if f.ledge && (m.Dropping || m.fallsPast(f.from.Y)) || f.backsOnto(m.Centre()) {
			continue
		}
		slab := f.slab()
		p := pair{member: m, proxy: r.immovable(&slab, Vec{}, Vec{}), place: -1, normal: f.normal, edge: f.from, oneWay: f.ledge}
		if m.prop != nil {
			p.friction, p.bounce = m.prop.Friction, m.prop.Bounce
		}
		r.pairs = append(r.pairs, p)
	}
}

// accelerate applies one step of gravity, forces, zones and drag.
func (m *member) accelerate(step float64) {
	velocity, spin := m.proxy.velocity.Scale(1/step), *m.proxy.spin/step
	velocity.Y -= float64(m.gravity * step)
	if p := m.prop; p != nil {
		velocity = velocity.Add(p.force.Scale(m.proxy.lightness).Add(p.flow.Lift).Scale(step))
		spin += float64((float64(p.torque*m.proxy.nimbleness) + p.flow.Twist) * step)
		kept := 1 / (1 + float64((p.Drag+p.flow.Drag)*step))
		velocity, spin = velocity.Scale(kept), float64(spin*kept)
		if p.flow.Pull > 0 {
			way := p.flow.Current.unit()
			lag := higher(p.flow.Current.Sub(velocity).dot(way), 0)
			velocity = velocity.Add(way.Scale(lag * lower(p.flow.Pull*step, 1)))
		}
		// A rolling disc has two thirds of its inertia in its travel, which is slowed through the spin.
		if m.rolling && m.outline.round() {
			spin = Approach(spin, 0, 3*p.Rolling*step/m.outline.radius)
		}
	}
	*m.proxy.velocity, *m.proxy.spin, m.rolling = velocity.Scale(step), spin*step, false
}

// restrain keeps a member within the reach that its pairs were found for.
func (m *member) restrain(step float64) {
	p, limit := m.proxy, lower(m.topSpeed()*step, longestStride)
	if !p.velocity.Within(limit) {
		*p.velocity = p.velocity.unit().Scale(limit)
	}
	if m.prop != nil {
		*p.spin = Approach(0, *p.spin, longestStride/m.outline.form.span)
	}
}

// grain rounds one of Chipmunk's results, so that fused arithmetic inside it seldom shows.
func grain(x float64) float64 {
	return float64(math.Floor(float64(x*speedGrain)+roundingPoint) / speedGrain)
}

func rounded(v Vec) Vec { return Vec{grain(v.X), grain(v.Y)} }

// leave takes a prop's new state from Chipmunk.
func (s *Space) leave(m *member) {
	body, step := m.proxy.body, s.rig.step
	p, centre := m.prop, rounded(Vec(body.Position()))
	m.Vel, p.Spin, m.Grounded = m.result, grain(body.AngularVelocity()/step), m.supported
	// Chipmunk lets a heavy blow drive what is thin and light into the tiles, and it could come out on the wrong side.
	if from := m.centreOfMass(); m.Mask&Terrain != 0 && !m.Sensor && s.sinks(m.Body, centre.Sub(from)) && !s.rig.embedded(m) {
		centre, m.Vel = from, Vec{}
	}
	p.force, p.torque = Vec{}, 0
	contacts, feet := len(m.outline.memory.contacts), len(m.outline.memory.feet)
	p.put(m.Body, centre, grain(body.Angle()))
	if contacts+feet > 0 {
		m.outline.memory.contacts, m.outline.memory.feet = make([]keptContact, 0, contacts), make([]keptFoot, 0, feet)
	}
	s.actors[m.slot-1].start = m.Pos
	s.moved(m.Body)
	// What hangs by a joint may swing back up, unless all of it is falling.
	const hanging = 40
	if !m.tied && s.grid.inPit(m.Body, 0) || s.grid.inPit(m.Body, hanging) {
		s.rig.fallen = append(s.rig.fallen, m.place)
	}
}

// sinks reports whether a move would take the middle of a prop into a tile.
func (s *Space) sinks(prop *Body, d Vec) bool {
	const speck = 0.02
	middle, _ := prop.lying()
	core := Box{middle, middle}.Grown(speck)
	return s.grid.Buries(core.Moved(d)) && !s.grid.Buries(core)
}

// breakWeakest breaks the joint of the group that is most overloaded. That relieves the others, or they go next.
func (r *rigging) breakWeakest() (snapped bool) {
	var weakest *tie
	worst := 1.0
	for _, t := range r.joints {
		if t.Strength > 0 && grain(t.load)/t.Strength > worst {
			weakest, worst = t, grain(t.load)/t.Strength
		}
	}
	if weakest != nil {
		r.broken = append(r.broken, weakest.number)
	}
	return weakest != nil
}

// reportPairs lists the group's impacts, and the props that a moving solid has crushed.
func (s *Space) reportPairs() {
	r := s.rig
	for i := range r.pairs {
		p := &r.pairs[i]
		if p.member.prop == nil {
			continue
		}
		if p.touching && p.partner == nil && p.other != nil && p.other.Solid && !p.oneWay && *p.proxy.velocity != (Vec{}) {
			s.squeeze(p)
		}
		hit := p.impact
		if hit.Impulse == 0 {
			continue
		}
		hit = impact{p.member.place, p.place, rounded(hit.Point), rounded(hit.Normal), grain(hit.Impulse), grain(hit.Speed)}
		// All the faces of the tiles are one thing, and a prop's are listed together.
		if last := len(r.impacts) - 1; last >= 0 && r.impacts[last].Prop == hit.Prop && r.impacts[last].Other == hit.Other {
			r.impacts[last].Impulse += hit.Impulse
			continue
		}
		r.impacts = append(r.impacts, hit)
	}
}

// squeeze crushes a prop that a moving solid has driven deep into something, or into itself.
func (s *Space) squeeze(press *pair) {
	m, depth, opposed := press.member, press.depth, press.member.tied
	for i := range s.rig.pairs {
		p := &s.rig.pairs[i]
		against := p.member == m && p.way.dot(press.way) < -0.5 || p.partner == m && p.way.dot(press.way) > 0.5
		if p.touching && against {
			depth, opposed = max(depth, p.depth), true
		}
	}
	// A chain gives before what hangs from it does.
	torn := m.tied && m.Solid && slices.ContainsFunc(s.rig.joints, (*tie).strained)
	size := m.outline.form.size
	if a := &s.actors[m.slot-1]; !a.crushed && (torn || opposed && depth > min(0.3, 0.4*min(size.X, size.Y))) {
		a.crushed = true
		s.crushes = append(s.crushes, crush{Victim: m.place, By: press.place})
	}
}

// strained reports whether the joint of a prop is being held well apart.
func (t *tie) strained() bool {
	const longestStretch = 0.6
	return t.held.outline != nil && side{}.Stretch(&t.Joint, t.held, t.other) > longestStretch
}

// strained reports whether any joint of a prop or of its chain is.
// Nothing that a joint can't slow may then take it further.
func (r *rigging) strained(prop *Body) bool {
	for i := range r.ties {
		if t := &r.ties[i]; (t.held == prop || t.other == prop || t.held.akin(prop)) && t.strained() {
			return true
		}
	}
	return false
}
