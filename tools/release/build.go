package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/version"
)

// target is GOOS/GOARCH, or web.
type target string

const web target = "web"

var allTargets = []string{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64", string(web)}

func (t target) platform() (goos, goarch string) {
	if t == web {
		return "js", "wasm"
	}
	goos, goarch, _ = strings.Cut(string(t), "/")
	return goos, goarch
}

func (t target) windows() bool { return strings.HasPrefix(string(t), "windows/") }

func (t target) macOS() bool { return strings.HasPrefix(string(t), "darwin/") }

// env names the oldest processors, so that the builder's own settings don't narrow who can play.
func (t target) env(webTags ...string) []string {
	goos, goarch := t.platform()
	env := []string{"CGO_ENABLED=0", "GOOS=" + goos, "GOARCH=" + goarch, "GOAMD64=v1", "GOARM64=v8.0"}
	if t == web {
		env = append(env, "GOFLAGS="+withTag(os.Getenv("GOFLAGS"), strings.Join(append(webTags, "ledge_web"), ",")))
	}
	return env
}

// withTag adds a build tag to any that some flags have.
func withTag(flags, tag string) string {
	if strings.Contains(flags, "-tags=") {
		return strings.ReplaceAll(flags, "-tags=", "-tags="+tag+",")
	}
	return flags + " -tags=" + tag
}

// build returns the program, less what it can spare.
func (r release) build(t target, left spare) ([]byte, error) {
	dir, err := os.MkdirTemp("", "ledge-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "program")
	var flags []string
	env := t.env()
	if left.charsets {
		env = t.env("ledge_utf8")
	}
	if lateFiles := left.files; len(lateFiles) > 0 {
		flag, err := r.writeOverlay(dir, left)
		if err != nil {
			return nil, err
		}
		flags = append(flags, flag)
		// Go records no version for a module that is replaced, as the overlay may have Ledge be.
		isLedges := func(f lateFile) bool { return f.module.Path == version.Module && f.module.Version != "" }
		if i := slices.IndexFunc(lateFiles, isLedges); i >= 0 {
			r.stamp = version.LDFlag(strings.TrimPrefix(lateFiles[i].module.Version, "v")) + " " + r.stamp
		}
	}
	if t.windows() {
		r.stamp += " -H=windowsgui"
	}
	if err := r.compile(t, env, program, flags...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

func (r release) compile(t target, env []string, program string, flags ...string) error {
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w " + r.stamp, "-o", program}
	// The flag has everything compiled anew, so it is left out for the processors that never fuse.
	if _, goarch := t.platform(); goarch != "amd64" && goarch != "wasm" {
		args = append(args, "-gcflags="+version.GCFlags)
	}
	_, err := output(r.root, env, "go", slices.Concat(args, flags, []string{r.main})...)
	return err
}

func (r release) goroot() (string, error) { return output(r.root, nil, "go", "env", "GOROOT") }

// output runs a command in dir, and returns what it printed.
func output(dir string, env []string, name string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(context.Background(), name, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, args[0], err, stderr.String())
	}
	return strings.TrimSpace(string(out)), nil
}
