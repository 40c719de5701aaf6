package components

// Feel says how an entity's events look and sound. It never affects the simulation.
var Feel = declare[FeelData]("Feel", "Says how its events look and sound.")

// FeelData is the struct of [Feel].
type FeelData struct {
	On map[string]Effect `yaml:"on" ref:"event" doc:"An effect for each event, such as landed, or for one kind of it, such as jumped.air."`
}

// Effect is what is seen and heard when an event happens.
type Effect struct {
	Sound     string  `yaml:"sound" ref:"sound" doc:"The name of a file in assets/sounds, without its ending."`
	Particles string  `yaml:"particles" ref:"sprite" doc:"The sheet of the particles that it throws."`
	Count     int     `yaml:"count" default:"6" range:"0,200" doc:"How many particles."`
	Spread    float64 `yaml:"spread" default:"4" range:"0,100" doc:"Their speed."`
	From      float64 `yaml:"from" default:"0.5" range:"0,1" doc:"Where they start, as a share of its height. At 0 they skim the ground."`
	Fall      float64 `yaml:"fall" range:"-200,200" doc:"Their gravity. Below 0 they rise."`
	Every     float64 `yaml:"every" range:"0,10" doc:"Repeats the particles and the sound at this interval, until its animation changes. 0 plays them once."`
	Squash    float64 `yaml:"squash" range:"-0.9,0.9" doc:"Flattens the sprite by this share for a moment. Below 0 it stretches."`
	Trail     float64 `yaml:"trail" range:"0,10" doc:"Seconds for which it leaves afterimages."`
	Freeze    float64 `yaml:"freeze" range:"0,1" doc:"Seconds for which the game holds still."`
	Shake     float64 `yaml:"shake" range:"0,2" doc:"How far the camera shakes, in tiles."`
	Dip       float64 `yaml:"dip" range:"0,2" doc:"How far the camera dips, in tiles."`
	Flash     float64 `yaml:"flash" range:"0,2" doc:"Seconds for which the sprite flashes white."`
}
