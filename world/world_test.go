package world_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	_ "github.com/ledge-engine/ledge/internal/tests/seeded"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type counter struct {
	Step    int `yaml:"step"`
	n       int
	History [3]float32
	Note    string
}

type marker struct{ Owner world.ID }

var (
	Counter = world.NewComponent[counter]("Counter", "")
	Marker  = world.NewComponent[marker]("Marker", "")
	Pinged  = world.NewEvent[int]("pinged", "")
	Ponged  = world.NewEvent[string]("ponged", "")
)

func newLevel(placed, step int) *world.Level {
	prefab := engine.World.NewPrefab("thing", []world.AnyComponent{world.Body, Counter}, func(c world.AnyComponent, value reflect.Value) {
		if c == Counter {
			value.Set(reflect.ValueOf(counter{Step: step}))
		}
	})
	level := &world.Level{Grid: physics.NewGrid(4, 4), Archetypes: map[string]*world.Prefab{"thing": prefab}}
	for i := range placed {
		level.Placements = append(level.Placements, world.Placement{Name: fmt.Sprint("thing_", i), Prefab: prefab})
	}
	return level
}

func start(level *world.Level, seed uint64, run func(w *world.World)) *world.World {
	return engine.World.New(level, []world.System{{Name: "test", Run: run}}, 50, seed, nil)
}

// churn makes every kind of structural change, at random, in the middle of iterating.
func churn(w *world.World) {
	for _, e := range w.Entities() {
		switch int(w.Random() * 24) {
		case 0:
			w.Despawn(e)
		case 1:
			w.DespawnAfter(e, 0.1)
		case 2, 3:
			if len(w.Entities()) < 40 {
				Counter.Get(w.Spawn("thing", physics.Vec{X: w.Random()})).Note = "spawned"
			}
		case 4:
			Marker.Add(w, e, marker{e.ID})
		case 5, 6:
			w.Enable(e, Counter, w.Random() < 0.5)
		case 7:
			w.Enable(e, Marker, false)
		case 8:
			engine.World.Revive(w, world.ID(w.Random()*8), physics.Vec{})
		}
	}
	Counter.Each(w, func(e *world.Entity, c *counter) { c.n, c.History[w.Tick()%3] = c.n+c.Step, float32(e.ID) })
	world.Each2(w, Counter, Marker, func(_ *world.Entity, c *counter, m *marker) { c.n += int(m.Owner) })
}

func describe(w *world.World) string {
	var text strings.Builder
	for _, e := range w.Entities() {
		fmt.Fprintln(&text, e.ID, e.Name(), e.Home, Counter.Get(e), Marker.Get(e))
	}
	return text.String()
}

func TestQueriesAndDonburiFollowEveryChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := start(newLevel(6, 1), rapid.Uint64().Draw(t, "seed"), churn)
		query := donburi.NewQuery(filter.Contains(world.Body.Donburi()))
		for range 60 {
			w.Step(0)
			var visited []*world.Entity
			world.Each3(w, world.Body, Counter, Marker, func(e *world.Entity, body *physics.Body, c *counter, m *marker) {
				if visited = append(visited, e); body != e.Body || c != Counter.Donburi().Get(e.Entry()) || m.Owner != e.ID {
					t.Fatalf("%s has another entity's components", e.Name())
				}
			})
			want := slices.DeleteFunc(slices.Clone(w.Entities()), func(e *world.Entity) bool { return !e.Has(Counter) || !e.Has(Marker) })
			if !slices.Equal(visited, want) || query.Count(w.Donburi()) != len(w.Entities()) {
				t.Fatalf("visited %d of %d, and Donburi has %d of %d", len(visited), len(want), query.Count(w.Donburi()), len(w.Entities()))
			}
			for i, e := range w.Entities() {
				if i > 0 && w.Entities()[i-1].ID >= e.ID {
					t.Fatalf("the IDs are out of order:\n%s", describe(w))
				}
			}
		}
	})
}

func TestARestoredWorldGoesOnAsTheOriginalDid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := newLevel(6, 1)
		w, other := start(level, rapid.Uint64().Draw(t, "seed"), churn), start(level, 0, churn)
		run := func(w *world.World, ticks int) string {
			for range ticks {
				w.Step(0)
			}
			return fmt.Sprint(describe(w), w.Hash())
		}
		run(w, rapid.IntRange(0, 30).Draw(t, "before"))
		run(other, rapid.IntRange(0, 30).Draw(t, "other"))
		snapshot := w.Snapshot()
		want := run(w, 20)
		for _, into := range []*world.World{w, other} {
			if into.Restore(snapshot); run(into, 20) != want {
				t.Fatalf("got\n%s\nwant\n%s", describe(into), want)
			}
		}
	})
}

func TestTheHashSeesEveryKindOfState(t *testing.T) {
	seen := map[uint64]string{}
	for name, change := range map[string]func(w *world.World, e *world.Entity){
		"nothing":    func(*world.World, *world.Entity) {},
		"unexported": func(_ *world.World, e *world.Entity) { Counter.Get(e).n = 1 },
		"array":      func(_ *world.World, e *world.Entity) { Counter.Get(e).History[2] = 1 },
		"text":       func(_ *world.World, e *world.Entity) { Counter.Get(e).Note = "a" },
		"setting":    func(_ *world.World, e *world.Entity) { Counter.Get(e).Step = 2 },
		"last bit":   func(_ *world.World, e *world.Entity) { e.Body.Vel.X = 5e-324 },
		"off":        func(w *world.World, e *world.Entity) { w.Enable(e, Counter, false) },
		"added":      func(w *world.World, e *world.Entity) { Marker.Add(w, e, marker{}) },
		"doomed":     func(w *world.World, e *world.Entity) { w.DespawnAfter(e, 1) },
		"gone":       func(w *world.World, e *world.Entity) { w.Despawn(e) },
		"chance":     func(w *world.World, _ *world.Entity) { w.Random() },
	} {
		w := start(newLevel(2, 1), 0, func(*world.World) {})
		change(w, w.Find(1))
		if other, taken := seen[w.Hash()]; taken {
			t.Errorf("%s and %s have one hash", name, other)
		}
		seen[w.Hash()] = name
	}
}

func TestASettingShowsInTheHashOnlyOnceItMatters(t *testing.T) {
	count := func(w *world.World) {
		Counter.Each(w, func(_ *world.Entity, c *counter) { c.n += c.Step * (w.Tick() / 3) })
	}
	a, b := start(newLevel(1, 1), 0, count), start(newLevel(1, 2), 0, count)
	for a.Hash() == b.Hash() && a.Tick() < 9 {
		a.Step(0)
		b.Step(0)
	}
	if a.Tick() != 3 {
		t.Errorf("the hashes part at tick %d, want 3", a.Tick())
	}
}

func TestAGoneEntityNeverReadsAnother(t *testing.T) {
	w := start(newLevel(1, 1), 0, func(*world.World) {})
	old := w.Find(1)
	w.Despawn(old)
	w.Step(0)
	fresh := w.Spawn("thing", physics.Vec{})
	w.Despawn(old)
	Marker.Add(w, old, marker{})
	w.Step(0)
	if Counter.Get(old) != nil || !old.Gone() || w.Find(1) != nil || w.Find(fresh.ID) != fresh || fresh.Has(Marker) {
		t.Errorf("the world holds\n%s", describe(w))
	}
}

func TestEventsKeepTheirOrderAndLastOneTick(t *testing.T) {
	w := start(newLevel(1, 1), 0, func(w *world.World) {
		Pinged.Emit(w, w.Find(1), w.Tick())
		Ponged.Emit(w, w.Find(1), "between")
		Pinged.Emit(w, w.Find(1), -w.Tick())
	})
	w.Step(0)
	w.Step(0)
	var got []string
	for _, e := range w.Events() {
		got = append(got, fmt.Sprintf("%s:%v", e.Type.Name(), e.Details()))
	}
	Pinged.Each(w, func(_ *world.Entity, n int) { got = append(got, fmt.Sprint(n)) })
	if want := "pinged:2 ponged:between pinged:-2 2 -2"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestTimesAreWholeTicksRoundedUp(t *testing.T) {
	w := start(newLevel(0, 1), 0, func(*world.World) {})
	for hundredths := range 1000 {
		if got, want := w.Ticks(float64(hundredths)/100), (hundredths+1)/2; got != want {
			t.Fatalf("%d hundredths last %d ticks, want %d", hundredths, got, want)
		}
	}
}

func TestAFieldTaggedWithItsOldNameKeepsItsHash(t *testing.T) {
	type before struct{ Count int }
	type tagged struct {
		total int `hash:"Count"`
	}
	type untagged struct{ total int }
	old := hashWith(t, before{3})
	if hashWith(t, tagged{3}) != old || hashWith(t, untagged{3}) == old {
		t.Error("the tag alone must decide whether the renamed field hashes as it did")
	}
}

func hashWith[T any](t *testing.T, value T) uint64 {
	t.Helper()
	room := ledgetest.Draw(t, "g\n#", ledgetest.Legend{'g': "gem"})
	world.NewComponent[T]("Tally", "").Add(room.World, room.Entity("gem"), value)
	return room.Hash()
}
