package controls

import (
	"image"

	"github.com/ledge-engine/ledge/lang"
)

// Pointing is the device that points, for as long as no key or button has been used since.
type Pointing uint8

// The devices that point.
const (
	NoPointer Pointing = iota
	Mouse
	Finger
)

// Touch is what fingers did in one frame.
type Touch struct {
	// Used is set if any finger was on the screen.
	Used bool
	// Held and Pressed are the actions of the on-screen controls.
	Held, Pressed Set
	// At is where the finger that points is in the view, and From is where it came down.
	At, From image.Point
	// Tapped is set when it lifts without having moved. Sliding is set while it is dragged sideways.
	Tapped, Sliding bool
	// Swiped is how far it was dragged in this frame, along the axis that it set out on.
	Swiped image.Point
}

// point adds the mouse and the fingers to a frame.
func (m *Mapper) point(f *Frame, d Devices) {
	if m.hasCursor {
		f.Moved = d.Cursor.Sub(m.cursor)
	}
	m.cursor, m.hasCursor = d.Cursor, true
	switch {
	case d.Touch.Used:
		m.Pointing = Finger
	case f.Struck != 0:
		m.Pointing = NoPointer
	case d.Clicked || d.RightClicked || d.Wheel != 0:
		m.Pointing = Mouse
	case f.Moved != image.Point{} && m.Pointing != Finger: // turning a phone moves its idle cursor
		m.Pointing = Mouse
	}
	if m.Pointing != Finger {
		f.Cursor, f.From = d.Cursor, d.Cursor
		f.Clicked, f.Grabbed, f.Dragging = d.Clicked, d.Clicked, d.Down
		f.Swiped.Y = d.Wheel
		if d.RightClicked {
			f.Press(Pause, Back)
		}
		return
	}
	t := d.Touch
	f.Touch = t
	f.Cursor, f.From, f.Moved, f.Swiped = t.At, t.From, image.Point{}, t.Swiped
	f.Clicked, f.Grabbed, f.Dragging = t.Tapped, t.Tapped || t.Sliding && !m.sliding, t.Sliding
	m.sliding = t.Sliding
	f.Held |= t.Held | t.Pressed
	f.Pressed |= t.Pressed
}

// Press adds presses of some actions to the frame.
func (f *Frame) Press(actions ...Action) {
	f.Pressed |= SetOf(actions...)
	f.Repeated |= SetOf(actions...)
}

// TouchLabel is what the on-screen control of an action on offer says.
func (b *Bindings) TouchLabel(a Action) string {
	switch {
	case a <= Down:
		return [...]string{"◀", "▶", "▲", "▼"}[a]
	case a == Pause:
		return lang.Text("Pause")
	}
	return b.Title(a)
}
