// Package axes scales vectors axis by axis, as between pixels and tiles that may not be square.
package axes

import (
	"image"

	"github.com/ledge-engine/ledge/physics"
)

// Of returns p as a vector.
func Of(p image.Point) physics.Vec { return physics.Vec{X: float64(p.X), Y: float64(p.Y)} }

// Times multiplies a by b. The products are never fused into a later sum, since maps place entities with them.
func Times(a, b physics.Vec) physics.Vec {
	return physics.Vec{X: float64(a.X * b.X), Y: float64(a.Y * b.Y)}
}

// Over divides a by b.
func Over(a, b physics.Vec) physics.Vec { return physics.Vec{X: a.X / b.X, Y: a.Y / b.Y} }
