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
