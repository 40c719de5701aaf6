package release_test

import (
	"flag"
	"fmt"
	"math"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

var mended = flag.Int("mend", 100, "how many of the campaign's levels BenchmarkMend tries")

// An edit changes a level near a tile that the player's feet are in.
type edit func(level *content.Level, x, y int) *content.Level

// widened returns the level with some more copies of a column.
func widened(level *content.Level, column, by int) *content.Level {
	edited, room, old := *level, *level.Level, level.Grid
	edited.Level, room.Grid, room.Placements = &room, physics.NewGrid(old.Width()+by, old.Height()), slices.Clone(room.Placements)
	for x := range room.Grid.Width() {
		for y := range old.Height() {
			room.Grid.Set(x, y, old.At(min(x, max(column, x-by)), y))
		}
	}
	for i, p := range room.Placements {
		if p.At.X > float64(column+1) {
			room.Placements[i].At.X += float64(by)
		}
	}
	return &edited
}

// filled returns an edit that makes some tiles of a column solid, counting from the feet.
func filled(from, to int) edit {
	return func(level *content.Level, x, y int) *content.Level {
		edited := widened(level, 0, 0)
		for y, top := y+from, min(y+to, edited.Grid.Height()); y < top; y++ {
			edited.Grid.Set(x, y, physics.Solid)
		}
		return edited
	}
}

func shifted(level *content.Level, x, _ int) *content.Level { return widened(level, x, 1) }

// onOpenGround returns the tile of the first step, after a share of a way, that is on a floor with room to jump.
func onOpenGround(level *content.Level, way solve.Way, share float64) (x, y int, found bool) {
	for _, step := range way.Steps[int(share*float64(len(way.Steps))):] {
		x, y = int(step.Feet.X), int(math.Round(step.Feet.Y))
		room := physics.Box{Min: physics.Vec{X: float64(x - 1), Y: float64(y)}, Max: physics.Vec{X: float64(x + 2), Y: float64(y + 4)}}
		crowded := slices.ContainsFunc(level.Placements, func(p world.Placement) bool { return room.DistanceTo(p.At) < 1 })
		if math.Abs(step.Feet.Y-float64(y)) < 0.1 && level.Grid.At(x, y-1) == physics.Solid && level.Grid.IsOpen(room) && !crowded {
			return x, y, true
		}
	}
	return 0, 0, false
}

// BenchmarkMend edits each one-room level of the release's campaign halfway along its way. It times having a way again, with
// a fresh search where mending fails, as a share of a fresh solve by the release and by today's code.
func BenchmarkMend(b *testing.B) {
	mod, campaign := oldLevels(b)
	program := buildIn(b, oldTree(b), "./cmd/ledge")
	library, _ := content.Load(contenttest.Registry(b), content.Options{Mods: []string{mod}})
	o := solve.Options{TPS: world.DefaultTPS, Workers: 1, States: 40_000}
	afresh := func(level *content.Level) solve.Way {
		result, err := solve.Solve(b.Context(), level, o)
		contenttest.Must(b, err)
		return solve.Replay(level, o, result.Inputs)
	}
	names, edits := []string{"whole", "blocked", "shifted"}, []edit{filled(-1, 0), filled(0, 1), shifted}
	shares := make([]pair[[]float64], len(edits))
	for _, name := range campaign[:min(*mended, len(campaign))] {
		level, _ := library.Level(name)
		if len(level.Connected()) > 1 {
			continue
		}
		var old solve.Way
		fresh := pair[time.Duration]{now: slow.ProcessorTime(func() { old = afresh(level) })}
		x, y, found := onOpenGround(level, old, 0.5)
		if !found || !old.Finishes {
			continue
		}
		cmd := exec.CommandContext(b.Context(), program, "solve", name, "--mods-folder=", "--timeout", "10m")
		cmd.Env = append(cmd.Environ(), "GOMAXPROCS=1")
		contenttest.Must(b, cmd.Run())
		fresh.old = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		row := fmt.Sprintf("%-20s solving %5d ms, and now %5d", name, fresh.old.Milliseconds(), fresh.now.Milliseconds())
		for i, change := range edits {
			edited, how := change(level, x, y), ""
			took := slow.ProcessorTime(func() {
				if way, _ := solve.Mend(b.Context(), edited, o, old); !way.Finishes {
					how = map[bool]string{true: " afresh", false: " with no way"}[afresh(edited).Finishes]
				}
			})
			shares[i].old = append(shares[i].old, float64(took)/float64(fresh.old))
			shares[i].now = append(shares[i].now, float64(took)/float64(fresh.now))
			row += fmt.Sprintf("; %s %d%s", names[i], took.Milliseconds(), how)
		}
		b.Log(row)
	}
	for i, name := range names {
		b.ReportMetric(median(shares[i].old), name+"/old")
		b.ReportMetric(median(shares[i].now), name+"/now")
	}
	b.ReportMetric(0, "ns/op")
}
