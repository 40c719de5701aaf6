//go:build js

// Command rollbacks tells a page what going back eight ticks and playing them again costs. Its arguments are the levels,
// and with none it plays the whole campaign.
package main

import (
	"io/fs"
	"log"
	"os"
	"slices"
	"syscall/js"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/world"
)

// timeRollbacks has four play a level, with one holding the keys of its run. Twice a second it times going back eight
// ticks and playing them again, as a peer does.
func timeRollbacks(library *content.Library, level string) error {
	const depth, every = 8, 25
	text, err := fs.ReadFile(library.FS(), "levels/"+names.Plain(level)+".input")
	if err != nil {
		return err
	}
	script, err := replay.Parse(level, text)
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
	slices.Sort(costs)
	js.Global().Call("measured", level, costs[len(costs)/2], costs[len(costs)*9/10])
	return nil
}

func main() {
	builtin, err := registry.New(ledge.Builtin())
	if err != nil {
		log.Fatal(err)
	}
	library, problems := content.Load(builtin, content.Options{})
	if problems.Failed() {
		log.Fatal(problems)
	}
	levels := os.Args[1:]
	if len(levels) == 0 {
		levels = campaign.Rules{Library: library}.Route()
	}
	for _, level := range levels {
		if err := timeRollbacks(library, level); err != nil {
			log.Fatal(err)
		}
	}
}
