// Package differ describes how a world's state differs from the way that it was made. Package world finds the
// differences, and the solver tells progress by them.
package differ

// Kind is the sort of state that differs.
type Kind uint8

// The kinds.
const (
	// Custom is the state of a plugin's component or resource.
	Custom Kind = iota
	// Setting is a setting that has been changed, or a component that has been added or switched.
	Setting
	// Kept is the state of one of Ledge's own components that outlasts a room, or a count in one of its resources.
	Kept
)

// Field is a value that can differ.
type Field struct {
	// Name is as in Life.Health, and Digest stands for it.
	Name   string
	Digest uint64
	Kind   Kind
}

// Difference is a field with the bits of its value, or a digest of them. A timer's value is 1, while it runs.
type Difference struct {
	*Field
	Value uint64
	// Size is the value as a number, or 0 if it is none.
	Size float64
}
