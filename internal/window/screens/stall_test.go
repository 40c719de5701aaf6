//go:build linux

package screens

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/e2e/xvfb"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/view"
)

const stallEnv = "LEDGE_TEST_STALL"

// stopwatch is a game under --watch that enters some levels and saves a mod in each. It prints the worst frame of each step.
type stopwatch struct {
	*Game
	mod string
	// next runs the script as far as the next frame.
	next func() (struct{}, bool)
	// asked is done in the coming frame, which has so far taken frame.
	asked        func()
	frame, worst time.Duration
	last         time.Time
}

func runStopwatch(mod string) error {
	o, err := loadOptions(mod)
	if err != nil {
		return err
	}
	s := &stopwatch{mod: mod}
	o.Watch, o.Report = true, func(problem error) { err = problem }
	o.Views = []view.Plugin{{Name: "unaudited", Layers: []view.Layer{{Replaces: shell.LiveLayer, Draw: func(*view.Frame) {}}}}}
	if s.Game, err = New(o); err != nil {
		return err
	}
	ebiten.SetTPS(ebiten.SyncWithFPS)
	failed := ebiten.RunGame(s)
	return errors.Join(failed, err)
}

func (s *stopwatch) script(yield func(struct{}) bool) {
	step := func(name string, do func(), done func() bool) {
		s.asked, s.worst = do, 0
		for after := 0; after < 10 && yield(struct{}{}); {
			if done() {
				after++
			}
		}
		fmt.Println(name, s.worst.Seconds()*1000)
	}
	settled := func() bool { return s.Wipe.Done() == 1 }
	step("title", func() { s.Fail(s.Begin()) }, settled)
	names := []string{"springtime"} // a Tiled map
	for _, region := range s.Play.Library.Campaign.Worlds {
		names = append(names, region.Levels[len(region.Levels)-2:]...)
	}
	for i, name := range names {
		found, problems := s.Play.Library.Level(name)
		s.Fail(problems.Err())
		step("entering", func() { level.Enter(&s.Shell, found, "") }, settled)
		step("playing", func() {}, settled)
		before := s.Play.Library
		s.Fail(os.WriteFile(filepath.Join(s.mod, "mod.yaml"), fmt.Append(nil, "version: ", i), 0o600))
		step("reloading", func() {}, func() bool { return s.Play.Library != before })
	}
}

// timed adds the processor time of some work, on its own thread, to that of the frame.
func (s *stopwatch) timed(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var start, end unix.Timespec
	s.Fail(unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &start))
	work()
	s.Fail(unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &end))
	s.frame += time.Duration(end.Nano() - start.Nano())
	s.worst = max(s.worst, s.frame)
}

func (s *stopwatch) Update() error {
	const frameTime = time.Second / 60
	time.Sleep(frameTime - time.Since(s.last))
	s.last, s.frame, s.asked = time.Now(), 0, func() {}
	if s.next == nil {
		s.next, _ = iter.Pull(s.script) // which can't pass from the main thread to another
	}
	if _, more := s.next(); !more {
		return ebiten.Termination
	}
	s.timed(func() {
		s.asked()
		s.Game.Update(controls.Devices{Focused: true}, frameTime)
	})
	return nil
}

func (s *stopwatch) Draw(dst *ebiten.Image) { s.timed(func() { s.Game.Draw(dst) }) }

func (*stopwatch) Layout(int, int) (width, height int) { return view.Width, view.Height }

// BenchmarkWorstFrame gives the longest frame while a level is entered, and while it is reloaded: that of the median level,
// and of the worst. Its ratio is that of the longest of all to a 60th of a second.
func BenchmarkWorstFrame(b *testing.B) {
	mod, worst := b.TempDir(), map[string][]float64{}
	contenttest.Must(b, os.WriteFile(filepath.Join(mod, "mod.yaml"), nil, 0o600))
	display := xvfb.Start(b)
	for b.Loop() {
		child := display.Command(b.Context(), os.Args[0])
		child.Env, child.Stderr = append(child.Env, stallEnv+"="+mod, "XDG_CONFIG_HOME="+b.TempDir()), os.Stderr
		out, err := child.Output()
		contenttest.Must(b, err)
		for line := range strings.Lines(string(out)) {
			var step string
			var ms float64
			_, err := fmt.Sscan(line, &step, &ms)
			contenttest.Must(b, err)
			worst[step] = append(worst[step], ms)
		}
	}
	b.Log(worst)
	for _, step := range []string{"entering", "playing", "reloading"} {
		slices.Sort(worst[step])
		b.ReportMetric(worst[step][len(worst[step])/2], step+"-median-ms")
		b.ReportMetric(slices.Max(worst[step]), step+"-worst-ms")
	}
	b.ReportMetric(max(slices.Max(worst["entering"]), slices.Max(worst["reloading"]))*60/1000, "ratio")
	b.ReportMetric(0, "ns/op")
}
