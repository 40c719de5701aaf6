// Package rollback times going back eight ticks and playing them again, for the desktop's benchmark and the browser's.
package rollback

import (
	"io/fs"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/world"
)

const depth = 8

// Runs returns the shipped run of each of some levels, or with none, of each level of the campaign.
func Runs(library *content.Library, levels ...string) (runs []*replay.Recording, err error) {
	if len(levels) == 0 {
		levels = campaign.Rules{Library: library}.Route()
	}
	for _, level := range levels {
		text, err := fs.ReadFile(library.FS(), "levels/"+names.Plain(level)+".input")
		if err != nil {
			return nil, err
		}
		run, err := replay.Parse(level, text)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	return runs, nil
}

// Time has four play a script's level, with one holding its keys, and rolls back as a peer does once in every so many ticks.
// Each rollback counts at the quickest of some tries, so that another program's turn doesn't count.
func Time(library *content.Library, script *replay.Recording, every, tries int) (times []time.Duration, err error) {
	_, w, err := replay.Header{As: script.As, Party: world.PartyOf(world.MaxPlayers)}.Start(library.LevelInside(script.Level))
	if err != nil {
		return nil, err
	}
	shown, troop := engine.World.Fork(w), soak.NewTroop(world.MaxPlayers, 1, 0)
	var parties []world.Party
	for tick := range script.Ticks() + depth {
		party := troop.Next()
		party[0].Held = script.At(tick + 1)
		parties = append(parties, party)
	}
	var snapshot world.Snapshot
	for ; w.Tick() < script.Ticks(); w.StepParty(parties[w.Tick()]) {
		if w.Tick()%every != 0 {
			continue
		}
		least := time.Hour
		for range tries {
			began := time.Now()
			w.SnapshotInto(&snapshot)
			for shown.Restore(&snapshot); shown.Tick() < w.Tick()+depth; {
				shown.StepParty(parties[shown.Tick()])
			}
			least = min(least, time.Since(began))
		}
		times = append(times, least)
	}
	return times, nil
}
