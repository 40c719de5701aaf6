package physics

import (
	"reflect"
	"unsafe"

	"github.com/jakecoffman/cp/v2"
)

// These are the fields of Chipmunk's that Ledge uses and that it doesn't export. Its own ways to them go through a cp.Space,
// which allocates four times for each contact in each step, and has no way to be given the impulses of an earlier tick.
var (
	bodyAngle, bodySpin = fieldOf[cp.Body, float64]("a"), fieldOf[cp.Body, float64]("w")
	bodyVelocity        = fieldOf[cp.Body, cp.Vector]("v")

	firstShape, secondShape = fieldOf[cp.CollisionInfo, *cp.Shape]("a"), fieldOf[cp.CollisionInfo, *cp.Shape]("b")
	foundPoints, foundCount = fieldOf[cp.CollisionInfo, []cp.Contact]("arr"), fieldOf[cp.CollisionInfo, int]("count")
	foundNormal, foundHint  = fieldOf[cp.CollisionInfo, cp.Vector]("n"), fieldOf[cp.CollisionInfo, uint32]("collisionId")

	arbiterPoints, arbiterCount    = fieldOf[cp.Arbiter, []cp.Contact]("contacts"), fieldOf[cp.Arbiter, int]("count")
	arbiterNormal, arbiterSurface  = fieldOf[cp.Arbiter, cp.Vector]("n"), fieldOf[cp.Arbiter, cp.Vector]("surface_vr")
	arbiterFriction, arbiterBounce = fieldOf[cp.Arbiter, float64]("u"), fieldOf[cp.Arbiter, float64]("e")

	firstArm, secondArm           = fieldOf[cp.Contact, cp.Vector]("r1"), fieldOf[cp.Contact, cp.Vector]("r2")
	normalImpulse, slidingImpulse = fieldOf[cp.Contact, float64]("jnAcc"), fieldOf[cp.Contact, float64]("jtAcc")
	partingImpulse, pointName     = fieldOf[cp.Contact, float64]("jBias"), fieldOf[cp.Contact, cp.HashValue]("hash")
)

// field is where an Owner keeps a T.
type field[Owner, T any] uintptr

// fieldOf panics at the program's start if another version of Chipmunk has no such field.
func fieldOf[Owner, T any](name string) field[Owner, T] {
	owner := reflect.TypeFor[Owner]()
	f, ok := owner.FieldByName(name)
	if !ok || len(f.Index) != 1 || f.Type != reflect.TypeFor[T]() {
		panic("physics: " + owner.String() + "." + name + " has changed; use the version of cp that is in Ledge's go.mod")
	}
	return field[Owner, T](f.Offset)
}

func (f field[Owner, T]) in(owner *Owner) *T { return (*T)(unsafe.Add(unsafe.Pointer(owner), f)) }
