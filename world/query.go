package world

import (
	"iter"

	"github.com/ledge-engine/ledge/physics"
)

// The queries here look at every entity, which takes a few nanoseconds for each. They find only bodies that are in
// play and tangible, and that are on one of the layers of a mask.

// RayHit is what a ray met.
type RayHit struct {
	Point physics.Vec
	// Normal has length 1, and points out of the surface. It is zero if the ray started inside.
	Normal physics.Vec
	// Entity is nil for a tile.
	Entity *Entity
}

func findable(b *physics.Body, mask physics.Layers) bool {
	return b.Layer&mask != 0 && !b.Off && b.Tangible()
}

// Raycast returns the first thing on the way from one point to another: a body on a layer of mask or, if that has
// [physics.Terrain], a solid tile or a slope. It passes through one-way floors, static sensors such as gems and
// springs, and ignore, which may be nil.
// If it meets nothing it reports false, and the hit's Point is the end of the ray.
func (w *World) Raycast(from, to physics.Vec, mask physics.Layers, ignore *Entity) (RayHit, bool) {
	ray := physics.Ray{From: from, To: to}
	var first physics.Crossing
	var entity *Entity
	found := false
	if mask&physics.Terrain != 0 {
		first, found = w.grid.Cast(ray)
	}
	for i, body := range w.entities.rows {
		if !findable(body, mask) || body.OneWay || body.Sensor && body.Type == physics.Static || w.entities.entities[i] == ignore {
			continue
		}
		if s, ok := ray.CrossesBody(body); ok && (!found || s.Share < first.Share) {
			first, entity, found = s, w.entities.entities[i], true
		}
	}
	if !found {
		return RayHit{Point: to}, false
	}
	return RayHit{Point: ray.At(first.Share), Normal: first.Normal, Entity: entity}, true
}

// InBox yields the entities on a layer of mask whose bodies overlap a box, in ID order.
func (w *World) InBox(box physics.Box, mask physics.Layers) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		for i, body := range w.entities.rows {
			if findable(body, mask) && body.Box().Overlaps(box) && !yield(w.entities.entities[i]) {
				return
			}
		}
	}
}

// Nearest returns the entity on a layer of mask whose body is nearest to a point, and no further than reach, or nil.
// accept, unless nil, can pass some over. Of two that are equally near, the one with the lower ID wins.
func (w *World) Nearest(to physics.Vec, reach float64, mask physics.Layers, accept func(*Entity) bool) (nearest *Entity) {
	for i, body := range w.entities.rows {
		if !findable(body, mask) {
			continue
		}
		e, distance := w.entities.entities[i], body.Box().DistanceTo(to)
		if (distance < reach || distance == reach && nearest == nil) && (accept == nil || accept(e)) {
			nearest, reach = e, distance
		}
	}
	return nearest
}
