//go:build !js

package screens

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

// raiseVersion makes the level One longer, with no gem on the way, and its version 2.
func (r *rig) raiseVersion() {
	r.t.Helper()
	text, err := os.ReadFile("testdata/tiny/levels/one.yaml")
	must(r.t, err)
	r.write("levels/one.yaml", "version: 2\n"+strings.Replace(string(text), ".P...g....F.....", "g..P..........F.", 1))
	r.reload()
}

func TestANewVersionKeepsTheGemsAndStartsTheClockAfresh(t *testing.T) {
	r := newRig(t, "one", nil)
	r.finishLevel()
	old := r.level().Attempt.Seconds()
	r.choose("Levels")
	r.raiseVersion()
	r.choose("Levels")
	r.tap(controls.MenuLeft)
	if l := r.stop(); l.Gems != "1/1" || l.Time != ui.Clock(old) || !l.Faint {
		t.Errorf("the map has %+v", l)
	}
	r.choose("One")
	if r.level().Ghost != "" {
		t.Error("the old ghost runs")
	}
	r.finishLevel()
	o := r.level().Outcome
	if o.Seconds <= old || o.Earlier != old || !strings.Contains(o.Ghost, "#@ version 2\n") {
		t.Errorf("after %v s, the outcome is %+v", old, o)
	}
	r.choose("Levels")
	if l := r.stop(); l.Gems != "1/1" || l.Time != ui.Clock(o.Seconds) || l.Faint {
		t.Errorf("the map then has %+v", l)
	}
}

func TestARecordingOfAnotherVersionSaysSo(t *testing.T) {
	r := newRig(t, "one", nil)
	r.finishLevel()
	recorded := r.level().Outcome.Ghost
	r.raiseVersion()
	one, _ := r.Play.Library.Level("one")
	for text, want := range map[string]string{
		recorded:                  "[old: it was recorded on version 1 of the level, and this is version 2]",
		"#@ version 3\n100 right": "[old: it was recorded on version 3 of the level, and this is version 2]",
		"100 right":               "[]",
	} {
		script, err := replay.Parse("old", []byte(text))
		must(t, err)
		r.reported = nil
		must(t, level.Start(&r.Shell, run.Setup{Level: one, Script: script}))
		r.frames(20)
		if got := fmt.Sprint(r.reported); got != want {
			t.Errorf("reported %s, want %s", got, want)
		}
	}
}
