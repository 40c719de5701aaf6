package solve

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// destination is something to go to, in case that changes anything. The zero destination is the course.
type destination struct {
	spot
	thing thing
	// penalty is how many tiles further off it is taken to be.
	penalty float64
	// ledge is set if it is ground, which is wanted only until it has been stood on.
	ledge bool
	// inert is set if going there is known to change nothing that opens or shuts a way, and pushable if it can be pushed.
	inert, pushable bool
}

// destinationsOf returns all that the rooms place, and their ground.
func destinationsOf(l *land, m coins) (destinations []destination) {
	const unlikely = 120
	for _, r := range l.rooms {
		for i, p := range r.Placements {
			one := destination{thing: r.thing(world.ID(i + 1)), spot: r.placed(p)}
			body := components.Body.In(p.Prefab)
			if m.weightOf(p.Prefab) != major && body.Layer&physics.Props == 0 || body.Layer == 0 || isPlain(p.Prefab) {
				one.penalty = unlikely
			}
			one.inert = m.weightOf(p.Prefab) == collected || body.Layer == 0 || isPlain(p.Prefab) && m.weightOf(p.Prefab) != moving
			one.pushable = isPushable(body)
			if components.Player.In(p.Prefab) == nil {
				destinations = append(destinations, one)
			}
		}
		destinations = append(destinations, ledgesOf(l, r, 1)...)
		if slices.ContainsFunc(r.Placements, hintsAtCeilings) {
			destinations = append(destinations, ledgesOf(l, r, -1)...)
		}
	}
	return destinations
}

// isPlain reports whether it is known what something does, and that it changes nothing.
func isPlain(p *world.Prefab) bool {
	return components.Hazard.In(p) != nil || components.Passage.In(p) != nil || components.Checkpoint.In(p) != nil ||
		components.Goal.In(p) != nil
}

// hintsAtCeilings reports whether a thing suggests that the player walks on the ceilings of its room.
func hintsAtCeilings(p world.Placement) bool {
	zone := components.Zone.In(p.Prefab)
	return components.Body.In(p.Prefab).UpsideDown || zone != nil && zone.Flips
}

// ledgesOf returns a destination for each stretch of ground in a room, for one who has this up.
func ledgesOf(l *land, r *room, up physics.Side) (destinations []destination) {
	const widest, penalty = 12, 30
	stands := func(x, y int) bool {
		under, at := r.Grid.At(x, y-int(up)), r.Grid.At(x, y)
		floor := under == physics.Solid || under == physics.OneWay || under.IsSlope()
		return floor && x < r.width && (at == physics.Empty || at == physics.Ladder) && l.cost[r.tile(image.Pt(x, y))] != 0
	}
	for y := 0; y < r.Grid.Height(); y++ {
		for x := 0; x < r.width; x++ {
			start := x
			for stands(x, y) && x-start < widest {
				x++
			}
			if x > start {
				box := physics.Box{Min: physics.Vec{X: float64(start), Y: float64(y)}, Max: physics.Vec{X: float64(x), Y: float64(y + 1)}}
				first := r.mark(r.tile(image.Pt(start, y)))
				destinations = append(destinations, destination{spot: spot{r, box}, thing: first, penalty: penalty, ledge: true})
			}
		}
	}
	return destinations
}

// mark returns a thing that stands for a tile.
func (r *room) mark(t tile) thing { return thing{int32(r.index + 1), -1 - int32(t)} }

// hasStoodOn reports whether the player has been on a ledge.
func (x *attempt) hasStoodOn(l destination) (stood bool) {
	l.room.within(l.box.Union(l.box.Moved(physics.Vec{Y: 1})), func(t tile) { stood = stood || x.visited[t] })
	return stood
}

// setbackOf returns what a situation loses for the things that have been moved away from the goal. That is seldom progress.
func (x *attempt) setbackOf(s *situation) (setback int) {
	for _, f := range s.facts {
		if f.field != hasMoved {
			continue
		}
		r, toGoal := x.land.rooms[f.room-1], x.toGoal.fieldTo(spot{})
		if toGoal.at(r, r.middle(tile(f.value))) > toGoal.at(r, r.placed(r.Placements[f.id-1]).box.Centre()) {
			setback += int(f.weight) + 1
		}
	}
	return setback
}

// pickSituation shares the effort out. Most goes to the highest scores among those that are best for some fact, since
// progress is usually for good. The rest goes round the others of those, and then all, since it may be a key that was wasted.
func (x *attempt) pickSituation() *situation {
	x.errands++
	anyone := x.errands%8 == 7
	ranked := slices.DeleteFunc(slices.Clone(x.all), func(s *situation) bool {
		return len(s.footholds) == 0 || !anyone && s.bestFor == 0 && s != x.root.situation
	})
	slices.SortStableFunc(ranked, func(a, b *situation) int {
		return cmp.Or(cmp.Compare(flag(a.stale), flag(b.stale)), cmp.Compare(b.score-b.setback, a.score-a.setback))
	})
	var best *situation
	least := math.Inf(1)
	for i, s := range ranked {
		rank := float64(i + 1)
		switch {
		case x.errands%2 == 0:
			rank *= rank
		case !anyone:
			rank = math.Sqrt(rank)
		}
		if cost := float64(s.spent+errandPatience) * rank; cost < least {
			best, least = s, cost
		}
	}
	return best
}

// pickDestination returns the course once something major has changed, and then the nearest of what has been least in vain.
// Its costs are in tiles.
func (x *attempt) pickDestination(s *situation, starts []*node) destination {
	const ownTry, familyTry, failure, touched, changed, past, farthest = 150, 50, 20, 100, 200, 80, 300
	if s.family.tries[thing{}] == 0 && !x.wander {
		return destination{}
	}
	spots := make([]spot, len(starts))
	for i, n := range starts {
		spots[i] = n.room.spotAt(n.tile)
	}
	fromStarts := x.land.fieldTo(false, spots...)
	tried := func(t thing) int { return ownTry*s.tries[t] + familyTry*s.family.tries[t] }
	best, least := destination{}, float64(tried(thing{})+familyTry)
	if x.wander {
		least = math.Inf(1)
	}
	for _, l := range slices.Concat(x.destinations, x.looseItems(s)) {
		cost := l.penalty + float64(failure*x.fails[l.thing]+tried(l.thing))
		if _, gone := s.value(key{l.thing, isGone}); gone || x.wander && l.inert && x.hasTouched(l) {
			continue
		}
		t, moved := s.value(key{l.thing, hasMoved})
		switch {
		case moved:
			l.box = l.box.Moved(l.room.middle(tile(t)).Sub(l.box.Centre()))
		case len(s.of(l.thing)) > 0:
			cost += changed
		case cost < least && !x.seenToChange[l.thing] && x.hasTouched(l):
			cost += touched
		}
		if !x.wander && cost < least && x.direct.isPast(l.spot) {
			cost += past
		}
		if cost >= least || l.ledge && x.hasStoodOn(l) {
			continue
		}
		cost += float64(min(fromStarts.at(l.room, l.box.Centre()), farthest) / 2)
		if cost < least {
			best, least = l, cost
		}
	}
	return best
}

// hasTouched reports whether the player's middle has been inside a destination.
func (x *attempt) hasTouched(l destination) (touched bool) {
	l.room.within(l.box, func(t tile) {
		_, been := x.visited[t]
		touched = touched || been
	})
	return touched
}

// startsOf returns where an errand may start. It is quicker to go on from all that differs only in small things, unless
// those are what the situation is about.
func (x *attempt) startsOf(s *situation) []*node {
	shifted := slices.ContainsFunc(s.facts, func(f fact) bool { return f.field == hasMoved })
	if (x.roll(4) == 0) != shifted {
		return s.footholds
	}
	return slices.Concat(s.footholds, s.family.footholds)
}

// looseItems returns what has been spawned in a situation, to be picked up.
func (x *attempt) looseItems(s *situation) (destinations []destination) {
	for _, f := range s.facts {
		if f.id == 0 && f.room != 0 && f.field >= isLoose {
			t, r := tile(f.field-isLoose), x.land.rooms[f.room-1]
			destinations = append(destinations, destination{thing: r.mark(t), spot: r.spotAt(t)})
		}
	}
	return destinations
}

// runErrand searches from a situation's footholds toward a destination, until that changes or it stops coming nearer.
func (x *attempt) runErrand(ctx context.Context) {
	s := x.pickSituation()
	starts := x.startsOf(s)
	l := x.pickDestination(s, starts)
	tries := s.tries[l.thing] + (s.family.tries[l.thing]+x.fails[l.thing])/6
	if l.pushable { // it goes to one side, and not on top
		aside := physics.Side(2*x.roll(2) - 1).Times(float64((l.box.Max.X-l.box.Min.X)/2) + 1)
		l.spot = l.room.spotAt(l.room.under(physics.Vec{X: l.box.Centre().X + aside, Y: l.box.Min.Y + 0.5}))
	}
	if x.wander {
		tries = min(tries, 2)
	}
	errand := newSearch(guide{land: x.land, course: x.course, destination: l.spot, proven: x.roll(4) != 0})
	if l.room == nil && x.target.room != nil {
		errand.destination = x.target
	}
	if s.majorDigest != x.root.situation.majorDigest && x.roll(2) == 0 {
		errand.holdCost, errand.byAge = hurriedHoldCost, true // what has changed may not last
	}
	for _, n := range starts {
		errand.file(&outcome{node: n})
	}
	patience, before, known := errandPatience*(1+tries), x.states, len(x.all)
	helped := func() bool {
		if l.ledge && x.hasStoodOn(l) {
			return true
		}
		return slices.ContainsFunc(x.all[known:], func(next *situation) bool {
			if next.majorDigest != s.majorDigest {
				return next.bestFor > 0 && next.score > s.score
			}
			return (next.score > s.score || x.wander) && l.room != nil && len(next.of(l.thing)) > len(s.of(l.thing))
		})
	}
	x.pursue(ctx, errand, patience, helped)
	if !helped() {
		x.waitAndPush(ctx, errand, tries)
		x.pursue(ctx, errand, patience/2, helped)
	}
	leads := x.leader == nil || s.majorDigest != x.leader.majorDigest && s.score > x.leader.score
	if l.room == nil && s.majorDigest != x.root.situation.majorDigest && leads {
		x.lead, x.leader = errand, s
	}
	s.spent += x.states - before + len(starts)/8 + 1
	s.tries[l.thing]++
	s.family.tries[l.thing]++
	x.states++ // so that even errands that lead nowhere at all use the budget up
	if l.room != nil && !helped() {
		x.fails[l.thing]++
	}
}

// waitAndPush waits where a search has come nearest, and holds each way and each extra action there. It waits longer each time.
func (x *attempt) waitAndPush(ctx context.Context, s *search, tries int) {
	const firstWait, longestWait, pushTime = 16, 256, 4 // seconds
	if s.best == nil {
		return
	}
	from := s.best
	if len(s.stands) > 0 {
		from = s.stands[len(s.stands)-1-x.roll(min(len(s.stands), 1+2*tries))]
	}
	wait := min(firstWait<<min(tries, 8), longestWait)
	jobs := []*job{x.stretchOf(from, 0, wait), x.stretchOf(from, left, pushTime), x.stretchOf(from, right, pushTime)}
	for _, action := range x.actions {
		jobs = append(jobs, x.stretchOf(from, action, pushTime<<min(tries, 3)))
	}
	x.run(ctx, s, jobs)
}

// stretchOf returns the job of keeping an input held for some seconds.
func (x *attempt) stretchOf(from *node, held world.Input, seconds int) *job {
	const statesInSecond = 5
	return &job{node: from, ticks: max(x.tps/statesInSecond, 1), held: held, repeats: seconds * statesInSecond}
}
