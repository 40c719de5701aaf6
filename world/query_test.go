package world_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/yohamta/donburi/filter"
	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const gallery = `
	....==......
	.P...W..c..#
	..../\....##
	############`

func inGallery(t *testing.T) *ledgetest.Room {
	return ledgetest.Draw(t, gallery, ledgetest.Legend{'P': "player", 'W': "walker", 'c': "crate"})
}

func TestARayGivesItsPointNormalAndEntity(t *testing.T) {
	r := inGallery(t)
	at := func(x, y float64) physics.Vec { return physics.Vec{X: x, Y: y} }
	for _, c := range []struct {
		from, to physics.Vec
		mask     physics.Layers
		want     string
	}{
		{at(1.5, 2.5), at(20, 2.5), physics.Terrain | physics.Players | physics.Enemies, "{4.70 2.50} {-1.00 0.00} walker"},
		{at(1.5, 2.5), at(20, 2.5), physics.Terrain | physics.Props, "{7.81 2.50} {-1.00 0.00} crate"},
		{at(1.5, 2.5), at(20, 2.5), physics.Terrain, "{11.00 2.50} {-1.00 0.00} tile"},
		{at(1.5, 1.25), at(20, 1.25), physics.Terrain, "{4.25 1.25} {-0.71 0.71} tile"},
		{at(5.5, 9), at(5.5, -9), physics.Terrain, "{5.50 1.50} {0.71 0.71} tile"},
		{at(2, 9), at(2, -9), physics.Terrain, "{2.00 1.00} {0.00 1.00} tile"},
		{at(8, 2), at(20, 2), physics.Terrain, "{11.00 2.00} {-1.00 0.00} tile"},
		{at(2.5, 0.5), at(2.5, 9), physics.Terrain, "{2.50 0.50} {0.00 0.00} tile"},
		{at(-5, 9), at(1e12, 9), physics.Terrain, "nothing"},
		{at(1.5, 2.5), at(4, 2.5), physics.Enemies, "nothing"},
	} {
		hit, ok := r.Raycast(c.from, c.to, c.mask, r.Entity("player"))
		got := fmt.Sprintf("%.2f %.2f tile", hit.Point, hit.Normal)
		if hit.Entity != nil {
			got = fmt.Sprintf("%.2f %.2f %s", hit.Point, hit.Normal, hit.Entity.Name())
		}
		if !ok {
			got = "nothing"
		}
		if got != c.want {
			t.Errorf("from %v to %v: got %s, want %s", c.from, c.to, got, c.want)
		}
	}
}

func TestARayStopsAtTheFirstBuriedPoint(t *testing.T) {
	r := inGallery(t)
	point := rapid.Custom(func(t *rapid.T) physics.Vec {
		return physics.Vec{X: float64(rapid.IntRange(-20, 140).Draw(t, "x")) / 10, Y: float64(rapid.IntRange(-20, 60).Draw(t, "y")) / 10}
	})
	buried := func(p physics.Vec, by float64) bool {
		around := [...]physics.Vec{{X: -by, Y: -by}, {X: by, Y: by}, {X: -by, Y: by}, {X: by, Y: -by}}
		count := 0
		for _, d := range around {
			if r.Grid().Buries(physics.Box{Min: p.Add(d), Max: p.Add(d)}.Grown(1e-5)) {
				count++
			}
		}
		return count == len(around)
	}
	rapid.Check(t, func(t *rapid.T) {
		from, to := point.Draw(t, "from"), point.Draw(t, "to")
		hit, ok := r.Raycast(from, to, physics.Terrain, nil)
		for share := 0.0; share < 1 && hit.Point != from; share += 0.01 {
			if p := (physics.Ray{From: from, To: hit.Point}).At(share); buried(p, 1e-3) {
				t.Fatalf("it passes through %v on the way to %v", p, hit.Point)
			}
		}
		if ok && !r.Grid().Buries(physics.Box{Min: hit.Point, Max: hit.Point}.Grown(1e-4)) {
			t.Fatalf("it stops in the open, at %v", hit.Point)
		}
	})
}

func TestQueriesByBoxAndByNearest(t *testing.T) {
	r := inGallery(t)
	const all = physics.Players | physics.Enemies | physics.Props
	var inside []string
	for e := range r.InBox(physics.Box{Min: physics.Vec{X: 2, Y: 2}, Max: physics.Vec{X: 7.8, Y: 3}}, all) {
		inside = append(inside, e.Name())
	}
	from, notCrate := physics.Vec{X: 7.5, Y: 2.5}, func(e *world.Entity) bool { return e.Name() != "crate" }
	got := fmt.Sprint(inside, r.Nearest(from, math.Inf(1), all, nil).Name(), " ", r.Nearest(from, 9, all, notCrate).Name(), " ", r.Nearest(from, 1, all, notCrate) == nil)
	if got != "[player walker]crate walker true" {
		t.Error(got)
	}
}

func TestTheBuiltInLayersAreThoseOfTheContent(t *testing.T) {
	r := inGallery(t)
	for archetype, want := range map[string]physics.Layers{
		"solid": physics.Terrain, "hero": physics.Players, "walker": physics.Enemies, "crate": physics.Props, "gem": physics.Pickups, "pellet": physics.Projectiles,
	} {
		if got := world.Body.In(r.Level().Archetypes[archetype]).Layer; got != want {
			t.Errorf("%s is on %b, not %b", archetype, got, want)
		}
	}
}

// Donburi's filters work on any world, and an entry leads back to its entity.
func ExampleWorld_Matching() {
	spiky := filter.And(filter.Contains(components.Hazard.Donburi()), filter.Not(filter.Contains(components.Stompable.Donburi())))

	content, _ := ledge.Load(ledge.Config{})
	level, _ := content.ParseLevel("room", []byte("legend: {W: walker, T: thornback}\ntiles: ['.W..T..T.', '#########']"))
	w, _ := level.Start(ledge.Options{})
	for e := range w.Matching(spiky) {
		entry := e.Entry()
		fmt.Println(w.EntityOf(entry).Name(), components.Patrol.Donburi().Get(entry).Speed)
		w.Despawn(e) // safe, as it waits for the end of the tick
	}
	// Output:
	// thornback 2.5
	// thornback_2 2.5
}
