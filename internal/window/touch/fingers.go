package touch

import (
	"image"
	"slices"

	"github.com/ledge-engine/ledge/internal/window/controls"
)

// wobble is how far a finger may move and still tap.
const wobble = 10

// Phase is what a finger did.
type Phase uint8

// The phases. A touch is cancelled when the system takes it over.
const (
	Down Phase = iota
	Move
	Up
	Cancel
)

// Event is one change of one finger.
type Event struct {
	Phase Phase
	ID    int
	At    image.Point
}

type finger struct {
	id       int
	from, at image.Point
	// plays is whether it came down while there were controls. Any other points.
	plays bool
	holds controls.Set
	// axis is the way that a drag set out: 1 in x or in y, and zero before that.
	axis image.Point
}

// Fingers follows every finger on a screen.
type Fingers struct {
	down     []*finger
	at, from image.Point
}

// Read takes the events of one frame, in order, so that a tap shorter than a frame still counts.
func (fs *Fingers) Read(events []Event, s Screen, buttons []Button) controls.Touch {
	t := controls.Touch{Used: len(events) > 0}
	for _, e := range events {
		if e.Phase == Down {
			fs.lift(e.ID)
			fs.down = append(fs.down, &finger{id: e.ID, from: e.At, at: e.At, plays: len(buttons) > 0})
		}
		i := slices.IndexFunc(fs.down, func(f *finger) bool { return f.id == e.ID })
		if i < 0 {
			continue
		}
		f := fs.down[i]
		switch {
		case !f.plays && e.Phase != Cancel:
			fs.point(&t, f, e, s)
		case e.Phase == Down || e.Phase == Move:
			before := fs.held()
			f.holds = f.press(e, buttons)
			t.Pressed |= fs.held() &^ before
		}
		if e.Phase == Up || e.Phase == Cancel {
			fs.lift(e.ID)
		}
	}
	t.At, t.From = fs.at, fs.from
	if len(buttons) > 0 {
		t.Held = fs.held()
	}
	t.Sliding = t.Sliding || slices.ContainsFunc(fs.down, func(f *finger) bool { return f.axis.X != 0 })
	return t
}

func (fs *Fingers) lift(id int) {
	fs.down = slices.DeleteFunc(fs.down, func(f *finger) bool { return f.id == id })
}

func (fs *Fingers) held() (held controls.Set) {
	for _, f := range fs.down {
		held |= f.holds
	}
	return held
}

func (fs *Fingers) point(t *controls.Touch, f *finger, e Event, s Screen) {
	gone := e.At.Sub(f.from)
	switch {
	case f.axis != image.Point{} || max(abs(gone.X), abs(gone.Y)) <= wobble:
	case abs(gone.X) > abs(gone.Y):
		f.axis.X = 1
	default:
		f.axis.Y = 1
	}
	fs.at, fs.from = s.toView(e.At), s.toView(f.from)
	if f.axis == (image.Point{}) {
		fs.at = fs.from
		t.Tapped = t.Tapped || e.Phase == Up
		return
	}
	step := fs.at.Sub(s.toView(f.at))
	t.Swiped = t.Swiped.Add(image.Pt(step.X*f.axis.X, step.Y*f.axis.Y))
	t.Sliding = t.Sliding || f.axis.X != 0
	f.at = e.At
}

var directions = controls.SetOf(controls.Left, controls.Right, controls.Up, controls.Down)

// press returns what a finger holds at its new place.
func (f *finger) press(e Event, buttons []Button) controls.Set {
	var pad image.Rectangle
	var nearest *Button
	for i, b := range buttons {
		switch {
		case b.steers():
			pad = pad.Union(b.Area)
		case b.Action == controls.Pause && e.Phase != Down: // a thumb that strays must not pause
		case !e.At.In(b.Area.Inset(-b.Area.Dx() / 4)):
		case nearest == nil || distance(e.At, b.Area) < distance(e.At, nearest.Area):
			nearest = &buttons[i]
		}
	}
	// Run stays down under a thumb that slides on, as it would under the flat of one on a gamepad.
	running := f.holds & controls.SetOf(controls.Run)
	reach := pad.Dx() / 8
	if f.holds&directions != 0 {
		reach = pad.Dx() // an eager thumb overshoots
	}
	switch {
	case nearest != nil && !e.At.In(pad):
		return running | controls.SetOf(nearest.Action)
	case e.At.In(pad.Inset(-reach)):
		return steer(e.At.Sub(middle(pad)), pad.Dx()/12)
	}
	return running
}

// steer gives the directions for an offset from the middle of the pad. Up and down need more than left and right,
// so that a run which sags doesn't drop through a platform.
func steer(offset image.Point, dead int) (held controls.Set) {
	x, y := abs(offset.X), abs(offset.Y)
	if x > dead && 2*x > y {
		held |= controls.SetOf(either(offset.X, controls.Left, controls.Right))
	}
	if y > dead && 4*y > 3*x {
		held |= controls.SetOf(either(offset.Y, controls.Up, controls.Down))
	}
	return held
}

func either(sign int, less, more controls.Action) controls.Action {
	if sign < 0 {
		return less
	}
	return more
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// distance is the square of that to an area's middle.
func distance(p image.Point, area image.Rectangle) int {
	d := p.Sub(middle(area))
	return d.X*d.X + d.Y*d.Y
}

func abs(n int) int { return max(n, -n) }
