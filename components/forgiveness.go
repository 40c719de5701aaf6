package components

import (
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Ways in which a [Motor] forgives a near miss.
var (
	CornerCorrection = declare[CornerCorrectionData]("CornerCorrection", "Slips round the edge of a ceiling that a jump clips.", Motor)
	LedgeNudge       = declare[LedgeNudgeData]("LedgeNudge", "Lifts a jump or dash over a ledge that it barely misses.", Motor)
	ApexHang         = declare[ApexHangData]("ApexHang", "Weakens gravity near the top of a held jump, which gives time to aim.", Motor)
	WallMomentum     = declare[WallMomentumData]("WallMomentum", "Gives back the speed that a wall took, if the wall ends soon.", Motor)
	PlatformMomentum = declare[PlatformMomentumData]("PlatformMomentum", "Adds a moving platform's speed to a jump off it, but never downward.", Motor)
)

// CornerCorrectionData is the struct of [CornerCorrection].
type CornerCorrectionData struct {
	Reach float64 `yaml:"reach" default:"0.4" range:"0,10" doc:"The furthest that it is moved sideways."`
}

// LedgeNudgeData is the struct of [LedgeNudge].
type LedgeNudgeData struct {
	Reach float64 `yaml:"reach" default:"0.4" range:"0,10" doc:"The furthest that it is lifted."`
}

// ApexHangData is the struct of [ApexHang].
type ApexHangData struct {
	Speed   float64 `yaml:"speed" default:"4" range:"0,1000" doc:"It applies while rising or falling slower than this."`
	Gravity float64 `yaml:"gravity" default:"0.5" range:"0.01,1" doc:"Scales gravity then."`
}

// WallMomentumData is the struct of [WallMomentum].
type WallMomentumData struct {
	Time float64 `yaml:"time" default:"0.06" range:"0,10" doc:"Seconds for which the speed is kept."`

	// Speed is what the wall took, while Kept runs.
	Speed float64
	Kept  world.Timer
}

// ResetForRespawn implements [Resetter].
func (m *WallMomentumData) ResetForRespawn() { m.Kept.Stop() }

// PlatformMomentumData is the struct of [PlatformMomentum].
type PlatformMomentumData struct {
	Cap   physics.Vec `yaml:"cap" default:"[12, 10]" range:"0,1000" doc:"The most that is added, sideways and upward."`
	Grace float64     `yaml:"grace" default:"0.1" range:"0,10" doc:"Seconds after a fast platform stops or slows in which a jump gets the speed that it had."`
	Fast  float64     `yaml:"fast" default:"6" range:"0.01,1000" doc:"The least speed that has that grace."`

	// Carried is the velocity of what it last stood on or held. Holding runs while that is a wall.
	Carried physics.Vec
	Holding world.Timer
	// Drift is the sideways speed that the current jump took from it.
	Drift float64
	// Platform is what it stands on while that is fast, or has just been. Across and Up follow its speed.
	Platform   world.ID
	Across, Up Slowing
}

// Slowing remembers a speed that has just been lost.
type Slowing struct {
	// Last is the speed in the tick before, if that was fast, and Lost the one to remember while Kept runs.
	Last, Lost float64
	Kept       world.Timer
}
