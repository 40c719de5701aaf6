package routes_test

import (
	"fmt"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/routes"
	"github.com/ledge-engine/ledge/world"
)

// start has a body with a Motor, a pit, and a wall that is too high to jump.
func start(more string, plugins ...ledge.Plugin) (*world.World, *world.Entity) {
	content, _ := ledge.Load(ledge.Config{Plugins: plugins})
	level, _ := content.ParseLevel("pit", []byte(`
tiles: |
  ####################
  ..............#.....
  ..............#.....
  ..............#.....
  ..............#.....
  #####...############
entities:
  - {archetype: player, at: [1.5, 1], components: {`+more+`}}`))
	w, _ := level.Start(ledge.Options{})
	return w, w.Entities()[0]
}

func ExampleFind() {
	w, e := start("")
	steps, status := routes.Find(w, e, routes.Goal{At: physics.Vec{X: 11, Y: 1}})
	for status == routes.Searching {
		w.Step(0)
		steps, status = routes.Find(w, e, routes.Goal{At: physics.Vec{X: 11, Y: 1}})
	}
	fmt.Println(status == routes.OnTheWay, steps[len(steps)-1].To.X > 10)
	// Output: true true
}

func ExampleGo() {
	w, e := start("")
	for w.Tick() < 500 && routes.Go(w, e, routes.Goal{At: physics.Vec{X: 11, Y: 1}}) != routes.Arrived {
		w.Step(0)
	}
	fmt.Printf("%.0f\n", e.Body.Pos.X)
	// Output: 11
}

// Blink goes three tiles to the side, through anything.
type Blink struct{}

func (*Blink) Offer(_ *world.World, e *world.Entity, add func(to physics.Vec, seconds float64)) {
	add(e.Body.Feet().Add(physics.Vec{X: 3}), 1)
	add(e.Body.Feet().Add(physics.Vec{X: -3}), 1)
}

func (*Blink) Make(_ *world.World, e *world.Entity, to physics.Vec) (done bool) {
	e.Body.Teleport(e.Body.PosFor(to))
	return true
}

var blink = world.NewComponent[Blink]("Blink", "Goes through thin walls.")

func ExampleMover() {
	w, e := start("Blink: {}", ledge.Plugin{Name: "blink", Components: []world.AnyComponent{blink}})
	for w.Tick() < 500 && routes.Go(w, e, routes.Goal{At: physics.Vec{X: 18, Y: 1}}) != routes.Arrived {
		w.Step(0)
	}
	fmt.Printf("%.0f\n", e.Body.Pos.X)
	// Output: 18
}
