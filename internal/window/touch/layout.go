// Package touch turns fingers into taps, swipes and presses of on-screen controls. It reads no device.
//
// Its places are in the page's pixels, so that a button is as large as a thumb on any screen.
package touch

import (
	"image"
	"math"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
)

// Finger is the side of the least square that is easy to tap.
const Finger = 44

// Screen is the surface that is touched.
type Screen struct {
	Size image.Point
	// Safe is the part that no notch, rounded corner or system bar covers.
	Safe image.Rectangle
}

// scale is the size of one of the view's points. The view is as large as fits, in the middle.
func (s Screen) scale() float64 {
	return max(min(float64(s.Size.X)/float64(display.Width), float64(s.Size.Y)/float64(display.Height)), 0.01)
}

func viewCentre() image.Point { return display.Bounds().Max.Div(2) }

func times(p image.Point, by float64) image.Point {
	return image.Pt(int(float64(p.X)*by), int(float64(p.Y)*by))
}

func (s Screen) toView(p image.Point) image.Point {
	return times(p.Sub(s.Size.Div(2)), 1/s.scale()).Add(viewCentre())
}

// InView returns how many of the view's points span a length on the screen.
func (s Screen) InView(length int) int { return int(math.Ceil(float64(length) / s.scale())) }

// ToView returns the part of the view that lies under a part of the screen.
func (s Screen) ToView(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: s.toView(r.Min), Max: s.toView(r.Max)}.Inset(-1)
}

// FromView returns where a part of the view is on the screen.
func (s Screen) FromView(r image.Rectangle) image.Rectangle {
	r = r.Sub(viewCentre())
	return image.Rectangle{Min: times(r.Min, s.scale()), Max: times(r.Max, s.scale())}.Add(s.Size.Div(2))
}

// Offer is what the game wants shown. The zero value is nothing.
type Offer struct {
	// Actions are those besides the four directions, the most used first.
	Actions []Control
	// Size is a percentage.
	Size int
	// Hero is the part of the view that the player must see, and that can't move aside.
	Hero image.Rectangle
}

// Control is an action, and what its button says.
type Control struct {
	Action controls.Action
	Label  string
}

// Button is a control in its place.
type Button struct {
	Control
	Area image.Rectangle
	Held bool
	// Faint is set while it lies over the hero.
	Faint bool
}

func (b Button) steers() bool { return b.Action <= controls.Down }

// Areas returns where buttons lie. The directions are one area, as a thumb rests between them.
func Areas(buttons []Button) (areas []image.Rectangle) {
	for i, b := range buttons {
		if i > 0 && b.steers() {
			areas[0] = areas[0].Union(b.Area)
		} else {
			areas = append(areas, b.Area)
		}
	}
	return areas
}

func square(centre image.Point, side int) image.Rectangle {
	return image.Rect(0, 0, side, side).Add(centre.Sub(image.Pt(side/2, side/2)))
}

// Side returns that of an action's button, at a size in percent.
func Side(size int) int { return max(62*size/100, Finger) }

// Arrange puts the directions under the left thumb, the actions under the right, and pause and rewind at the top.
// Where they wouldn't fit at the size that was asked for, they are smaller.
func Arrange(s Screen, o Offer) []Button {
	const least = 24
	if o.Size == 0 {
		return nil
	}
	side := Side(o.Size)
	for side > least && !fits(arrange(s, o, side), s.Safe) {
		side -= 2
	}
	buttons := arrange(s, o, side)
	for i, b := range buttons {
		buttons[i].Faint = b.Area.Overlaps(s.FromView(o.Hero))
	}
	return buttons
}

func arrange(s Screen, o Offer, side int) []Button {
	const margin, gap = 10, 8
	room := s.Safe.Inset(margin)
	if s.Size.Y > s.Size.X {
		room.Max.Y -= s.Size.Y / 16 // upright, thumbs rest higher
	}
	arm := max(side*4/5, min(side, Finger))
	hub := image.Pt(room.Min.X+arm*3/2+1, room.Max.Y-arm*3/2-1)
	var buttons []Button
	for a, way := range []image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		buttons = append(buttons, Button{Control: Control{Action: controls.Action(a)}, Area: square(hub.Add(way.Mul(arm)), arm)})
	}
	corner := image.Rect(room.Max.X-Finger, room.Min.Y, room.Max.X, room.Min.Y+Finger)
	columns, pitch, placed := max(2, (len(o.Actions)+9)/10), side+gap, 0
	if len(o.Actions) > 8 && s.Size.X > s.Size.Y {
		columns = max(4, (len(o.Actions)+5)/6)
	}
	for _, c := range o.Actions {
		if c.Action >= controls.Restart {
			buttons = append(buttons, Button{Control: c, Area: corner})
			corner = corner.Sub(image.Pt(Finger+gap, 0))
			continue
		}
		// The outer column is raised, along the arc that a thumb sweeps.
		column, row := placed%columns, placed/columns
		centre := room.Max.Sub(image.Pt(side/2+1+column*pitch, side/2+1+row*pitch))
		if column == 0 {
			centre.Y -= side / 3
		}
		buttons = append(buttons, Button{Control: c, Area: square(centre, side)})
		placed++
	}
	return buttons
}

func fits(buttons []Button, safe image.Rectangle) bool {
	for i, b := range buttons {
		if !b.Area.In(safe) {
			return false
		}
		for _, other := range buttons[:i] {
			if b.Area.Overlaps(other.Area) {
				return false
			}
		}
	}
	return true
}
