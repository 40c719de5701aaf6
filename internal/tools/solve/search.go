package solve

import (
	"container/heap"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

const (
	// A state's priority is its distance in tiles, plus these for each state before it that was like it,
	// and for each that was in its tile.
	likeCost, crowdCost = 3, 0.02
	// patience caps that count for a state in which something nearby is somewhere new.
	patience = 60
	// woundCost is added for each point of health lost.
	woundCost = 8
	// mostAlike is how many states with no rarer trait are kept.
	mostAlike = 200
	// Every anchorEvery-th state along a way keeps its snapshot longer, so that the rest are quick to reach again.
	anchorEvery   = 16
	snapshotBytes = 128 << 20
)

type search struct {
	course *course
	// holds are tried from every state. extra are the actions among them that aren't basic.
	holds  []world.Input
	extra  world.Input
	tps    int
	random uint64
	// stages are in the order of their phases.
	stages []*stage
	turn   int
	shelf  [2]shelf

	states       int
	best         *node
	bestPhase    phase
	bestDistance float64
	share        float64
}

// stage is the search of one phase.
type stage struct {
	phase phase
	// greedy and curious hold the same nodes. The first favours nearness and the second novelty, which is what
	// finds a way that starts by leading away from the target.
	greedy, curious queue
	seen            map[uint64]int32
	crowd           map[image.Point]int32
}

func newSearch(c *course, start *world.World, seed uint64) *search {
	_, player := components.FirstPlayer(start)
	s := &search{course: c, holds: holds[:], tps: start.TPS(), random: seed, best: &node{snapshot: start.Snapshot()}, bestDistance: math.Inf(1)}
	s.bestPhase, _ = c.phaseOf(start, player)
	heap.Push(&s.stageOf(s.bestPhase).greedy, entry{0, &ticket{node: s.best}})
	return s
}

func (s *search) stageOf(p phase) *stage {
	i, found := slices.BinarySearchFunc(s.stages, p, func(st *stage, p phase) int { return st.phase.compare(p) })
	if !found {
		s.stages = slices.Insert(s.stages, i, &stage{phase: p, seen: map[uint64]int32{}, crowd: map[image.Point]int32{}})
	}
	return s.stages[i]
}

// take picks the next nodes to expand. Most come from the furthest stage. The rest come from earlier ones, in case
// it was entered in a way that leads nowhere.
func (s *search) take(n int) (batch []*job) {
	for len(batch) < n {
		s.turn++
		first := len(s.stages) - 1
		if s.turn%7 == 0 {
			first -= s.turn / 7 % len(s.stages)
		}
		var next *node
		for i := 0; i < len(s.stages) && next == nil; i++ {
			next = s.stages[(first-i+len(s.stages))%len(s.stages)].pop(s.turn%3 == 0)
		}
		if next == nil {
			break
		}
		// Holds vary in length, so that a tight jump isn't out of step on every try.
		s.random = mix(s.random, s.turn)
		hundredths := 8 + 2*int(s.random>>32%3)
		batch = append(batch, &job{node: next, ticks: (hundredths*s.tps + 99) / 100})
	}
	return batch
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

// merge files what a batch found, and reports whether that includes the finish.
func (s *search) merge(batch []*job) bool {
	for _, j := range batch {
		if j.node.parent != nil {
			j.node.snapshot = j.snapshot
			s.shelf[min(j.node.depth%anchorEvery, 1)].add(j.node)
		}
		for i := range j.outcomes {
			o := &j.outcomes[i]
			child := &node{parent: j.node, depth: j.node.depth + 1, effort: j.node.effort + 1, held: o.held, ticks: uint8(o.ticks)}
			if s.states++; o.finished {
				s.best, s.bestPhase, s.share = child, o.phase, 1
				return true
			}
			s.file(child, o)
		}
	}
	return false
}

func (s *search) file(n *node, o *outcome) {
	st, alike := s.stageOf(o.phase), int32(math.MaxInt32)
	for _, trait := range o.traits[:o.count] {
		alike = min(alike, st.seen[trait])
		st.seen[trait]++
	}
	crowd := float64(st.crowd[tileOf(o.at)])
	st.crowd[tileOf(o.at)]++
	if alike > mostAlike {
		return
	}
	// A wait in which something nearby moves costs nothing, or it would never wait for long.
	if alike == 0 && o.count > 1 && o.grounded {
		crowd = min(crowd, patience)
		if st.seen[o.traits[0]] > 1 && !s.course.fighting(o.phase) {
			n.effort--
		}
	}
	distance, t := s.course.distance(o.phase, o.at, o.keeper), &ticket{node: n}
	haste := 0.25 // of two ways to one place, prefer the quicker
	if s.course.fighting(o.phase) {
		haste = -1 // but a fight is mostly a wait for an opening
	}
	heap.Push(&st.greedy, entry{distance + float64(woundCost*o.wounds) + float64(likeCost*float64(alike)) + float64(crowdCost*crowd) + float64(haste*float64(n.effort)), t})
	heap.Push(&st.curious, entry{float64(distance/16) + float64(4*likeCost*float64(alike)) + float64(crowd/4), t})

	if order := o.phase.compare(s.bestPhase); order > 0 || order == 0 && distance < s.bestDistance {
		s.best, s.bestPhase, s.bestDistance = n, o.phase, distance
		s.share = max(s.share, s.course.share(o.phase, o.at))
	}
}

func (s *search) visited() (tiles []image.Point) {
	for _, st := range s.stages {
		tiles = slices.AppendSeq(tiles, maps.Keys(st.crowd))
	}
	return tiles
}

// shelf drops the oldest snapshots when they take too much memory.
type shelf struct {
	nodes []*node
	bytes int
}

func (s *shelf) add(n *node) {
	const overhead = 2 // slices grow past what they hold
	s.nodes, s.bytes = append(s.nodes, n), s.bytes+overhead*n.snapshot.Size()
	for ; s.bytes > snapshotBytes; s.nodes = s.nodes[1:] {
		s.bytes -= overhead * s.nodes[0].snapshot.Size()
		s.nodes[0].snapshot = nil
	}
}
