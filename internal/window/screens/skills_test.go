//go:build !js

package screens

import (
	"image"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/examples/jetpack"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/touch"
)

func TestASkillHasATouchButtonOnlyForWhoeverHasIt(t *testing.T) {
	library, problems := content.Load(contenttest.Registry(t, jetpack.Plugin), content.Options{})
	must(t, problems.Err())
	for as, want := range map[string][]string{"pilot": {"Jump", "Dash", "Slam", "Jet"}, "player": {"Jump"}, "player_acrobat": {"Jump", "Run"}} {
		r := newRig(t, "", func(o *Options) {
			level, _ := library.Level("cliff")
			level, err := level.As(as)
			must(t, err)
			o.Library, o.Content, o.First.Level = library, content.Options{}, level
		})
		r.frames(1)
		r.Mapper.Pointing = controls.Finger
		var got []string
		for _, b := range r.Touch(touch.Screen{Size: image.Pt(844, 390), Safe: image.Rect(0, 0, 844, 390)}) {
			if b.Action >= controls.Jump && b.Action < controls.Restart {
				got = append(got, b.Label)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the buttons %v, not %v", as, got, want)
		}
	}
}
