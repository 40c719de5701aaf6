package controls

// Latch carries the simulation's actions from frames to ticks, which come at different rates.
// To the simulation a press is an action that the tick before didn't hold. Every press in a frame
// becomes exactly one such press, however short it was.
type Latch struct {
	held, last, stale Set
	waiting           [simulated]int
}

// Feed takes one frame.
func (l *Latch) Feed(f Frame) {
	l.stale &= f.Held &^ f.Pressed
	l.held = f.Held &^ l.stale
	for a := range simulated {
		if f.Pressed.Has(a) {
			l.waiting[a]++
		}
	}
}

// Tick returns the actions to hold through the next tick.
func (l *Latch) Tick() Set {
	var now Set
	for a := range simulated {
		switch {
		case l.waiting[a] == 0:
			now |= l.held & SetOf(a)
		case !l.last.Has(a): // otherwise the action lets go for this tick, so that the next can see a press
			l.waiting[a]--
			now |= SetOf(a)
		}
	}
	l.last = now
	return now
}

// Reset forgets presses after a break in play. All but steering and running then wait for a new press,
// so that the button which closed a menu does nothing else.
func (l *Latch) Reset() { *l = Latch{stale: (1<<simulated - 1) &^ SetOf(Left, Right, Up, Down, Run)} }
