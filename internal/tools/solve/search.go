package solve

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/world"
)

const (
	// A state's priority is its distance in tiles, plus these for each state before it that was like it,
	// and for each that was in its tile.
	likeCost, crowdCost = 3, 0.014
	// waitingCrowd caps that count for a state in which something nearby is somewhere new.
	waitingCrowd = 60
	// woundCost is added for each point of health lost.
	woundCost = 8
	// partnerWounds is how many points the death of another player counts for.
	partnerWounds = 3
	// briefStall is how many states a search may try without coming nearer, before it looks about.
	briefStall = 50
	// mostAlike is how many states with no rarer trait are kept.
	mostAlike = 200
	// usualHoldCost is added for each hold, so that of two ways to one place the quicker is preferred.
	// hurriedHoldCost is for when time may be short.
	usualHoldCost, hurriedHoldCost = 0.17, 0.7
)

// search makes for one target. It goes on first from states that are near that, and unlike those that it has seen.
type search struct {
	guide
	// stages are in the order of their phases.
	stages []*stage
	turn   int
	// spreads has it go only by ground.
	spreads bool
	// Until it has stalled for stepwise states, each of its dives ends after one hold.
	stepwise int
	// holdCost is added for each hold. With byAge it counts only those of a state's age.
	holdCost float64
	byAge    bool

	// stalled counts the states that it has tried since it last came nearer.
	stalled      int
	best         *node
	bestPhase    phase
	bestDistance float64
	// stands are the last few states on the ground that were each the nearest of those.
	stands        []*node
	standDistance float64
	// strides counts the times that a steady state has come a stride nearer than the last, which was at strideDistance.
	strides        int
	strideDistance float64
}

// stage is the search of one phase.
type stage struct {
	phase  phase
	queues [orders]queue
	seen   map[uint64]likeness
	crowd  map[tile]int32
}

// likeness is what is known of the states that have a trait: how many there were, and the best merit among them.
type likeness struct {
	count int32
	merit float32
}

// alike returns how many states have had the rarest trait of one. One that does better than all of them is like none.
func (st *stage) alike(o *outcome) (alike int32) {
	const leastMerit = 0.05 // tiles
	for i, trait := range o.traits[:o.count] {
		seen := st.seen[trait]
		if i == 0 && o.merit > seen.merit+leastMerit {
			return 0
		}
		if i == 0 || seen.count < alike {
			alike = seen.count
		}
	}
	return alike
}

func newSearch(g guide) *search {
	far := math.Inf(1)
	return &search{guide: g, holdCost: usualHoldCost, bestDistance: far, standDistance: far, strideDistance: far}
}

func (s *search) stageOf(p phase) *stage {
	i, found := slices.BinarySearchFunc(s.stages, p, func(st *stage, p phase) int { return st.phase.compare(p) })
	if !found {
		s.stages = slices.Insert(s.stages, i, &stage{phase: p, seen: map[uint64]likeness{}, crowd: map[tile]int32{}})
	}
	return s.stages[i]
}

// next picks a state to go on from, or nil. Most come from the furthest stage. Once that has stalled, the rest come from
// earlier ones, in case it was entered in a way that leads nowhere.
func (s *search) next() (*ticket, order) {
	turns := [...]order{byNearness, byFooting, byNearness, byNovelty, byFooting, byNearness, byNearness, byGround, byFooting, byNovelty}
	s.turn++
	first, by := len(s.stages)-1, turns[s.turn%len(turns)]
	if s.turn%7 == 0 && s.stalled > briefStall {
		first -= s.turn / 7 % len(s.stages)
	}
	if (by == byNovelty || by == byGround) && s.stalled <= briefStall {
		by = byNearness
	}
	if s.spreads {
		by = byGround
	}
	for i := range s.stages {
		for _, by := range [...]order{by, byNearness, byFooting} {
			if t := s.take(&s.stages[(first-i+len(s.stages))%len(s.stages)].queues[by]); t != nil {
				return t, by
			}
		}
	}
	return nil, by
}

// take pops a ticket, and first puts back those whose launch has lost much of its promise.
func (s *search) take(q *queue) *ticket {
	for {
		t := q.pop()
		if t == nil || t.launch == nil || t.launch.falls <= 2*t.falls+8 {
			return t
		}
		s.queue(t)
	}
}

// file queues a state, unless many have been like it.
func (s *search) file(o *outcome) {
	st := s.stageOf(s.phaseOf(o.node))
	alike := st.alike(o)
	for _, trait := range o.traits[:o.count] {
		seen := st.seen[trait]
		if seen.count == 0 || o.merit > seen.merit {
			seen.merit = o.merit
		}
		st.seen[trait] = likeness{seen.count + 1, seen.merit}
	}
	crowd := float64(st.crowd[o.tile])
	st.crowd[o.tile]++
	if alike > mostAlike {
		return
	}
	fighting := s.course.fighting(st.phase)
	// A wait in which something nearby moves costs nothing, or it would never wait for long.
	if alike == 0 && o.company && o.steady {
		crowd = min(crowd, waitingCrowd)
		if st.seen[o.traits[0]].count > 1 && !fighting && o.effort > o.parent.effort {
			o.effort--
		}
	}
	holdCost, effort := s.holdCost, o.effort
	if fighting {
		holdCost = -1 // a fight is mostly a wait for an opening
	} else if s.byAge {
		effort = o.age
	}
	delay := float64(holdCost*float64(effort)) + float64(float64(o.depth)/1024) // of two waits, the shorter goes first
	t := &ticket{node: o.node, stage: st, aim: o.aim, novelty: float64(4*likeCost*float64(alike)) + float64(crowd/4) + o.doom}
	t.nearness = float64(woundCost*int(o.wounds)) + float64(likeCost*float64(alike)) + float64(crowdCost*crowd) + delay + o.doom
	if ground := o.ground(); o.steady && st.seen[ground].count == 0 {
		t.first, t.lead, st.seen[ground] = true, int32(min(s.stalled/50, 30)), likeness{count: 1}
	}
	if o.next != nil {
		t.tried, t.motions = []world.Input{o.next.held}, []uint64{o.next.motion}
	}
	s.note(o.node, s.queue(t))
}

// queue puts a ticket in its queues, and returns its distance.
func (s *search) queue(t *ticket) (distance float64) {
	const tryCost, anewCost, unearnedShare, longestJump, fallsToHalve = 0.7, 0.5, 0.35, 16, 60
	distance, queues := s.distance(t.node, t.aim), &t.stage.queues
	if t.steady {
		queues[byFooting].push(distance+t.nearness+float64(anewCost*float64(t.taken)), t)
	}
	if t.first {
		queues[byGround].push(float64(t.taken-t.lead)+float64(distance/64), t)
	}
	if t.spent {
		return distance
	}
	// What a flight has gained isn't sure until it lands, and less so with each fall. A hover that began too low never does.
	var unearned float64
	if t.launch != nil {
		t.falls = t.launch.falls
	}
	if t.launch != nil && s.phaseOf(t.launch) == t.stage.phase {
		gained, falls := max(s.distance(t.launch, t.aim)-distance, 0), float64(t.falls)
		unearned = max(float64(unearnedShare*min(gained, longestJump)), gained*falls/(falls+fallsToHalve))
	}
	tries := float64(len(t.tried))
	queues[byNearness].push(distance+unearned+t.nearness+float64(tryCost*tries), t)
	queues[byNovelty].push(float64(distance/16)+t.novelty+float64(likeCost*tries), t)
	return distance
}

// gains reports whether a state at some distance is the best yet.
func (s *search) gains(n *node, distance float64) bool {
	order := s.phaseOf(n).compare(s.bestPhase)
	return s.best == nil || order > 0 || order == 0 && distance < s.bestDistance
}

func (s *search) note(n *node, distance float64) {
	const leastGain, mostStands = 0.1, 16
	if s.gains(n, distance) {
		if s.phaseOf(n) != s.bestPhase {
			s.standDistance, s.strideDistance = math.Inf(1), math.Inf(1)
		}
		if s.phaseOf(n) != s.bestPhase || distance < s.bestDistance-leastGain {
			s.stalled = 0
		}
		s.best, s.bestPhase, s.bestDistance = n, s.phaseOf(n), distance
	}
	if n.steady && s.phaseOf(n) == s.bestPhase && distance < s.strideDistance-stride {
		s.strides, s.strideDistance = s.strides+1, distance
	}
	if n.grounded && s.phaseOf(n) == s.bestPhase && distance < s.standDistance {
		s.stands, s.standDistance = append(s.stands[max(len(s.stands)-mostStands, 0):], n), distance
	}
}

// isPast reports whether a place is nearer the target than the search has come, so that whatever stops it is in the way.
func (s *search) isPast(place spot) bool {
	f := s.fieldFor(s.best, aim{})
	return f.at(place.room, place.box.Centre()) < f.at(s.best.room, s.best.at)
}
