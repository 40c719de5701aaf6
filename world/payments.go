package world

// payment is a change that an entity has made to a lasting variable in this tick.
type payment struct {
	by     *Entity
	name   Variable
	amount int
	once   bool
}

// Act says whose word is running, and whether in a rule that never fires again, so that what it does to a variable is
// known as that entity's. It returns what was said before.
func (side) Act(w *World, e *Entity, once bool) (was *Entity, wasOnce bool) {
	was, wasOnce, w.actor, w.actsOnce = w.actor, w.actsOnce, e, once
	return was, wasOnce
}

func (w *World) notePayment(by *Entity, name Variable, amount int, once bool) {
	if by != nil && w.ticking && name.Lasting() {
		w.payments = append(w.payments, payment{by, name, amount, once || by == w.actor && w.actsOnce})
	}
}

// EachPayment calls f for each of this tick's. The amount is 0 if the variable was set.
func (side) EachPayment(w *World, f func(w *World, by *Entity, name Variable, amount int, once bool)) {
	for _, p := range w.payments {
		f(w, p.by, p.name, p.amount, p.once)
	}
}
