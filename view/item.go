package view

// Item is a row of a menu, for the keyboard, a gamepad, the mouse and touch. Make one with [Button], [Toggle], [Slider],
// [Choice] or [Label], and then set any of its fields.
type Item struct {
	Label string
	// Help is a sentence that is shown while the row is selected.
	Help string
	// Note stands at the right of a button or a label, as a price does.
	Note string
	// Disabled greys the row out. It can still be selected, so that its help can say why.
	Disabled bool

	describe func(row)
}

// Button returns a row that calls do when it is chosen.
func Button(label string, do func()) Item {
	return Item{Label: label, describe: func(r row) { r.Button(do) }}
}

// Label returns a row of text, which the selection passes over.
func Label(text string) Item { return Item{Label: text, describe: row.Label} }

// Toggle returns a switch that shows on, and calls set with its opposite.
func Toggle(label string, on bool, set func(on bool)) Item {
	return Item{Label: label, describe: func(r row) { r.Toggle(on, set) }}
}

// Range is the values of a slider.
type Range struct {
	// A Step of 0 means 1.
	Min, Max, Step int
	// Unit is written after the value, as "%" is.
	Unit string
}

// Slider returns a bar that shows value, and calls set with the next one up or down, or the one that is pointed at.
func Slider(label string, value int, within Range, set func(value int)) Item {
	return Item{Label: label, describe: func(r row) { r.Slider(value, within, set) }}
}

// Choice returns a row that shows options[chosen], and calls set with the index of the one before or after it.
func Choice(label string, options []string, chosen int, set func(chosen int)) Item {
	return Item{Label: label, describe: func(r row) { r.Choice(options, chosen, set) }}
}
