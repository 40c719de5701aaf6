//go:build !js

package screens

import (
	"image"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/ui"
)

func TestTheGamePlaysOnWhileASaveIsRead(t *testing.T) {
	r := newRig(t, "one", nil)
	old := r.Play.Library
	r.write("levels/two.yaml", "name: Saved\nlegend: {P: player}\ntiles: |\n  P.\n  ##\n")
	r.beginReload()
	<-r.reloading.read
	if r.frames(1); r.Play.Library != old || r.level().World.Tick() == 0 {
		t.Fatal("the game waited for the art")
	}
	// It must not come back to the level that it began in.
	two, _ := old.Level("two")
	must(t, level.Start(&r.Shell, run.Setup{Level: two}))
	for r.reloading != nil {
		r.frames(1)
	}
	r.on("Saved")
}

func TestAWipeStaysShutUntilTheArtIsReady(t *testing.T) {
	r := newRig(t, "one", nil)
	r.write("assets/sprites/vast.png", string(assets.PNG(image.NewGray(image.Rect(0, 0, 1000, 600))))) // more than a frame's share
	r.write("levels/two.yaml", "name: Vast\nlegend: {P: {archetype: player, components: {Sprite: {sheet: vast}}}}\ntiles: P\n")
	r.reload()
	t.Cleanup(r.Art.Dispose)
	r.inRealTime = true
	before := r.level()
	found, _ := r.Play.Library.Level("two")
	level.Enter(&r.Shell, found, "")
	r.Wipe.Update(ui.WipeTime/2 - 1)
	if r.frames(1); r.level() != before {
		t.Fatal("the level began before its art was uploaded")
	}
	for r.Wipe.Covering() {
		r.frames(1)
	}
	r.on("Vast")
}
