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
	// scrolled is one more than the item that was selected when the list was last scrolled.
	scrolled int
}

// point answers the mouse and fingers. It reports whether they chose the selected item, or took hold of its slider.
func (m *Menu) point(f controls.Frame) (clicked, slid bool) {
	p := &m.pointer
	pointed, onRow := m.itemAt(f.From)
	if f.Grabbed {
		p.onSlider = onRow && m.onTrack(pointed, f.From.X)
		p.onScrollBar = !f.Touch.Used && f.From.In(Box(m.Area.Max.X, m.Area.Min.Y, 10, m.Area.Dy()))
		if p.onSlider {
			m.At = pointed
		}
	} else if !f.Dragging {
		p.onSlider, p.onScrollBar = false, false
	}
	switch item := m.Selected(); {
	case p.onSlider && item.Slide != nil:
		item.Slide(f.Cursor.X - m.valueLeft(m.At))
		return false, f.Grabbed
	case p.onScrollBar:
		all, inView := m.shown()
		m.scrollTo((f.Cursor.Y-m.Area.Min.Y)*len(all)/m.Area.Dy() - len(inView)/2)
		return false, false
	}
	if f.Swiped.Y != 0 && f.From.In(m.Area.Inset(-10)) {
		p.swiped += f.Swiped.Y
		m.scrollTo(m.first - p.swiped/m.pitch())
		p.swiped %= m.pitch()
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

func (m *Menu) itemAt(p image.Point) (item int, found bool) {
	for i, cell := range m.Cells() {
		if p.In(cell) {
			return i, !m.Items[i].Passive
		}
	}
	return 0, false
}

func (m *Menu) valueLeft(i int) int {
	cell, width := m.Cell(i), m.Items[i].ValueWidth
	return Reading(cell).Left(cell.Max.X-RowPadding-width, width)
}

func (m *Menu) onTrack(i, x int) bool {
	item, x := m.Items[i], x-m.valueLeft(i)
	return item.Slide != nil && x >= item.Track[0] && x < item.Track[1]
}

// arrowAt returns the step that a click on the selected item asks for: back only at its left arrow.
func (m *Menu) arrowAt(x int) int {
	middle := m.Selected().ValueWidth / 2
	x -= m.valueLeft(m.At)
	if x >= min(-2*RowPadding, middle-m.Finger) && x < middle {
		return -1
	}
	return 1
}

// scrollTo puts a line at the top, and takes the selection along if it would leave the view.
func (m *Menu) scrollTo(first int) {
	inView := m.scroll(m.lines(), first)
	m.At = min(max(m.At, inView[0].first), inView[len(inView)-1].end-1)
	m.pointer.scrolled = m.At + 1
}

// Unhover forgets the item under the mouse, which has gone on to another menu.
func (m *Menu) Unhover() { m.pointer.hovering = false }
