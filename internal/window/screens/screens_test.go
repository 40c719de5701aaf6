//go:build !js

package screens

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/prefs"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/world"
)

func onEachDevice(t *testing.T, test func(t *testing.T, r *rig)) {
	for name, onPad := range map[string]bool{"keyboard": false, "gamepad": true} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "", nil)
			r.onPad = onPad
			if test(t, r); len(r.reported) > 0 {
				t.Errorf("reported: %v", r.reported)
			}
		})
	}
}

func TestTheCampaignFromTitleToEnding(t *testing.T) {
	onEachDevice(t, func(t *testing.T, r *rig) {
		r.choose("Levels")
		r.choose("Two")
		r.on("Levels") // it is locked
		r.choose("Spiked")
		r.on("Spiked") // extras are always open
		r.tap(controls.Pause)
		r.choose("Title", "Start")
		r.on("One")
		r.finishLevel()
		if best, _ := r.record(false); best.Gems != 1 || best.Seconds != r.level().Attempt.Seconds() {
			t.Errorf("the record is %+v", best)
		}
		r.choose("Next level")
		r.on("Two")
		r.finishLevel()
		r.choose("Onward")
		r.on("The end")
		r.tap(controls.Back, controls.Confirm)
		r.choose("Mods")
		r.point("tiny")
		r.tap(controls.Back)
		if r.choose("Quit"); !r.quit {
			t.Error("Quit didn't quit")
		}
	})
}

func TestEverySettingCanBeChangedAndIsSaved(t *testing.T) {
	onEachDevice(t, func(t *testing.T, r *rig) {
		folder := r.useFolder()
		r.offerStyles()
		r.choose("Style", "Classic")
		r.tap(controls.Back)
		r.choose("Settings")
		for page, rows := range map[string]int{"Sound": 2, "Display": 4, "Looking": 4, "Assists": 3} {
			r.choose(page)
			for range rows {
				r.tap(controls.MenuLeft, controls.MenuDown)
			}
			r.tap(controls.Back)
		}
		r.choose("Controls")
		r.point("Stick dead zone")
		r.tap(controls.MenuRight, controls.Back, controls.Back)
		r.on("")

		want := prefs.Defaults()
		want.Style, want.Music, want.Sounds, want.DeadZone = "player_classic", 60, 70, 30
		want.FullScreen, want.ReduceShake, want.ReduceFlashing, want.Ghost = true, true, true, false
		want.LookX, want.LookY = prefs.Look{Sensitivity: 80, Invert: true}, prefs.Look{Sensitivity: 80, Invert: true}
		want.Assists = play.Assists{Speed: 90, Invincible: true, Rewind: true}
		again, err := prefs.Open(folder)
		for slot := range world.MaxPlayers {
			*want.BindingsOf(slot) = *again.BindingsOf(slot) // they are compared by what they bind, in package controls
		}
		if err != nil || again.Settings != want {
			t.Errorf("saved %+v (%v),\nwant  %+v", again.Settings, err, want)
		}
		r.choose("Start")
		o := r.level().Scene.Options
		if r.level().Header.As != "player_classic" || !o.ReduceShake || !o.ReduceFlashing || !o.Look.InvertY || o.Look.Sensitivity.X != 0.8 {
			t.Errorf("the level plays as %s with %+v", r.level().Header.As, o)
		}
	})
}

func TestAReboundControlJumpsAndIsNamedInPrompts(t *testing.T) {
	onEachDevice(t, func(t *testing.T, r *rig) {
		r.choose("Start")
		r.tap(controls.Pause)
		r.choose("Settings", "Controls")
		r.point("Jump")
		control, label := controls.Key(ebiten.KeyJ), "J"
		if r.onPad {
			r.tap(controls.Confirm) // a keyboard slot, which a gamepad can only back out of
			r.tap(controls.Pause, controls.MenuRight, controls.MenuRight)
			control, label = controls.PadY, "Y"
		}
		r.tap(controls.Confirm)
		r.frames(1, control)
		r.tap(controls.Back, controls.Back, controls.Back)
		r.on("One")
		if r.frames(5, control); r.body().Vel.Y <= 0 {
			t.Error("the new control didn't jump")
		}
		if got := r.level().Scene.Options.KeyName("jump"); got != label {
			t.Errorf("prompts say %q, want %q", got, label)
		}
	})
}

func TestTheMouseWorksMenus(t *testing.T) {
	r := newRig(t, "", nil)
	r.Update(controls.Devices{Focused: true, Clicked: true, Cursor: r.menu().Area.Min.Add(image.Pt(5, shell.LargeRow+5))}, 0)
	r.on("Levels")
}

func TestLosingFocusPausesUnlessWatching(t *testing.T) {
	for watching, want := range map[bool]string{false: "Paused", true: "One"} {
		r := newRig(t, "one", func(o *Options) { o.Watch = watching })
		r.frames(5)
		for range 10 {
			r.Update(controls.Devices{}, 20*time.Millisecond)
		}
		r.on(want)
		if ran := r.level().World.Tick() > 6; ran != watching {
			t.Errorf("watching %v: the level is at tick %d", watching, r.level().World.Tick())
		}
	}
}

func TestACampaignWithNothingInItStillOpens(t *testing.T) {
	r := newRig(t, "", nil)
	r.write("campaign.yaml", "worlds: []\nextras: []\nstyles: []\n")
	r.reload()
	r.choose("Levels")
	r.tap(controls.MenuRight, controls.MenuDown, controls.Confirm, controls.Back)
	if r.on(""); len(r.reported) > 0 {
		t.Errorf("reported: %v", r.reported)
	}
}
