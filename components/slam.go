package components

import "github.com/ledge-engine/ledge/world"

// Slam drops straight down from the air.
var Slam = world.NewComponent[SlamData]("Slam", "Drops straight down from the air, ending any dash.", Motor)

// SlamData is the struct of [Slam].
type SlamData struct {
	Speed float64 `yaml:"speed" default:"40" range:"0.1,1000" doc:"Its speed, which max_fall_speed doesn't cap."`
}
