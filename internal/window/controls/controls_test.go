package controls_test

import (
	"encoding/json"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge/internal/content/actions"
	_ "github.com/ledge-engine/ledge/internal/tests/seeded"
	"github.com/ledge-engine/ledge/internal/window/controls"
)

type rig struct {
	controls.Mapper
	bindings controls.Bindings
}

func newRig() *rig { return &rig{bindings: controls.Defaults()} }

func (r *rig) frame(d controls.Devices) controls.Frame {
	d.Focused = true
	return r.Map(d, &r.bindings, 0.25, 10*time.Millisecond)
}

func (r *rig) pad(p controls.Pad) controls.Frame {
	return r.frame(controls.Devices{Pads: []controls.Pad{p}})
}

func strike(k ebiten.Key) controls.Devices {
	return controls.Devices{Keys: []ebiten.Key{k}, Struck: []ebiten.Key{k}}
}

func hold(k ebiten.Key) controls.Devices { return controls.Devices{Keys: []ebiten.Key{k}} }

func TestEveryTapIsOnePressAtAnyFrameRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newRig()
		var latch controls.Latch
		var taps, presses int
		var down, was bool
		tick := func() {
			now := latch.Tick().Has(controls.Jump)
			if now && !was {
				presses++
			}
			was = now
		}
		for _, step := range rapid.SliceOf(rapid.SampledFrom([]string{"tick", "tap", "press", "release", "wait"})).Draw(t, "steps") {
			var d controls.Devices
			switch step {
			case "tick":
				tick()
				continue
			case "tap", "press":
				d, down = strike(ebiten.KeySpace), step == "press"
				taps++
			case "release":
				down = false
			case "wait":
				if down {
					d = hold(ebiten.KeySpace)
				}
			}
			latch.Feed(r.frame(d))
		}
		for range 2 * taps {
			tick()
		}
		if presses != taps {
			t.Fatalf("%d taps gave %d presses", taps, presses)
		}
	})
}

func TestTheButtonThatClosedAMenuDoesNotJump(t *testing.T) {
	r := newRig()
	var latch controls.Latch
	latch.Feed(r.frame(strike(ebiten.KeySpace)))
	latch.Reset()
	latch.Feed(r.frame(controls.Devices{Keys: []ebiten.Key{ebiten.KeySpace, ebiten.KeyD}}))
	if got := latch.Tick(); got != controls.SetOf(controls.Right) {
		t.Errorf("after the menu the tick holds %b, want only right", got)
	}
	latch.Feed(r.frame(strike(ebiten.KeySpace)))
	if !latch.Tick().Has(controls.Jump) {
		t.Error("a new press didn't jump")
	}
}

func TestStickDirections(t *testing.T) {
	moves := controls.SetOf(controls.Left, controls.Right, controls.Up, controls.Down)
	for stick, want := range map[controls.Stick]controls.Set{
		{X: 0.2, Y: 0.1}:  0,
		{X: -0.3}:         controls.SetOf(controls.Left),
		{X: 0.9, Y: -0.4}: controls.SetOf(controls.Right),
		{X: 0.7, Y: 0.7}:  controls.SetOf(controls.Right, controls.Up),
		{X: 0.2, Y: -0.9}: controls.SetOf(controls.Down),
	} {
		if got := newRig().pad(controls.Pad{Move: stick}).Held & moves; got != want {
			t.Errorf("%v holds %b, want %b", stick, got, want)
		}
	}
}

func TestStickOnTheBorderDoesNotChatter(t *testing.T) {
	r := newRig()
	r.pad(controls.Pad{Move: controls.Stick{X: 0.26}})
	for _, x := range []float64{0.24, 0.26, 0.23} {
		if f := r.pad(controls.Pad{Move: controls.Stick{X: x}}); !f.Held.Has(controls.Right) || f.Pressed != 0 {
			t.Errorf("at %v: held %b, pressed %b", x, f.Held, f.Pressed)
		}
	}
}

func TestPadUnpluggedAndPluggedInAgain(t *testing.T) {
	r := newRig()
	jumping := controls.Pad{Buttons: []controls.Control{controls.PadA}}
	for range 2 {
		if f := r.pad(jumping); !f.Pressed.Has(controls.Jump) || f.Interrupted {
			t.Fatalf("plugged in: %+v", f)
		}
		if got := r.LabelByName(&r.bindings, "jump"); got != "A" {
			t.Errorf("prompt with a pad is %q", got)
		}
		if f := r.frame(controls.Devices{}); f.Held != 0 || !f.Interrupted {
			t.Fatalf("unplugged: %+v", f)
		}
		if got := r.LabelByName(&r.bindings, "jump"); got != "Space" {
			t.Errorf("prompt without a pad is %q", got)
		}
	}
}

func TestPadIsIgnoredWithoutFocus(t *testing.T) {
	r := newRig()
	if r.Map(controls.Devices{}, &r.bindings, 0.25, 0).Interrupted {
		t.Error("a window that is still opening was interrupted")
	}
	r.frame(controls.Devices{})
	f := r.Map(controls.Devices{Pads: []controls.Pad{{Buttons: []controls.Control{controls.PadA}}}}, &r.bindings, 0.25, 0)
	if f.Held != 0 || !f.Interrupted {
		t.Errorf("got %+v", f)
	}
}

func TestHeldMenuDirectionRepeats(t *testing.T) {
	r := newRig()
	r.frame(strike(ebiten.KeyArrowDown))
	var at []int
	for ms := 10; ms <= 550; ms += 10 {
		if r.frame(hold(ebiten.KeyArrowDown)).Repeated.Has(controls.MenuDown) {
			at = append(at, ms)
		}
	}
	if want := []int{350, 440, 530}; !slices.Equal(at, want) {
		t.Errorf("repeats at %v ms, want %v", at, want)
	}
}

func TestLook(t *testing.T) {
	r := newRig()
	for in, want := range map[controls.Stick]controls.Stick{{X: 0.2}: {}, {X: 0.625}: {X: 0.5}, {Y: -1}: {Y: -1}} {
		if got := r.pad(controls.Pad{Look: in}).Look; got != want {
			t.Errorf("stick %v looks %v, want %v", in, got, want)
		}
	}
	for _, want := range []image.Point{{80, 40}, {}} {
		if got := r.frame(controls.Devices{Cursor: image.Pt(80, 40)}).Moved; got != want {
			t.Errorf("the mouse moved %v, want %v", got, want)
		}
	}
}

func TestRebindingNeverSharesOrStrandsAControl(t *testing.T) {
	defaults := controls.Defaults()
	pool := []controls.Control{controls.Key(ebiten.KeyP), controls.Key(ebiten.KeyEscape), controls.PadY, controls.PadStart}
	defaults.Offer(actions.Builtin(), actions.Optional)
	for _, a := range defaults.Offered() {
		pool = append(pool, defaults.Of(a)[0], defaults.Of(a)[controls.FirstPadSlot])
	}
	rapid.Check(t, func(t *rapid.T) {
		b := defaults
		for range 20 {
			a := rapid.SampledFrom(b.Offered()).Draw(t, "action")
			slot, c := rapid.IntRange(0, controls.Slots-1).Draw(t, "slot"), rapid.SampledFrom(pool).Draw(t, "control")
			if before := b; b.Bind(a, slot, c) != nil && b != before || b != before && b.Of(a)[slot] != c {
				t.Fatalf("binding %v to slot %d of %v gave %v", c, slot, a, b)
			}
		}
		taken := map[controls.Control]bool{controls.Key(ebiten.KeyEscape): true, controls.PadStart: true}
		for _, a := range b.Offered() {
			if b.First(a, false) == 0 || b.First(a, true) == 0 {
				t.Fatalf("%s lost a device", b.Title(a))
			}
			for _, c := range b.Of(a) {
				if c != 0 && taken[c] {
					t.Fatalf("%s does two things", c.Label())
				}
				taken[c] = true
			}
		}
		data, _ := json.Marshal(&b)
		back := defaults
		if err := json.Unmarshal(data, &back); err != nil || shown(&back) != shown(&b) {
			t.Fatalf("%s read back as %v, %v", data, back, err)
		}
	})
}

func TestBadBindingsNameTheirCause(t *testing.T) {
	for data, want := range map[string]string{
		`{"ju mp": []}`:              "an action's name",
		`{"jump": ["Spcae"]}`:        `no key or button "Spcae"`,
		`{"jump": ["pada"]}`:         "wrong place",
		`{"jump": ["escape"]}`:       "reserved",
		`{"jump": ["","","","",""]}`: "5 controls",
	} {
		var b controls.Bindings
		if err := json.Unmarshal([]byte(data), &b); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", data, err, want)
		}
	}
}
