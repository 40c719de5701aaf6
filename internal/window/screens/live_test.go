//go:build !js

package screens

import (
	"image"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/physics"
)

func (r *rig) clickAt(place physics.Vec) {
	cursor := camera.Pixel(place).Sub(camera.Pixel(r.level().Scene.PlaceOf(image.Point{})))
	r.Update(controls.Devices{Focused: true, Clicked: true, Cursor: cursor}, 20*time.Millisecond)
}

func (r *rig) audited() string {
	for r.frames(1); r.live.Busy(); {
		time.Sleep(time.Millisecond)
	}
	return r.live.Status()
}

func TestWithWatchAClickStandsThePlayerAndEndsTheRecording(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.txt")
	r := newRig(t, "one", func(o *Options) { o.Watch, o.First.RecordTo = true, file })
	r.frames(5)
	r.clickAt(physics.Vec{X: 8, Y: 1.5})
	if r.body().Pos != (physics.Vec{X: 8, Y: 1}) || !r.level().Altered || r.level().RecordsToFile() {
		t.Errorf("the player is at %v, and altered is %v", r.body().Pos, r.level().Altered)
	}
	recording, err := replay.Load(file)
	must(t, err)
	if recording.Ticks() != 5 {
		t.Errorf("the recording has %d ticks", recording.Ticks())
	}
	r.finishLevel()
	if _, recorded := r.record(false); recorded || r.level().Outcome.Ranked {
		t.Error("the run set a record")
	}
}

func TestClicksThatMoveNobody(t *testing.T) {
	for name, before := range map[string]func(*rig){
		"hidden":       func(r *rig) { r.frames(1, controls.Key(ebiten.KeyF5)) },
		"to focus":     func(r *rig) { r.Update(controls.Devices{}, 20*time.Millisecond) },
		"inspecting":   func(r *rig) { r.tap(controls.Debug) },
		"not watching": nil,
	} {
		r := newRig(t, "one", func(o *Options) { o.Watch = before != nil })
		r.frames(2)
		if before != nil {
			before(r)
		}
		r.clickAt(physics.Vec{X: 5.5, Y: 1.5}) // the gem
		if r.body().Pos.X > 2 || r.level().Altered {
			t.Errorf("%s: the player is at %v", name, r.body().Pos)
		}
	}
}

func TestASaveBeginsAnAuditAndARestartDoesNot(t *testing.T) {
	slow.Test(t)
	r := newRig(t, "one", func(o *Options) { o.Watch = true })
	first := r.audited()
	r.tap(controls.Restart)
	if !strings.Contains(first, "every gem") || r.live.Busy() || r.live.Status() != first {
		t.Errorf("%s, and then %s", first, r.live.Status())
	}
	r.write("levels/one.yaml", "legend: {P: player}\ntiles: |\n  .P....\n  ######\n")
	r.reload()
	if got := r.audited(); !strings.Contains(got, "no goal") {
		t.Error(got)
	}
}
