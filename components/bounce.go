package components

// Bounce makes a body rebound.
var Bounce = declare[BounceData]("Bounce", "Rebounds from the tiles and solid bodies that stop it. A Projectile that does so goes on.")

// BounceData is the struct of [Bounce].
type BounceData struct {
	Walls    float64 `yaml:"walls" default:"0.6" range:"0,1" doc:"The share of its speed that it keeps off a wall. At 0 walls stop it as usual."`
	Floors   float64 `yaml:"floors" default:"0.6" range:"0,1" doc:"Likewise for a floor."`
	Ceilings float64 `yaml:"ceilings" default:"0.6" range:"0,1" doc:"Likewise for a ceiling."`
	From     float64 `yaml:"from" default:"4" range:"0.1,1000" doc:"It rebounds only from what it meets at this speed or more."`
	Hop      float64 `yaml:"hop" range:"0,1000" doc:"Unless 0, it leaves every floor at this speed, however it came, and so never rests."`

	// Fall is how fast it went toward its floor in the last tick.
	Fall float64
}
