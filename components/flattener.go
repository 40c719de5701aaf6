package components

import "github.com/ledge-engine/ledge/world"

// Flattener defeats the enemies that it runs into.
var Flattener = world.NewComponent[FlattenerData]("Flattener", "Defeats a kinematic Hazard that it is pushed or falls into, as nothing can push one aside. Sensors are spared.")

// FlattenerData is the struct of [Flattener].
type FlattenerData struct{}
