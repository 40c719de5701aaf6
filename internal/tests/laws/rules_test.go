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

func TestATallyOfAnEventIsTheNumberOfThoseEvents(t *testing.T) {
	Seeds(t, 80, func(tr *Trial) {
		l := tr.Level(Options{})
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
		tr.Play(l, func(w *world.World) {
			for _, event := range w.Events() {
				now[event.Type.Name()]++
			}
			for _, name := range names {
				if tally := world.Variable("tally." + name).Get(w); tally < before[name] || tally > now[name] {
					tr.Fatalf("at tick %d the tally of %s is %d, after %d and then %d", w.Tick(), name, tally, before[name], now[name])
				}
				before[name] = now[name]
			}
		})
	})
}

func TestWhatLeavesPlayByHarmHasDiedOnce(t *testing.T) {
	Seeds(t, 80, func(tr *Trial) {
		alive := map[*world.Entity]bool{}
		tr.Play(tr.Level(Options{Always: []string{"walker", "crate"}}), func(w *world.World) {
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
		})
	})
}

func TestNobodyHoldsTwoThingsAndNothingIsCarriedByNobody(t *testing.T) {
	Seeds(t, 80, func(tr *Trial) {
		loose := map[world.ID]int{}
		tr.Play(tr.Level(Options{Always: []string{"shell", "shell", "shell", "ember", "ember"}}), func(w *world.World) {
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
		})
	})
}

func TestAChannelCountsWhatHoldsIt(t *testing.T) {
	Seeds(t, 80, func(tr *Trial) {
		timers := map[int]int{} // by the tick in which they run out
		running := 0
		tr.Play(tr.Level(Options{Always: []string{"plate", "plate", Pick(tr, "villager", "timer_switch", "switch")}}),
			func(w *world.World) {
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
			})
	})
}

// A player who keeps turning into their own kind is the same player.
func TestBecomingOneselfChangesNothingThatIsOwned(t *testing.T) {
	Seeds(t, 60, func(tr *Trial) {
		l := tr.Level(Options{Players: 1, Always: []string{"armour", "ember", "shell"}})
		gift := `{do: [{give: {Life: {health: 4}, Dash: {}, who: player}}, {heal: {who: player, health: 2}}]}`
		plain, changing := l.Clone(), l.Clone()
		plain.Things = append(plain.Things, ruled(gift))
		at := tr.Between(2, len(l.Keys)-2)
		change := fmt.Sprintf("{when: {after: %v}, once: true, do: [{become: {archetype: %s, who: player}}]}",
			float64(at)/float64(l.TPS), l.Things[0].Archetype)
		changing.Things = append(changing.Things, ruled(gift, change))
		owned := func(l Level) string {
			l.Keys = l.Keys[:at]
			w := tr.Play(l, func(*world.World) {})
			e, player := components.FirstPlayer(w)
			text := fmt.Sprint(components.Life.Get(e).Health, e.Has(components.Shield), player.Gems, player.Deaths)
			if dash := components.Dash.Get(e); dash != nil {
				text += fmt.Sprint(" energy ", dash.Energy)
			}
			components.Attached.Each(w, func(thing *world.Entity, _ *components.AttachedData) { text += " " + thing.Name() })
			return text
		}
		if want, got := owned(plain), owned(changing); got != want {
			tr.Fatalf("at tick %d the player has %s, and not %s", at, got, want)
		}
	})
}

func TestBuiltInThingsAskForNothingThatCannotBeDone(t *testing.T) {
	Seeds(t, 80, func(tr *Trial) {
		w := tr.Play(tr.Level(Options{}), func(*world.World) {})
		for _, warning := range engine.World.TakeWarnings(w) {
			tr.Fatalf("at tick %d, %s", warning.Tick, warning.Text)
		}
	})
}
