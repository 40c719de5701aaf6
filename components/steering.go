package components

// Variations on how a [Motor] steers.
var (
	Sprint      = declare[SprintData]("Sprint", "Runs faster while the run key is held.", Motor)
	AirSteer    = declare[AirSteerData]("AirSteer", "In the air, averages the speed toward its target, in place of accelerating.", Motor)
	AirFacing   = declare[AirFacingData]("AirFacing", "Freezes facing in the air, unless it touches a wall or jumps off one.", Motor)
	AirSpeedCap = declare[AirSpeedCapData]("AirSpeedCap", "Caps the sideways speed while it steers in the air.", Motor)
)

// SprintData is the struct of [Sprint].
type SprintData struct {
	Speed float64 `yaml:"speed" default:"13" range:"0,1000" doc:"Top speed with the run key held."`
}

var sprintSkills = []Skill{{Name: "sprint", Action: "run"}}

// Skills implements [Skilled].
func (*SprintData) Skills() []Skill { return sprintSkills }

// AirSteerData is the struct of [AirSteer].
type AirSteerData struct {
	HalfLife float64 `yaml:"half_life" default:"0.02" range:"0.001,60" doc:"Seconds in which the speed goes halfway to its target. More drifts further."`
}

// AirFacingData is the struct of [AirFacing].
type AirFacingData struct{}

// AirSpeedCapData is the struct of [AirSpeedCap].
type AirSpeedCapData struct {
	Scale float64 `yaml:"scale" default:"1" range:"0,100" doc:"The cap, as a share of running speed."`
}
