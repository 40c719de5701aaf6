//go:build js

package main

import (
	"io/fs"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/world"
)

// timeRollbacks has four play a level, with one holding the keys of its run. Twice a second it times going back eight
// ticks and playing them again, as a peer does.
func timeRollbacks(library *content.Library, level string) error {
	const depth, every = 8, 25
	script, err := runOf(library, level)
	if err != nil {
		return err
	}
	_, w, err := replay.Header{As: script.As, Party: world.PartyOf(world.MaxPlayers)}.Start(library.LevelInside(level))
	if err != nil {
		return err
	}
	shown, troop := engine.World.Fork(w), soak.NewTroop(world.MaxPlayers, 1, 0)
	var parties []world.Party
	for tick := range script.Ticks() + depth {
		party := troop.Next()
		party[0].Held = script.At(tick + 1)
		parties = append(parties, party)
	}
	var snapshot world.Snapshot
	var costs []float64
	for ; w.Tick() < script.Ticks(); w.StepParty(parties[w.Tick()]) {
		if w.Tick()%every != 0 {
			continue
		}
		least := time.Hour // of two, so that another program's turn doesn't count
		for range 2 {
			began := time.Now()
			w.SnapshotInto(&snapshot)
			for shown.Restore(&snapshot); shown.Tick() < w.Tick()+depth; {
				shown.StepParty(parties[shown.Tick()])
			}
			least = min(least, time.Since(began))
		}
		costs = append(costs, least.Seconds()*1000)
	}
	report(level, costs)
	return nil
}

func runOf(library *content.Library, level string) (*replay.Recording, error) {
	text, err := fs.ReadFile(library.FS(), "levels/"+names.Plain(level)+".input")
	if err != nil {
		return nil, err
	}
	return replay.Parse(level, text)
}
