package phone_test

import (
	"image"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/touch"
)

// crag has a ledge 6 up, and then a tall wall. Its hero grips walls with an action that no built-in style reads.
const crag = `tiles: |
  ....................#
  ....................#
  ....................#
  ....................#
  ............#########
  ............#########
  ............#########
  ............#########
  ............#########
  ............#########
  #####################
entities:
  - archetype: hero
    at: [2, 1]
    components: {Crouch: {slide_speed: 14}, LedgeGrab: {}, WallClimb: {action: use}, Glide: {}, Skid: {}}
`

func TestTwoThumbsCanUseEveryAbility(t *testing.T) {
	p := open(t)
	p.Session.Play("crag")
	p.frames(30, controls.Touch{})
	const left, right, up, down = controls.Left, controls.Right, controls.Up, controls.Down
	for _, step := range []struct {
		pad    []controls.Action
		button controls.Action
		move   components.Move
		ticks  int
	}{
		{[]controls.Action{right}, 0, components.Running, 15},
		{[]controls.Action{left}, 0, components.Skidding, 15},
		{[]controls.Action{left, down}, 0, components.Sliding, 0},
		{[]controls.Action{down}, 0, components.Crouching, 0},
		{[]controls.Action{right, down}, 0, components.Creeping, 0},
		{nil, controls.Jump, components.Gliding, 0},
		{[]controls.Action{right}, 0, components.Idle, 0},
		{[]controls.Action{right}, controls.Jump, components.Hanging, 0},
		{[]controls.Action{up}, 0, components.Mantling, 20},
		{[]controls.Action{right, up}, controls.Use, components.WallClimbing, 0},
	} {
		buttons := p.Touch(p.surface)
		var thumbs []touch.Event
		for id, actions := range [][]controls.Action{step.pad, {step.button}} {
			var under image.Rectangle // a thumb between two directions holds both
			for _, b := range buttons {
				if slices.Contains(actions, b.Action) && (id == 0 || step.button != 0) {
					under = under.Union(b.Area)
				}
			}
			if !under.Empty() {
				thumbs = append(thumbs, touch.Event{Phase: touch.Down, ID: id, At: under.Min.Add(under.Max).Div(2)})
			}
		}
		held := controls.Touch{Held: new(touch.Fingers).Read(thumbs, p.surface, buttons).Held}
		player, _ := components.FirstPlayer(p.Play.Attempt.World)
		for n := 0; components.Motor.Get(player).Move != step.move; n++ {
			if p.frames(1, held); n > 200 {
				t.Fatalf("it is doing %s, and not %s", components.Motor.Get(player).Move, step.move)
			}
		}
		p.frames(step.ticks, held)
	}
}
