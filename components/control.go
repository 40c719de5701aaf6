package components

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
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
// Each move's [Skill] says which others it may end, and whether a jump can leave it. A jump can add to a throw, but
// never takes from one. A throw ends any move.

// Ability is a component with a move that takes a Motor over. To declare more than that, it is [Skilled] too.
type Ability interface {
	// Performs returns the move that it gives to [MotorData.TakeOver]. Any others are those of its skills.
	Performs() Move
	// LetGo leaves the body as it should be after that move, whatever has ended it.
	LetGo(body *physics.Body)
}

// Jumper is a component that gives a jump something to push off. It is asked after the ground, and before the air.
type Jumper interface {
	// TryJump calls [MotorData.Leap] if it can, and reports whether it did.
	TryJump(w *world.World, e *world.Entity, motor *MotorData) bool
}

// Interrupt makes way for a move of e, by ending the present one if their skills allow that. It reports whether
// the Motor is now free for it.
func (m *MotorData) Interrupt(w *world.World, e *world.Entity, by Move) bool {
	taken := m.TakenBy(w)
	if taken != "" && cmp.Or(SkillOf(e, taken).Holds, Firm) > SkillOf(e, by).Interrupts {
		return false
	}
	m.EndMove(w, e)
	return true
}

// Show has the Motor seen to do a move in this tick, with no change to what controls it. A later TakeOver undoes it.
func (m *MotorData) Show(move Move) { m.Shown = move }

// Leap ends any move of e, and jumps. share is the jump's height, as a share of JumpHeight.
func (m *MotorData) Leap(w *world.World, e *world.Entity, jump Jump, share float64) {
	m.EndMove(w, e)
	e.Body.SetRise(m.JumpSpeed(share))
	e.Body.Dropping = false
	m.Jump, m.JumpedAt, m.Released = jump.Kind, w.Tick(), false
	m.Buffer.Stop()
	m.Coyote.Stop()
	Jumped.Emit(w, e, jump)
}

// TakeOver lets an ability set the velocity: it suspends running and gravity. It lapses unless it is repeated on
// every tick, so an ability that is turned off can't leave the Motor stuck. To interrupt another move, call
// [MotorData.Interrupt] first, or [MotorData.EndMove] to end it whatever it is.
func (m *MotorData) TakeOver(w *world.World, by Move) {
	m.takenBy, m.Shown, m.Jump, m.Thrown = by, "", NoJump, false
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
	for _, value := range engine.Values(e) {
		if ability, ok := value.(Ability); ok && performs(ability, move) {
			ability.LetGo(e.Body)
		}
	}
	m.taken.Stop()
	m.Shown = ""
}

func performs(ability Ability, move Move) bool {
	skilled, ok := ability.(Skilled)
	return ability.Performs() == move || ok && slices.ContainsFunc(skilled.Skills(), func(s Skill) bool { return s.Move == move })
}

// endMoveOf ends an ability's move when the ability is turned off.
func endMoveOf(ability Ability, w *world.World, e *world.Entity, on bool) {
	if m := Motor.GetEvenOff(e); !on && m != nil && m.TakenBy(w) != "" && performs(ability, m.TakenBy(w)) {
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

// Throw ends any move of e, and sends it away from its floor at a speed that no jump, key or ladder takes away.
func Throw(w *world.World, e *world.Entity, speed float64) {
	if motor := Motor.Get(e); motor != nil {
		motor.EndMove(w, e)
		motor.launch()
	}
	e.Body.Vel.Y = e.Body.Up().Times(speed)
}

// Shove sets the sideways speed of e, and keeps its Motor from steering for some seconds after this tick.
func Shove(w *world.World, e *world.Entity, speed, seconds float64) {
	e.Body.Vel.X = speed
	if motor := Motor.Get(e); motor != nil {
		motor.Lock.StartAfter(w, seconds)
	}
}
