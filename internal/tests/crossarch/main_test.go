package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func command(t *testing.T, environment []string, words ...string) string {
	t.Helper()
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

// hashes builds the command with no special flag, and runs it through runner.
func hashes(t *testing.T, environment string, runner ...string) string {
	t.Helper()
	if len(runner) > 0 {
		if _, err := exec.LookPath(runner[0]); err != nil {
			lacking(t, runner[0])
		}
	}
	program := filepath.Join(t.TempDir(), "crossarch.exe")
	command(t, strings.Fields("CGO_ENABLED=0 "+environment), "go", "build", "-o", program, ".")
	return command(t, nil, append(runner, program)...)
}

func TestEveryProcessorGivesTheSameHashes(t *testing.T) {
	native := hashes(t, "GOAMD64=v1")
	if !strings.HasPrefix(native, "the recording first differs at tick 0\n") {
		t.Errorf("the committed recording doesn't play as it was recorded:\n%s", native)
	}
	same := func(t *testing.T, got string) {
		t.Helper()
		if got != native {
			t.Errorf("got\n%s\nwant\n%s", got, native)
		}
	}
	t.Run("amd64 v3", func(t *testing.T) {
		if cpu, _ := os.ReadFile("/proc/cpuinfo"); runtime.GOARCH != "amd64" || !strings.Contains(string(cpu), " avx2") {
			lacking(t, "Linux on an amd64 processor with AVX2")
		}
		same(t, hashes(t, "GOAMD64=v3"))
	})
	t.Run("WebAssembly", func(t *testing.T) {
		loader := filepath.Join(strings.TrimSpace(command(t, nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
		same(t, hashes(t, "GOOS=js GOARCH=wasm", "node", loader))
	})
	t.Run("arm64", func(t *testing.T) { same(t, hashes(t, "GOOS=linux GOARCH=arm64", "qemu-aarch64")) })
}

// A run only shows the arithmetic that it reaches, so this reads all of it.
func TestTheSimulationHasNoFusedArithmetic(t *testing.T) {
	build := []string{"go", "build", "-gcflags=-S"}
	for _, name := range strings.Fields("physics world components brain systems examples/hopper internal/content internal/data/decode internal/content/maps internal/tools/solve") {
		build = append(build, "github.com/ledge-engine/ledge/"+name)
	}
	assembly := command(t, []string{"CGO_ENABLED=0", "GOOS=linux", "GOARCH=arm64"}, build...)
	if !strings.Contains(assembly, "FMULD") {
		t.Fatal("the compiler printed no assembly")
	}
	for _, found := range regexp.MustCompile(`\((\S+)\)\s+FN?M(?:ADD|SUB)[SD]`).FindAllStringSubmatch(assembly, -1) {
		t.Errorf("%s: a product is fused into a sum; write it as float64(a*b) + c", found[1])
	}
}
