package release_test

import (
	"flag"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

var audited = flag.String("levels", "", "the levels that BenchmarkAudit audits, with commas between them, in place of the whole campaign")

// BenchmarkAudit sums the processor time of a whole default audit over some levels. With -v it lists each.
// The whole campaign takes the release about 40 minutes, so give it -benchtime 1x and -timeout 0.
func BenchmarkAudit(b *testing.B) {
	mod, levels := oldLevels(b)
	if *audited != "" {
		levels = strings.Split(*audited, ",")
	}
	programs := build(b, "./cmd/ledge")
	seconds := func(program, level string) float64 {
		cmd := exec.CommandContext(b.Context(), program, "audit", filepath.Join(mod, "levels", path.Base(level)+".yaml"), "--mods-folder=")
		cmd.Dir, cmd.Env = b.TempDir(), append(cmd.Environ(), "GOMAXPROCS=1", "GOGC=100")
		// Status 1 is a finding, as today's audit sees a skip in one of these levels.
		if out, err := cmd.CombinedOutput(); err != nil && cmd.ProcessState.ExitCode() != 1 {
			b.Fatalf("%s: %v\n%s", level, err, out)
		}
		return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	}
	var sum pair[float64]
	for b.Loop() {
		for _, level := range levels {
			old, now := seconds(programs.old, level), seconds(programs.now, level)
			sum.old, sum.now = sum.old+old, sum.now+now
			if testing.Verbose() {
				b.Logf("%-20s %6.1f s, from %6.1f: %4.1f times as fast", level, now, old, old/now)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(sum.old/float64(b.N), "old-s")
	b.ReportMetric(sum.now/float64(b.N), "now-s")
	b.ReportMetric(sum.old/sum.now, "old/now")
}
