package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/version"
)

func TestReleaseBuildsGiveOneHashWithProps(t *testing.T) {
	native := command(t, nil, append(build(t, amd64v1), "props")...)
	if !strings.HasPrefix(native, "props at 50: ") {
		t.Fatal(native)
	}
	for _, p := range []processor{wasm, arm64} { // a release for amd64 is v1
		t.Run(p.name, func(t *testing.T) {
			var flags []string
			if p != wasm { // which never fuses
				flags = append(flags, "-gcflags="+version.GCFlags)
			}
			if got := command(t, nil, append(build(t, p, flags...), "props")...); got != native {
				t.Errorf("got\n%s\nwant\n%s", got, native)
			}
		})
	}
}

const fusedAdvice = "this build fuses Chipmunk's arithmetic; build with -gcflags=" + version.GCFlags

func TestEveryShippedRunFinishesInABuildThatFuses(t *testing.T) {
	runs, _ := filepath.Glob("../../../levels/*.input")
	if len(runs) == 0 {
		t.Fatal("found no runs")
	}
	program := append(build(t, arm64), "runs")
	// The emulator is slow, and the runs with props take most of its time.
	for i, share := range [][]string{runs[:len(runs)/2], runs[len(runs)/2:]} {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			t.Parallel()
			for fault := range strings.Lines(command(t, nil, slices.Concat(program, share)...)) {
				if strings.Contains(fault, "finish") || !strings.Contains(fault, fusedAdvice) {
					t.Error(fault)
				}
			}
		})
	}
}

func TestOnlyABuildThatFusesBlamesThatForDrift(t *testing.T) {
	text, err := os.ReadFile("../../../levels/workshop.input")
	if err != nil {
		t.Fatal(err)
	}
	drifting := filepath.Join(t.TempDir(), "workshop.input")
	if err := os.WriteFile(drifting, []byte(strings.Replace(string(text), "#@ seed 0", "#@ seed 1", 1)), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, p := range []processor{amd64v1, amd64v3} {
		t.Run(p.name, func(t *testing.T) {
			said := command(t, nil, append(build(t, p), "runs", drifting)...)
			if !strings.Contains(said, "first differs") || strings.Contains(said, fusedAdvice) != (p == amd64v3) {
				t.Error(said)
			}
		})
	}
}
