package components

import (
	"cmp"

	"github.com/ledge-engine/ledge/world"
)

// Glide slows a fall, and rides updrafts.
var Glide = declare[GlideData]("Glide", "Slows its fall while jump is held, and rides updrafts.", Motor)

// Gliding is the move of [Glide].
const Gliding Move = "glide"

// GlideData is the struct of [Glide].
type GlideData struct {
	Action    world.Action `yaml:"action" doc:"What is held to glide, in place of jump."`
	FallSpeed float64      `yaml:"fall_speed" default:"3" range:"0,1000" doc:"The fastest that it falls. Less goes further, and 0 hovers."`
	Speed     float64      `yaml:"speed" range:"0,1000" doc:"Its top speed across. 0 leaves that as it is."`
	Time      float64      `yaml:"time" range:"0,600" doc:"Seconds of gliding between landings, which a bar shows. 0 is no limit."`
	RiseSpeed float64      `yaml:"rise_speed" default:"6" range:"0,1000" doc:"A Zone whose force is upward lifts it at this speed or more, however weak the force is. 0 turns that off."`

	// Open is whether it glides in this tick.
	Open bool
	// Used is the seconds that count toward Time.
	Used float64
}

var glideTries = []Try{{With: world.Right, AfterJump: true, Seconds: 5}}

// Skills implements [Skilled].
func (g *GlideData) Skills() []Skill {
	return []Skill{{
		Name: "glide", Action: cmp.Or(g.Action, "jump"), Move: Gliding, StandIn: Falling, InAir: true, Tries: glideTries,
		Gauge: Gauge{Left: max(g.Time-g.Used, 0), Full: g.Time, Icon: "glide", Sheet: "gauges"},
	}}
}

// Switched implements [world.Switcher].
func (g *GlideData) Switched(*world.World, *world.Entity, bool) { g.Open = false }

// ResetForRespawn implements [Resetter].
func (g *GlideData) ResetForRespawn() { g.Open, g.Used = false, 0 }

// RefillAll implements [Refiller].
func (g *GlideData) RefillAll() { g.Used = 0 }
