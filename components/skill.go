package components

import (
	"iter"
	"reflect"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Skilled is a component that lets a Motor do something. Other abilities, the screens and the tools know it only by
// what it declares here.
type Skilled interface {
	// Skills lists all that it can give, whatever its settings are. It is also called on a zero value.
	Skills() []Skill
}

// Skill declares one thing that a Motor can do. Every field may be left out.
type Skill struct {
	// Name is the word for it in the needs of a sign or a level, such as "wall_jump".
	Name SkillName
	// Off is set where the component's settings leave it out.
	Off bool
	// TurnOff changes the settings so that it is Off, for an audit. If it is nil, the audit takes the component away.
	TurnOff func()
	// Action is the button that it reads. Whoever has the skill gets a touch control for that.
	Action world.Action

	// Move is what it gives to [MotorData.TakeOver] or [MotorData.Show], and StandIn the animation for a sheet that lacks it.
	Move, StandIn Move
	// Holds is how firmly Move holds the Motor once it has taken over, and Interrupts the firmest that Move may end.
	Holds, Interrupts Firmness
	// JumpLeaves lets a jump end Move. Footing has Move count as ground: it gives jumps back, and the camera follows it.
	JumpLeaves, Footing bool
	// InAir shows Move only while the body neither stands nor swims.
	InAir bool
	// Low says that Move is drawn ducked. Any other animation is flattened while the body is. See [MotorData.Duck].
	Low bool

	// Gauge is what it runs on.
	Gauge Gauge
	// Tries are what the solver should try, besides running, jumping, and holding up or down.
	Tries []Try
}

// SkillName is the name of a [Skill].
type SkillName string

// NoSkill is what a sign needs if it is for everyone.
const NoSkill SkillName = "nothing"

// Firmness ranks how firmly moves hold a Motor. A throw ends any of them.
type Firmness uint8

// The ranks, from the weakest.
const (
	// Free is that of a Motor which steers. A move that interrupts no more than this waits its turn.
	Free Firmness = iota
	// Loose is for holding on to something.
	Loose
	// Firm is for a burst. A move that takes over and declares no rank has this one.
	Firm
	// Fixed is for a move that can't be called off.
	Fixed
)

// Gauge is something that runs out, such as energy or stamina. The HUD shows it as a bar, unless Full is 0.
type Gauge struct {
	Left, Full float64
	// Cost is what one use takes, or 0 if it drains smoothly. The bar has a notch for each use, and the solver tells
	// states apart by the uses that are left, or else by the quarters.
	Cost float64
	// Icon is an animation of Sheet, or else of "icons". If there is one that ends in "_empty" too, that shows while it is spent.
	Icon, Sheet string
}

// Try is an input for the solver.
type Try struct {
	// With is held together with the skill's Action. What has Right is also tried with Left.
	With world.Input
	// Seconds is how long it may have to be held before anything comes of it.
	Seconds float64
	// AfterJump has it tried from the top of a jump, where the solver makes whole moves.
	AfterJump bool
	// Rare has it tried only once the others have led nowhere.
	Rare bool
}

// Skills yields what e can do now.
func Skills(e *world.Entity) iter.Seq[Skill] {
	return func(yield func(Skill) bool) {
		for component, value := range engine.Values(e) {
			skilled, ok := value.(Skilled)
			if !ok || !e.Has(component) {
				continue
			}
			for _, skill := range skilled.Skills() {
				if !skill.Off && !yield(skill) {
					return
				}
			}
		}
	}
}

// givers are the built-in components, by the moves that they declare.
var givers = map[Move]world.AnyComponent{}

func init() {
	for _, component := range (side{}).Components() {
		if skilled, ok := reflect.New(component.Type()).Interface().(Skilled); ok {
			for _, skill := range skilled.Skills() {
				givers[skill.Move] = component
			}
		}
	}
}

// SkillOf returns what e declares of a move, which may be nothing. A built-in component's word comes first.
func SkillOf(e *world.Entity, move Move) Skill {
	if move == "" {
		return Skill{}
	}
	if giver := givers[move]; giver != nil && e.Has(giver) {
		var skills []Skill
		switch value := engine.World.Value(e, giver).(type) {
		case *DashData: // naming the commonest keeps their lists off the heap
			skills = value.Skills()
		case *WallJumpData:
			skills = value.Skills()
		case Skilled:
			skills = value.Skills()
		}
		for i := range skills {
			if skills[i].Move == move && !skills[i].Off {
				return skills[i]
			}
		}
	}
	for skill := range Skills(e) {
		if skill.Move == move {
			return skill
		}
	}
	return Skill{}
}
