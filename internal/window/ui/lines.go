package ui

import (
	"image"
	"iter"
	"slices"
)

// line is the items of a menu that stand side by side, from first to before end, and the pixels that they take down the menu.
type line struct{ first, end, top, bottom int }

// pitch is the height of an item that can be chosen.
func (m *Menu) pitch() int { return max(m.RowHeight, m.Finger) }

// lines lays the items out. A passive one has a line to itself, and needs no room for a finger.
func (m *Menu) lines() (lines []line) {
	y, scale := 0, m.scale()
	for i, item := range m.Items {
		if last := len(lines) - 1; i > 0 && !item.Passive && !m.Items[i-1].Passive && i-lines[last].first < m.Columns {
			lines[last].end++
			y = max(y, lines[last].top+m.heightOf(item, scale))
			lines[last].bottom = y
			continue
		}
		height := m.heightOf(item, scale)
		lines, y = append(lines, line{i, i + 1, y, y + height}), y+height
	}
	return lines
}

func (m *Menu) heightOf(item Item, scale int) int {
	height := m.pitch()
	if item.Passive {
		height = m.RowHeight
	}
	if w := m.wordsOf(item, scale); w.height() > w.scale*linePitch { // it has more than one line
		return max(height, w.height()+4)
	}
	return height
}

// Height returns what all the items need, at the width of the menu's area.
func (m *Menu) Height() int { return heightOf(m.lines()) }

func heightOf(lines []line) int {
	if len(lines) == 0 {
		return 0
	}
	return lines[len(lines)-1].bottom - lines[0].top
}

// shown returns all the lines and those in view, scrolled to include the selected item.
func (m *Menu) shown() (all, inView []line) {
	all = m.lines()
	if len(all) == 0 {
		return nil, nil
	}
	fit := func(top, bottom int) bool { return heightOf(all[top:bottom+1]) <= m.Area.Dy() }
	// Passive items are never selected, so they come into view with their neighbour, unless that would undo a scroll.
	joins := func(line int) bool { return m.Items[all[line].first].Passive && m.pointer.scrolled != m.At+1 }
	top := max(slices.IndexFunc(all, func(l line) bool { return m.At < l.end }), 0)
	bottom := top
	for top > 0 && joins(top-1) && fit(top-1, bottom) {
		top--
	}
	for bottom+1 < len(all) && joins(bottom+1) && fit(top, bottom+1) {
		bottom++
	}
	for m.first = min(m.first, top); m.first < top && !fit(m.first, bottom); {
		m.first++
	}
	return all, m.scroll(all, m.first)
}

// scroll puts a line at the top, or as near to it as leaves no gap at the end, and returns the lines in view.
func (m *Menu) scroll(all []line, first int) []line {
	first = max(min(first, len(all)-1), 0)
	for first > 0 && heightOf(all[first-1:]) <= m.Area.Dy() {
		first--
	}
	end := first + 1
	for end < len(all) && heightOf(all[first:end+1]) <= m.Area.Dy() {
		end++
	}
	m.first = first
	return all[first:end]
}

// Cells yields the number and the place of each item in view.
func (m *Menu) Cells() iter.Seq2[int, image.Rectangle] {
	return func(yield func(int, image.Rectangle) bool) {
		_, inView := m.shown()
		for _, l := range inView {
			width := m.widthOf(m.Items[l.first])
			for i := l.first; i < l.end; i++ {
				if !yield(i, Box((i-l.first)*width, l.top-inView[0].top, width, l.bottom-l.top).Add(m.Area.Min)) {
					return
				}
			}
		}
	}
}

func (m *Menu) widthOf(item Item) int {
	if item.Passive {
		return m.Area.Dx()
	}
	return m.Area.Dx() / max(m.Columns, 1)
}

// Cell returns the place of an item, which is empty if that isn't in view.
func (m *Menu) Cell(item int) image.Rectangle {
	for i, cell := range m.Cells() {
		if i == item {
			return cell
		}
	}
	return image.Rectangle{}
}
