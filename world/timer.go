package world

// Timer runs for a whole number of ticks. The zero Timer is stopped. It costs nothing while it runs.
type Timer struct {
	until int
}

// Start runs the timer for a time that includes this tick.
func (t *Timer) Start(w *World, seconds float64) { t.until = w.tick + w.Ticks(seconds) }

// StartAfter runs the timer through this tick, and for a time after it.
func (t *Timer) StartAfter(w *World, seconds float64) { t.until = w.tick + 1 + w.Ticks(seconds) }

// Stop ends the timer.
func (t *Timer) Stop() { t.until = 0 }

// Running reports whether the timer covers the current tick.
func (t *Timer) Running(w *World) bool { return w.tick < t.until }

// Pause makes the timer stand still, until Resume. Meanwhile it isn't running. Both are for a [Switcher].
func (t *Timer) Pause(w *World) {
	if t.Running(w) {
		t.until = w.tick - t.until
	}
}

// Resume gives a paused timer the time that it had left.
func (t *Timer) Resume(w *World) {
	if t.until < 0 {
		t.until = w.tick - t.until
	}
}

// TicksLeft returns how many ticks a timer will still cover, this one included.
func (side) TicksLeft(w *World, t Timer) int { return max(t.until-w.tick, 0) }
