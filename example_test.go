package ledge_test

import (
	"fmt"
	"log"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/world"
)

func playground() *world.World {
	content, err := ledge.Load(ledge.Config{})
	if err != nil {
		log.Fatal(err)
	}
	level, err := content.Level("playground")
	if err != nil {
		log.Fatal(err)
	}
	w, err := level.Start(ledge.Options{})
	if err != nil {
		log.Fatal(err)
	}
	return w
}

func Example() {
	w := playground()
	w.Step(world.Jump)
	fmt.Printf("%.4f\n", w.Named("player").Body.Pos.Y)
	for _, event := range w.Events() {
		fmt.Println(event.Entity.Name(), event.Type.Name(), event.Kind())
	}
	// Output:
	// 2.5225
	// player jumped ground
	// player move_changed jump
}

func Example_snapshot() {
	w := playground()
	run := func() uint64 {
		for range 100 {
			w.Step(world.Right | world.Jump)
		}
		return w.Hash()
	}
	start := w.Snapshot()
	first := run()
	w.Restore(start)
	fmt.Println(run() == first)
	// Output: true
}

func ExampleContent_ParseLevel() {
	content, err := ledge.Load(ledge.Config{})
	if err != nil {
		log.Fatal(err)
	}
	_, err = content.ParseLevel("pit.yaml", []byte(`
tiles: |
  ####
entities:
  - {archetype: walker, at: [2, 1], components: {Patrol: {sped: 5}}}
`))
	fmt.Println(err)
	// Output: pit.yaml:5:59: error: Patrol has no field "sped"; did you mean "speed"?
}
