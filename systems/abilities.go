package systems

import (
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Medium is what the zones around a body, and the surface under it, do to it in this tick.
type Medium struct {
	// Force is an acceleration, and Current a speed that it is carried at.
	Force, Current physics.Vec
	// Grip is under 1 on ice.
	Grip float64
	// Swimming is whether it is deep enough in water to swim.
	Swimming bool
}

// MediumOf returns what acts on e. It is for systems that run after medium.
func MediumOf(w *world.World, e *world.Entity) Medium {
	m := mediumOf(w, e)
	return Medium{Force: m.force, Current: m.current, Grip: m.grip, Swimming: m.swim > 0}
}

// Footed reports whether e stands, swims, or is in a move that counts as ground, as on a ladder.
func Footed(w *world.World, e *world.Entity) bool {
	motor := c.Motor.Get(e)
	return e.Body.Standing() || MediumOf(w, e).Swimming || motor != nil && c.SkillOf(e, motor.TakenBy(w)).Footing
}

// wantsJump is for systems that run before jump.
func wantsJump(w *world.World, motor *c.MotorData) bool {
	return motor.Pressed.Has(world.Jump) || motor.Buffer.Running(w)
}

// keepMove ends a move unless it can go on, and reports whether it has the Motor.
func keepMove(w *world.World, e *world.Entity, motor *c.MotorData, move c.Move, can bool) bool {
	if motor.TakenBy(w) == move && !can {
		motor.EndMove(w, e)
	}
	return motor.TakenBy(w) == move
}

// coveredBy reports whether a wall, where a body holds it, is or is covered by something with one of some tags or archetypes.
func coveredBy(w *world.World, body *physics.Body, wall physics.Hit, height float64, names []string) bool {
	if len(names) == 0 {
		return false
	}
	hand := physics.Vec{X: wall.Face, Y: body.Level(height)}
	for _, e := range w.Entities() {
		if e.Body == body || !c.Alive(e) || !e.Body.Tangible() || e.Body.Box().DistanceTo(hand) > peek {
			continue
		}
		tags := c.Tags.Get(e)
		called := func(name string) bool { return e.IsCalled(name) || tags != nil && slices.Contains(tags.Names, name) }
		if slices.ContainsFunc(names, called) {
			return true
		}
	}
	return false
}
