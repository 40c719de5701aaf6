// Command crossarch prints hashes of fixed runs. Its test builds it for each processor, and compares what they print.
package main

import (
	_ "embed"
	"fmt"
	"log"
	"os"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tools/soak"
)

var (
	//go:embed testdata/yard.yaml
	yard []byte
	//go:embed testdata/yard.input
	recorded []byte
)

func main() {
	content := must(ledge.Load(ledge.Config{}))
	switch {
	case len(os.Args) == 1:
		printYard(content)
	case os.Args[1] == "props":
		printProps(content)
	default:
		printRuns(content, os.Args[2:])
	}
}

func printYard(content *ledge.Content) {
	level := must(content.ParseLevel("yard", yard))
	recording := must(replay.Parse("yard.input", recorded))
	if recording.OtherRules() {
		log.Fatal("yard.input is from other rules, so its hashes prove nothing; run ledge test --update on it")
	}
	fmt.Println("the recording first differs at tick", recording.Play(must(level.Start(ledge.Options{}))))

	for i, style := range []string{"hero", "player", "player_classic", "player_acrobat", "player_dasher"} {
		for _, tps := range []int{50, 144} {
			w, monkey := must(must(level.As(style)).Start(ledge.Options{TPS: tps, Seed: 7})), soak.NewMonkey(uint64(i+tps))
			var sum uint64
			for range 1500 {
				w.Step(monkey.Next())
				sum += w.Hash()
			}
			fmt.Printf("%s at %d: %016x\n", style, tps, sum)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
