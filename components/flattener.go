package components

// Flattener defeats the enemies that it runs into.
var Flattener = declare[FlattenerData]("Flattener", "Defeats an enemy that it is pushed or falls into, instead of pushing it aside. Dynamic bodies and sensors are spared.")

// FlattenerData is the struct of [Flattener].
type FlattenerData struct{}
