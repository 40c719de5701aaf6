package render_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/window/camera"
)

// terraces is a level of rows of platforms, with a walker and a gem on each and the player at the bottom left.
func terraces(width, height int) string {
	var level strings.Builder
	level.WriteString("legend: {W: walker, g: gem}\nentities: [{archetype: player, at: [1, 1]}]\ntiles: |\n")
	for y := height - 1; y >= 0; y-- {
		row := [...]string{"...#########", ".......W....", "............", "............", ".....g......", "............"}[y%6]
		if y == 0 {
			row = "############"
		}
		level.WriteString("  " + strings.Repeat(row, width/len(row)) + "\n")
	}
	return level.String()
}

// BenchmarkFrame draws one view in a level and in another with 100 times its tiles and entities. A frame is the
// scene's Tick and Draw. The simulation's step and the GPU's work are left out, as they would flatter the ratio.
func BenchmarkFrame(b *testing.B) {
	needDisplay(b)
	stages := [2]*stage{newStage(b, builtinArt, "", terraces(96, 36)), newStage(b, builtinArt, "", terraces(960, 360))}
	var spent [2][]time.Duration
	for b.Loop() {
		for i, s := range stages {
			s.world.Step(0)
			start := time.Now()
			s.Tick(camera.Controls{})
			s.Draw(s.screen, 0.5)
			spent[i] = append(spent[i], time.Since(start))
			s.screen.At(0, 0) // waits for the GPU
		}
	}
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return times[len(times)/2].Seconds() * 1e6
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(spent[0]), "small-µs")
	b.ReportMetric(median(spent[1]), "large-µs")
	b.ReportMetric(median(spent[1])/median(spent[0]), "ratio")
}
