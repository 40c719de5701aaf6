package ui

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/window/text"
)

// linePitch is the distance between the lines of a row, and valuePitch the room of a value that has a line to itself.
const linePitch, valuePitch = text.LineHeight + 2, 16

// words are those of a row, in lines.
type words struct {
	label, help []string
	scale       int
	// under is the room of the value, if that stands under the label as it has none beside it.
	under int
}

func (w words) height() int { return (len(w.label)*w.scale+len(w.help))*linePitch + w.under }

// wordsOf lays out an item in a menu whose labels have a scale.
func (m *Menu) wordsOf(item Item, scale int) words {
	const narrowest, mostLines = 100, 4
	if m.Finger > m.RowHeight && item.Passive || m.Finger <= m.RowHeight && item.Value != nil {
		scale = 1
	}
	w, whole := words{scale: scale}, m.widthOf(item)-2*RowPadding
	room := whole - item.ValueWidth
	if item.Value != nil && room < min(text.Width(item.Label), narrowest) {
		room, w.under = whole, valuePitch
	}
	w.label = Lines(item.Label, room/scale, mostLines)
	if m.Explained && item.Help != "" {
		w.help = Lines(item.Help, whole, mostLines)
	}
	return w
}

// scale returns the size of the labels, which are large only if all fit. A finger needs tall rows where the view is small.
func (m *Menu) scale() int {
	const tall = 5 * text.LineHeight
	large := m.Large && !m.Small
	if m.Finger > m.RowHeight {
		large = m.Large || m.Finger >= tall
	}
	if !large || slices.ContainsFunc(m.Items, func(item Item) bool {
		w := m.wordsOf(item, 2)
		return w.scale == 2 && (w.height() > max(m.pitch()-4, 2*linePitch) || strings.Join(w.label, " ") != item.Label)
	}) {
		return 1
	}
	return 2
}
