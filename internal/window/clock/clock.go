// Package clock turns frames, which come at the display's rate, into ticks at a fixed one.
package clock

import "time"

const (
	// A frame never counts for more than longest, so below 10 frames a second the game slows down.
	longest = 100 * time.Millisecond
	// A frame that took longer than stall counts as an ordinary one.
	stall = 250 * time.Millisecond
	// Displays are regular and timers are not: a frame within jitter of the usual time is evened out.
	jitter = 3 * time.Millisecond
	blend  = 10
)

// Pacer evens out the measured lengths of frames.
type Pacer struct{ usual, owed time.Duration }

// Frame returns how long a frame that was measured as elapsed should count for.
func (p *Pacer) Frame(elapsed time.Duration) time.Duration {
	usual, counted := p.usual, min(elapsed, longest)
	p.usual += (counted - usual) / blend
	switch {
	case elapsed > stall:
		return usual
	case (counted - usual).Abs() > jitter:
		return counted
	}
	p.owed += counted - usual
	repaid := max(p.owed/blend, -usual)
	p.owed -= repaid
	return usual + repaid
}

// Clock counts ticks. The zero value is at the start of one.
type Clock struct{ ticks float64 }

// Advance lets dt pass at rate ticks a second, and returns how many ticks fell due.
func (c *Clock) Advance(dt time.Duration, rate float64) int {
	c.ticks += dt.Seconds() * rate
	due := int(c.ticks)
	c.ticks -= float64(due)
	return due
}

// Complete skips the rest of the current tick, for a pause that shows its end.
func (c *Clock) Complete() { c.ticks = 1 }

// Alpha returns how far time has gone toward the next tick, from 0 to 1, for drawing between two ticks.
func (c *Clock) Alpha() float64 { return c.ticks }
