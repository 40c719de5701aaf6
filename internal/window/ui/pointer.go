package ui

import (
	"image"

	"github.com/ledge-engine/ledge/internal/window/controls"
)

// pointer is what the mouse or a finger is doing to a menu.
type pointer struct {
	// over is the item under the mouse, if it is hovering.
	over     int
	hovering bool
	// onSlider and onScrollBar say what a drag has hold of.
	onSlider, onScrollBar bool
	// swiped is the part of a swipe that hasn't yet come to a row.
	swiped int
}

// point answers the mouse and fingers. It reports whether they chose the selected item, or took hold of its slider.
func (m *Menu) point(f controls.Frame) (clicked, slid bool) {
	p := &m.pointer
	pointed, onRow := m.rowAt(f.From)
	if f.Grabbed {
		p.onSlider = onRow && m.onTrack(m.Items[pointed], f.From.X)
		p.onScrollBar = f.From.In(Box(m.Area.Max.X, m.Area.Min.Y, 10, m.Area.Dy()))
		if p.onSlider {
			m.At = pointed
		}
	} else if !f.Dragging {
		p.onSlider, p.onScrollBar = false, false
	}
	switch item := m.Selected(); {
	case p.onSlider && item.Slide != nil:
		item.Slide(f.Cursor.X - m.valueLeft(item))
		return false, f.Grabbed
	case p.onScrollBar:
		first, end := m.shown()
		m.scrollTo((f.Cursor.Y-m.Area.Min.Y)*len(m.Items)/m.Area.Dy() - (end-first)/2)
		return false, false
	}
	if f.Swiped.Y != 0 && f.From.In(m.Area.Inset(-10)) {
		p.swiped += f.Swiped.Y
		m.scrollTo(m.first - p.swiped/m.RowHeight)
		p.swiped %= m.RowHeight
	}
	moved := f.Moved != image.Point{}
	if moved {
		p.over, p.hovering = pointed, onRow
	}
	if onRow && (f.Clicked || moved && !m.Steady) {
		m.At = pointed
	}
	return onRow && f.Clicked, false
}

func (m *Menu) valueLeft(item Item) int { return m.Area.Max.X - RowPadding - item.ValueWidth }

func (m *Menu) onTrack(item Item, x int) bool {
	x -= m.valueLeft(item)
	return item.Slide != nil && x >= item.Track[0] && x < item.Track[1]
}

// arrowAt returns the step that a click on the selected item asks for: back only at its left arrow.
func (m *Menu) arrowAt(x int) int {
	item := m.Selected()
	x -= m.valueLeft(item)
	if x >= -2*RowPadding && x < item.ValueWidth/2 {
		return -1
	}
	return 1
}

// scrollTo puts an item at the top, and takes the selection along if it would leave the view.
func (m *Menu) scrollTo(first int) {
	rows := max(m.Area.Dy()/m.RowHeight, 1)
	m.first = max(min(first, len(m.Items)-rows), 0)
	m.At = min(max(m.At, m.first), m.first+rows-1)
}

// Unhover forgets the item under the mouse, which has gone on to another menu.
func (m *Menu) Unhover() { m.pointer.hovering = false }
