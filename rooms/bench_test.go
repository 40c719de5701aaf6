package rooms_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// street is a row of rooms in each format. Each has gems and enemies that a player who walks right never meets.
func street(format string, count int) files {
	var row []sketch
	f := files{}
	for i := range count {
		s := open(fmt.Sprint("R", i), 20*i, 0, false)
		entities := []string{"passage, name: in, at: [1, 1]", fmt.Sprintf("passage, at: [20, 1], with: {to: r%d, at: in}", i+1)}
		for n := range 6 {
			class, y := []string{"gem", "flyer_drowsy"}[n%2], float64(1+n%2*6)
			s.things = append(s.things, thing{class: class, id: fmt.Sprint(10*i + n + 2), x: float64(4 + 2*n), y: y})
			entities = append(entities, fmt.Sprintf("%s, at: [%d, %g]", class, 4+2*n, y))
		}
		name := fmt.Sprint("r", i)
		if i == 0 {
			name, s.things, entities = "w", append(s.things, hero(2)), append(entities, "hero, at: [2, 1]")
		}
		row, f["levels/"+name+".yaml"] = append(row, s), corridor(entities...)
	}
	switch format {
	case "LDtk":
		return freeProject(row...)
	case "LDtkFiles":
		return splitProject(row...)
	}
	return f
}

// BenchmarkFiveHundredRooms reports how much longer a world of 500 rooms takes than one of 50, as medians: to open
// its first level, to start and walk through 40 rooms that are yet to be read, and both.
func BenchmarkFiveHundredRooms(b *testing.B) {
	for _, format := range []string{"YAML", "LDtkFiles", "LDtk"} {
		b.Run(format, func(b *testing.B) {
			games := [2]*ledge.Content{loadAll(b, street(format, 50)), loadAll(b, street(format, 500))}
			var opens, walks, wholes [2][]float64
			for b.Loop() {
				for i, game := range games {
					opened, walked := openAndWalk(b, game)
					opens[i], walks[i], wholes[i] = append(opens[i], opened), append(walks[i], walked), append(wholes[i], opened+walked)
				}
			}
			for name, times := range map[string][2][]float64{"open": opens, "walk": walks, "both": wholes} {
				b.ReportMetric(median(times[1])/median(times[0]), name+"-500/50")
				b.ReportMetric(median(times[1])*1000, name+"-500-ms")
			}
		})
	}
}

func loadAll(b *testing.B, f files) *ledge.Content {
	content := fstest.MapFS{}
	for path, text := range f {
		content[path] = &fstest.MapFile{Data: []byte(text)}
	}
	game, err := ledge.Load(ledge.Config{Plugins: []ledge.Plugin{{Name: "street", Content: content}}})
	if err != nil {
		b.Fatal(err)
	}
	return game
}

func openAndWalk(b *testing.B, game *ledge.Content) (opened, walked float64) {
	start := time.Now()
	level, err := game.Level("w")
	if err != nil {
		b.Fatal(err)
	}
	opened = time.Since(start).Seconds()
	w := mustStart(b, level)
	for range 4000 {
		w.Step(world.Right)
	}
	walked = time.Since(start).Seconds() - opened
	if visited := len(rooms.Visited(w)); visited < 36 {
		b.Fatalf("the walk crossed only %d rooms", visited)
	}
	return opened, walked
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
