package main

import (
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

// The run's keys were made for a lone knight. Where the second one spoils them, as by drawing a foe, the run goes back
// and they sit that stretch out.
func TestTheShippedRunFinishesWithAPartnerWhoGoesTheirOwnWay(t *testing.T) {
	content, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{plugin}})
	if err != nil {
		t.Fatal(err)
	}
	var keys []world.Input
	var path []physics.Vec
	var opened []bool
	alone, err := content.Replay("levels/keep.input", func(w *world.World) {
		if e, _ := components.FirstPlayer(w); w.Tick() > 0 {
			keys, path, opened = append(keys, w.Input()), append(path, e.Body.Pos), append(opened, goalIsOpen(w))
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	level, err := content.Level(alone.FirstLevel().Room)
	if err != nil {
		t.Fatal(err)
	}
	for habit, holds := range map[string]func(tick int) world.Input{
		"idles":   func(int) world.Input { return 0 },
		"dies":    func(int) world.Input { return 0 },
		"fidgets": func(tick int) world.Input { return []world.Input{world.Left, world.Right, world.Down, 0}[tick/5%4] },
		"lags":    func(tick int) world.Input { return keys[max(tick-70, 0)] },
		"wanders": func(tick int) world.Input { return keys[tick*2%len(keys)] &^ world.Use },
	} {
		w, err := level.Start(ledge.Options{Players: 2})
		if err != nil {
			t.Fatal(err)
		}
		var history []*world.Snapshot
		away, worst, back := map[int]bool{}, -1, 0 // by second
		for w.Tick() < len(keys) && back < 4*len(keys) {
			tick, second, room := w.Tick(), w.Tick()/w.TPS(), w.Level()
			if tick%w.TPS() == 0 {
				history = append(history[:second], w.Snapshot())
			}
			if e, _ := components.PlayerIn(w, 1); e != nil && habit == "dies" && tick%200 == 100 {
				systems.Kill(w, e, "test")
			}
			w.StepParty(world.Party{{Playing: true, Held: keys[tick]}, {Playing: !away[second], Held: holds(tick)}})
			components.Died.Each(w, func(e *world.Entity, why components.Cause) {
				if player := components.Player.Get(e); habit == "idles" && player != nil && player.Slot == 1 && w.Named(why.Cause) == nil {
					t.Errorf("at tick %d the partner who idles dies of %s", tick, why.Cause)
				}
			})
			first, _ := components.FirstPlayer(w)
			if first.Body.Pos.Sub(path[tick]).Within(0.5) && components.Alive(first) && (goalIsOpen(w) || !opened[tick]) {
				continue
			}
			components.CaughtUp.Each(w, func(e *world.Entity, _ components.By) {
				if e == first && w.Level() == room && !e.Body.Pos.Sub(path[tick]).Within(15) {
					t.Errorf("at tick %d a partner who %s pulls the leader from %v to %v", tick, habit, path[tick], e.Body.Pos)
				}
			})
			if back *= 2; second > worst {
				worst, back = second, 1
			}
			for s := max(second-back, 0); s <= second; s++ {
				away[s] = true
			}
			w.Restore(history[max(second-back, 0)])
		}
		if components.ScoreOf(w).FinishedAt == 0 || 2*len(away) > len(history) {
			t.Errorf("with a partner who %s, and sat out %d of %d seconds, the score is %+v", habit, len(away), len(history), components.ScoreOf(w))
		}
		t.Logf("the partner who %s sat out %d of %d seconds", habit, len(away), len(history))
	}
}

// goalIsOpen is false until the boss is beaten, which blind keys can miss while they keep to their path.
func goalIsOpen(w *world.World) bool {
	_, goal := components.Goal.First(w)
	return goal != nil && !goal.Locked
}
