package brain_test

import (
	"fmt"
	"log"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/world"
)

type below struct {
	Height float64 `yaml:"height" required:"true" doc:"The height that its feet are under."`
}

func (b *below) Holds(c brain.Context) bool { return c.Body.Pos.Y < b.Height }

type sink struct {
	Speed float64 `yaml:"speed" default:"1" range:"0,100" doc:"In tiles a second."`
}

func (s *sink) Do(c brain.Context) { c.Body.Vel.Y = -s.Speed }

func ExampleNewCondition() {
	plugin := ledge.Plugin{Name: "depths", Words: []world.Word{
		brain.NewCondition[*below]("below", "Its feet are under a height."),
		brain.NewAction[*sink]("sink", "Moves straight down."),
	}}
	content, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{plugin}})
	if err != nil {
		log.Fatal(err)
	}
	level, err := content.ParseLevel("well", []byte(`
tiles: "###"
entities:
  - archetype: platform
    at: [1, 9]
    components:
      Brain:
        start: down
        states:
          down: {do: [{sink: 5}], next: [{when: {below: 4.05}, to: rest}]}
          rest:
`))
	if err != nil {
		log.Fatal(err)
	}
	w, err := level.Start(ledge.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for range 100 {
		w.Step(0)
	}
	e := w.Named("platform")
	fmt.Printf("%s at %.1f\n", brain.Brain.Get(e).State, e.Body.Pos.Y)
	// Output: rest at 4.0
}
