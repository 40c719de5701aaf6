//go:build !js

package screens

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/world"
)

func TestADeclaredActionIsReboundPlayedAndRecorded(t *testing.T) {
	r := newRig(t, "", nil)
	r.write("actions.yaml", "a:\nb:\nc:\nd:\ne:\nglide: {title: Soar, keys: [G, H]}")
	r.reload()
	r.choose("Settings", "Controls")
	r.point("Restore the default controls") // past the rows in view
	r.choose("Soar")
	r.frames(1, controls.Key(ebiten.KeyP))
	r.tap(controls.MenuRight)
	r.frames(1, controls.Key(ebiten.KeyDelete))
	r.tap(controls.Back, controls.Back)
	r.choose("Start")

	glide := world.Action("glide").Input(r.level().World)
	for key, want := range map[ebiten.Key]world.Input{ebiten.KeyP: glide, ebiten.KeyG: 0, ebiten.KeyH: 0, ebiten.KeyV: 0} {
		r.frames(30)
		r.frames(3, controls.Key(key))
		if got := r.level().World.Input(); got != want {
			t.Errorf("%v holds %b, want %b", key, got, want)
		}
	}
	if text := r.level().Recording(); !strings.Contains(text, "#@ actions a b c d e glide\n") || strings.Count(text, " glide\n") < 2 {
		t.Errorf("the recording is\n%s", text)
	}
	if got := r.level().Scene.Options.KeyName("glide"); got != "P" {
		t.Errorf("a sign says %q", got)
	}
}

func TestTheControlsPageOutlivesItsActions(t *testing.T) {
	r := newRig(t, "", nil)
	r.write("actions.yaml", "a:\nb:\nglide:")
	r.reload()
	r.choose("Start")
	r.frames(30)
	r.tap(controls.Pause)
	r.choose("Settings", "Controls", "Glide")
	r.write("actions.yaml", "")
	r.reload()
	r.frames(1, controls.Key(ebiten.KeyP))
	if _, offered := r.Settings.Bindings.Named("glide"); offered || r.selected() == "Glide" {
		t.Errorf("glide is still there, and %q is selected", r.selected())
	}
}
