package release_test

import (
	"flag"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var audited = flag.String("levels", "", "the levels that BenchmarkAudit audits, with commas between them, in place of the whole campaign")

// BenchmarkAudit sums the processor time of a whole default audit over some levels. With -v it lists each.
// The whole campaign takes the release about 35 minutes, so give it -benchtime 1x and -timeout 0.
func BenchmarkAudit(b *testing.B) {
	mod, levels := oldLevels(b)
	if *audited != "" {
		levels = strings.Split(*audited, ",")
	}
	programs := build(b, "./cmd/ledge")
	seconds := func(program, level string) float64 {
		files, _ := filepath.Glob(filepath.Join(mod, "levels", level+".*")) // the pattern is sound
		files = slices.DeleteFunc(files, func(name string) bool { return filepath.Ext(name) == ".input" })
		if len(files) != 1 {
			b.Fatalf("%s has the files %v", level, files)
		}
		// The release's file blasts through rock, which now shelters, so today's program is given its own.
		if program == programs.now && level == "ledge/short_fuse" {
			files[0] = "short_fuse"
		}
		cmd := exec.CommandContext(b.Context(), program, "audit", files[0], "--mods-folder=", "--json")
		var problems strings.Builder
		cmd.Dir, cmd.Env, cmd.Stderr = b.TempDir(), append(cmd.Environ(), "GOMAXPROCS=1", "GOGC=100"), &problems
		// A report counts whatever it says, as today's audit finds a skip in one of these levels.
		if report, err := cmd.Output(); !strings.Contains(string(report), `"difficulty"`) {
			b.Fatalf("%s: %v\n%s%s", level, err, report, &problems)
		} else if err != nil {
			b.Logf("%s has a finding", level)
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
