package components

// Returns brings a defeated entity back when the player respawns.
var Returns = declare[ReturnsData]("Returns", "Once defeated or turned into something else, comes back when the player respawns, in levels that say enemies_return.")

// ReturnsData is the struct of [Returns].
type ReturnsData struct {
	Always bool `yaml:"always" doc:"Comes back whatever the level says."`
	Reset  bool `yaml:"reset" doc:"When it would come back, it goes back to its place even if it wasn't defeated, so that a block can't stay stuck."`
}
