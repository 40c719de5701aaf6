package solve

import (
	"context"
	"math"
	"slices"
)

// legTime is about how long a leg of a race is, in seconds.
const legTime = 4

// race is the end of the best way, where that is against rising lava, a door that shuts or the like. One is lost by a little
// time wasted in each of many places, and dives waste some. So it is run again leg by leg, one hold at a time.
type race struct {
	// way is backward.
	way []*node
	// leaders has, for each second of the way, the steady state that has come there with the greatest lead.
	leaders []leader
}

type leader struct {
	*node
	// lead is in seconds.
	lead float64
}

func (r *race) secondOf(on *node) int { return int(on.time - r.way[len(r.way)-1].time) }

// clock keeps a steady state, if it leads at some part of the way.
func (r *race) clock(n *node) {
	const near, pace, factWorth = 2, 7, 3 // tiles, tiles a second, seconds
	best, second := leader{lead: math.Inf(-1)}, 0
	for _, on := range r.way {
		off, moreFacts := on.at.Sub(n.at), n.situation.family.majorFacts-on.situation.family.majorFacts
		if on.room != n.room || !off.Within(near) || moreFacts < 0 || n.wounds > on.wounds {
			continue
		}
		if lead := float64(on.time-n.time) - float64(off.Len()/pace) + float64(factWorth*moreFacts); lead > best.lead {
			best, second = leader{n, lead}, r.secondOf(on)
		}
	}
	if old := r.leaders[second]; best.node != nil && (old.node == nil || best.lead > old.lead) {
		r.leaders[second] = best
	}
}

// findRace follows the best way back to where the player can wait for as long as the rest takes, and nothing has lapsed since.
// It returns nil if that is not far.
func (x *attempt) findRace(ctx context.Context) *race {
	const shortest, longest = 2, 40 // seconds
	r, end := &race{}, x.direct.best
	for n := end; n != x.root.parent && end.time-n.time < longest && n.situation != nil; n = n.parent {
		r.way = append(r.way, n)
	}
	for i, tried := beforeLapse(r.way), float32(math.Inf(1)); i < len(r.way); i++ {
		if n := r.way[i]; n.steady && n.time <= tried-1 {
			wait := x.stretchOf(n, 0, legTime+int(end.time-n.time))
			if x.run(ctx, nil, []*job{wait}); len(wait.outcomes) == wait.repeats {
				r.way = r.way[:i+1]
			}
			tried = n.time
		}
	}
	if len(r.way) == 0 || r.secondOf(end) < shortest {
		return nil
	}
	r.leaders = make([]leader, r.secondOf(end)+1)
	for _, n := range r.way {
		if n.steady {
			r.clock(n)
		}
	}
	return r
}

// beforeLapse looks along a way, which is backward, for a change that lasted a while and was undone, as when a door opens and shuts.
// It returns the index of the state before that, or 0.
func beforeLapse(way []*node) int {
	const briefest = 2 // seconds
	undone := 0
	for i, n := range way {
		if n.situation.family != way[0].situation.family {
			continue
		}
		if i > undone+1 && way[undone+1].time-way[i-1].time >= briefest {
			return i
		}
		undone = i
	}
	return 0
}

// runRace runs a race again a few times, if the direct search is stuck in one. It reports whether that has gained ground.
func (x *attempt) runRace(ctx context.Context, hopeless func() bool) bool {
	const tries = 4
	if x.direct.hunts(x.direct.best) {
		return false
	}
	r, strides := x.findRace(ctx), x.direct.strides
	x.race = r
	for try := 0; r != nil && try < tries && x.direct.strides == strides; try++ {
		for second := 0; second < len(r.leaders) && !hopeless(); second++ {
			from := r.leaders[second].node
			overtakes := func(l leader) bool { return l.node != nil && l.time < from.time+0.5 }
			if from != nil && !slices.ContainsFunc(r.leaders[second+1:], overtakes) {
				x.runLeg(ctx, from, second, try%2 == 1)
			}
		}
	}
	x.race = nil
	return x.direct.strides > strides
}

// runLeg searches on from some second of the race. With follows it makes for a later part of the way, as the distance to
// the target may mislead.
func (x *attempt) runLeg(ctx context.Context, from *node, second int, follows bool) {
	const polish, holdCost = 100, 0.25
	leg := newSearch(x.direct.guide)
	for _, on := range x.race.way {
		if follows && on.steady && x.race.secondOf(on) >= second+legTime {
			leg.guide = guide{land: x.land, course: x.course, destination: on.room.spotAt(on.tile)}
		}
	}
	leg.holdCost, leg.stepwise = holdCost, polish
	leg.file(&outcome{node: from})
	x.pursue(ctx, leg, errandPatience, func() bool {
		return leg.stalled > polish && (leg.bestDistance < 1 || len(leg.stands) > 0 && leg.stands[len(leg.stands)-1].time > from.time+legTime)
	})
}
