package controls

import (
	"cmp"
	"image"
	"math"
	"strings"
	"time"

	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/world"
)

const (
	repeatDelay = 350 * time.Millisecond
	repeatEvery = 90 * time.Millisecond

	// A held direction lets go a little later than it took hold, so that a stick on the border doesn't chatter.
	stickRelease = 0.8
	// Up and down need a firmer push than left and right: a run that sags must not drop through a platform.
	sideways, upright = 0.38, 0.6
)

var menuDirections = SetOf(MenuLeft, MenuRight, MenuUp, MenuDown)

// Frame is what the player asked for in one frame.
type Frame struct {
	Held, Pressed Set
	// Repeated is Pressed, with menu directions again and again while they are held.
	Repeated Set
	// Struck is a control that went down, for rebinding.
	Struck Control
	Typed  []rune
	// Look is the right stick, past its dead zone.
	Look Stick

	// Cursor is where the mouse points in the view, and Moved is how far it went in this frame.
	Cursor, Moved image.Point
	// Clicked is a press of the mouse's button, or a tap.
	Clicked bool
	// Grabbed is set when the mouse or a finger takes hold of what is at From, and Dragging while it holds on.
	Grabbed, Dragging bool
	From              image.Point
	// Touch is the part of the frame that came from fingers.
	Touch Touch
	// Swiped is how far a finger or the wheel has pulled what is shown, in pixels.
	Swiped image.Point
	// Interrupted is set while the window has lost the focus, and when a gamepad in use is unplugged.
	Interrupted bool
}

// Mapper turns devices into actions, a frame at a time.
type Mapper struct {
	// OnPad is whether a gamepad was used more recently than the keyboard.
	OnPad    bool
	Pointing Pointing

	held      [controlCount]bool
	pads      int
	repeatIn  time.Duration
	cursor    image.Point
	hasCursor bool
	hadFocus  bool
	sliding   bool
}

// Map reads one frame that took dt. A stick within deadZone of its centre is at rest.
func (m *Mapper) Map(d Devices, b *Bindings, deadZone float64, dt time.Duration) Frame {
	// A new window may take some frames to get the focus, and hasn't lost it meanwhile.
	m.hadFocus = m.hadFocus || d.Focused
	away := m.hadFocus && !d.Focused
	f := Frame{Typed: d.Typed, Interrupted: d.Interrupted || away || m.OnPad && len(d.Pads) < m.pads}
	m.pads = len(d.Pads)
	m.OnPad = m.OnPad && m.pads > 0
	if away {
		d.Pads = nil // gamepads report to every program, whichever has the focus
	}

	held, struck := m.read(d, deadZone)
	m.held = held
	for c := range controlCount {
		if struck[c] && f.Struck == 0 {
			f.Struck, m.OnPad = c, c.OnPad()
		}
	}
	for a := range actionCount {
		var fresh, steady bool
		for _, c := range b.Of(a) {
			fresh = fresh || struck[c]
			steady = steady || held[c] && !struck[c]
		}
		if fresh || steady {
			f.Held |= SetOf(a)
		}
		if fresh && !steady {
			f.Pressed |= SetOf(a)
		}
	}
	m.repeat(&f, dt)
	f.Look = look(d.Pads, deadZone)
	m.point(&f, d)
	return f
}

func (m *Mapper) read(d Devices, deadZone float64) (held, struck [controlCount]bool) {
	for _, k := range d.Keys {
		held[Key(k)] = true
	}
	for _, k := range d.Struck {
		struck[Key(k)] = true
	}
	for _, pad := range d.Pads {
		for _, c := range pad.Buttons {
			held[c] = true
		}
		size := math.Hypot(pad.Move.X, pad.Move.Y)
		for i, along := range [...]float64{-pad.Move.X, pad.Move.X, pad.Move.Y, -pad.Move.Y} {
			c, share, ease := StickLeft+Control(i), sideways, 1.0
			if c >= StickUp {
				share = upright
			}
			if m.held[c] {
				ease = stickRelease
			}
			held[c] = held[c] || size > deadZone*ease && along > size*share*ease
		}
	}
	for c := firstButton; c < controlCount; c++ {
		struck[c] = held[c] && !m.held[c]
	}
	return held, struck
}

func (m *Mapper) repeat(f *Frame, dt time.Duration) {
	f.Repeated = f.Pressed
	// A slow frame counts as a short one, or a single tap would repeat.
	m.repeatIn -= min(dt, repeatEvery)
	switch {
	case f.Pressed&menuDirections != 0:
		m.repeatIn = repeatDelay
	case m.repeatIn <= 0:
		f.Repeated |= f.Held & menuDirections
		m.repeatIn = repeatEvery
	}
}

func look(pads []Pad, deadZone float64) Stick {
	for _, pad := range pads {
		if size := math.Hypot(pad.Look.X, pad.Look.Y); size > deadZone {
			scale := (min(size, 1) - deadZone) / (1 - deadZone) / size
			return Stick{pad.Look.X * scale, pad.Look.Y * scale}
		}
	}
	return Stick{}
}

// Label names the control for an action, on the device that the player last used.
func (m *Mapper) Label(b *Bindings, a Action) string { return b.First(a, m.OnPad).Label() }

// LabelByName is [Mapper.Label] for an action that a prompt names. It is empty if no such action is on offer.
func (m *Mapper) LabelByName(b *Bindings, name string) string {
	a, offered := b.Named(world.Action(strings.ToLower(name)))
	if strings.ToLower(name) == "pause" {
		a, offered = Pause, true
	}
	switch c := cmp.Or(b.First(a, m.OnPad), b.First(a, !m.OnPad)); {
	case !offered:
		return ""
	case m.Pointing == Finger:
		return b.TouchLabel(a)
	case c != 0:
		return c.Label()
	}
	return lang.Text("{action} (no key)", b.Title(a))
}
