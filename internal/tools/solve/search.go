package solve

import (
	"container/heap"
	"math"
	"slices"
)

const (
	// A state's priority is its distance in tiles, plus these for each state before it that was like it,
	// and for each that was in its tile.
	likeCost, crowdCost = 3, 0.02
	// patience caps that count for a state in which something nearby is somewhere new.
	patience = 60
	// woundCost is added for each point of health lost.
	woundCost = 8
	// partnerWounds is how many points the death of another player counts for.
	partnerWounds = 3
	// mostAlike is how many states with no rarer trait are kept.
	mostAlike = 200
	// usualHoldCost is added for each hold, so that of two ways to one place the quicker is preferred.
	usualHoldCost = 0.25
)

// search makes for one target. It goes on first from states that are near that, and unlike those that it has seen.
type search struct {
	guide
	// stages are in the order of their phases.
	stages []*stage
	turn   int
	// holdCost is added for each hold. One that is greater than usual counts only those of a state's age.
	holdCost float64

	// states counts those that it has tried, and stalled those since it last came nearer.
	states, stalled int
	best            *node
	bestPhase       phase
	bestDistance    float64
	// stands are the last few states on the ground that were each the nearest of those.
	stands        []*node
	standDistance float64
}

// stage is the search of one phase.
type stage struct {
	phase phase
	// greedy and curious hold the same nodes. The first favours nearness and the second novelty, which is what
	// finds a way that starts by leading away from the target.
	greedy, curious queue
	seen            map[uint64]int32
	crowd           map[tile]int32
}

func newSearch(g guide) *search {
	return &search{guide: g, holdCost: usualHoldCost, bestDistance: math.Inf(1), standDistance: math.Inf(1)}
}

func (s *search) stageOf(p phase) *stage {
	i, found := slices.BinarySearchFunc(s.stages, p, func(st *stage, p phase) int { return st.phase.compare(p) })
	if !found {
		s.stages = slices.Insert(s.stages, i, &stage{phase: p, seen: map[uint64]int32{}, crowd: map[tile]int32{}})
	}
	return s.stages[i]
}

// width returns how many nodes to expand at once: few while each batch gains ground, as the rest would be wasted.
func (s *search) width() int {
	const fewest, statesToWiden = 6, 40
	return min(fewest+s.stalled/statesToWiden, batchSize)
}

// next picks a node to expand, or nil. Most come from the furthest stage. The rest come from earlier ones, in case
// it was entered in a way that leads nowhere.
func (s *search) next() (n *node) {
	s.turn++
	first := len(s.stages) - 1
	if s.turn%7 == 0 && s.stalled > 0 {
		first -= s.turn / 7 % len(s.stages)
	}
	for i := 0; i < len(s.stages) && n == nil; i++ {
		n = s.stages[(first-i+len(s.stages))%len(s.stages)].pop(s.turn%3 == 0)
	}
	return n
}

func (st *stage) pop(curious bool) *node {
	first, second := &st.greedy, &st.curious
	if curious {
		first, second = second, first
	}
	if n := first.pop(); n != nil {
		return n
	}
	return second.pop()
}

// file queues a state, unless many have been like it.
func (s *search) file(o *outcome) {
	st, alike := s.stageOf(s.phaseOf(o.node)), int32(0)
	for i, trait := range o.traits[:o.count] {
		if i == 0 || st.seen[trait] < alike {
			alike = st.seen[trait]
		}
		st.seen[trait]++
	}
	crowd := float64(st.crowd[o.tile])
	st.crowd[o.tile]++
	if alike > mostAlike {
		return
	}
	fighting := s.course.fighting(st.phase)
	// A wait in which something nearby moves costs nothing, or it would never wait for long.
	if alike == 0 && o.count > 1 && o.grounded {
		crowd = min(crowd, patience)
		if st.seen[o.traits[0]] > 1 && !fighting && o.effort > o.parent.effort {
			o.effort--
		}
	}
	distance, t := s.distance(o.node, o.aim), &ticket{node: o.node}
	holdCost, effort := s.holdCost, o.effort
	if fighting {
		holdCost = -1 // a fight is mostly a wait for an opening
	} else if s.holdCost != usualHoldCost {
		effort = o.age
	}
	delay := float64(holdCost*float64(effort)) + float64(float64(o.depth)/1024) // of two waits, the shorter goes first
	cost := distance + float64(woundCost*int(o.wounds)) + float64(likeCost*float64(alike)) + float64(crowdCost*crowd) + delay
	heap.Push(&st.greedy, entry{cost, t})
	heap.Push(&st.curious, entry{float64(distance/16) + float64(4*likeCost*float64(alike)) + float64(crowd/4), t})
	s.note(o.node, distance)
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
			s.standDistance = math.Inf(1)
		}
		if s.phaseOf(n) != s.bestPhase || distance < s.bestDistance-leastGain {
			s.stalled = 0
		}
		s.best, s.bestPhase, s.bestDistance = n, s.phaseOf(n), distance
	}
	if n.grounded && s.phaseOf(n) == s.bestPhase && distance < s.standDistance {
		s.stands, s.standDistance = append(s.stands[max(len(s.stands)-mostStands, 0):], n), distance
	}
}
