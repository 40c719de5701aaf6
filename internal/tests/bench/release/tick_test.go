package release_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tests/bench"
)

// timer has a running program do some work in a level, and returns the nanoseconds that it took each time.
type timer func(work, level string) float64

// startTimers starts testdata/timer for both trees.
func startTimers(b *testing.B, mod string) pair[timer] {
	b.Helper()
	start := func(program string) timer {
		cmd := exec.CommandContext(b.Context(), program, mod)
		cmd.Env, cmd.Stderr = append(cmd.Environ(), "GOMAXPROCS=1", "GOGC=100"), os.Stderr
		requests, err := cmd.StdinPipe()
		contenttest.Must(b, err)
		out, err := cmd.StdoutPipe()
		contenttest.Must(b, err)
		contenttest.Must(b, cmd.Start())
		b.Cleanup(func() { _ = cmd.Wait() }) // the context has ended it
		answers := bufio.NewReader(out)
		return func(work, level string) (ns float64) {
			_, err := fmt.Fprintln(requests, work, level)
			contenttest.Must(b, err)
			_, err = fmt.Fscanln(answers, &ns)
			contenttest.Must(b, err)
			return ns
		}
	}
	programs := build(b, "testdata/timer/main.go")
	return pair[timer]{start(programs.old), start(programs.now)}
}

// race times some work in each level, in turns. It returns the nanoseconds of each level's median turn.
func race(b *testing.B, timers pair[timer], work string, levels ...string) (ns pair[[]float64]) {
	b.Helper()
	turns := make([]pair[[]float64], len(levels))
	for b.Loop() {
		for i, level := range levels {
			turns[i].old = append(turns[i].old, timers.old(work, level))
			turns[i].now = append(turns[i].now, timers.now(work, level))
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, t := range turns {
		ns.old, ns.now = append(ns.old, median(t.old)), append(ns.now, median(t.now))
	}
	return ns
}

// BenchmarkCampaign reports each kind of work for the median level, and summed over all. With -v it lists every level.
func BenchmarkCampaign(b *testing.B) {
	mod, levels := oldLevels(b)
	timers := startTimers(b, mod)
	for _, work := range []string{"run", "idle", "search", "snapshot", "restore", "hash"} {
		b.Run(work, func(b *testing.B) {
			ns := race(b, timers, work, levels...)
			var sum pair[float64]
			var table strings.Builder
			for i, level := range levels {
				sum.old, sum.now = sum.old+ns.old[i], sum.now+ns.now[i]
				fmt.Fprintf(&table, "\n%-20s %8.0f ns, from %8.0f: %4.1f times as fast", level, ns.now[i], ns.old[i], ns.old[i]/ns.now[i])
			}
			if testing.Verbose() {
				b.Log(table.String())
			}
			b.ReportMetric(median(ns.old), "old-ns")
			b.ReportMetric(median(ns.now), "now-ns")
			b.ReportMetric(median(ns.old)/median(ns.now), "old/now")
			b.ReportMetric(sum.old/sum.now, "sum-old/now")
		})
	}
}

func BenchmarkCrowd(b *testing.B) {
	const crowd = 10_000
	mod, _ := oldLevels(b)
	timers := startTimers(b, mod)
	for _, kinds := range [][]string{{"walker"}, {"charger", "cannon", "flyer"}} {
		b.Run(strings.Join(kinds, "+"), func(b *testing.B) {
			level := filepath.Join(b.TempDir(), "crowd.yaml")
			contenttest.Must(b, os.WriteFile(level, bench.CrowdText(crowd, kinds...), 0o600))
			ns := race(b, timers, "steady", level)
			b.ReportMetric(ns.old[0]/crowd, "old-ns/enemy")
			b.ReportMetric(ns.now[0]/crowd, "now-ns/enemy")
			b.ReportMetric(ns.old[0]/ns.now[0], "old/now")
		})
	}
}
