package laws

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// ruled returns a sign, out of everything's way, that has some rules.
func ruled(rules ...string) Thing {
	return Thing{Archetype: "sign", Name: "listener", Fields: map[string]string{"Rules.list": "[" + strings.Join(rules, ", ") + "]"}}
}

func TestRulesHearAllThatHappens(t *testing.T) {
	Seeds(t, 120, func(tr *Trial) {
		l := tr.Level(Options{Always: []string{
			"shell", "shell", "shell", "ember", "ember", "plate", "plate", Pick(tr, "villager", "timer_switch", "switch"), "walker", "crate",
		}})
		tallies := tr.aTallyOfAnEventIsTheirNumber(&l)
		tr.Play(l, tallies, tr.whatIsKilledDiesOnce(), tr.handsHoldOneThing(), tr.aChannelCountsWhatHoldsIt(), tr.allThatIsAskedCanBeDone)
	})
}

// aTallyOfAnEventIsTheirNumber adds what keeps the tallies to a level.
func (tr *Trial) aTallyOfAnEventIsTheirNumber(l *Level) check {
	names := []string{"died", "stomped", "expired", "landed", "state_changed", "sounded", "respawned", "signalled"}
	for range 8 {
		names = append(names, Pick(tr, ledge.Builtin().Events...).Name())
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	var rules []string
	for _, name := range names {
		rules = append(rules, fmt.Sprintf("{when: {event: {event: %s, who: {}}}, do: [{add: tally.%[1]s}]}", name))
	}
	l.Things = append(l.Things, ruled(rules...))
	// What happens after the rules is answered in the next tick.
	before, now := map[string]int{}, map[string]int{}
	return func(w *world.World) {
		for _, event := range w.Events() {
			now[event.Type.Name()]++
		}
		for _, name := range names {
			if tally := world.Variable("tally." + name).Get(w); tally < before[name] || tally > now[name] {
				tr.Fatalf("at tick %d the tally of %s is %d, after %d and then %d", w.Tick(), name, tally, before[name], now[name])
			}
			before[name] = now[name]
		}
	}
}

// whatIsKilledDiesOnce holds if what leaves play by harm has died, and once.
func (tr *Trial) whatIsKilledDiesOnce() check {
	alive := map[*world.Entity]bool{}
	return func(w *world.World) {
		deaths, excused := map[*world.Entity]int{}, map[*world.Entity]bool{}
		for _, event := range w.Events() {
			switch event.Type {
			case components.Died:
				deaths[event.Entity]++
			case components.Expired, components.Quit:
				excused[event.Entity] = true
			}
		}
		for e, count := range deaths {
			if wasAlive, known := alive[e]; count > 1 || known && !wasAlive {
				tr.Fatalf("at tick %d, %s died again", w.Tick(), e.Name())
			}
		}
		for e, wasAlive := range alive {
			mortal := components.Life.In(e.Prefab()) != nil || components.Stompable.In(e.Prefab()) != nil
			replaced := e.Gone() && w.Find(e.ID) != nil
			swallowed := e.Archetype() == "bomb" && slices.ContainsFunc(w.Entities(),
				func(by *world.Entity) bool { return by.Archetype() == "furnace" })
			if wasAlive && mortal && !components.Alive(e) && deaths[e] == 0 && !excused[e] && !replaced && !swallowed {
				tr.Fatalf("at tick %d, %s left play without dying", w.Tick(), e.Name())
			}
		}
		clear(alive)
		for _, e := range w.Entities() {
			alive[e] = components.Alive(e)
		}
	}
}

// handsHoldOneThing holds if nobody holds two things, and nothing is carried by nobody.
func (tr *Trial) handsHoldOneThing() check {
	loose := map[world.ID]int{}
	return func(w *world.World) {
		type place struct {
			parent    world.ID
			archetype string
		}
		taken := map[place]bool{}
		for _, e := range w.Entities() {
			hold := components.Attached.Get(e)
			if loose[e.ID]++; hold != nil || !components.Alive(e) || brain.Brain.Get(e) == nil ||
				brain.Brain.Get(e).State != "carried" {
				loose[e.ID] = 0
			} else if loose[e.ID] > 1 {
				tr.Fatalf("at tick %d, %s is carried by nobody", w.Tick(), e.Name())
			}
			if hold == nil || hold.Part || !components.Alive(e) {
				continue
			}
			if at := (place{hold.Parent, e.Archetype()}); taken[at] {
				tr.Fatalf("at tick %d, %s is the second that its parent has", w.Tick(), e.Name())
			} else {
				taken[at] = true
			}
		}
	}
}

func (tr *Trial) aChannelCountsWhatHoldsIt() check {
	timers := map[int]int{} // by the tick in which they run out
	running := 0
	return func(w *world.World) {
		brain.Changed.Each(w, func(e *world.Entity, change brain.Change) {
			if e.Archetype() == "timer_switch" && change.State == "running" {
				timers[w.Tick()+w.Ticks(4)]++
				running++
			}
		})
		running -= timers[w.Tick()]
		want := running
		brain.Rules.Each(w, func(e *world.Entity, rules *brain.RulesData) {
			holds, spent := rules.Status(0)
			if e.Archetype() == "villager" {
				_, spent = rules.Status(1)
			}
			if e.Archetype() == "plate" && holds || (e.Archetype() == "switch" || e.Archetype() == "villager") && spent {
				want++
			}
		})
		if got := world.Variable("main").Get(w); got != want {
			tr.Fatalf("at tick %d the channel is %d, and %d hold it", w.Tick(), got, want)
		}
	}
}

// allThatIsAskedCanBeDone holds if no built-in thing has been warned about.
func (tr *Trial) allThatIsAskedCanBeDone(w *world.World) {
	for _, warning := range engine.World.TakeWarnings(w) {
		tr.Fatalf("at tick %d, %s", warning.Tick, warning.Text)
	}
}

// A player who keeps turning into their own kind is the same player.
func TestBecomingOneselfChangesNothingThatIsOwned(t *testing.T) {
	Seeds(t, 60, func(tr *Trial) {
		l := tr.Level(Options{Players: 1, Always: []string{"armour", "ember", "shell"}})
		gift := `{do: [{give: {Life: {health: 4}, Dash: {}, who: player}}, {heal: {who: player, health: 2}}]}`
		l.Things = append(l.Things, ruled(gift,
			"{when: {variable: change}, once: true, do: [{become: {archetype: "+l.Things[0].Archetype+", who: player}}]}"))
		w, at := tr.Start(l), tr.Between(2, len(l.Keys)-2)
		for _, party := range l.Keys[:at-1] {
			w.StepParty(party)
		}
		before := w.Snapshot()
		owned := func(change int) string {
			w.Restore(before)
			world.Variable("change").Set(w, change)
			w.StepParty(l.Keys[at-1])
			e, player := components.FirstPlayer(w)
			text := fmt.Sprint(components.Life.Get(e).Health, e.Has(components.Shield), player.Gems, player.Deaths)
			if dash := components.Dash.Get(e); dash != nil {
				text += fmt.Sprint(" energy ", dash.Energy)
			}
			components.Attached.Each(w, func(thing *world.Entity, _ *components.AttachedData) { text += " " + thing.Name() })
			return text
		}
		if want, got := owned(0), owned(1); got != want {
			tr.Fatalf("at tick %d the player has %s, and not %s", at, got, want)
		}
	})
}
