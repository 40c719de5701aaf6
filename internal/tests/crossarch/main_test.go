package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/version"
)

func command(t *testing.T, environment []string, words ...string) string {
	t.Helper()
	slow.Test(t)
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = append(cmd.Environ(), environment...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", words, err, out)
	}
	return string(out)
}

func lacking(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must have %s", what)
	}
	t.Skipf("this needs %s", what)
}

// processor is a target to build for, and the program that runs the result here, if it takes one.
type processor struct{ name, environment, runner string }

var (
	amd64v1 = processor{"amd64 v1", "GOAMD64=v1", ""}
	amd64v3 = processor{"amd64 v3", "GOAMD64=v3", ""}
	wasm    = processor{"WebAssembly", "GOOS=js GOARCH=wasm", "node"}
	arm64   = processor{"arm64", "GOOS=linux GOARCH=arm64", "qemu-aarch64"}
)

// build builds the command, and returns the words that run it.
func build(t *testing.T, p processor, flags ...string) (words []string) {
	t.Helper()
	slow.Test(t)
	if cpu, _ := os.ReadFile("/proc/cpuinfo"); p == amd64v3 && (runtime.GOARCH != "amd64" || !strings.Contains(string(cpu), " avx2")) {
		lacking(t, "Linux on an amd64 processor with AVX2")
	}
	if p.runner != "" {
		if _, err := exec.LookPath(p.runner); err != nil {
			lacking(t, p.runner)
		}
		words = append(words, p.runner)
	}
	if p == wasm {
		words = append(words, filepath.Join(strings.TrimSpace(command(t, nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js"))
	}
	program := filepath.Join(t.TempDir(), "crossarch.exe")
	compile(t, p, program, flags...)
	return append(words, program)
}

// compile builds this package, and returns what the compiler printed.
func compile(t *testing.T, p processor, program string, flags ...string) string {
	t.Helper()
	// Always asking for the assembly lets one build serve every test.
	if p == arm64 && len(flags) == 0 {
		flags = []string{"-gcflags=" + version.Module + "/...=-S"}
	}
	return command(t, strings.Fields(p.environment), slices.Concat([]string{"go", "build", "-o", program}, flags, []string{"."})...)
}

func TestEveryProcessorGivesTheSameHashes(t *testing.T) {
	native := command(t, nil, build(t, amd64v1)...)
	if !strings.HasPrefix(native, "the recording first differs at tick 0\n") {
		t.Errorf("the committed recording doesn't play as it was recorded:\n%s", native)
	}
	for _, p := range []processor{amd64v3, wasm, arm64} {
		t.Run(p.name, func(t *testing.T) {
			if got := command(t, nil, build(t, p)...); got != native {
				t.Errorf("got\n%s\nwant\n%s", got, native)
			}
		})
	}
}

// A run only shows the arithmetic that it reaches, so this reads all of it.
func TestTheSimulationHasNoFusedArithmetic(t *testing.T) {
	assembly := compile(t, arm64, filepath.Join(t.TempDir(), "crossarch.exe"))
	if !strings.Contains(assembly, "FMULD") {
		t.Fatal("the compiler printed no assembly")
	}
	exempt := regexp.MustCompile(`jakecoffman/cp|internal/version/|internal/content/(sound|assets)/`) // not the simulation's, or not ours
	fused := regexp.MustCompile(`\((\S+)\)\s+FN?M(?:ADD|SUB)[SD]`)
	for line := range strings.Lines(assembly) {
		if !strings.Contains(line, "MADD") && !strings.Contains(line, "MSUB") { // far quicker than the pattern
			continue
		}
		// Some of Chipmunk's code is inlined into ours. The release flag covers that.
		if found := fused.FindStringSubmatch(line); found != nil && !exempt.MatchString(found[1]) {
			t.Errorf("%s: a product is fused into a sum; write it as float64(a*b) + c", found[1])
		}
	}
}
