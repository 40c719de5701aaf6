package ui

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/game/save"
	"github.com/ledge-engine/ledge/internal/game/text"
)

// Toggle returns an item that switches on and off.
func Toggle(label, help string, on *bool) Item {
	flip := func() { *on = !*on }
	return Item{
		Label: label, Help: help, Do: flip, Adjust: func(int) { flip() }, ValueWidth: 56,
		Value: func(dst *ebiten.Image, row Row) {
			word, track, knob := "Off", Slate, 1
			if *on {
				word, track, knob = "On", Mint, 12
			}
			Rounded(dst, Box(row.Min.X, row.TextY+1, 22, 11), 2, Ink)
			Rounded(dst, Box(row.Min.X+1, row.TextY+2, 20, 9), 2, track)
			Rounded(dst, Box(row.Min.X+knob-1, row.TextY+1, 11, 11), 2, Ink)
			Rounded(dst, Box(row.Min.X+knob, row.TextY+2, 9, 9), 2, Paper)
			text.Draw(dst, word, row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
		},
	}
}

// Slider returns an item that sets a percentage.
func Slider(label, help string, percent *int, within save.Range) Item {
	const pitch, barWidth = 9, 100
	return Item{
		Label: label, Help: help, ValueWidth: barWidth + 34,
		Adjust: func(step int) { *percent = min(max(*percent+step*within.Step, within.Min), within.Max) },
		Value: func(dst *ebiten.Image, row Row) {
			lowest := max(within.Min, within.Step)
			notches := (within.Max-lowest)/within.Step + 1
			x := row.Min.X + barWidth - notches*pitch - 1
			Rounded(dst, Box(x, row.TextY+1, notches*pitch+1, 11), 1, Ink)
			for i := range notches {
				colour := Slate
				if lowest+i*within.Step <= *percent {
					colour = Mint
				}
				Fill(dst, Box(x+1+i*pitch, row.TextY+2, pitch-1, 9), colour)
			}
			text.Draw(dst, strconv.Itoa(*percent)+"%", row.Max.X, row.TextY, text.Style{Color: row.Ink, Align: text.Right})
		},
	}
}
