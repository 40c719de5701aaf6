//go:build linux

package e2e_test

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/window/ui"
)

func TestATapJumpsOnceAndTheRecordingSurvivesAKill(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "one", "--record", "run.txt")
	d.awaitTitle("One - Tiny")
	d.Do("key", "--delay", "0", "space")
	d.await("a jump in the recording", func() bool { return strings.Contains(d.read("run.txt"), "jump") })
	must(t, d.game.Process.Kill())

	status, trace := headless(t, "sim", "one", "--mod", d.path("tiny"), "--input", d.path("run.txt"), "--trace")
	if jumps := strings.Count(trace, `"type":"jumped"`); status != 0 || jumps != 1 || strings.Contains(trace, "differs") {
		t.Errorf("status %d, %d jumps, from:\n%s", status, jumps, d.read("run.txt"))
	}
}

func TestAnInterruptClosesTheGameAsItsWindowDoes(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "one")
	d.awaitTitle("One - Tiny")
	must(t, d.game.Process.Signal(os.Interrupt))
	must(t, d.game.Wait())
}

func TestProgressIsThereAfterARestart(t *testing.T) {
	d := newDesktop(t)
	titleShown := func() bool { return d.Title() == "Tiny" && d.Count(ui.Gold) > 0 }
	d.start()
	d.await("the title screen", titleShown)
	d.Do("key", "Return")
	d.awaitTitle("One - Tiny")
	d.Do("keydown", "Right")
	d.awaitTitle("Results - Tiny")
	d.Do("keyup", "Right")
	must(t, d.game.Process.Kill())
	if progress := d.read("ledge/progress.json"); !strings.Contains(progress, `"gems": 1`) {
		t.Errorf("the progress is %q", progress)
	}
	d.awaitTitle("")

	d.start()
	d.await("the title screen", titleShown)
	d.Do("key", "Return")
	d.awaitTitle("Two - Tiny")
	d.Unfocus(func() { d.await("the pause menu", func() bool { return d.Count(ui.Night) > 10_000 }) })
	d.awaitTitle("Paused - Tiny")
	d.Do("key", "--delay", "0", "Up", "Return") // the last item is Quit
	must(t, d.game.Wait())
}

func TestWatchReloadsAndShowsABrokenSave(t *testing.T) {
	d := newDesktop(t)
	good := d.read("tiny/levels/one.yaml")
	saveByRenaming := func(text string) {
		must(t, os.WriteFile(d.path("tiny/levels/one.tmp"), []byte(text), 0o600))
		must(t, os.Rename(d.path("tiny/levels/one.tmp"), d.path("tiny/levels/one.yaml")))
	}
	d.start("play", "one", "--watch")
	d.awaitTitle("One - Tiny")

	saveByRenaming(good + "musik: none\n")
	d.await("the error on screen", func() bool { return d.Count(ui.Coral) > 0 })
	if !strings.Contains(d.read("stderr"), `did you mean "music"?`) || d.Title() != "One - Tiny" {
		t.Errorf("the title is %q, and stderr:\n%s", d.Title(), d.read("stderr"))
	}

	saved := time.Now()
	saveByRenaming(strings.Replace(good, "name: One", "name: Mended", 1))
	d.awaitTitle("Mended - Tiny")
	t.Logf("the save showed after %v", time.Since(saved).Round(time.Millisecond))
	d.await("the error going", func() bool { return d.Count(ui.Coral) == 0 })
}

func TestAScreenshotIsTakenWhenTheInputEnds(t *testing.T) {
	d := newDesktop(t)
	shoot := func(input string) string {
		must(t, os.WriteFile(d.path("input.txt"), []byte(input), 0o600))
		d.start("play", "one", "--input", "input.txt", "--screenshot", "shot.png")
		must(t, d.game.Wait())
		return d.read("shot.png")
	}
	shot := shoot("20 right jump")
	if size, err := png.DecodeConfig(strings.NewReader(shot)); err != nil || size.Width != 640 || size.Height != 360 {
		t.Errorf("the screenshot is %+v, %v", size, err)
	}
	if shoot("20 right jump") != shot || shoot("20 right") == shot {
		t.Error("the picture should depend on the input, and on nothing else")
	}
}

func TestWithNoDisplayPlaySaysSoAndOverwritesNothing(t *testing.T) {
	if _, err := os.Stat("/dev/fb0"); err == nil {
		t.Skip("the game would open on this machine's console")
	}
	recording := filepath.Join(t.TempDir(), "run.txt")
	must(t, os.WriteFile(recording, []byte("1 jump"), 0o600))
	for _, args := range [][]string{nil, {"play", "playground", "--record", recording}} {
		if status, out := headless(t, args...); status != 1 || !strings.Contains(out, "no display") || !strings.Contains(out, "ledge sim") {
			t.Errorf("ledge %v: status %d, %q", args, status, out)
		}
	}
	if kept, _ := os.ReadFile(recording); string(kept) != "1 jump" {
		t.Errorf("the old recording became %q", kept)
	}
}

func TestMistakesAreReportedBeforeAWindowOpens(t *testing.T) {
	for args, want := range map[string]struct {
		status  int
		message string
	}{
		"play playgrund":             {1, `did you mean "playground"?`},
		"play playground --as gem":   {1, "can't be played as"},
		"--as heor":                  {1, `did you mean "hero"?`},
		"play playground --input no": {1, "no:1:1: error"},
		"play a b":                   {2, "at most one LEVEL"},
		"play --record run.txt":      {2, "--record is for one level"},
		"--online ws://127.0.0.1":    {2, "names no room"},
		"--online x/y --seed 1":      {2, "--seed can't be used with --online"},
		"play playground --watch":    {2, "no files to watch"},
	} {
		if status, out := headless(t, strings.Fields(args)...); status != want.status || !strings.Contains(out, want.message) {
			t.Errorf("ledge %s: status %d, %q; want %+v", args, status, out, want)
		}
	}
}
