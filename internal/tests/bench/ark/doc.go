// Package ark compares Ledge's walkers with plain ones on Ark, another ECS. It is a module of its own, so that
// Ledge doesn't depend on Ark.
package ark
