package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A Motor's body is under the control of one of these at a time:
//
//	control   begins with            ends with
//	steering  anything else ending   any of the others
//	a move    TakeOver               EndMove: its own end, another move, a jump, a throw, or being turned off
//	a throw   Throw                  the top of the rise, or a move that is asked for by a press
//
// A slam interrupts anything, and a dash anything but another move that isn't a climb. A climb waits for the
// body to be free, as up or down may just happen to be held. A jump can leave a climb, and can add to a throw,
// but never takes from one. A throw ends any move.

// Ability is a component with a move that takes a Motor over.
type Ability interface {
	// Performs returns the move that it gives to [MotorData.TakeOver].
	Performs() Move
	// LetGo leaves the body as it should be after that move, whatever has ended it.
	LetGo(body *physics.Body)
}

// TakeOver lets an ability set the velocity: it suspends running and gravity. It lapses unless it is repeated on
// every tick, so an ability that is turned off can't leave the Motor stuck. To interrupt another move, call
// [MotorData.EndMove] first.
func (m *MotorData) TakeOver(w *world.World, by Move) {
	m.takenBy, m.Jump, m.Thrown = by, NoJump, false
	m.taken.StartAfter(w, w.Dt())
}

// TakenBy returns the move that has taken the Motor over, or "".
func (m *MotorData) TakenBy(w *world.World) Move {
	if !m.taken.Running(w) {
		return ""
	}
	return m.takenBy
}

// EndMove ends the move that has taken over the Motor of e, if any, and has its [Ability] let go of the body.
func (m *MotorData) EndMove(w *world.World, e *world.Entity) {
	move := m.TakenBy(w)
	if move == "" {
		return
	}
	for _, value := range e.Components() {
		if ability, ok := value.Addr().Interface().(Ability); ok && ability.Performs() == move {
			ability.LetGo(e.Body)
		}
	}
	m.taken.Stop()
}

// endMoveOf ends an ability's move when the ability is turned off.
func endMoveOf(ability Ability, w *world.World, e *world.Entity, on bool) {
	if m := Motor.GetEvenOff(e); !on && m != nil && m.TakenBy(w) == ability.Performs() {
		m.EndMove(w, e)
	}
}

// launch notes that something else has thrown the body: that is never cut, and it hands the air jumps back.
func (m *MotorData) launch() {
	m.taken.Stop()
	m.Coyote.Stop()
	m.Jump, m.Jumps, m.Thrown = NoJump, 1, true
}

// InControl reports whether nothing but its own steering and jumping has control of the body.
func (m *MotorData) InControl(w *world.World) bool {
	return m.TakenBy(w) == "" && !m.Thrown && !m.Lock.Running(w)
}

// Throw ends any move of e, and sends it upward at a speed that no jump, key or ladder takes away.
func Throw(w *world.World, e *world.Entity, speed float64) {
	if motor := Motor.Get(e); motor != nil {
		motor.EndMove(w, e)
		motor.launch()
	}
	e.Body.Vel.Y = speed
}

// Shove sets the sideways speed of e, and keeps its Motor from steering for some seconds after this tick.
func Shove(w *world.World, e *world.Entity, speed, seconds float64) {
	e.Body.Vel.X = speed
	if motor := Motor.Get(e); motor != nil {
		motor.Lock.StartAfter(w, seconds)
	}
}
