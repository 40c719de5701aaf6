package components

import (
	"cmp"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// MaxJoints is how many joints a world holds at once.
const MaxJoints = 20_000

// Joints holds a prop, or a character, to other things.
var Joints = declare[JointsData]("Joints",
	"Holds a prop, or by ropes a character, to the level or to other entities. Turning it off lets go, and turning it on joins again.", Body)

// Snapped is the event of a joint that breaks.
var Snapped = world.NewEvent[Snap]("snapped", "A joint of this entity bore more than its strength, and broke.")

// Snap is the details of [Snapped].
type Snap struct {
	// From is nil for the level.
	From  *world.Entity `json:"from,omitempty"`
	Joint JointID       `json:"joint"`
}

// OtherEntity returns what it was joined to, for the rules that answer the event.
func (s Snap) OtherEntity() *world.Entity { return s.From }

// JointsData is the struct of [Joints].
type JointsData struct {
	List []Joint `yaml:"list" short:"true" doc:"The joints. Each is made from how things lie in its first tick."`
	// Made is whether they have been.
	Made bool
}

// Prepare implements [world.Preparer].
func (j *JointsData) Prepare() error {
	if slices.ContainsFunc(j.List, func(joint Joint) bool { return joint.Type == physics.PulleyJoint && joint.To == "" }) {
		return world.BadSetting{Path: []string{"list"}, Problem: "a pulley needs something at its other end; name that with to"}
	}
	return nil
}

// Switched implements [world.Switcher].
func (j *JointsData) Switched(w *world.World, e *world.Entity, _ bool) {
	j.Made = false
	unjoinWhere(w, func(t *MadeJoint) bool { return t.Prop == e.ID && t.Declared })
}

// ResetForRespawn has them made again, from where it comes back.
func (j *JointsData) ResetForRespawn() { j.Made = false }

// Joint describes a joint.
type Joint struct {
	Type      physics.JointType `yaml:"type" short:"true" doc:"A pivot pins, and a motor also turns. A rod keeps a distance, a rope keeps within it, and a spring draws toward it. A slider allows one line. A pulley hangs it and to from one rope."`
	To        string            `yaml:"to" ref:"entity" doc:"The entity at the other end or, for an archetype, the nearest. Without it, the level."`
	At        physics.Vec       `yaml:"at" range:"-1000,1000" doc:"Where it holds the prop, from the prop's middle."`
	Anchor    physics.Vec       `yaml:"anchor" range:"-1000,1000" doc:"The other end of a rod, rope or spring: from the middle of to or, without that, from the prop's. For a pulley, where it holds to."`
	Wheel     physics.Vec       `yaml:"wheel" default:"[0, 4]" range:"-1000,1000" doc:"The fixed point that a pulley's rope runs over, from the prop's middle."`
	ToWheel   physics.Vec       `yaml:"to_wheel" range:"-1000,1000" doc:"Its second one, from the middle of to. [0, 0] is straight over that, and level with the first."`
	Ratio     float64           `yaml:"ratio" default:"1" range:"0.05,20" doc:"How far a pulley moves the prop for each tile that to moves. At 2, it balances twice its weight."`
	Length    float64           `yaml:"length" range:"0,1000" doc:"That of a rod, rope, spring or pulley. 0 is what just reaches between its ends at first."`
	Axis      physics.Vec       `yaml:"axis" default:"[1, 0]" range:"-1000,1000" doc:"The direction of a slider's line."`
	Limits    physics.Vec       `yaml:"limits" range:"-3600,3600" doc:"The least and the most, unless both are 0: degrees of turn for a pivot or motor, travel for a slider, and else length."`
	Stiffness float64           `yaml:"stiffness" default:"60" range:"0,1000000" doc:"A spring's force for each tile of stretch. A mass of 1 weighs 69."`
	Damping   float64           `yaml:"damping" default:"1" range:"0,10000" doc:"A spring's force against each unit of speed."`
	Speed     float64           `yaml:"speed" default:"90" range:"-3600,3600" doc:"Degrees a second at which a motor turns the prop, anticlockwise."`
	Torque    float64           `yaml:"torque" range:"0,1000000" doc:"The most that a motor uses, where 0 is no limit. For a pivot, its friction."`
	Strength  float64           `yaml:"strength" range:"0,1000000" doc:"Unless 0, the force that breaks it. A mass of 1 weighs 69."`
}

// Prepare implements [world.Preparer].
func (j *Joint) Prepare() error {
	switch {
	case j.Limits.X > j.Limits.Y:
		return world.BadSetting{Path: []string{"limits"}, Problem: "the first limit is more than the second; write [least, most]"}
	case j.Type == physics.PulleyJoint && j.Limits != physics.Vec{}:
		return world.BadSetting{Path: []string{"limits"}, Problem: "a pulley has no limits; add a slider or a rope that has them"}
	case j.Spans() && j.Limits.X < 0:
		return world.BadSetting{Path: []string{"limits"}, Problem: "these limits are lengths, and one is below 0; write [least, most]"}
	case j.Type == physics.SliderJoint && j.Axis == physics.Vec{}:
		return world.BadSetting{Path: []string{"axis"}, Problem: "a slider's axis has no direction; write one, such as [0, 1]"}
	}
	return nil
}

// Spans reports whether the joint has two ends, and a length between them.
func (j *Joint) Spans() bool {
	return j.Type == physics.RodJoint || j.Type == physics.RopeJoint || j.Type == physics.SpringJoint || j.Type == physics.PulleyJoint
}

// between returns the joint as it is for two bodies that lie so. The level's pose is the zero one.
func (j *Joint) between(own, other physics.Pose, level bool) physics.Joint {
	point := own.At(j.At)
	made := physics.Joint{
		Type: j.Type, At: j.At, Anchor: other.Offset(point), Angle: own.Angle - other.Angle, Strength: j.Strength,
		Limited: j.Limits != physics.Vec{}, Min: j.Limits.X, Max: j.Limits.Y,
	}
	switch {
	case j.Type == physics.PulleyJoint:
		first := own.Middle.Add(j.Wheel)
		made.Wheels = [2]physics.Vec{first, other.Middle.Add(cmp.Or(j.ToWheel, physics.Vec{Y: first.Y - other.Middle.Y}))}
		made.Anchor, made.Ratio = j.Anchor, cmp.Or(j.Ratio, 1)
		made.Length = cmp.Or(j.Length, point.Sub(first).Len()+float64(made.Ratio*other.At(j.Anchor).Sub(made.Wheels[1]).Len()))
	case j.Spans():
		made.Anchor, made.Stiffness, made.Damping = j.Anchor, j.Stiffness, j.Damping
		if level {
			made.Anchor = own.Middle.Add(j.Anchor)
		}
		made.Length = cmp.Or(j.Length, other.At(made.Anchor).Sub(point).Len())
	case j.Type == physics.SliderJoint:
		axis := cmp.Or(j.Axis, physics.Vec{X: 1})
		made.Axis = axis.Scale(1 / axis.Len()).Turned(-other.Angle)
	default:
		made.Min, made.Max, made.Torque = made.Min*radiansInDegree, made.Max*radiansInDegree, j.Torque
		if j.Type == physics.MotorJoint {
			made.Speed, made.Torque = j.Speed*radiansInDegree, cmp.Or(j.Torque, math.MaxFloat32)
		}
	}
	return made
}

// JointID identifies a joint within a simulation. It is never reused, and 0 is no joint.
type JointID uint64

// MadeJoint is a joint that has been made.
type MadeJoint struct {
	ID JointID
	// Other is 0 for the level.
	Prop, Other world.ID
	// Joint can be changed, to steer a motor or to wind a rope in. Wake the prop's body after that.
	Joint physics.Joint
	// Since is the tick in which it was made, and Declared whether [Joints] made it.
	Since    int
	Declared bool
	// Character is set for a rope whose Prop is none. Span is then how far apart its ends were at the end of the last tick.
	Character bool
	Span      float64
}

// MadeJoints holds every joint, in order of ID. Make them with [Join], and break them with [Unjoin].
var MadeJoints = world.NewList[MadeJoint]("MadeJoints").Routine()

var lastJoint = world.NewResource[struct{ ID JointID }]("LastJoint").Routine()

// Join makes a joint from an entity to another or, if that is nil, to the level, as they now lie. Only a rope holds what isn't
// a prop. It ignores joint.To. A setting that is left at 0 takes its default; for a true 0, change what [JointByID] returns.
// It warns and returns 0 for a joint that can't be made: one to itself, a pulley with no other, or one past [MaxJoints].
//
// A joint lasts until it is broken, or either entity is out of play.
func Join(w *world.World, held, other *world.Entity, joint Joint) JointID {
	joint.Wheel, joint.Speed = cmp.Or(joint.Wheel, physics.Vec{Y: 4}), cmp.Or(joint.Speed, 90)
	joint.Stiffness, joint.Damping = cmp.Or(joint.Stiffness, 60), cmp.Or(joint.Damping, 1)
	return side{}.JoinAsWritten(w, held, other, joint)
}

// JoinAsWritten is [Join] for a joint from YAML, which has its defaults, and means each 0.
func (side) JoinAsWritten(w *world.World, prop, other *world.Entity, joint Joint) JointID {
	switch {
	case !prop.Body.IsProp() && joint.Type != physics.RopeJoint:
		engine.World.Warn(w, "a joint of %s wasn't made, as only a rope holds what has no Prop", prop.Archetype())
		return 0
	case prop == other || joint.Type == physics.PulleyJoint && other == nil:
		engine.World.Warn(w, "a joint of %s wasn't made, as it needs another entity at its other end", prop.Archetype())
		return 0
	}
	var pose physics.Pose
	if other != nil {
		pose = other.Body.Pose(1)
	}
	return tie(w, prop, other, joint.between(prop.Body.Pose(1), pose, other == nil))
}

func tie(w *world.World, prop, other *world.Entity, joint physics.Joint) JointID {
	ties := MadeJoints.Get(w)
	if len(*ties) >= MaxJoints {
		engine.World.PastLimit(w, "a joint of %s wasn't made, as joints have reached the cap of %d", prop.Archetype(), MaxJoints)
		return 0
	}
	last := lastJoint.Get(w)
	last.ID++
	made := MadeJoint{ID: last.ID, Prop: prop.ID, Joint: joint, Since: w.Tick(), Character: Prop.GetEvenOff(prop) == nil && !prop.Body.IsProp()}
	prop.Body.Wake()
	anchor := joint.Anchor
	if other != nil {
		made.Other, anchor = other.ID, other.Body.Pose(1).At(anchor)
	}
	if made.Character {
		made.Span = prop.Body.Pose(1).At(joint.At).Sub(anchor).Len()
	}
	*ties = append(*ties, made)
	return made.ID
}

// JointByID returns a joint, or nil if it has been broken. The pointer is good until one is made or broken.
func JointByID(w *world.World, id JointID) *MadeJoint {
	ties := MadeJoints.Peek(w)
	if i, found := slices.BinarySearchFunc(ties, id, func(t MadeJoint, id JointID) int { return cmp.Compare(t.ID, id) }); found {
		return &ties[i]
	}
	return nil
}

// Unjoin breaks joints, with no event. It passes over those that are broken already.
func Unjoin(w *world.World, ids ...JointID) {
	if len(ids) > 0 {
		unjoinWhere(w, func(t *MadeJoint) bool { return slices.Contains(ids, t.ID) })
	}
}

func unjoinWhere(w *world.World, match func(t *MadeJoint) bool) {
	ties := MadeJoints.Get(w)
	kept := (*ties)[:0]
	for i := range *ties {
		t := &(*ties)[i]
		if !match(t) {
			kept = append(kept, *t)
			continue
		}
		for _, id := range [...]world.ID{t.Prop, t.Other} {
			if e := w.Find(id); e != nil {
				e.Body.Wake()
			}
		}
	}
	*ties = kept
}
