//go:build !js

package screens

import (
	"image"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/window/controls"
)

func (r *rig) mouse(d controls.Devices) {
	d.Focused = true
	r.Update(d, 20*time.Millisecond)
}

func TestHoveringKeepsThePageAndASliderFollowsADrag(t *testing.T) {
	r := newRig(t, "", nil)
	r.choose("Settings")
	r.mouse(controls.Devices{Cursor: image.Pt(100, 110)})
	r.mouse(controls.Devices{Cursor: image.Pt(464, 86), Clicked: true, Down: true})
	if got := r.Settings.Music; got != 30 {
		t.Errorf("a click set the music to %d", got)
	}
	r.mouse(controls.Devices{Cursor: image.Pt(20, 130), Down: true})
	if s := r.Settings; s.Music != 0 || s.Sounds != 80 {
		t.Errorf("a drag left music at %d and effects at %d", s.Music, s.Sounds)
	}
	r.mouse(controls.Devices{Cursor: r.Covered()[0].Min, Clicked: true})
	r.on("")
}

func TestATapOfRestartKeepsTheRunAndTheCheckpointReplays(t *testing.T) {
	r := newRig(t, "one", nil)
	attempt := r.level()
	r.frames(5, r.control(controls.Right))
	r.tap(controls.Restart, controls.Pause)
	r.choose("Back to the checkpoint")
	r.frames(100)
	if r.level() != attempt || attempt.Player().Deaths != 1 {
		t.Fatalf("the player is %+v", r.level().Player())
	}
	recording, err := replay.Parse("run", []byte(attempt.Recording()))
	must(t, err)
	_, w, err := recording.Start(attempt.Level)
	must(t, err)
	for range recording.Ticks() {
		recording.Step(w)
	}
	if w.Hash() != attempt.World.Hash() {
		t.Error("the recording ends elsewhere")
	}
}
