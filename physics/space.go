package physics

import "slices"

// Space is the physics of one simulation, as a system probes it. It is not safe for concurrent use.
type Space struct {
	grid   *Grid
	bodies []*Body
	actors []actor
	index  index
	// The first actors are props that were asleep when the tick began. sleeping is their index.
	sleepers      int
	sleeping      index
	sleepersStale bool
	// indexed is how many of the first actors an index must hear of when they move.
	indexed uint32
	// hasProps is whether any body is a prop, and others then lists the places of the rest that are in play.
	hasProps bool
	others   []int32
	// awakeProps and admitted, the bodies spawned in this tick, count toward mostCrowded.
	awakeProps, admitted int
	// rigged is whether props have been listed for this tick's Move.
	rigged bool
	rig    *rigging
	// outcomes is nil unless they are kept.
	outcomes *outcomes
	// solids is every layer that holds an obstacle, so that most probes never open the index.
	solids Layers
	// shunned is every layer that stops a walker which was aloof when ground was sensed.
	shunned Layers
	// noticed is every layer that some body notices.
	noticed Layers
	// trustsTiles is whether any body may have learnt about the tiles since they last changed.
	trustsTiles bool

	spare []int32
	// movers are the actors that Move sweeps, in order, and pushable the dynamic ones, in the order of the actors.
	movers, pushable []int32
	touchers         []int32
	solver           solver
	contacts         []contact
	unsorted         []contact
	early            bool // between Begin and FindContacts
	crushes          []crush
	meetings         meetings
	unheld           []unheld
	landed           []int
	turned           []int
	dt               float64
	reached          limit
}

// actor is a tick's notes on a body that can affect others: a solid or a dynamic one.
// The rest, such as a crowd of walkers, are never indexed.
type actor struct {
	*Body
	place int // among all the bodies
	cells cells
	start Vec // where Move found it
	size  Vec // that of a sleeper, when it was indexed
	// sensed is its place and size when ground was, if a walker asked.
	sensed [2]Vec
	notes
}

// notes are those of an actor that each survey clears.
type notes struct {
	seen   uint64
	impact Vec
	// skirt is how far a slope falls away under the left and the right side of a block.
	skirt   [2]float64
	moved   [2]bool
	crushed bool
	grouped bool
	touches uint8
	// nextContact is where its next one goes, while they are sorted.
	nextContact int32
}

// NewSpace returns a space over grid, with no bodies.
func (side) NewSpace(grid *Grid) *Space { return &Space{grid: grid} }

// Grid returns the terrain.
func (s *Space) Grid() *Grid { return s.grid }

// Index makes bodies the space's content, so that probes see them where they are now.
func (side) Index(s *Space, bodies []*Body) { s.survey(bodies, false) }

// Begin starts a tick with these bodies, whose order must not depend on history.
func (side) Begin(s *Space, bodies []*Body) { s.survey(bodies, true) }

func (s *Space) survey(bodies []*Body, newTick bool) {
	if s.sleepersStale || !s.enrol(bodies, newTick) {
		s.listSleepers(bodies)
		s.enrol(bodies, newTick)
	}
	s.index.rebuild(s.actors, s.sleepers, fewActors)
	if s.indexed = uint32(s.sleepers); len(s.index.heads) > 0 {
		s.indexed = uint32(len(s.actors))
	}
	if len(s.index.buried) > 0 {
		s.buryOthers()
	}
	s.rigged = false
	if !s.hasProps {
		return
	}
	for i, b := range bodies {
		if b.outline == nil && !b.Off {
			s.others = append(s.others, int32(i))
		}
	}
}

// enrol lists the actors after the sleepers. It reports false if those are no longer the same.
func (s *Space) enrol(bodies []*Body, newTick bool) bool {
	s.bodies, s.others, s.awakeProps, s.admitted, s.hasProps = bodies, s.others[:0], 0, 0, false
	s.contacts, s.crushes, s.early = s.contacts[:0], s.crushes[:0], newTick
	active, noticed := clearNotes(bodies, newTick, s.spareList())
	actors := slices.Grow(s.actors[:s.sleepers], len(active))[:s.sleepers+len(active)]
	s.actors = actors
	sleepers, awake := 0, s.sleepers
	var solids Layers
	for _, place := range active {
		i, b := int(place), bodies[place]
		if b.returning && newTick && !b.holdsAny(bodies) {
			b.intangible, b.returning = false, false
		}
		if b.Solid && !b.Sensor && !b.intangible || b.Type == Dynamic && b.collides() {
			solids |= b.Layer
		}
		if b.outline != nil {
			if s.hasProps = true; !b.asleep {
				s.awakeProps++
			}
		}
		switch {
		case !b.asleep:
			a := &actors[awake]
			if awake++; a.Body != b {
				a.Body = b
			}
			a.notes = notes{}
			a.place, b.slot = i, int32(awake)
		case s.keepsSleeper(sleepers, b, i):
			sleepers++
			b.slot = int32(sleepers)
		default:
			return false
		}
	}
	s.actors, s.solids, s.noticed, s.trustsTiles = actors[:awake], solids, noticed, true
	return sleepers == s.sleepers
}

// clearNotes forgets what the last survey derived. It returns the places of the actors, in list, and every layer
// that a body notices.
func clearNotes(bodies []*Body, newTick bool, list []int32) (actors []int32, noticed Layers) {
	n := 0
	for i, b := range bodies {
		if newTick {
			*b.Prev.bits() = *b.Pos.bits()
		}
		b.room, b.slot, b.ground, b.buried, b.aloof = 0, 0, 0, false, false
		noticed |= b.Mask
		if (b.Solid || b.Type == Dynamic) && !b.Off {
			list[n] = int32(i)
			n++
		}
	}
	return list[:n], noticed
}

// spareList returns room for the place of every body. A pass over a crowd lists there those that need more work,
// so that its own loop makes no call. Such a pass goes backward, to begin with what the last one left in the cache.
func (s *Space) spareList() []int32 {
	if len(s.spare) < len(s.bodies) {
		s.spare = make([]int32, 2*len(s.bodies))
	}
	return s.spare[:len(s.bodies)]
}

// Ground returns the place of the body that b was standing on when this tick's ground was sensed, if any.
func (s *Space) Ground(b *Body) (place int, ok bool) {
	if b.ground == 0 {
		return 0, false
	}
	return s.actors[b.ground-1].place, true
}

// GroundVelocity returns how fast the ground under b is carrying it.
func (s *Space) GroundVelocity(b *Body) (v Vec) {
	for b.ground != 0 {
		rider := b
		b = s.actors[b.ground-1].Body
		if b.outline != nil {
			return v.Add(velocityUnder(b, rider))
		}
		v = v.Add(b.ownVelocity())
	}
	return v
}

// Impact returns the velocity that a dynamic body had in this tick's Move, before anything stopped it.
func (s *Space) Impact(b *Body) Vec {
	if b.slot == 0 || b.outline != nil {
		return b.Vel
	}
	return s.actors[b.slot-1].impact
}

// moved tells the index that b is somewhere new.
func (s *Space) moved(b *Body) {
	if uint32(b.slot-1) < s.indexed {
		s.enterAgain(b)
	}
}

func (s *Space) enterAgain(b *Body) { s.coverActor(b.slot-1, s.actors[b.slot-1].skirted()) }
