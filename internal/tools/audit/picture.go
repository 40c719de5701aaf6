package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/tools/plot"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Picture draws a report over its level: the ground that was reached, the route, the runs that break a claim, the traps,
// the gems that were missed and the hardest places.
func Picture(level *content.Level, tps int, seed uint64, r Report) *plot.Plot {
	const mostHard = 5
	w := level.NewWorld(tps, seed)
	picture, named := plot.New(w), map[string]*world.Level{}
	picture.Title(r.Level + ": route in blue, reached in pale blue, skips in green, traps in red, hard places in purple")
	for _, room := range level.Connected() {
		named[room.Room] = room.Level
	}
	mark := func(room string, path []physics.Vec, label string, tone plot.Tone) {
		if named[room] != nil {
			picture.Mark(named[room], path, label, tone)
		}
	}
	var traps []Trap
	if r.Traps != nil {
		traps = r.Traps.Found
	}
	for _, trap := range traps {
		for room, tiles := range solve.ByRoom(level, trap.Ground()) {
			picture.Tint(room, tiles, plot.Trap)
		}
	}
	for room, tiles := range solve.ByRoom(level, r.Reached) {
		picture.Shade(room, tiles)
	}
	for _, input := range r.RouteRun {
		w.Step(input)
		picture.Add(w)
	}
	busy := slices.Clone(r.Route)
	for _, claim := range r.Needs {
		path := pathOfSkip(level, tps, seed, claim)
		if len(path) == 0 {
			continue
		}
		// Its name goes where it is furthest from the route and from other names, which is mostly the skip itself.
		furthest := slices.MaxFunc(path, func(a, b Spot) int { return cmp.Compare(distance(a, busy), distance(b, busy)) })
		busy = append(busy, furthest)
		for _, room := range level.Connected() {
			label, first := "without "+claim.Name, slices.IndexFunc(path, func(s Spot) bool { return s.Room == room.Room })
			switch {
			case room.Room == furthest.Room:
				mark(room.Room, pointsIn(furthest, path), label, plot.Skip)
			case first >= 0:
				mark(room.Room, pointsIn(path[first], path), label, plot.Skip)
			}
		}
	}
	for i := 0; r.Difficulty != nil && i < min(len(r.Difficulty.Hardest), mostHard); i++ {
		s := r.Difficulty.Hardest[i]
		mark(s.Room, pointsIn(s.Spot, s.Path), fmt.Sprintf("%s %.2f s", s.Move, s.Slack), plot.Hard)
	}
	for _, gem := range r.Missed {
		mark(gem.Room, []physics.Vec{gem.At()}, gem.Name+" missed", plot.Missed)
	}
	for i, trap := range traps {
		mark(trap.Room, []physics.Vec{trap.At()}, fmt.Sprint("trap ", i+1), plot.Trap)
	}
	return picture
}

// pathOfSkip returns where the run that breaks a claim goes, or nil if that holds.
func pathOfSkip(level *content.Level, tps int, seed uint64, claim Claim) (path []Spot) {
	less, err := level.Without(claim.Name)
	if err != nil || claim.Run == nil {
		return nil
	}
	w := less.NewWorld(tps, seed)
	for _, input := range claim.Run.Inputs {
		w.Step(input)
		path = append(path, feetOf(w))
	}
	return path
}

// pointsIn returns a spot's point, and then those of a path that are in the same room.
func pointsIn(first Spot, path []Spot) []physics.Vec {
	points := []physics.Vec{first.At()}
	for _, step := range path {
		if step.Room == first.Room {
			points = append(points, step.At())
		}
	}
	return points
}

// distance returns how far a spot is from the nearest of some others in its room.
func distance(s Spot, others []Spot) float64 {
	least := math.Inf(1)
	for _, other := range others {
		if other.Room == s.Room {
			least = min(least, other.At().Sub(s.At()).Len())
		}
	}
	return least
}
