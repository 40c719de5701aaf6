package physics

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// rigging is one tick's work on the props. Groups that can't affect one another are found, and solved one at a time.
type rigging struct {
	engine
	// props is by slot, less 1. awake are the places among the actors of those that weren't asleep.
	props []*Prop
	awake []int32
	// surfaces are by actor, and surfaceSum digests them.
	surfaces   []surfaceNote
	surfaceSum uint64
	ties       []tie
	// layers are those of all the props.
	layers Layers

	// firstTies are 1 + the first tie of each body, by slot, less 1. visitorTies are those of the bodies that have no slot.
	firstTies   []int32
	visitorTies map[*Body]int32
	// seats are the members by slot, less 1, and visitors those that have no slot.
	seats    []*member
	visitors map[*Body]*member
	pool     []*member
	seated   int
	seeds    []*member
	// callers are the bodies with no slot that are near each prop, by their places.
	callers map[*Body][]int
	group   []*member
	joints  []*tie
	faces   []face
	walk    int
	// burden is the greatest mass in the group that no joint holds.
	burden float64

	impacts        []impact
	broken, fallen []int
}

type surfaceNote struct {
	speed, grip float64
	given       bool
}

// surfaceOf returns that of b, which is zero if it has none.
func (r *rigging) surfaceOf(b *Body) surfaceNote {
	if uint(b.slot-1) >= uint(len(r.surfaces)) {
		return surfaceNote{}
	}
	return r.surfaces[b.slot-1]
}

// member is a body that Chipmunk moves in this tick: a prop, or a guest. A guest is a character or a block that is
// at a prop. It lends its weight and its push, and then moves by sweeping as usual.
type member struct {
	*Body
	prop  *Prop
	place int
	proxy *standIn
	// pace is the speed that it, or something that may hit it, has.
	pace float64
	// grouped is set once it is in a group, and listed once its pairs are.
	grouped, listed bool
	tethered        int

	gravity float64
	// given is a guest's velocity on entering, and result that on leaving.
	given, result Vec
	feet          []*foot
	// struck is whether a prop has pushed a guest, along each axis. tied is whether a joint holds it.
	struck                   [2]bool
	tied, supported, rolling bool
}

// ResetProps starts the list of this tick's props, surfaces and joints. names tells the bodies apart from tick to tick.
func (side) ResetProps(s *Space, names interface{ At(place int) uint64 }) {
	if s.rig == nil {
		s.rig = &rigging{visitorTies: map[*Body]int32{}, visitors: map[*Body]*member{}, callers: map[*Body][]int{}}
	}
	r := s.rig
	r.names = names
	r.props = slices.Grow(r.props[:0], len(s.actors))[:len(s.actors)]
	clear(r.props)
	r.surfaces, r.surfaceSum = r.surfaces[:0], 0
	r.broken, r.fallen = r.broken[:0], r.fallen[:0]
	r.awake, r.ties, r.impacts, r.layers, s.rigged = r.awake[:0], r.ties[:0], r.impacts[:0], 0, true
}

// AddSurface says how fast the top of a solid carries props, and by how much it scales their friction.
func (side) AddSurface(s *Space, b *Body, speed, grip float64) {
	r := s.rig
	if r.surfaceSum += mix(0, speed, grip); b.slot == 0 {
		return
	}
	if len(r.surfaces) == 0 {
		r.surfaces = append(r.surfaces, make([]surfaceNote, len(s.actors))...)
	}
	r.surfaces[b.slot-1] = surfaceNote{speed, grip, true}
}

// AddProp has this tick's Move move a prop. zones is nil if no zone acts on it. If it sleeps, look has it check that
// what it rests among is still there.
func (side) AddProp(s *Space, b *Body, p *Prop, zones *flow, look bool) {
	if b.slot == 0 {
		return
	}
	r := s.rig
	r.props[b.slot-1], r.layers = p, r.layers|b.Layer
	if zones == nil {
		zones = &calm
	}
	if b.asleep && !p.disturbed(b, zones) && (!look || p.surroundings == s.surroundings(b)) {
		return
	}
	if b.asleep || b.Pos != b.outline.placedAt() {
		s.wake(b, p)
	}
	p.flow = *zones
	p.follow(b)
	r.awake = append(r.awake, b.slot-1)
}

var calm flow

// CurrentOn returns the current that a prop was last in.
func (side) CurrentOn(p *Prop) Vec { return p.flow.Current }

func (o *outline) placedAt() Vec {
	if o == nil {
		return Vec{}
	}
	return o.at
}

// AddJoint has this tick's Move hold a prop to another body or, if that is nil, to the level. held may also be a
// character that hangs from the prop other. Joints are numbered from 0, in the order that they are added.
func (side) AddJoint(s *Space, j *Joint, held, other *Body) {
	if other != nil && other.mountedOn(held) { // it holds the prop up, and not the other way round
		side{}.Hang(other)
	}
	n := len(s.rig.ties)
	s.rig.ties = append(s.rig.ties, tie{})
	t := &s.rig.ties[n] // filled in place, as every joint of the level comes here in every tick
	t.Joint, t.number, t.held, t.other = *j, n, held, other
}

// Broken returns the joints that broke in this tick's Move.
func (side) Broken(s *Space) []int {
	if !s.rigged {
		return nil
	}
	return s.rig.broken
}

// Fallen returns the places of the props that fell out of the level in this tick's Move.
func (side) Fallen(s *Space) []int {
	if !s.rigged {
		return nil
	}
	return s.rig.fallen
}

// Impacts returns those of this tick's Move. Most systems want the event components.Impacted.
func (side) Impacts(s *Space) []impact {
	if !s.rigged {
		return nil
	}
	return s.rig.impacts
}

// moveProps has Chipmunk move every prop that is awake, or that something wakes.
func (s *Space) moveProps() {
	r := s.rig
	r.seats = slices.Grow(r.seats[:0], len(s.actors))[:len(s.actors)]
	for _, i := range r.awake {
		s.seat(s.actors[i].Body, s.actors[i].place)
	}
	s.findCallers()
	for i := range r.ties {
		t := &r.ties[i]
		if moves := t.other != nil && t.other.outline == nil && s.velocityOf(t.other) != (Vec{}); moves || t.held.outline == nil {
			s.stir(t.held, 0)
			s.stir(t.other, 0)
		}
	}
	if r.seated == 0 {
		return
	}
	r.linkTies()
	// The fastest go first, to hand their pace on to what they may hit.
	seeds := append(r.seeds[:0], r.pool[:r.seated]...)
	r.seeds = seeds
	slices.SortStableFunc(seeds, func(a, b *member) int { return cmp.Compare(b.pace, a.pace) })
	for _, m := range seeds {
		s.cover(m.Body, s.reachOf(m.Body, m.pace))
	}
	// A prop must find what is coming its way, whatever cells the index has.
	for i := s.sleepers; i < len(s.actors); i++ {
		if b := s.actors[i].Body; b.outline == nil {
			s.cover(b, b.Box().Grown(float64(s.velocityOf(b).Len()*s.dt)))
		}
	}
	for _, m := range seeds {
		if !m.grouped {
			s.gatherProps(m)
			s.settleProps()
		}
	}
}

// linkTies lists the ties of each body.
func (r *rigging) linkTies() {
	if len(r.ties) == 0 {
		return
	}
	r.firstTies = slices.Grow(r.firstTies[:0], len(r.seats))[:len(r.seats)]
	clear(r.firstTies)
	for i := len(r.ties) - 1; i >= 0; i-- {
		t := &r.ties[i]
		for end, b := range [...]*Body{t.held, t.other} {
			switch {
			case b == nil:
			case b.slot != 0:
				t.next[end], r.firstTies[b.slot-1] = r.firstTies[b.slot-1], int32(i+1)
			default:
				t.next[end], r.visitorTies[b] = r.visitorTies[b], int32(i+1)
			}
		}
	}
}

func (r *rigging) firstTie(b *Body) int32 {
	switch {
	case len(r.ties) == 0:
		return 0
	case b.slot != 0:
		return r.firstTies[b.slot-1]
	}
	return r.visitorTies[b]
}

// seat returns the member for a body, and makes it if need be.
func (s *Space) seat(b *Body, place int) *member {
	r := s.rig
	if m := r.memberOf(b); m != nil {
		return m
	}
	if r.seated == len(r.pool) {
		r.pool = append(r.pool, new(member))
	}
	m := r.pool[r.seated]
	r.seated++
	*m = member{Body: b, place: place, feet: m.feet[:0], pace: s.velocityOf(b).Len()}
	if b.slot == 0 {
		r.visitors[b] = m
		return m
	}
	r.seats[b.slot-1], m.prop = m, r.props[b.slot-1]
	if p := m.prop; p != nil {
		if b.asleep {
			s.wake(b, p)
		}
		gain := p.force.Scale(1/b.Mass).Add(p.flow.Lift).Len() + math.Abs(p.Gravity)
		m.pace += float64(gain * s.dt)
		if !b.outline.round() {
			m.pace += float64(math.Abs(p.Spin) * b.outline.form.span)
		}
	}
	m.pace = lower(m.pace, MaxPropSpeed)
	return m
}

func (r *rigging) memberOf(b *Body) *member {
	if b.slot != 0 {
		return r.seats[b.slot-1]
	}
	return r.visitors[b]
}

// dismiss ends the tick's memberships.
func (r *rigging) dismiss() {
	for _, m := range r.pool[:r.seated] {
		if m.slot != 0 {
			r.seats[m.slot-1] = nil
		}
	}
	clear(r.visitors)
	clear(r.visitorTies)
	r.seated = 0
}

// propOf returns the Prop of b, if it is one that Chipmunk may move in this tick.
func (s *Space) propOf(b *Body) *Prop {
	if b == nil || b.slot == 0 {
		return nil
	}
	return s.rig.props[b.slot-1]
}

// stir wakes b if it is a prop, for something that comes at a speed.
func (s *Space) stir(b *Body, speed float64) {
	if s.propOf(b) != nil {
		m := s.seat(b, s.actors[b.slot-1].place)
		m.pace = max(m.pace, min(speed, MaxPropSpeed))
	}
}

// velocityOf returns how fast b is about to move through the level.
func (s *Space) velocityOf(b *Body) Vec {
	if s.carrier(b) == nil {
		return b.ownVelocity()
	}
	return b.ownVelocity().Add(s.GroundVelocity(b))
}

// reachOf returns the box in which b stays during the tick, at a pace.
func (s *Space) reachOf(b *Body, pace float64) Box {
	const margin = 0.1
	return b.Box().Grown(float64(pace*s.dt) + margin)
}

func (s *Space) cover(b *Body, box Box) {
	if b.slot != 0 {
		s.coverActor(b.slot-1, box)
	}
}

// findCallers wakes the props that moving bodies come to, and notes the bodies at each that the index doesn't hold.
func (s *Space) findCallers() {
	const touching = 0.05
	r := s.rig
	clear(r.callers)
	for _, place := range s.others {
		b := s.bodies[place]
		if b.slot == 0 && (b.Mask&r.layers == 0 || b.Sensor || b.Type == Dynamic) {
			continue
		}
		velocity := s.velocityOf(b)
		if b.slot != 0 && velocity == (Vec{}) {
			continue
		}
		path := b.Box().swept(velocity.Scale(s.dt)).Grown(touching)
		s.cover(b, path)
		around := path
		if b.slot == 0 && r.seated > 0 { // a prop that is awake may come to it, from whatever cell of the index
			around = s.reachOf(b, MaxPropSpeed+velocity.Len())
		}
		found := s.near(around)
		for _, i := range found {
			p := s.actors[i].Body
			if r.props[i] == nil || !jostles(p, b) {
				continue
			}
			if path.Overlaps(p.Box()) && (velocity != Vec{} || b.slot == 0 && b.Type == Kinematic) {
				s.stir(p, velocity.Len())
			}
			if b.slot == 0 && r.seats[i] != nil {
				r.callers[p] = append(r.callers[p], int(place))
			}
		}
		s.release(found)
	}
}

func (r *rigging) tiesOf(m *member) iter.Seq[*tie] {
	return func(yield func(*tie) bool) {
		for i := r.firstTie(m.Body); i != 0; {
			t := &r.ties[i-1]
			i = t.next[1]
			if t.held == m.Body {
				i = t.next[0]
			}
			if !yield(t) {
				return
			}
		}
	}
}

// yields reports whether a body that isn't a prop has a mass for Chipmunk. The rest are kinematic: nothing slows
// them. A walker has one only while it weighs on a prop or falls.
func (s *Space) yields(b *Body) bool {
	if b.Type == Dynamic {
		return b.outline == nil
	}
	return b.Type == Kinematic && !b.Solid && (s.propUnder(b) != nil || !b.Grounded && b.Rise() < 0)
}

// gatherProps collects the group that first is in, and lists what each of it may touch.
func (s *Space) gatherProps(first *member) {
	r := s.rig
	r.group, r.joints, first.grouped = append(r.group[:0], first), r.joints[:0], true
	for n := 0; n < len(r.group); n++ {
		m := r.group[n]
		for t := range r.tiesOf(m) {
			s.gatherTie(t, m)
		}
		reach := s.reachOf(m.Body, m.pace)
		found := s.near(reach)
		for _, i := range found {
			s.gatherPair(m, reach, s.actors[i].Body, s.actors[i].place)
		}
		s.release(found)
		if len(r.callers) > 0 {
			for _, place := range r.callers[m.Body] {
				s.gatherPair(m, reach, s.bodies[place], place)
			}
		}
		m.listed = true
	}
}

// enlist puts a body in the group that is being gathered. It returns nil if an earlier group has had it.
func (s *Space) enlist(b *Body, place int, by *member) *member {
	m := s.seat(b, place)
	switch {
	case m.proxy != nil:
		return nil
	case !m.grouped:
		m.grouped, m.pace = true, higher(m.pace, by.pace)
		s.rig.group = append(s.rig.group, m)
	}
	return m
}

func (s *Space) gatherTie(t *tie, by *member) {
	if t.entered {
		return
	}
	t.entered, s.rig.joints = true, append(s.rig.joints, t)
	for end, b := range [...]*Body{t.held, t.other} {
		if b != nil && b.slot != 0 && (s.propOf(b) != nil || b.Type == Dynamic && b.outline == nil) {
			t.ends[end] = s.enlist(b, s.actors[b.slot-1].place, by)
		}
	}
}

// gatherPair notes that m may touch b. A guest's pairs with props are found from the props.
func (s *Space) gatherPair(m *member, reach Box, b *Body, place int) {
	r, prop := s.rig, s.propOf(b)
	pace := s.velocityOf(b).Len()
	if !reach.Grown(float64(pace * s.dt)).Overlaps(b.Box()) {
		return
	}
	p := pair{member: m, other: b, place: place, oneWay: b.OneWay}
	switch {
	case m.prop == nil && prop != nil:
		if jostles(b, m.Body) {
			s.enlist(b, place, m)
		}
		return
	case m.prop == nil:
		if !b.Stops(m.Body) && (!b.OneWay || !b.isObstacle() || m.Mask&b.Layer == 0) || b.OneWay && m.fallsPast(b.Box().Edge(m.Up())) {
			return
		}
	case !jostles(m.Body, b) || r.hinged(m, b) || b.Solid && b.Type != Dynamic && r.embedded(m):
		return
	case prop != nil || s.yields(b):
		p.partner, p.oneWay = s.enlist(b, place, m), b.OneWay || m.OneWay
		// Of two props, the one that is gathered first lists the pair.
		if p.partner == nil || prop != nil && p.partner.listed {
			return
		}
	}
	r.pairs = append(r.pairs, p)
}

func (r *rigging) hinged(m *member, b *Body) bool {
	for t := range r.tiesOf(m) {
		if (t.held == b || t.other == b) && t.hinged() {
			return true
		}
	}
	return false
}

func (r *rigging) embedded(m *member) bool {
	for t := range r.tiesOf(m) {
		if t.Embedded && t.held == m.Body {
			return true
		}
	}
	return false
}
