package display

import "image"

// Kind is what a [Mark] is of.
type Kind uint8

// The kinds.
const (
	// Words are a line of text. One that had to be shortened ends in an ellipsis.
	Words Kind = iota
	// Board is a ground for text, which hides what lies under it.
	Board
	// Notice is one that soon goes, and so may hide text.
	Notice
	// Veil puts all that was drawn before it out of mind.
	Veil
)

// Mark is something that was drawn, in points.
type Mark struct {
	Kind Kind
	Area image.Rectangle
	Text string
}

// Trace is told of each, unless it is nil. Tests check layouts with it.
var Trace func(Mark)

// Note tells [Trace].
func Note(kind Kind, area image.Rectangle, text string) {
	if Trace != nil {
		Trace(Mark{kind, area, text})
	}
}
