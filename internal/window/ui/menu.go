package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/text"
)

// The names of the menus' sounds.
const (
	SoundMove   = "menu_move"
	SoundSelect = "menu_select"
	SoundBack   = "menu_back"
)

// RowPadding is the space at each end of a row.
const RowPadding = 8

// Row is where an item is drawn, and how.
type Row struct {
	image.Rectangle
	// TextY is the top of a line of text in the middle of the row.
	TextY    int
	Selected bool
	// Ink is the colour of text on the row.
	Ink color.Color
}

// Item is one row of a menu.
type Item struct {
	Label string
	// Help is a sentence for the screen to show while the item is selected.
	Help string
	// Do answers confirm. Without it and Adjust, the item is greyed out.
	Do func()
	// Adjust answers left (-1) and right (1).
	Adjust func(step int)
	// Slide, unless nil, answers a click or a drag at x, counted from the left of the value. Track is the span of
	// x in which one can begin.
	Slide func(x int)
	Track [2]int
	// Value draws whatever stands beside the label, in the last ValueWidth pixels of the row.
	Value      func(dst *ebiten.Image, row Row)
	ValueWidth int
	// Passive marks plain text, which the selection passes over.
	Passive bool
}

// Menu is a column of items that scrolls when its area is too short for them.
type Menu struct {
	Items []Item
	// At is the selected item.
	At        int
	Area      image.Rectangle
	RowHeight int
	// Large centres the labels that have no value beside them, at twice the size.
	Large bool
	// Small keeps those at the plain size.
	Small bool
	// Explained writes each item's help under its label.
	Explained bool
	// Idle hides the selection, while another menu has the input.
	Idle bool
	// Steady keeps the selection until a click, for a menu whose selection changes what stands beside it.
	Steady bool

	first   int
	pointer pointer
}

// Selected returns the selected item.
func (m *Menu) Selected() Item {
	if len(m.Items) == 0 {
		return Item{}
	}
	return m.Items[m.At]
}

// Fill replaces the items, and keeps the selection on one that can have it.
func (m *Menu) Fill(items []Item) {
	m.Items, m.At = items, max(min(m.At, len(items)-1), 0)
	if m.Selected().Passive {
		m.move(1)
	}
}

// move takes the selection to the next item up (-1) or down (1). Where all are passive it still moves, to scroll.
func (m *Menu) move(step int) {
	for range len(m.Items) + 1 {
		m.At = (m.At + step + len(m.Items)) % len(m.Items)
		if !m.Selected().Passive {
			return
		}
	}
}

// Update takes one frame of input, and returns the sound to play, if any.
func (m *Menu) Update(f controls.Frame) string {
	if len(m.Items) == 0 {
		return ""
	}
	before := m.At
	m.move(Step(f, controls.MenuUp, controls.MenuDown))
	clicked, slid := m.point(f)
	item, step := m.Selected(), Step(f, controls.MenuLeft, controls.MenuRight)
	if clicked && item.Do == nil && item.Slide == nil {
		step = m.arrowAt(f.Cursor.X)
	}
	switch {
	case item.Do != nil && (clicked || f.Pressed.Has(controls.Confirm)):
		item.Do()
		return SoundSelect
	case item.Adjust != nil && step != 0:
		item.Adjust(step)
		return SoundMove
	case slid || m.At != before:
		return SoundMove
	}
	return ""
}

// Step returns -1, 0 or 1 for a pair of menu directions.
func Step(f controls.Frame, less, more controls.Action) int {
	switch {
	case f.Repeated.Has(less):
		return -1
	case f.Repeated.Has(more):
		return 1
	}
	return 0
}

// shown returns the range of items in view, scrolled to include the selected one.
func (m *Menu) shown() (first, end int) {
	rows := max(m.Area.Dy()/m.RowHeight, 1)
	// Passive items are never selected, so they come into view with their neighbour.
	top, bottom := m.At, m.At
	for top > 0 && m.Items[top-1].Passive && bottom-top+1 < rows {
		top--
	}
	for bottom+1 < len(m.Items) && m.Items[bottom+1].Passive && bottom-top+1 < rows {
		bottom++
	}
	m.first = min(max(m.first, bottom-rows+1), top, max(len(m.Items)-rows, 0))
	return m.first, min(m.first+rows, len(m.Items))
}

func (m *Menu) rowAt(p image.Point) (int, bool) {
	first, end := m.shown()
	i := first + (p.Y-m.Area.Min.Y)/m.RowHeight
	return i, p.In(m.Area) && i < end && !m.Items[i].Passive
}

// Draw paints the items in view.
func (m *Menu) Draw(dst *ebiten.Image) {
	first, end := m.shown()
	for i := first; i < end; i++ {
		m.drawItem(dst, i, Box(m.Area.Min.X, m.Area.Min.Y+(i-first)*m.RowHeight, m.Area.Dx(), m.RowHeight-1))
	}
	if n, height := len(m.Items), m.Area.Dy(); end-first < n {
		Fill(dst, Box(m.Area.Max.X+2, m.Area.Min.Y, 2, height), Ink)
		Fill(dst, Box(m.Area.Max.X+2, m.Area.Min.Y+height*first/n, 2, max(height*(end-first)/n, 2)), Mist)
	}
}

func (m *Menu) scale() int {
	if m.Large && !m.Small {
		return 2
	}
	return 1
}

// Width returns what the widest row needs.
func (m *Menu) Width() (width int) {
	for _, item := range m.Items {
		if item.Value == nil {
			width = max(width, text.Width(item.Label)*m.scale())
		} else {
			width = max(width, text.Width(item.Label)+RowPadding+item.ValueWidth)
		}
	}
	return width + 2*RowPadding
}

func (m *Menu) drawItem(dst *ebiten.Image, i int, r image.Rectangle) {
	item := m.Items[i]
	row := Row{Rectangle: r, TextY: r.Min.Y + (r.Dy()-text.LineHeight-1)/2, Selected: i == m.At && !m.Idle, Ink: Paper}
	switch {
	case item.Passive:
		row.Ink, row.Selected = Mist, false
	case item.Do == nil && item.Adjust == nil:
		row.Ink = Steel
		if row.Selected {
			Rounded(dst, r, 2, Slate)
			row.Ink = Mist
		}
	case row.Selected:
		Plate(dst, r)
		row.Ink = Ink
	case m.Steady && m.pointer.hovering && m.pointer.over == i:
		Rounded(dst, r, 2, Faded(Slate, 0.6))
	}
	if m.Large && item.Value == nil {
		scale := m.scale()
		label := Fit(item.Label, (r.Dx()-2*RowPadding)/scale)
		text.Draw(dst, label, r.Min.X+r.Dx()/2, row.TextY-7*(scale-1), text.Style{Color: row.Ink, Scale: scale, Align: text.Centre})
		return
	}
	if m.Explained && item.Help != "" {
		faint := color.Color(Mist)
		if row.Selected {
			faint = Slate
		}
		text.Draw(dst, item.Help, r.Min.X+RowPadding, row.TextY+7, text.Style{Color: faint})
		row.TextY -= 7
	}
	text.Draw(dst, Fit(item.Label, r.Dx()-item.ValueWidth-2*RowPadding), r.Min.X+RowPadding, row.TextY, text.Style{Color: row.Ink})
	if item.Value != nil {
		row.Max.X -= RowPadding
		row.Min.X = row.Max.X - item.ValueWidth
		item.Value(dst, row)
	}
}
