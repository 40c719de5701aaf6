package brain

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// loan is an amount that add has put in a variable for a time. It belongs to no entity, so it is taken back on time
// in whichever room the players are by then.
type loan struct {
	Name          world.Variable
	Amount, Until int
}

var loans = world.NewList[loan]("Loans").Routine()

// mostLoans keeps a rule that adds on every tick from filling the memory.
const mostLoans = 10_000

func lend(w *world.World, name world.Variable, amount int, seconds float64) {
	all := loans.Get(w)
	if len(*all) == mostLoans {
		engine.World.PastLimit(w, "nothing was added to %q, as the cap of %d timed adds has been reached", name, mostLoans)
		return
	}
	before := name.Get(w)
	engine.World.Assign(w, name, before+amount)
	*all = append(*all, loan{name, name.Get(w) - before, w.Tick() + w.Ticks(seconds)})
}

// repayDue takes back the loans whose time is up by a tick.
func repayDue(w *world.World, tick int) {
	all := loans.Get(w)
	*all = slices.DeleteFunc(*all, func(l loan) bool {
		if l.Until <= tick {
			engine.World.Assign(w, l.Name, l.Name.Get(w)-l.Amount)
		}
		return l.Until <= tick
	})
}

// Repay takes back at once all that has been added to variables for a time.
func (side) Repay(w *world.World) {
	const longest = 3600
	repayDue(w, w.Tick()+w.Ticks(longest))
}
