package world_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/systems"
	"github.com/ledge-engine/ledge/world"
)

type tide struct {
	Height float64
	Turn   world.Timer
}

var Tide = world.NewResource[tide]("Tide")

func yard(t *testing.T, plugins ...ledge.Plugin) *ledgetest.Room {
	t.Helper()
	return ledgetest.Draw(t, `
		....................
		.P....W......c....C.
		####################
		....................
		####################`, ledgetest.Legend{'P': "player", 'W': "walker", 'c': "crate", 'C': "cannon"}, plugins...)
}

func TestResourcesVariablesAndTerrainAreSnapshottedAndHashed(t *testing.T) {
	for name, change := range map[string]func(w *world.World, n int){
		"resource": func(w *world.World, n int) { Tide.Get(w).Height = float64(n) },
		"variable": func(w *world.World, n int) { world.Variable("game.coins").Set(w, n) },
		"terrain":  func(w *world.World, n int) { w.Grid().Set(3, 1, physics.Tile(n)) },
	} {
		w := yard(t).World
		other := engine.World.New(w.Level(), ledge.Builtin().Systems, w.TPS(), 0, nil)
		before, plain := w.Snapshot(), w.Hash()
		change(w, 4)
		after, changed := w.Snapshot(), w.Hash()
		if changed == plain || other.Hash() != plain {
			t.Errorf("%s: the change must show in its own world's hash, and in no other", name)
		}
		change(w, 0)
		if w.Hash() != plain {
			t.Errorf("%s: undoing the change must undo the hash", name)
		}
		for range 2 {
			other.Restore(after)
			same := other.Hash() == changed
			change(other, 2)
			other.Restore(before)
			if !same || other.Hash() != plain || other.Grid().At(3, 1) != physics.Empty {
				t.Errorf("%s: a restore doesn't bring it back", name)
			}
		}
	}
}

func TestEnemiesNoticeAnEditOfTheirFloor(t *testing.T) {
	r := yard(t)
	r.Play("5")
	r.Grid().Set(3, 3, physics.Solid)
	r.Play("60")
	if walker := r.Body("walker"); walker.Box().Min.X < 4 || r.Count("turned", "walker") != 1 {
		t.Errorf("the walker is at %v, and hasn't turned at the new wall", walker.Pos)
	}
	for x := 4; x < 20; x++ {
		r.Grid().Set(x, 2, physics.Empty)
	}
	r.Play("30")
	if walker, cannon := r.Body("walker").Pos.Y, r.Body("cannon").Pos.Y; walker != 1 || cannon != 1 {
		t.Errorf("with their floor gone the walker is at %v, and the cannon at %v", walker, cannon)
	}
}

func TestVariablesStopAtTheirLimitAndRefuseOddNames(t *testing.T) {
	w := yard(t).World
	world.Variable("b").Add(w, 1<<62)
	world.Variable("a").Add(w, -3)
	if got := fmt.Sprint(maps.Collect(w.Variables())); got != "map[a:-3 b:1000000000]" {
		t.Error(got)
	}
	for _, name := range []world.Variable{"", "game.", "two words", "a#b"} {
		if name.Err() == nil {
			t.Errorf("%q is accepted", name)
		}
	}
}

func TestAddFillsInDefaultsAndStarts(t *testing.T) {
	r := yard(t)
	e, faster := r.Entity("player"), components.Dash.Defaults(r.World)
	faster.Speed, faster.Cost = 30, 0
	spent := faster
	spent.Energy = 0.5
	for _, c := range []struct {
		given components.DashData
		want  string
	}{
		{components.DashData{}, "24 0.2 1 2"},
		{faster, "30 0.2 0 2"},
		{spent, "30 0.2 0 0.5"},
		{components.DashData{Speed: 30}, "30 0.2 0 0"},
	} {
		components.Dash.Add(r.World, e, c.given)
		r.Hash() // which applies the change
		if d := components.Dash.Get(e); fmt.Sprint(d.Speed, d.Time, d.Cost, d.Energy) != c.want {
			t.Errorf("got %+v, want %s", d, c.want)
		}
	}
}

func TestHurtDefeatsWhatHasNoLife(t *testing.T) {
	r := yard(t)
	for archetype, dies := range map[string]bool{
		"walker": true, "thornback": true, "crate": true, "cannon": true, "gem": false, "platform": false, "pellet": false, "block": false,
	} {
		e := r.Spawn(archetype, physics.Vec{X: 10, Y: 1})
		if hurt := systems.Hurt(r.World, e, 1, "sword"); hurt != dies || components.Alive(e) == dies {
			t.Errorf("%s: hurt %v, alive %v", archetype, hurt, components.Alive(e))
		}
	}
}

func TestAPluginReplacesAndRemovesSystems(t *testing.T) {
	nothing := func(*world.World) {}
	r := yard(t, ledge.Plugin{Name: "mine", Removes: []string{"patrol"}, Systems: []world.System{
		{Name: "float", Replaces: "gravity", Run: nothing}, {Name: "a", After: "gravity", Run: nothing}, {Name: "b", Before: "patrol", Run: nothing},
	}})
	var order []string
	engine.World.Observe(r.World, func(system string) { order = append(order, system) })
	r.Play("1")
	got := strings.Join(order, " ")
	if !strings.Contains(got, "swim float a ") || !strings.Contains(got, "friction b path") || r.Body("walker").Vel.X != 0 {
		t.Errorf("the order is %s, and the walker's speed %v", got, r.Body("walker").Vel.X)
	}
	for want, plugin := range map[string]ledge.Plugin{
		`did you mean "patrol"`: {Removes: []string{"patrl"}},
		`did you mean "jump"`:   {Systems: []world.System{{Name: "a", Replaces: "jmup", Run: nothing}}},
		"replaced twice":        {Systems: []world.System{{Name: "a", Replaces: "jump", Run: nothing}, {Name: "b", Replaces: "jump", Run: nothing}}},
		"keep one":              {Systems: []world.System{{Name: "a", Replaces: "jump", After: "run", Run: nothing}}},
	} {
		plugin.Name = "mine"
		if _, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{plugin}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
