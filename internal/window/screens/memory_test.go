//go:build linux

package screens

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/tests/e2e/xvfb"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/view"
)

var changes = flag.Int("changes", 20, "how many level changes, and as many reloads, TestMemoryStaysFlat makes")

const churnEnv = "LEDGE_TEST_CHURN"

// TestMain is also the child process of TestMemoryStaysFlat and BenchmarkWorstFrame, because a window needs the main goroutine.
func TestMain(m *testing.M) {
	rounds, err := strconv.Atoi(os.Getenv(churnEnv))
	switch mod := os.Getenv(stallEnv); {
	case err == nil:
		err = runChurn(rounds)
	case mod != "":
		err = runStopwatch(mod)
	default:
		m.Run()
		return
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// churn changes to each shipped level in turn and reloads it, and draws both.
type churn struct {
	*Game
	frames, rounds int
	failed         error
}

func runChurn(rounds int) error {
	o, err := loadOptions()
	if err != nil {
		return err
	}
	c := &churn{rounds: rounds}
	o.Debug, o.Report = true, func(err error) { c.failed = err }
	if c.Game, err = newGame(o, new(save.Memory)); err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetVsyncEnabled(false)
	if err := c.Begin(); err != nil {
		return err
	}
	return errors.Join(ebiten.RunGame(c), c.failed)
}

func (c *churn) Draw(dst *ebiten.Image) {
	c.Game.Draw(dst)
	emptyUploadPool()
}

func (*churn) Layout(int, int) (width, height int) { return view.Width, view.Height }

func (c *churn) Update() error {
	names := slices.Clone(c.Play.Library.Campaign.Extras)
	for _, region := range c.Play.Library.Campaign.Worlds {
		names = append(names, region.Levels[len(region.Levels)-2]) // one in each theme, and one of several rooms
	}
	// The first pass through the levels warms up. Each measurement is taken on the same level.
	round, reloading := c.frames/2-len(names), c.frames%2 == 1
	c.frames++
	if reloading {
		c.reload()
	} else {
		if round >= 0 && round%len(names) == 0 {
			if err := printMemory(round); err != nil || round >= c.rounds {
				return errors.Join(err, ebiten.Termination)
			}
		}
		found, problems := c.Play.Library.Level(names[(round+len(names))%len(names)])
		if found == nil {
			return problems
		}
		c.Fail(level.Start(&c.Shell, run.Setup{Level: found}))
	}
	c.Game.Update(controls.Devices{Focused: true}, 40*time.Millisecond)
	return nil
}

// emptyUploadPool pushes the large buffers out of Ebitengine's pool of 32. It is bounded, but takes hundreds of
// reloads to fill with them, which looks like a leak.
func emptyUploadPool() {
	for range 96 {
		img := ebiten.NewImage(2, 2)
		img.WritePixels(make([]byte, 16))
		img.Deallocate()
	}
}

func printMemory(round int) error {
	runtime.GC() // textures are freed by cleanups, which one collection only queues
	debug.FreeOSMemory()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return err
	}
	pages, err := strconv.Atoi(strings.Fields(string(statm))[1])
	fmt.Println(round, float64(stats.HeapAlloc)/1e6, float64(pages*os.Getpagesize())/1e6)
	return err
}

func TestMemoryStaysFlat(t *testing.T) {
	slow.Test(t)
	child := xvfb.Start(t).Command(t.Context(), os.Args[0])
	child.Env, child.Stderr = append(child.Env, fmt.Sprint(churnEnv, "=", *changes)), os.Stderr
	out, err := child.Output()
	must(t, err)
	type sample struct{ round, heap, resident float64 }
	var first, last sample
	for line := range strings.Lines(string(out)) {
		_, err := fmt.Sscan(line, &last.round, &last.heap, &last.resident)
		must(t, err)
		t.Logf("after %4.0f changes and reloads: heap %.1f MB, resident %.0f MB", last.round, last.heap, last.resident)
		if last.round == 0 {
			first = last
		}
	}
	if last.round < float64(*changes) || last.heap > first.heap+5 || last.resident > first.resident+60 {
		t.Errorf("memory went from %+v to %+v", first, last)
	}
}
