// Package ledgetest tests enemies and rules with no window: draw a room, play an input, and assert.
//
//	room := ledgetest.Draw(t, `
//		..........
//		.P.....W..
//		##########`, ledgetest.Legend{'P': "player", 'W': "walker"})
//	room.Play("60 right")
//	if room.Count("died", "player") != 1 { ... }
//
// Every mistake, such as an unknown name or a velocity that isn't a number, fails the test at once.
package ledgetest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// Legend says what each letter of a drawing places: an archetype's name, or YAML such as
// "{archetype: walker, components: {Patrol: {speed: 5}}}". The first of an archetype is named after it, and the
// rest walker_2, walker_3 and so on, in reading order.
type Legend map[rune]string

// Room is a running level that remembers what has happened in it.
type Room struct {
	*world.World

	t        testing.TB
	level    *ledge.Level
	options  ledge.Options
	events   []Event
	warnings []string
}

// Event is something that happened in a [Room].
type Event struct {
	Tick int
	// Type and Entity are names. Kind is as [world.Event.Kind] gives it.
	Type, Entity, Kind string
	// Details is the struct that was emitted.
	Details any
}

// Draw starts a room from rows of tiles, as in a level file. The rows may be indented with tabs.
func Draw(t testing.TB, tiles string, legend Legend, plugins ...ledge.Plugin) *Room {
	t.Helper()
	var level strings.Builder
	level.WriteString("tiles: |1\n")
	for row := range strings.SplitSeq(tiles, "\n") {
		fmt.Fprintf(&level, " %s\n", strings.TrimLeft(row, "\t"))
	}
	level.WriteString("legend:\n")
	for _, letter := range slices.Sorted(maps.Keys(legend)) {
		fmt.Fprintf(&level, "  %q: %s\n", string(letter), legend[letter])
	}
	return Parse(t, level.String(), plugins...)
}

// Parse starts a room from the whole text of a level file.
func Parse(t testing.TB, yaml string, plugins ...ledge.Plugin) *Room {
	t.Helper()
	level, err := load(t, plugins).ParseLevel("room", []byte(yaml))
	must(t, err)
	return Start(t, level, ledge.Options{})
}

// Open starts a room from a level's name or path.
func Open(t testing.TB, nameOrPath string, plugins ...ledge.Plugin) *Room {
	t.Helper()
	level, err := load(t, plugins).Level(nameOrPath)
	must(t, err)
	return Start(t, level, ledge.Options{})
}

// Start starts a room from a loaded level, for a test that needs mods, another tick rate or a seed.
func Start(t testing.TB, level *ledge.Level, options ledge.Options) *Room {
	t.Helper()
	w, err := level.Start(options)
	must(t, err)
	engine.World.Observe(w, func(system string) {
		if err := soak.Finite(w); err != nil {
			t.Fatalf("at tick %d, after the system %q, %v", w.Tick(), system, err)
		}
	})
	r := &Room{World: w, t: t, level: level, options: options}
	r.Warnings()
	return r
}

// Archetypes returns a plugin that holds one archetype file, for archetypes that only a test needs.
func Archetypes(yaml string) ledge.Plugin {
	return ledge.Plugin{Name: "test", Content: fstest.MapFS{"archetypes/test.yaml": {Data: []byte(yaml)}}}
}

func load(t testing.TB, plugins []ledge.Plugin) *ledge.Content {
	t.Helper()
	content, err := ledge.Load(ledge.Config{Plugins: plugins})
	must(t, err)
	return content
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Step runs one tick.
func (r *Room) Step(held world.Input) {
	r.World.Step(held)
	r.remember()
}

// Warnings returns each limit that the room has run into, and each action that it couldn't do. They are logged too.
func (r *Room) Warnings() []string {
	for _, warning := range engine.World.TakeWarnings(r.World) {
		if !slices.Contains(r.warnings, warning.Text) {
			r.warnings = append(r.warnings, warning.Text)
			r.t.Logf("warning: at tick %d, %s", warning.Tick, warning.Text)
		}
	}
	return r.warnings
}

func (r *Room) remember() {
	r.Warnings()
	for _, e := range r.Events() {
		r.events = append(r.events, Event{r.Tick(), registry.EventName(r.Level().Events, e.Type), e.Entity.Name(), e.Kind(), e.Details()})
	}
}

// Play runs an input, as in an input file, where a semicolon also ends a line: "10; 20 right jump".
// A line for several players, such as "40 right | left", first has any who are missing join.
func (r *Room) Play(input string) {
	r.t.Helper()
	r.Watch(input, func() {})
}

// Watch is [Room.Play], but calls after when each tick has run.
func (r *Room) Watch(input string, after func()) {
	r.t.Helper()
	script, err := replay.Parse("input", []byte(strings.ReplaceAll(input, ";", "\n")), r.Level().Actions...)
	must(r.t, err)
	for slot, seat := range script.Party {
		if seat.Playing && !r.Party()[slot].Playing && slot > 0 {
			r.Join(slot, seat.As)
		}
	}
	for tick := range script.Ticks() {
		r.StepParty(script.PartyAt(r.World, tick+1))
		after()
	}
}

// Track is [Room.Play], and returns a copy of an entity's body after each tick.
func (r *Room) Track(name, input string) (bodies []physics.Body) {
	r.t.Helper()
	e := r.Entity(name)
	r.Watch(input, func() { bodies = append(bodies, *e.Body) })
	return bodies
}

// Until holds some actions until done reports true. The test fails if that takes more than a number of ticks.
func (r *Room) Until(ticks int, held world.Input, done func() bool) {
	r.t.Helper()
	for start := r.Tick(); !done(); r.Step(held) {
		if r.Tick()-start >= ticks {
			r.t.Fatalf("still waiting after %d ticks, at tick %d", ticks, r.Tick())
		}
	}
}

// Entity returns the entity with this name.
func (r *Room) Entity(name string) *world.Entity {
	r.t.Helper()
	e := r.Named(name)
	if e == nil {
		r.t.Fatalf("at tick %d there is no entity named %q", r.Tick(), name)
	}
	return e
}

// Body returns the body of the entity with this name. It changes as the room runs.
func (r *Room) Body(name string) *physics.Body {
	r.t.Helper()
	return r.Entity(name).Body
}

// Alive reports whether an entity with this name is in play.
func (r *Room) Alive(name string) bool {
	r.t.Helper()
	r.mustKnow(name)
	e := r.Named(name)
	return e != nil && components.Alive(e)
}

// State returns the state that an entity's Brain is in.
func (r *Room) State(name string) string {
	r.t.Helper()
	mind := brain.Brain.Get(r.Entity(name))
	if mind == nil {
		r.t.Fatalf("%s has no Brain", name)
		return ""
	}
	return mind.State
}

// mustKnow fails the test if no entity could ever have had a name, since "it never happened" would always pass.
func (r *Room) mustKnow(name string) {
	r.t.Helper()
	archetype, _, spawned := strings.Cut(name, "#")
	if spawned && cmp.Or(r.Level().Archetypes[archetype], r.Level().Archetypes[names.Prefix+archetype]) != nil {
		return
	}
	var placed []string
	for _, room := range rooms.All(r.Level()) {
		for _, p := range room.Placements {
			placed = append(placed, p.Name)
		}
	}
	if !slices.Contains(placed, name) {
		r.t.Fatalf("the room has no entity named %q; %s", name, diag.Suggest(name, placed))
	}
}

// History returns the events of a type that have happened to an entity, in order. An empty name matches all.
func (r *Room) History(eventType, entity string) (events []Event) {
	r.t.Helper()
	var known []string
	for _, e := range r.Level().Events {
		known = append(known, registry.EventName(r.Level().Events, e))
	}
	if !slices.Contains(known, eventType) {
		eventType = names.Plain(eventType) // Ledge's has the prefix only where a plugin has taken its name
	}
	if eventType != "" && !slices.Contains(known, eventType) {
		r.t.Fatalf("no plugin lists an event %q in its Events; %s", eventType, diag.Suggest(eventType, known))
	}
	if entity != "" {
		r.mustKnow(entity)
	}
	for _, e := range r.events {
		if (eventType == "" || e.Type == eventType) && (entity == "" || e.Entity == entity) {
			events = append(events, e)
		}
	}
	return events
}

// Count returns the length of [Room.History].
func (r *Room) Count(eventType, entity string) int {
	r.t.Helper()
	return len(r.History(eventType, entity))
}
