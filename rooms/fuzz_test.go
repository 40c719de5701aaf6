package rooms_test

import (
	"encoding/json"
	"testing"
	"testing/fstest"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// FuzzJourney goes on from any saved journey. The room fails the test if a number stops being finite.
func FuzzJourney(f *testing.F) {
	level := house([]string{"key, at: [5, 1]", "armour, at: [7, 1]", "switch, at: [9, 1]", "gem, at: [11, 1]"}, nil).level(f, "hall")
	played := ledgetest.Start(f, level, ledge.Options{})
	played.Play("150 right")
	seed, err := json.Marshal(rooms.Save(played.World))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(seed)
	f.Fuzz(func(t *testing.T, text []byte) {
		var journey rooms.Journey
		if json.Unmarshal(text, &journey) != nil {
			return
		}
		from, _, err := level.From(journey)
		if err != nil {
			return
		}
		r := ledgetest.Start(t, from, ledge.Options{})
		r.Play("5 left")
		r.Player(0)
	})
}

func FuzzTiledWorld(f *testing.F) {
	f.Add([]byte(`{"patterns": [{"regexp": "m(-?\\d+)_(\\d+)\\.tmx", "multiplierX": 320, "multiplierY": 160, "offsetX": 16}]}`))
	f.Add([]byte(`{"maps": [{"fileName": "m0_0.tmx", "x": 0, "y": 0}, {"fileName": "m1_0.tmx", "x": 320, "y": 16, "width": 320, "height": 160}]}`))
	first, second := open("A", 0, 0, false, hero(19)).tmx(), open("B", 20, 0, false).tmx()
	f.Fuzz(func(t *testing.T, text []byte) {
		content := fstest.MapFS{"levels/w.world": {Data: text}, "levels/m0_0.tmx": {Data: []byte(first)}, "levels/m1_0.tmx": {Data: []byte(second)}}
		game, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{{Name: "test", Content: content}}})
		if err != nil {
			return
		}
		level, err := game.Level("w")
		if err != nil {
			return
		}
		r := ledgetest.Start(t, level, ledge.Options{})
		for range 20 {
			r.Step(world.Right)
		}
	})
}
