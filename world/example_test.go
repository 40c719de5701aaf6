package world_test

import (
	"fmt"
	"log"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/world"
)

type FuseData struct {
	Time float64 `yaml:"time" default:"1" range:"0,60" doc:"Seconds until it blows."`

	Burning world.Timer
}

func (f *FuseData) Start(w *world.World, _ *world.Entity) { f.Burning.Start(w, f.Time) }

var Fuse = world.NewComponent[FuseData]("Fuse", "Removes its entity after a time.")

func ExampleNewComponent() {
	burn := func(w *world.World) {
		Fuse.Each(w, func(e *world.Entity, fuse *FuseData) {
			if !fuse.Burning.Running(w) {
				fmt.Println(e.Name(), "blows at tick", w.Tick())
				w.Despawn(e)
			}
		})
	}
	content, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{{
		Name:       "fuses",
		Components: []world.AnyComponent{Fuse},
		Systems:    []world.System{{Name: "burn", After: "hazard", Run: burn}},
	}}})
	if err != nil {
		log.Fatal(err)
	}
	level, err := content.ParseLevel("yard", []byte(`
tiles: "####"
entities: [{archetype: crate, at: [2, 1], components: {Fuse: {time: 0.5}}}]`))
	if err != nil {
		log.Fatal(err)
	}
	w, err := level.Start(ledge.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for range 50 {
		w.Step(0)
	}
	// Output: crate blows at tick 25
}
