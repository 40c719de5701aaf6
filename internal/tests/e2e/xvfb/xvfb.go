// Package xvfb gives a test a display of its own.
package xvfb

import (
	"bufio"
	"context"
	"encoding/binary"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Display is a running X server with a screen the size of the game's view.
type Display struct {
	t      testing.TB
	name   string
	folder string
}

// Start starts a server that ends with the test. Without Xvfb and xdotool the test is skipped, or in CI fails.
func Start(t testing.TB) *Display {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("CI needs %s", tool)
		} else if err != nil {
			t.Skipf("this test needs %s", tool)
		}
	}
	d := &Display{t: t, folder: t.TempDir()}
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24", "-fbdir", d.folder,
		"-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it was told to end
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb didn't start: %v", err)
	}
	d.name = ":" + strings.TrimSpace(number)
	return d
}

// Command returns a program that will run on the display, until ctx ends.
func (d *Display) Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name, "LC_ALL=C") // the game is in English on any machine
	return cmd
}

// Do runs xdotool, and returns what it prints.
func (d *Display) Do(args ...string) string {
	d.t.Helper()
	out, err := d.Command(d.t.Context(), "xdotool", args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// Title returns the title of the window that has the focus, or nothing.
func (d *Display) Title() string {
	out, _ := d.Command(d.t.Context(), "xdotool", "getwindowfocus", "getwindowname").Output() // it fails until a window opens
	return strings.TrimSpace(string(out))
}

// Unfocus takes the focus from its window while during runs.
func (d *Display) Unfocus(during func()) {
	d.t.Helper()
	window := d.Do("getwindowfocus")
	d.Do("search", "--maxdepth", "0", "--name", "", "windowfocus") // the root window
	during()
	d.Do("windowfocus", window)
}

// Count returns how many pixels on the screen have this colour.
func (d *Display) Count(c color.RGBA) (n int) {
	d.t.Helper()
	dump, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	if err != nil {
		d.t.Fatal(err)
	}
	// An XWD file: a header that states its size, a colour map, and then blue, green, red and a spare byte.
	const colourCountAt, colourSize = 76, 12
	start := binary.BigEndian.Uint32(dump) + binary.BigEndian.Uint32(dump[colourCountAt:])*colourSize
	for pixels := dump[start:]; len(pixels) >= 4; pixels = pixels[4:] {
		if pixels[0] == c.B && pixels[1] == c.G && pixels[2] == c.R {
			n++
		}
	}
	return n
}
