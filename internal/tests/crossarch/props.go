package main

import (
	"fmt"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/physics"
)

// printProps prints hashes of chaotic play among props.
func printProps(content *ledge.Content) {
	level := must(content.Level("ledge/workshop"))
	for i, tps := range []int{50, 144} {
		w, monkey := must(level.Start(ledge.Options{TPS: tps})), soak.NewMonkey(uint64(i))
		var sum uint64
		for _, x := range []float64{6, 21, 66, 104, 141} {
			w.Named("player").Body.Teleport(physics.Vec{X: x, Y: 12})
			w.Spawn("blast", physics.Vec{X: x + 3, Y: 5})
			for range 80 {
				w.Step(monkey.Next())
				sum += w.Hash()
			}
		}
		fmt.Printf("props at %d: %016x\n", tps, sum)
	}
}

// printRuns replays recordings, and prints what is wrong with each.
func printRuns(content *ledge.Content, paths []string) {
	for _, path := range paths {
		if _, err := content.Replay(path, nil); err != nil {
			fmt.Println(err)
		}
	}
}
