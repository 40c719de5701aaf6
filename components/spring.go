package components

// Spring throws what touches it and can fall.
var Spring = declare[SpringData]("Spring", "Throws what touches it and has gravity of its own, unless that is rising.")

// SpringData is the struct of [Spring].
type SpringData struct {
	Height   float64 `yaml:"height" default:"10" range:"0.01,1000" doc:"How high it throws, whatever the body's gravity."`
	Push     float64 `yaml:"push" range:"-1000,1000" doc:"Unless 0, the sideways speed that it gives."`
	LockTime float64 `yaml:"lock_time" default:"0.3" range:"0,10" doc:"With push: seconds without steering."`
}
