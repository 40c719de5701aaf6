package components

import (
	"github.com/ledge-engine/ledge/physics"
)

// Places that change how bodies move. Both act on every body that isn't static and has their layer in its mask.
var (
	Zone    = declare[ZoneData]("Zone", "Changes how the bodies inside it move: wind, water or low gravity.")
	Surface = declare[SurfaceData]("Surface", "Changes how the bodies that stand on it move: ice or a conveyor.")
)

// ZoneData is the struct of [Zone].
type ZoneData struct {
	Current physics.Vec `yaml:"current" range:"-1000,1000" doc:"A speed at which everything inside is carried along, on top of its own."`
	Force   physics.Vec `yaml:"force" range:"-10000,10000" doc:"An acceleration of whatever can fall. An updraft must beat gravity, which is 69 for the hero."`
	Drag    float64     `yaml:"drag" range:"0,0.95" doc:"The share of its own speed that a body loses inside. It also damps rising and falling."`
	Gravity float64     `yaml:"gravity" default:"1" range:"-10,10" doc:"Scales gravity on the part of a body that is inside. Below 0 a body floats at the top."`
	Density float64     `yaml:"density" range:"0,1000" doc:"Unless 0, props float or sink by their weight, in place of gravity's scale: each square tile that is inside bears this mass."`
	Swim    float64     `yaml:"swim" range:"0,1000" doc:"Unless 0, a Motor that is half inside swims up and down at this speed, and can jump again and again."`
	Flips   bool        `yaml:"flips" doc:"A body is upside down while its middle is inside. A zone that is upside down itself holds bodies upright."`
}

// SurfaceData is the struct of [Surface].
type SurfaceData struct {
	Speed float64 `yaml:"speed" range:"-1000,1000" doc:"Carries what stands on it to the right, or to the left if negative."`
	Grip  float64 `yaml:"grip" default:"1" range:"0.001,10" doc:"Scales how quickly what stands on it starts and stops. Less is more slippery."`
}
