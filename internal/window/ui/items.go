package ui

import (
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/text"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// WidestValue is the most that a note or an option may measure.
const WidestValue = 240

// Toggle returns an item, with no label yet, that switches on and off.
func Toggle(on bool, set func(bool)) Item {
	return Item{
		Do: func() { set(!on) }, Adjust: func(int) { set(!on) },
		ValueWidth: max(56, 28+text.Width(lang.Text("Off")), 28+text.Width(lang.Text("On"))),
		Value: func(dst *ebiten.Image, row Row) {
			word, track, knob := lang.Text("Off"), Slate, 1
			if on {
				word, track, knob = lang.Text("On"), Mint, 12
			}
			Rounded(dst, Box(row.Min.X, row.TextY+1, 22, 11), 2, Ink)
			Rounded(dst, Box(row.Min.X+1, row.TextY+2, 20, 9), 2, track)
			Rounded(dst, Box(row.Min.X+knob-1, row.TextY+1, 11, 11), 2, Ink)
			Rounded(dst, Box(row.Min.X+knob, row.TextY+2, 9, 9), 2, Paper)
			text.Draw(dst, word, row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
		},
	}
}

// Scale returns an item, with no label yet, that sets a number.
func Scale(value int, within view.Range, set func(int)) Item {
	const pitch, barWidth, mostNotches = 9, 100, 11
	within.Step, within.Max = max(within.Step, 1), max(within.Max, within.Min)
	// A value of 0 lights no notch, and any other least value lights one.
	empty := within.Min
	if empty != 0 {
		empty -= within.Step
	}
	steps := max((within.Max-empty)/within.Step, 1)
	notches := min(steps, mostNotches)
	lit := (value - empty) / within.Step * notches / steps
	figure := func(n int) string { return strconv.Itoa(n) + within.Unit }
	const reach = 12 // beyond the bar's ends, which is where its least value is
	length := notches * pitch
	return Item{
		Track: [2]int{barWidth - length - reach, barWidth + reach},
		Slide: func(x int) {
			along := float64(x-barWidth+length+1) / float64(length)
			step := int(math.Ceil(min(max(along, 0), 1) * float64(steps)))
			pointed := min(max(empty+step*within.Step, within.Min), within.Max)
			if pointed != value {
				set(pointed)
			}
		},
		ValueWidth: barWidth + max(34, text.Width(figure(within.Min))+4, text.Width(figure(within.Max))+4),
		Adjust:     func(step int) { set(min(max(value+step*within.Step, within.Min), within.Max)) },
		Value: func(dst *ebiten.Image, row Row) {
			x := row.Min.X + barWidth - notches*pitch - 1
			Rounded(dst, Box(x, row.TextY+1, notches*pitch+1, 11), 1, Ink)
			for i := range notches {
				colour := Slate
				if i < lit {
					colour = Mint
				}
				Fill(dst, Box(x+1+i*pitch, row.TextY+2, pitch-1, 9), colour)
			}
			text.Draw(dst, figure(value), row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
		},
	}
}

// Choice returns an item, with no label yet, that goes round some options.
func Choice(options []string, chosen int, set func(int)) Item {
	const arrows = 28
	if len(options) == 0 {
		return Item{}
	}
	chosen = min(max(chosen, 0), len(options)-1)
	width := 0
	for _, option := range options {
		width = min(max(width, text.Width(option)), WidestValue)
	}
	return Item{
		ValueWidth: width + arrows,
		Adjust:     func(step int) { set((chosen + step + len(options)) % len(options)) },
		Value: func(dst *ebiten.Image, row Row) {
			text.Draw(dst, "◀", row.Min.X, row.TextY, text.Style{Color: row.Ink})
			text.Draw(dst, Fit(options[chosen], width), row.Min.X+row.Dx()/2, row.TextY, text.Style{Color: row.Ink, Align: text.Centre})
			text.Draw(dst, "▶", row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
		},
	}
}

// WithNote returns the item with some text at its right.
func (item Item) WithNote(note string) Item {
	note = Fit(note, WidestValue)
	item.ValueWidth = text.Width(note) + RowPadding
	item.Value = func(dst *ebiten.Image, row Row) {
		row.DrawEnd(dst, note, row.Ink)
	}
	return item
}
