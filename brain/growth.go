package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/upside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A body whose settings change during play is kept out of walls, and a solid one off other bodies.

// wait is a body that has no room yet for its new size.
type wait struct {
	Entity world.ID
	Size   physics.Vec
	// made tells the entity from one that later has its ID.
	made *world.Prefab `shared:"true"`
}

var waits = world.NewList[wait]("Growth").Routine()

// reshape runs a function that may change the settings of the body of e, and then fits the body in.
func reshape(w *world.World, e *world.Entity, change func()) {
	was := *e.Body
	upside.AsOwn(w, e, func() {
		if motor := ducked(e); motor != nil {
			e.Body.Size.Y = motor.Tall
		}
		if size, waiting := stopWaiting(w, e); waiting {
			e.Body.Size = size
		}
		change()
		stayLow(e, was.Size.Y)
	})
	body := e.Body
	if body.UpsideDown && body.Size.Y != was.Size.Y {
		body.Pos, body.Prev.Y = body.PosAt(&was), body.Prev.Y+was.Size.Y-body.Size.Y
	}
	if body.Size != was.Size || body.Mask != was.Mask || body.Layer != was.Layer ||
		body.Solid != was.Solid || body.Sensor != was.Sensor || body.OneWay != was.OneWay {
		fitIn(w, e, &was)
	}
}

// fitIn moves e out of walls and solids, now that its body is no longer as it was. With no room nearby it keeps its
// smaller size, and grows when there is room. A solid that grows moves what it covers, and a new one waits for that to leave.
func fitIn(w *world.World, e *world.Entity, was *physics.Body) {
	body := e.Body
	stopWaiting(w, e)
	small := physics.Vec{X: min(body.Size.X, was.Size.X), Y: min(body.Size.Y, was.Size.Y)}
	if body.Type != physics.Static {
		if body.Size != small {
			grow(w, e, (&physics.Body{Size: small, UpsideDown: body.UpsideDown}).PosAt(was), small)
		}
		w.Space().MoveClear(body, nil)
	}
	if !body.Tangible() {
		return
	}
	if was.Solid && body.Size != small {
		clearOut(w, e)
	}
	w.Space().WaitForRoom(body)
}

// ducked returns the Motor of e if that has made its body low, or else nil.
func ducked(e *world.Entity) *components.MotorData {
	if motor := components.Motor.GetEvenOff(e); motor != nil && motor.Tall != 0 {
		return motor
	}
	return nil
}

// stayLow keeps a body that has ducked at the height that it had. It stands up to its new one when it can.
func stayLow(e *world.Entity, height float64) {
	if motor := ducked(e); motor != nil {
		motor.Tall, e.Body.Size.Y = e.Body.Size.Y, min(e.Body.Size.Y, height)
	}
}

// grow finds room around the place that e has, and never beyond a thin roof. Failing that, e stays small and waits.
func grow(w *world.World, e *world.Entity, from, small physics.Vec) {
	body, size := e.Body, e.Body.Size
	body.Pos, body.Size = from, small
	at, found := w.Space().RoomFor(body, size)
	if !found {
		if motor := ducked(e); motor != nil {
			size.Y = motor.Tall
		}
		all := waits.Get(w)
		*all = append(*all, wait{e.ID, size, e.Prefab()})
		return
	}
	feet := body.Feet()
	body.Size, body.Pos = size, at
	if !body.Feet().Sub(feet).Within(1e-9) {
		velocity := body.Vel
		body.Teleport(at)
		body.Vel = velocity
	}
}

func clearOut(w *world.World, solid *world.Entity) {
	solids := []*physics.Body{solid.Body}
	for _, e := range w.Entities() {
		if e.ID != solid.ID && e.Body.Type != physics.Static && w.Space().SolidIn(e.Body, solids) == solid.Body {
			w.Space().MoveClear(e.Body, solids)
		}
	}
}

// resumeGrowth tries again to grow each body that is waiting.
func resumeGrowth(w *world.World) {
	for _, waiting := range slices.Clone(waits.Peek(w)) {
		e := find(w, waiting.Entity)
		switch {
		case e != nil && !components.Alive(e): // a player will be back
		case e != nil && e.Prefab() == waiting.made:
			reshape(w, e, func() {})
		default:
			forgetWait(w, waiting.Entity)
		}
	}
}

// stopWaiting returns the size that e was waiting for, if any.
func stopWaiting(w *world.World, e *world.Entity) (size physics.Vec, waiting bool) {
	for _, old := range *waits.Get(w) {
		if old.Entity == e.ID && old.made == e.Prefab() {
			size, waiting = old.Size, true
		}
	}
	forgetWait(w, e.ID)
	return size, waiting
}

func forgetWait(w *world.World, id world.ID) {
	all := waits.Get(w)
	*all = slices.DeleteFunc(*all, func(old wait) bool { return old.Entity == id })
}
