package coop

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

// moment is one tick of a lone player's run.
type moment struct {
	held world.Input
	at   physics.Vec
}

// habit is what a partner holds in each tick of a run.
type habit func(run []moment, slot int) []world.Input

func each(run []moment, held func(tick int) world.Input) (keys []world.Input) {
	for tick := range run {
		keys = append(keys, held(tick))
	}
	return keys
}

var habits = map[string]habit{
	"idle": func(run []moment, _ int) []world.Input { return make([]world.Input, len(run)) },
	"fidget": func(run []moment, slot int) []world.Input {
		taps := []world.Input{world.Down, 0, world.Left, world.Right, 0, world.Jump, 0, 0, 0}
		return each(run, func(tick int) world.Input { return taps[(tick/5+slot)%len(taps)] })
	},
	"lag": func(run []moment, slot int) []world.Input {
		return each(run, func(tick int) world.Input {
			if tick < 70*slot {
				return 0
			}
			return run[tick-70*slot].held
		})
	},
	"wander": func(run []moment, slot int) []world.Input {
		monkey := soak.NewMonkey(uint64(slot))
		return each(run, func(int) world.Input { return monkey.Next() })
	},
	"die": func(run []moment, _ int) []world.Input { return make([]world.Input, len(run)) },
}

// parting is a shipped run, with partners who do something else.
type parting struct {
	t       *testing.T
	run     []moment
	keys    [][]world.Input // by partner
	doomed  bool
	world   *world.World
	history []*world.Snapshot
	// away marks the ticks that the partners sit out.
	away []bool
}

// A run's keys were made for a level that nobody else touches. Where a partner draws an enemy, moves a prop or is
// bounced on, the run goes back, and they leave for that stretch and join again after it.
func (p *parting) play() {
	const every = 25
	worst, back := 0, 0
	for w := p.world; w.Tick() < len(p.run); {
		if w.Tick()%every == 0 {
			p.history = append(p.history[:w.Tick()/every], w.Snapshot())
		}
		if p.step() && (w.Tick() < len(p.run) || components.ScoreOf(w).FinishedAt != 0) {
			continue
		}
		tick := w.Tick()
		if back *= 2; tick > worst {
			worst, back = tick, every
		}
		if back > 4*len(p.run) {
			p.t.Fatalf("at tick %d the run goes astray, even alone", tick)
		}
		from := max(tick-back, 0)
		for i := from; i < min(tick+every, len(p.run)); i++ {
			p.away[i] = true
		}
		w.Restore(p.history[from/every])
	}
}

// step plays a tick, and reports whether the first player is still on the run's path.
func (p *parting) step() bool {
	w := p.world
	tick, party := w.Tick(), world.PartyOf(1)
	party[0].Held = p.run[tick].held
	for i, keys := range p.keys {
		party[i+1] = world.Seat{Playing: !p.away[tick], Held: keys[tick]}
		if e, _ := components.PlayerIn(w, i+1); e != nil && p.doomed && (tick+60*i)%200 == 100 {
			systems.Kill(w, e, "test")
		}
	}
	room := w.Level()
	w.StepParty(party)
	first, _ := components.PlayerIn(w, 0)
	if !first.Body.Pos.Sub(p.run[tick].at).Within(0.5) || !components.Alive(first) {
		components.CaughtUp.Each(w, func(e *world.Entity, _ components.By) {
			// From nearer, it is a partner who has got to a passage or an arena first.
			if e == first && w.Level() == room && !e.Body.Pos.Sub(p.run[tick].at).Within(15) {
				p.t.Errorf("at tick %d the leader is put back from %v to %v", w.Tick(), p.run[tick].at, e.Body.Pos)
			}
		})
		return false
	}
	components.Died.Each(w, func(e *world.Entity, why components.Cause) {
		player := components.Player.GetEvenOff(e)
		if player != nil && !slices.ContainsFunc(p.keys[player.Slot-1], func(held world.Input) bool { return held != 0 }) && byPlace(w, why) {
			p.t.Errorf("at tick %d player %d, who has done nothing, dies of %s at %v", w.Tick(), player.Slot+1, why.Cause, e.Body.Pos)
		}
	})
	return true
}

// byPlace reports whether a death is the doing of a place, and not of an enemy or its shot.
func byPlace(w *world.World, why components.Cause) bool {
	by := w.Named(why.Cause)
	if by == nil {
		return why.Cause == "pit" || why.Cause == "spikes"
	}
	return by.Body.Type == physics.Static || !by.Has(components.Hazard) && by.Has(components.Path)
}

var campaign = []string{
	"first_steps", "rolling_hills", "rope_and_plank", "springtime", "ferry", "chimneys", "low_roof", "quarry", "deep_well", "roost",
	"ramparts", "stampede", "clockwork", "keep", "warden", "lagoon", "sluices", "driftwood", "temple", "crab",
	"assembly_line", "barrel_run", "counterweight", "short_fuse", "furnace", "thermals", "squall", "long_swing", "landslip", "roc",
}

func TestTheShippedRunsFinishWithPartnersWhoPart(t *testing.T) {
	content, err := ledge.Load(ledge.Config{})
	must(t, err)
	for _, name := range campaign {
		if !slow.Wanted() && !slices.Contains([]string{"keep", "temple", "assembly_line"}, name) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			level, err := content.Level(name)
			must(t, err)
			run := shipped(t, level, name)
			for kind, habit := range habits {
				for _, players := range []int{2, 4} {
					if slow.Wanted() || players == 2 && (kind == "fidget" || kind == "die") {
						t.Run(fmt.Sprint(kind, players), func(t *testing.T) { part(t, level, run, habit, players, kind == "die") })
					}
				}
			}
		})
	}
}

func shipped(t *testing.T, level *ledge.Level, name string) (run []moment) {
	recording, err := replay.Load("../../../levels/" + name + ".input")
	must(t, err)
	w, err := level.Start(ledge.Options{})
	must(t, err)
	for held := range recording.Inputs() {
		w.Step(held)
		e, _ := components.FirstPlayer(w)
		run = append(run, moment{held, e.Body.Pos})
	}
	return run
}

func part(t *testing.T, level *ledge.Level, run []moment, habit habit, players int, doomed bool) {
	w, err := level.Start(ledge.Options{Players: players})
	must(t, err)
	p := parting{t: t, run: run, doomed: doomed, world: w, away: make([]bool, len(run))}
	for slot := 1; slot < players; slot++ {
		p.keys = append(p.keys, habit(run, slot))
	}
	p.play()
	if components.ScoreOf(w).FinishedAt == 0 {
		t.Error("the run doesn't finish")
	}
	t.Logf("the partners played %d of %d ticks", len(slices.DeleteFunc(p.away, func(away bool) bool { return away })), len(run))
}
