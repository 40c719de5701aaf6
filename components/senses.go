package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Seeing and hearing, and being heard.
var (
	Senses    = declare[SensesData]("Senses", "Sees players and hears noises, and remembers where it last did.")
	Footsteps = declare[FootstepsData]("Footsteps", "Makes noises as it runs and lands. A player without it has the defaults.")
)

// Noised is the event of [MakeNoise].
var Noised = world.NewEvent[Noise]("noise", "It made a noise, which Senses hear. Footsteps make no event.")

// Noise is the details of [Noised].
type Noise struct {
	Radius float64 `json:"radius"`
}

// MakeNoise lets all [Senses] within a radius of the middle of e hear it, at the end of the tick. It plays no sound.
func MakeNoise(w *world.World, e *world.Entity, radius float64) { Noised.Emit(w, e, Noise{radius}) }

// SensesData is the struct of [Senses].
type SensesData struct {
	Sight   float64 `yaml:"sight" default:"10" range:"0,10000" doc:"How far it sees a player, as sees_player does. At 0 it is blind."`
	Height  float64 `yaml:"height" default:"10000" range:"0,10000" doc:"How far above or below its middle it sees."`
	Ahead   bool    `yaml:"ahead" doc:"Sees only the way that it faces."`
	Hearing float64 `yaml:"hearing" default:"20" range:"0,10000" doc:"The furthest that it hears any noise. At 0 it is deaf."`
	Muffle  float64 `yaml:"muffle" default:"0.5" range:"0,1" doc:"The share of a noise's radius that a wall in between takes away."`

	// Seen is where it last saw a player, and Heard where it last heard a noise.
	Seen, Heard Trace
}

// Trace is where and when something was noticed. The zero Trace is never.
type Trace struct {
	// Box is the space that it took up.
	Box physics.Box
	// Tick is the tick at whose end it was noticed.
	Tick       int
	UpsideDown bool
}

// Known reports whether anything has been noticed.
func (t Trace) Known() bool { return t != Trace{} }

// Latest returns the newer of Seen and Heard. It trusts its eyes if they are as new.
func (s *SensesData) Latest() Trace {
	if s.Heard.Known() && s.Heard.Tick > s.Seen.Tick || !s.Seen.Known() {
		return s.Heard
	}
	return s.Seen
}

// ResetForRespawn makes it forget.
func (s *SensesData) ResetForRespawn() { s.Seen, s.Heard = Trace{}, Trace{} }

// FootstepsData is the struct of [Footsteps].
type FootstepsData struct {
	Running float64 `yaml:"running" default:"7" range:"0,10000" doc:"The radius of the noise of running."`
	Speed   float64 `yaml:"speed" default:"3.5" range:"0,1000" doc:"The speed up to which it goes quietly."`
	Landing float64 `yaml:"landing" default:"10" range:"0,10000" doc:"The radius of the noise of landing."`
}
