package render_test

import (
	"math"
	"testing"

	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/world"
)

func heard(cues render.Cues, name string) (found []render.Sound) {
	for _, sound := range cues.Sounds {
		if sound.Name == name {
			found = append(found, sound)
		}
	}
	return found
}

func TestAStompSoundsAndFreezesOnce(t *testing.T) {
	s := newStage(t, builtinArt, "", room("", "{archetype: player, at: [10, 6]}, {archetype: walker, at: [10.5, 2]}"))
	cues := s.play(80, 0)
	stomps := heard(cues, "stomp")
	if len(stomps) != 1 || math.Abs(stomps[0].At.X+0.5) > 0.05 || cues.Freeze != 0.05 {
		t.Errorf("got %+v, want one stomp halfway to the left and a freeze of 0.05", cues)
	}
}

func TestOnlyWhatIsNearTheViewIsHeard(t *testing.T) {
	for at, want := range map[string]int{"[10, 4]": 1, "[150, 4]": 0} {
		s := newStage(t, builtinArt, "", room("", "{archetype: player, at: [5, 2]}, {archetype: block, at: "+at+"}"))
		if got := heard(s.play(60, 0), "land"); len(got) != want {
			t.Errorf("a block dropped from %s made %v, want %d", at, got, want)
		}
	}
}

func TestAnEffectRepeatsUntilTheAnimationChanges(t *testing.T) {
	s := newStage(t, builtinArt, "", room("",
		"{archetype: player, at: [5, 2], components: {Feel: {on: {move_changed.run: {sound: bonk, every: 0.19}}}}}"))
	if got := len(heard(s.play(50, world.Right), "bonk")); got != 5 {
		t.Errorf("a second's run made %d steps, want 5", got)
	}
	s.play(10, 0)
	if got := len(heard(s.play(50, 0), "bonk")); got != 0 {
		t.Errorf("at rest it made %d steps", got)
	}
}
