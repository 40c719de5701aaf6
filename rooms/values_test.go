package rooms_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
)

func TestOwnVariablesAndComputedSettingsOutlastARoomAndAJourney(t *testing.T) {
	f := files{
		"archetypes/a.yaml": `
egg: {settings: {wide: 1}, components: {Body: {type: static, size: [$wide, 1], sensor: true}, Remembered: }}
hen:
  components:
    Body: {type: static, sensor: true, layer: prop}
    Remembered:
    Variables: {eggs: 3, feed: 2}
    Rules:
      - when: {touched: player}
        once: true
        do:
          - spawn: {archetype: egg, with: {wide: {variable: my.eggs, over: 2}}, my: {age: my.feed}}
          - set: {name: my.eggs, to: 0}
          - add: {name: my.proud, for: 60}
          - add: {name: my.pets, who: other}
          - give: {Motor: {speed: {variable: my.feed, times: 5}}, who: other}`,
		"levels/hall.yaml": corridor("player, at: [3, 1]", "hen, at: [6, 1]",
			"passage, name: door, at: [12, 1], with: {to: barn, at: door, enter: use}"),
		"levels/barn.yaml": corridor("passage, name: door, at: [12, 1], with: {to: hall, at: door, enter: use}"),
	}
	check := func(r *ledgetest.Room) {
		t.Helper()
		got := fmt.Sprint(maps.Collect(r.Player(0).Variables()), components.Motor.Get(r.Player(0)).Speed,
			maps.Collect(r.Entity("hen").Variables()))
		for _, e := range r.Entities() {
			if e.Archetype() == "egg" {
				got += fmt.Sprint(e.Body.Size.X, maps.Collect(e.Variables()))
			}
		}
		if want := "map[my.pets:1] 10 map[my.feed:2]1.5 map[my.age:2]"; got != want {
			t.Errorf("in %s there is %s, and not %s", r.Level().Room, got, want)
		}
	}
	r := f.start(t, "hall")
	r.Play("48 right; 10")
	resumed, _ := f.resume(t, "hall", r.World)
	check(resumed)
	r.Play("2 use; 30")
	if r.Level().Room != "barn" {
		t.Fatalf("the player is at %v in %s", r.Player(0).Body.Pos, r.Level().Room)
	}
	r.Play("2 use; 30")
	check(r)
}
