package engine

import "math"

// Hole is a number in a word's settings that is computed each time that the word is used.
type Hole struct {
	// Path leads to it from the word's struct.
	Path []Step
	// Min and Max are the setting's range.
	Min, Max float64
	Whole    bool
	// Name is the setting's, for messages. Mark stands for it in the text of a patch, or of [Settings].
	Name, Mark string
	// From is a brain.Measure.
	From any
}

// Fit returns the nearest number to x that the setting can have. A half rounds away from 0.
func (h Hole) Fit(x float64) float64 {
	if math.IsNaN(x) || x == 0 { // there is no -0 either
		x = 0
	}
	if h.Whole {
		return min(max(math.Round(x), math.Ceil(h.Min)), math.Floor(h.Max))
	}
	return min(max(x, h.Min), h.Max)
}

// Step leads into a struct, a list or a patch by an index, or into a map by a key.
type Step struct {
	Index int
	Key   string
}

// Settings is a word's setting that holds values for those of an archetype, which the word names before it.
type Settings struct{ YAML string }

// Computed ends a computed number in [Settings], which is brought within the range of whatever it fills.
// It leaves the number as it is.
const Computed = "e-0"
