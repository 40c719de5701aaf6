package laws

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// library is the built-in content.
var library = sync.OnceValue(func() *content.Library {
	reg, _ := registry.New(ledge.Builtin()) // every other test fails if this does
	l, _ := content.Load(reg, content.Options{})
	return l
})

// Level is a level and its input, as a plain value that a law can change before it is loaded.
type Level struct {
	// Tiles are the characters of a level file, as Tiles[y][x], with y upward.
	Tiles [][]byte
	// Things start with the player.
	Things []Thing
	// Keys has a party for each tick. All have the same seats taken.
	Keys []world.Party
	TPS  int
}

// Thing is an entity of a level.
type Thing struct {
	Archetype, Name string
	At              physics.Vec
	// Size is zero for the archetype's own.
	Size physics.Vec
	// With has YAML by the name of a setting. Fields has it by names such as "Body.facing", or "Gravity" for all of a component.
	With, Fields map[string]string
}

func (l Level) Width() int  { return len(l.Tiles[0]) }
func (l Level) Height() int { return len(l.Tiles) }

// Clone returns a copy that shares nothing.
func (l Level) Clone() Level {
	l.Tiles, l.Things, l.Keys = slices.Clone(l.Tiles), slices.Clone(l.Things), slices.Clone(l.Keys)
	for y := range l.Tiles {
		l.Tiles[y] = bytes.Clone(l.Tiles[y])
	}
	for i := range l.Things {
		l.Things[i] = l.Things[i].Clone()
	}
	return l
}

// Clone returns a copy that shares nothing.
func (t Thing) Clone() Thing {
	t.With, t.Fields = maps.Clone(t.With), maps.Clone(t.Fields)
	return t
}

// Prefab returns the values of its archetype, without its own changes.
func (t Thing) Prefab() *world.Prefab {
	a, err := library().Archetype(t.Archetype)
	if err != nil {
		panic(err)
	}
	return a.Prefab
}

// Box returns the space that it starts in.
func (t Thing) Box() physics.Box {
	body := physics.Body{Pos: t.At, Size: t.Size}
	if t.Size == (physics.Vec{}) {
		body.Size = world.Body.In(t.Prefab()).Size
	}
	return body.Box()
}

func pair(v physics.Vec) string { return fmt.Sprintf("[%v, %v]", v.X, v.Y) }

// flow writes a YAML mapping on one line.
func flow(entries map[string]string) string {
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		parts = append(parts, key+": "+entries[key])
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// YAML returns it as an item of a level's entities.
func (t Thing) YAML() string {
	text := fmt.Sprintf("{archetype: %s, name: %s, at: %s", t.Archetype, t.Name, pair(t.At))
	if t.Size != (physics.Vec{}) {
		text += ", size: " + pair(t.Size)
	}
	if len(t.With) > 0 {
		text += ", with: " + flow(t.With)
	}
	components, fields := map[string]string{}, map[string]map[string]string{}
	for name, value := range t.Fields {
		if component, field, dotted := strings.Cut(name, "."); dotted {
			if fields[component] == nil {
				fields[component] = map[string]string{}
			}
			fields[component][field] = value
			name, value = component, flow(fields[component])
		}
		components[name] = value
	}
	if len(components) > 0 {
		text += ", components: " + flow(components)
	}
	return text + "}"
}

// YAML returns the level's file.
func (l Level) YAML() string {
	var text strings.Builder
	text.WriteString("tiles: |\n")
	for _, row := range slices.Backward(l.Tiles) {
		fmt.Fprintf(&text, "  %s\n", row)
	}
	text.WriteString("entities:\n")
	for _, t := range l.Things {
		fmt.Fprintf(&text, "  - %s\n", t.YAML())
	}
	return text.String()
}

// Input returns the keys as an input file.
func (l Level) Input() string {
	var text strings.Builder
	seats := l.Keys[0][:l.Keys[0].Count()]
	fmt.Fprintf(&text, "#@ tps %d\n#@ players %d\n", l.TPS, len(seats))
	for slot, seat := range seats {
		if seat.As != "" {
			fmt.Fprintf(&text, "#@ player %d %s\n", slot+1, seat.As)
		}
	}
	for start, end := 0, 0; start < len(l.Keys); start = end {
		for end < len(l.Keys) && l.Keys[end] == l.Keys[start] {
			end++
		}
		var held []string
		for slot := range seats {
			held = append(held, l.Keys[start][slot].Held.String())
		}
		fmt.Fprintf(&text, "%d %s\n", end-start, strings.Join(held, " | "))
	}
	return text.String()
}

// Load reads a level, with its players seated. It is printed, with its input, if the trial fails.
func (tr *Trial) Load(l Level) *content.Level {
	text := l.YAML()
	return tr.levels.Get(text, func() *content.Level {
		tr.Show("level.yaml", text)
		tr.Show("keys.input", l.Input())
		level, problems := library().ParseLevel("level.yaml", []byte(text))
		if level == nil {
			tr.Fatalf("%v", problems)
		}
		// Levels with the same tiles share what is found of routes over them, which is half the cost of a trial.
		level.Grid = tr.grids.Get(string(bytes.Join(l.Tiles, nil)), func() *physics.Grid { return level.Grid })
		level, err := level.WithParty(l.Keys[0].Holding())
		if err != nil {
			tr.Fatalf("%v", err)
		}
		return level
	})
}

// Start loads a level, and returns its world before the first tick.
func (tr *Trial) Start(l Level) *world.World { return tr.Load(l).NewWorld(l.TPS, 0) }

// check watches a run for a breach of one law. Laws that ask for the same kind of level watch the same run.
type check func(w *world.World)

// Play starts a level and plays its keys. It calls each check after each tick.
func (tr *Trial) Play(l Level, checks ...check) *world.World {
	w := tr.Start(l)
	for _, party := range l.Keys {
		w.StepParty(party)
		for _, check := range checks {
			check(w)
		}
	}
	return w
}
