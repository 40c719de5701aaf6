package components

import (
	"cmp"
	"sort"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Touch is one entity touching another. The world keeps those of the entities that ask: a Zone, a Weapon, and a Brain
// or Rules with a condition on touches. Either body must have the other's layer in its mask.
type Touch struct {
	Self, Other world.ID
	// Side is the side of Self on which the touch began. It is AnyFace for a body that came into a zone from one just like it.
	Side  Face
	Stage Stage
}

// Face is a side of a body.
type Face uint8

// The faces. AnyFace stands for all four, Flank for left and right, and Front for the way that the body faces.
const (
	AnyFace Face = iota
	Top
	Bottom
	LeftFace
	RightFace
	Flank
	Front
	Back
)

// Choices lists the names of the faces, in order.
func (Face) Choices() []string {
	return []string{"any", "top", "bottom", "left", "right", "flank", "front", "back"}
}

// Covers reports whether f stands for a face of a body that is facing some way.
func (f Face) Covers(face Face, facing physics.Side) bool {
	switch f {
	case Flank:
		return face == LeftFace || face == RightFace
	case Front:
		return face == FaceOf(physics.Vec{X: float64(facing)})
	case Back:
		return face == FaceOf(physics.Vec{X: float64(-facing)})
	}
	return f == AnyFace || f == face
}

// FaceOf returns the face that a normal points out of.
func FaceOf(normal physics.Vec) Face {
	switch {
	case normal.X < 0:
		return LeftFace
	case normal.X > 0:
		return RightFace
	case normal.Y < 0:
		return Bottom
	}
	return Top
}

// Stage is how far along a [Touch] is.
type Stage uint8

// The stages. A touch has Began, and later Ended, for one tick each.
const (
	Began Stage = iota
	Lasting
	Ended
)

// Touches holds every [Touch], in the order of [Touch.Compare], as the system "meet" last found them.
var Touches = world.NewList[Touch]("Touches").Routine()

// Compare orders touches by Self, and then by Other.
func (t Touch) Compare(o Touch) int {
	if t.Self != o.Self {
		return cmp.Compare(t.Self, o.Self)
	}
	return cmp.Compare(t.Other, o.Other)
}

// TouchesOf returns the part of [Touches] that is an entity's own.
func TouchesOf(w *world.World, id world.ID) []Touch {
	all := *Touches.Get(w)
	start := sort.Search(len(all), func(i int) bool { return all[i].Self >= id })
	end := start
	for end < len(all) && all[end].Self == id {
		end++
	}
	return all[start:end]
}
