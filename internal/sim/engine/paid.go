package engine

import "github.com/ledge-engine/ledge/world"

// Paid happens to a Remembered entity that changes a lasting variable, so that the save can let it do that only once.
var Paid = world.NewEvent[Payment]("ledge.paid", "It changed a lasting variable.")

// Payment is the details of [Paid].
type Payment struct {
	Name world.Variable `json:"name"`
	// Amount is what was added. It is 0 if the variable was set.
	Amount int `json:"amount"`
	// Once is set if that was done by a rule which never fires again.
	Once bool `json:"once"`
}

// Made happens to a Remembered entity that spawns another, which may pay in its place.
var Made = world.NewEvent[Making]("ledge.made", "It spawned a remembered thing.")

// Making is the details of [Made].
type Making struct {
	Thing     world.ID `json:"thing"`
	Archetype string   `json:"archetype"`
	// Once is as in [Payment].
	Once bool `json:"once"`
}
