package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// loan is an amount that add has put in a variable for a time. One to the world's belongs to no entity, so it is taken
// back on time in whichever room the players are by then. One to an entity's own ends early if that dies or is left behind.
type loan struct {
	Name          world.Variable
	Amount, Until int
	Owner         world.ID
}

var loans = world.NewList[loan]("Loans").Routine()

// mostLoans keeps a rule that adds on every tick from filling the memory.
const mostLoans = 10_000

func lend(w *world.World, owner *world.Entity, name world.Variable, amount int, seconds float64) {
	all := loans.Get(w)
	if len(*all) == mostLoans {
		engine.World.PastLimit(w, "nothing was added to %q, as the cap of %d timed adds has been reached", name, mostLoans)
		return
	}
	if !name.Own() {
		owner = nil // a loan is no payment
	}
	before := name.Of(w, owner)
	name.AddOf(w, owner, amount)
	*all = append(*all, loan{name, name.Of(w, owner) - before, w.Tick() + w.Ticks(seconds), idOf(owner)})
}

// repay takes back the loans that a test picks, and those of the dead.
func repay(w *world.World, due func(loan) bool) {
	if len(loans.Peek(w)) == 0 {
		return
	}
	all := loans.Get(w)
	*all = slices.DeleteFunc(*all, func(l loan) bool {
		owner := find(w, l.Owner)
		over := due(l) || owner != nil && !components.Alive(owner)
		if over {
			l.Name.AddOf(w, owner, -l.Amount)
		}
		return over
	})
}

func repayDue(w *world.World) { repay(w, func(l loan) bool { return l.Until <= w.Tick() }) }

// Repay takes back at once all that has been added to variables for a time.
func (side) Repay(w *world.World) { repay(w, func(loan) bool { return true }) }

// RepayOwn does so for those of one entity.
func (side) RepayOwn(w *world.World, e *world.Entity) {
	repay(w, func(l loan) bool { return l.Owner != 0 && l.Owner == idOf(e) })
}
