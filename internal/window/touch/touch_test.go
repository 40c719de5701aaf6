package touch_test

import (
	"image"
	"testing"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/touch"
)

var phone = touch.Screen{Size: image.Pt(844, 390), Safe: image.Rect(47, 0, 797, 369)}

func offer(size int, last controls.Action) touch.Offer {
	o := touch.Offer{Size: size, Actions: []touch.Control{{Action: controls.Pause}, {Action: controls.Rewind}}}
	for a := controls.Jump; a <= last; a++ {
		o.Actions = append(o.Actions, touch.Control{Action: a})
	}
	return o
}

func TestButtonsStayApartAndClearOfNotches(t *testing.T) {
	upright := touch.Screen{Size: image.Pt(360, 640), Safe: image.Rect(0, 40, 360, 620)}
	for _, s := range []touch.Screen{phone, upright} {
		for last := controls.Jump; last < controls.Restart; last++ {
			buttons := touch.Arrange(s, offer(150, last))
			for i, b := range buttons {
				for _, other := range buttons[:i] {
					if b.Area.Overlaps(other.Area) || !b.Area.In(s.Safe) {
						t.Fatalf("on %v, %v is beside %v", s, b, other)
					}
				}
			}
		}
	}
}

func TestATapWithinOneFramePressesAndRunStaysUnderASlide(t *testing.T) {
	buttons := touch.Arrange(phone, offer(100, controls.Slam))
	at := map[controls.Action]image.Point{}
	for _, b := range buttons {
		at[b.Action] = b.Area.Min.Add(b.Area.Max).Div(2)
	}
	var fingers touch.Fingers
	got := fingers.Read([]touch.Event{{Phase: touch.Down, At: at[controls.Jump]}, {Phase: touch.Up}}, phone, buttons)
	if got.Pressed != controls.SetOf(controls.Jump) || got.Held != 0 || got.Tapped {
		t.Errorf("a tap gave %+v", got)
	}
	got = fingers.Read([]touch.Event{{Phase: touch.Down, At: at[controls.Run]}, {Phase: touch.Move, At: at[controls.Jump]}}, phone, buttons)
	if got.Held != controls.SetOf(controls.Run, controls.Jump) {
		t.Errorf("a slide gave %+v", got)
	}
}

func TestASwipeIsNoTap(t *testing.T) {
	var fingers touch.Fingers
	from, to := image.Pt(400, 300), image.Pt(402, 235)
	got := fingers.Read([]touch.Event{{Phase: touch.Down, At: from}, {Phase: touch.Move, At: to}, {Phase: touch.Up, At: to}}, phone, nil)
	if got.Tapped || got.Sliding || got.Swiped != image.Pt(0, -60) {
		t.Errorf("got %+v", got)
	}
}
