package world

// Lint finds mistakes that load fine and play wrong. The command check runs it, and reports each finding at its
// line. Set either function, or both. They must not change what they are given.
type Lint struct {
	// Name says which lint it was, if it panics.
	Name string
	// Archetype inspects each archetype that can be placed, and that has no errors.
	Archetype func(archetype *Prefab) []Finding
	// Level inspects each level that has no errors.
	Level func(level *Level) []Finding
}

// Finding is a mistake that a [Lint] has found. Only Problem is required.
type Finding struct {
	// Problem reads "what is wrong; what to do".
	Problem string
	// Error makes the check fail. Otherwise it is a warning.
	Error bool
	// Entity is the placement to blame: its index in [Level.Placements], plus 1. With 0, it is the whole level.
	// A finding about an archetype leaves it out.
	Entity ID
	// Component and Path lead to one setting, by YAML names and list indexes. If the entity or the archetype
	// doesn't give that setting where its author can mend it, its own line is blamed.
	Component AnyComponent
	Path      []string
}
