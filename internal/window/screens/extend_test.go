//go:build !js

package screens

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/window/controls"
)

const shortScript = "# look around\n30 left\n45 jump # and up\n"

// extending plays shortScript, and records to the same file by the name that link makes, if any.
func extending(t *testing.T, link func(old, name string) error) (r *rig, file string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "a.input")
	must(t, os.WriteFile(file, []byte(shortScript), 0o600))
	script, err := replay.Load(file)
	must(t, err)
	if link != nil {
		file += "2"
		must(t, link(script.File, file))
	}
	return newRig(t, "one", func(o *Options) { o.First.Script, o.First.RecordTo, o.Debug = script, file, true }), file
}

func TestRecordingOverTheInputNeverLeavesLess(t *testing.T) {
	old, err := replay.Parse("old", []byte(shortScript))
	must(t, err)
	want := slices.Collect(old.Inputs())
	for seed := range 9 {
		chance := rand.New(rand.NewPCG(uint64(seed), 0))
		r, file := extending(t, []func(string, string) error{nil, os.Symlink, os.Link}[seed%3])
		// What is on disk at any moment is what a kill would leave.
		check := func() {
			t.Helper()
			now, err := replay.Load(file)
			must(t, err)
			if got := slices.Collect(now.Inputs()); len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
				t.Fatalf("seed %d left %d ticks, which don't start with the %d that it had", seed, len(got), len(want))
			}
		}
		for range 10 {
			var held []controls.Control
			switch chance.IntN(5) {
			case 0:
				r.holdRestart()
			case 1, 2:
				held = append(held, r.control(controls.Rewind))
			}
			for range chance.IntN(130) {
				r.frames(1, held...)
				check()
			}
		}
		r.quitLevel()
		check()
	}
}

func TestQuittingEarlyLeavesTheInputAsItWas(t *testing.T) {
	r, file := extending(t, nil)
	r.frames(60)
	r.quitLevel()
	if text, _ := os.ReadFile(file); string(text) != shortScript {
		t.Errorf("the file holds %q", text)
	}
}

func TestRecordingOverTheInputAddsWhatIsPlayedNext(t *testing.T) {
	r, file := extending(t, nil)
	r.frames(110)
	r.hold(30, controls.Rewind)
	r.finishLevel()
	r.quitLevel()
	now, err := replay.Load(file)
	must(t, err)
	level, _ := r.Play.Library.Level("one")
	_, w, err := now.Start(level)
	must(t, err)
	if drift := now.Play(w); drift != 0 || replay.OutcomeOf(w).FinishedAt == 0 {
		t.Errorf("it drifts at %d, and ends as %+v", drift, replay.OutcomeOf(w))
	}
	text, _ := os.ReadFile(file)
	files, _ := os.ReadDir(filepath.Dir(file))
	if !strings.Contains(string(text), "# look around\n# and up\n") || len(files) != 1 {
		t.Errorf("the folder holds %v, and the file:\n%s", files, text)
	}
}
