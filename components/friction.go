package components

// Friction slows a body that slides along the ground.
var Friction = declare[FrictionData]("Friction", "Slows a body that slides along the ground.")

// FrictionData is the struct of [Friction].
type FrictionData struct {
	Grip float64 `yaml:"grip" default:"12" range:"0,10000" doc:"Speed lost each second. More takes a stronger push to start."`
	Drag float64 `yaml:"drag" default:"5" range:"0,1000" doc:"More lost each second, for each unit of speed. More makes a push slower."`
}
