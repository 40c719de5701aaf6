//go:build linux

// Package e2e_test plays the real program, with real key presses, on a display of its own.
package e2e_test

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/internal/tests/e2e/xvfb"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

const (
	asLedge = "LEDGE_TEST_AS_LEDGE"
	// patience is for a slow and busy machine. Tests wait for what they expect, and never for a fixed time.
	patience = 60 * time.Second
)

// TestMain lets the test binary stand in for ledge, which saves building it.
func TestMain(m *testing.M) {
	if os.Getenv(asLedge) != "" {
		app.Main()
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// desktop is a user's display and home folder, with the tiny mod in it.
type desktop struct {
	*xvfb.Display
	t    *testing.T
	home string
	game *exec.Cmd
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	slow.Test(t)
	d := &desktop{Display: xvfb.Start(t), t: t, home: t.TempDir()}
	must(t, os.CopyFS(d.path("tiny"), os.DirFS("../../window/screens/testdata/tiny")))
	return d
}

func (d *desktop) path(name string) string { return filepath.Join(d.home, name) }

func (d *desktop) read(name string) string {
	data, _ := os.ReadFile(d.path(name)) // it may not be there yet
	return string(data)
}

func (d *desktop) start(args ...string) {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(d.t.Context(), 3*patience)
	log, err := os.Create(d.path("stderr"))
	must(d.t, err)
	defer log.Close()
	game := d.Command(ctx, os.Args[0], append(args, "--mod", "tiny")...)
	game.Dir, game.Stderr, game.Env = d.home, log, append(game.Env, asLedge+"=1", "XDG_CONFIG_HOME="+d.home)
	must(d.t, game.Start())
	d.game = game
	d.t.Cleanup(func() {
		cancel()
		_ = game.Wait() // it was killed, or has been waited for
	})
}

func (d *desktop) await(what string, happened func() bool) {
	d.t.Helper()
	for start := time.Now(); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			d.t.Fatalf("no sign of %s. The title is %q, and stderr:\n%s", what, d.Title(), d.read("stderr"))
		}
	}
}

func (d *desktop) awaitTitle(title string) {
	d.t.Helper()
	d.await("the title "+title, func() bool { return d.Title() == title })
}

// headless runs ledge with no display, and returns its exit status and all that it printed.
func headless(t *testing.T, args ...string) (int, string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.Contains(v, "DISPLAY=") })
	cmd.Env = append(cmd.Env, asLedge+"=1", "XDG_CONFIG_HOME="+t.TempDir())
	var out bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &out
	must(t, cmd.Start())
	_ = cmd.Wait() // the status is the answer
	return cmd.ProcessState.ExitCode(), out.String()
}
