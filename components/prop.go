package components

import (
	"encoding/json"
	"math"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const radiansInDegree = math.Pi / 180

// Things that Chipmunk moves, and that a character can hang from.
var (
	Prop     = declare[PropData]("Prop", "Rolls, tips and swings, as Chipmunk moves it. Body gives its size, its mass and what it collides with.")
	Handhold = declare[HandholdData]("Handhold", "Lets whatever can Climb hang from it, swing, and climb along its chain.", Prop)
)

// PropData is the struct of [Prop].
type PropData physics.Prop

// Physics returns it as package physics knows it.
func (p *PropData) Physics() *physics.Prop { return (*physics.Prop)(p) }

// Prepare implements [world.Preparer].
func (p *PropData) Prepare() error {
	if err := p.Physics().Prepare(); err != nil {
		return world.BadSetting{Path: []string{"points"}, Problem: err.Error()}
	}
	return nil
}

// Start implements [world.Starter].
func (p *PropData) Start(w *world.World, e *world.Entity) {
	engine.Physics.StartProp(p.Physics(), e.Body)
	// One that has been made anew keeps only the joints that others declare to it.
	if w.Tick() > 0 {
		unjoinWhere(w, func(t *MadeJoint) bool {
			return t.Since < w.Tick() && (t.Prop == e.ID || t.Other == e.ID && !t.Declared)
		})
	}
}

// Switched implements [world.Switcher]. With its Prop off, a body is a plain box that hangs where it is.
func (p *PropData) Switched(_ *world.World, e *world.Entity, on bool) {
	if on {
		engine.Physics.BeginProp(p.Physics(), e.Body)
	} else {
		engine.Physics.EndProp(p.Physics(), e.Body)
	}
}

// HandholdData is the struct of [Handhold].
type HandholdData struct {
	OnTouch bool `yaml:"on_touch" default:"true" doc:"Is caught by a touch in the air, unless down is held. Otherwise it takes holding up."`
}

// ApplyForce pushes a prop at a point of the level, all through its next move. Call it on every tick for a steady
// push. It does nothing to an entity that isn't a prop.
func ApplyForce(e *world.Entity, force, at physics.Vec) {
	if p := Prop.Get(e); p != nil {
		p.Physics().ApplyForce(e.Body, force, at)
	}
}

// ApplyImpulse strikes a prop at a point of the level. An impulse is a mass times a change of speed. It does nothing
// to an entity that isn't a prop.
func ApplyImpulse(e *world.Entity, impulse, at physics.Vec) {
	if p := Prop.Get(e); p != nil {
		p.Physics().ApplyImpulse(e.Body, impulse, at)
	}
}

// Impacted is the event of a prop striking something. It happens to both of them.
var Impacted = world.NewEvent[Impact]("impact", "It is a prop that struck something, or a prop struck it. Kinds: hard from a closing speed of 12, and else soft.")

// Impact is the details of [Impacted].
type Impact struct {
	// With is nil for the tiles.
	With *world.Entity
	// Normal has length 1, and points from the other toward the entity that the event happened to.
	Point, Normal physics.Vec
	// Impulse is mass times change of speed. Speed is how fast the two were closing.
	Impulse, Speed float64
}

// OtherEntity returns the other entity, for the rules that answer the event.
func (i Impact) OtherEntity() *world.Entity { return i.With }

// Variant returns hard or soft, for [world.Event.Kind].
func (i Impact) Variant() string {
	const hard = 12
	if i.Speed >= hard {
		return "hard"
	}
	return "soft"
}

// MarshalJSON writes points as YAML has them.
func (i Impact) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		With    *world.Entity `json:"with,omitempty"`
		Kind    string        `json:"kind"`
		Point   [2]float64    `json:"point"`
		Normal  [2]float64    `json:"normal"`
		Impulse float64       `json:"impulse"`
		Speed   float64       `json:"speed"`
	}{i.With, i.Variant(), [2]float64{i.Point.X, i.Point.Y}, [2]float64{i.Normal.X + 0, i.Normal.Y + 0}, i.Impulse, i.Speed})
}
