package components

// Hazard hurts whatever touches it.
var Hazard = declare[HazardData]("Hazard", "Hurts anything with Life that touches it, except by stomping.")

// HazardData is the struct of [Hazard].
type HazardData struct {
	Damage int `yaml:"damage" default:"1" range:"1,1000" doc:"The health that a touch takes."`
}
