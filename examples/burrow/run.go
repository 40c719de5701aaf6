package main

import (
	"encoding/json"
	"math/rand/v2"

	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

const (
	amber world.Variable = "game.amber"
	lives world.Variable = "game.lives"

	charmPrice = 30 // amber, over all runs
)

// Profile is what outlasts a run.
type Profile struct {
	Runs, Deepest, Amber int
	// Charm is unlocked for good, and gives each run another life.
	Charm bool
	Last  Outcome
}

// Outcome is how a run ended.
type Outcome struct {
	Won          bool
	Depth, Amber int
}

// Version 1 was a list of the depths that the runs had reached.
var profile = view.Saved[Profile]{Name: "profile", Version: 2, Migrate: func(_ int, old []byte) (Profile, error) {
	var depths []int
	err := json.Unmarshal(old, &depths)
	p := Profile{Runs: len(depths)}
	for _, depth := range depths {
		p.Deepest = max(p.Deepest, depth)
	}
	return p, err
}}

// Run is the one in progress. Ledge's journey through its floor holds the rest: the holes, and what is gone.
type Run struct {
	Seed  uint32
	Depth int // from 1, or 0 if there is no run
	// Floor is the level's text, once it is made. Keeping it spares Continue the search, and outlasts a new generator.
	Floor string
}

var run = view.Saved[Run]{Name: "run", For: view.OneRun}

func newRun(s *view.Session) { startRun(s, rand.Uint32N(1_000_000)) }

func startRun(s *view.Session, seed uint32) {
	p := profile.Get(s)
	p.Runs++
	profile.Set(s, p)
	run.Set(s, Run{Seed: seed, Depth: 1})
	s.SetVariable(amber, 0)
	s.SetVariable(lives, 3)
	if p.Charm {
		s.SetVariable(lives, 4)
	}
	descend(s)
}

// making delivers the floor that the screen "descent" waits for.
var making chan made

type made struct {
	floor
	err error
}

// descend plays the run's floor. If that is yet to be made, the search goes on beside the window's loop.
func descend(s *view.Session) {
	r, content := run.Get(s), s.Content()
	if r.Floor == "" {
		done := make(chan made, 1)
		making = done
		go func() {
			f, err := makeFloor(content, r.Seed, r.Depth)
			done <- made{f, err}
		}()
		s.Open("descent")
		return
	}
	level, err := content.ParseLevel(floorName, []byte(r.Floor))
	if err != nil {
		abandon(s, err)
		return
	}
	s.Resume(level)
}

func awaitFloor(s *view.Session, _ view.Input) {
	select {
	case m := <-making:
		if m.err != nil {
			abandon(s, m.err)
			return
		}
		r := run.Get(s)
		r.Floor = m.text
		run.Set(s, r)
		descend(s)
	default:
	}
}

// abandon leaves for the title when a mod has spoilt the floors. The run is kept, for when that mod is removed.
func abandon(s *view.Session, err error) {
	s.Notify(err.Error())
	s.Open("title")
}

// endFloor saves what follows at once, so that quitting can't undo a lost run.
func endFloor(s *view.Session, end view.Ending) (next func()) {
	r, finished := run.Get(s), end.Way == view.Finished
	if r.Depth == 0 { // a level that was opened from the command line
		return nil
	}
	if finished && r.Depth < floors {
		run.Set(s, Run{Seed: r.Seed, Depth: r.Depth + 1})
		return func() { descend(s) }
	}
	p := profile.Get(s)
	p.Last = Outcome{Won: finished, Depth: r.Depth, Amber: s.Variable(amber)}
	p.Deepest = max(p.Deepest, r.Depth)
	p.Amber += p.Last.Amber
	p.Charm = p.Charm || p.Amber >= charmPrice
	profile.Set(s, p)
	s.EndRun()
	return func() { s.Open("ending") }
}
