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
	old := r.playing.Seconds()
	r.choose("Levels")
	r.raiseVersion()
	r.choose("Levels")
	r.tap(controls.MenuLeft)
	l := r.screen.(*levelsScreen).selected()
	if !l.finished || l.gems() != "1/1" || l.standing.Seconds != old || r.timeRemark(l) != "from an earlier version" {
		t.Errorf("the map has %+v", l)
	}
	r.choose("One")
	if r.playing.Ghost != "" {
		t.Error("the old ghost runs")
	}
	r.finishLevel()
	o := r.playing.outcome
	if o.Seconds <= old || o.earlier != old || !strings.Contains(o.Ghost, "#@ version 2\n") {
		t.Errorf("after %v s, the outcome is %+v", old, o)
	}
	r.choose("Levels")
	l = r.screen.(*levelsScreen).selected()
	if l.gems() != "1/1" || l.standing.Seconds != o.Seconds || r.timeRemark(l) != "" {
		t.Errorf("the map then has %+v", l)
	}
}

func TestARecordingOfAnotherVersionSaysSo(t *testing.T) {
	r := newRig(t, "one", nil)
	r.finishLevel()
	recorded := r.playing.outcome.Ghost
	r.raiseVersion()
	level, _ := r.Library.Level("one")
	for text, want := range map[string]string{
		recorded:                  "[old: it was recorded on version 1 of the level, and this is version 2]",
		"#@ version 3\n100 right": "[old: it was recorded on version 3 of the level, and this is version 2]",
		"100 right":               "[]",
	} {
		script, err := replay.Parse("old", []byte(text))
		must(t, err)
		r.reported = nil
		must(t, r.play(run.Setup{Level: level, Script: script}))
		r.frames(20)
		if got := fmt.Sprint(r.reported); got != want {
			t.Errorf("reported %s, want %s", got, want)
		}
	}
}
