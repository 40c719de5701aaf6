package rooms_test

import (
	"encoding/json"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// files are a plugin's content, by path.
type files map[string]string

func (f files) level(t testing.TB, name string, more ...ledge.Plugin) *ledge.Level {
	t.Helper()
	content := fstest.MapFS{}
	for path, text := range f {
		content[path] = &fstest.MapFile{Data: []byte(text)}
	}
	game, err := ledge.Load(ledge.Config{Plugins: append(more, ledge.Plugin{Name: "test", Content: content})})
	if err != nil {
		t.Fatal(err)
	}
	level, err := game.Level(name)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func (f files) start(t testing.TB, name string, more ...ledge.Plugin) *ledgetest.Room {
	t.Helper()
	return ledgetest.Start(t, f.level(t, name, more...), ledge.Options{})
}

// resume stores a world's journey as JSON, and goes on from that.
func (f files) resume(t testing.TB, name string, w *world.World, more ...ledge.Plugin) (*ledgetest.Room, []string) {
	t.Helper()
	text, err := json.Marshal(rooms.Save(w))
	if err != nil {
		t.Fatal(err)
	}
	var journey rooms.Journey
	if err := json.Unmarshal(text, &journey); err != nil {
		t.Fatal(err)
	}
	level, notes, err := f.level(t, name, more...).From(journey)
	if err != nil {
		t.Fatal(err)
	}
	return ledgetest.Start(t, level, ledge.Options{}), notes
}

// corridor is a level 24 long, with a floor at y = 1.
func corridor(entities ...string) string {
	text := "tiles: |\n"
	for range 9 {
		text += "  ........................\n"
	}
	text += "  ########################\nentities:\n"
	for _, e := range entities {
		text += "  - {archetype: " + e + "}\n"
	}
	return text
}

// house is a hall, whose passage at the right leads to the cellar's at the left, and back.
func house(hall, cellar []string) files {
	return files{
		"levels/hall.yaml":   corridor(append([]string{"hero, at: [2, 1]", "passage, name: down, at: [22, 1], with: {to: cellar, at: up}"}, hall...)...),
		"levels/cellar.yaml": corridor(append([]string{"passage, name: up, at: [2, 1], with: {to: hall, at: down}"}, cellar...)...),
	}
}

func walkTo(r *ledgetest.Room, room string, held world.Input) {
	r.Until(400, held, func() bool { return r.Level().Room == room })
}

// thereAndBack goes from the hall to the cellar, along some of that, and back.
func thereAndBack(r *ledgetest.Room) {
	walkTo(r, "cellar", world.Right)
	r.Play("30 right")
	walkTo(r, "hall", world.Left)
}

func score(r *ledgetest.Room) components.PlayerData {
	_, player := components.FirstPlayer(r.World)
	return *player
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func mustStart(t testing.TB, level *ledge.Level) *world.World {
	t.Helper()
	w, err := level.Start(ledge.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return w
}
