package audit

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/tools/plot"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Picture draws a report over its level: the ground that was reached, the route, the traps, the gems that were missed
// and the hardest places.
func Picture(level *content.Level, tps int, seed uint64, r Report) *plot.Plot {
	const mostHard = 5
	w := level.NewWorld(tps, seed)
	picture, named := plot.New(w), map[string]*world.Level{}
	picture.Title(r.Level + ": route in blue, reached in pale blue, traps in red, hard places in purple")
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
	for i := 0; r.Difficulty != nil && i < min(len(r.Difficulty.Hardest), mostHard); i++ {
		s := r.Difficulty.Hardest[i]
		path := []physics.Vec{s.At()}
		for _, step := range s.Path {
			if step.Room == s.Room {
				path = append(path, step.At())
			}
		}
		mark(s.Room, path, fmt.Sprintf("%s %.2f s", s.Move, s.Slack), plot.Hard)
	}
	for _, gem := range r.Missed {
		mark(gem.Room, []physics.Vec{gem.At()}, gem.Name+" missed", plot.Missed)
	}
	for i, trap := range traps {
		mark(trap.Room, []physics.Vec{trap.At()}, fmt.Sprint("trap ", i+1), plot.Trap)
	}
	return picture
}
