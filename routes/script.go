package routes

import (
	"math"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// script is a leap that has been learnt by heart, and so needs an exact start. It has a beat for each tick.
type script string

// beat is the keys to hold, and then how far the feet should be from their start before that, across and up, in half tiles.
type beat [3]byte

func beatOf(keys world.Input, off physics.Vec) beat {
	halves := func(x float64) byte { return byte(int(math.Round(2 * fine(x)))) }
	return beat{byte(keys), halves(off.X), halves(off.Y)}
}

func (s script) ticks() int { return len(s) / len(beat{}) }

// keys returns those of a tick, and whether a body that is so far from the start is still on course.
func (s script) keys(tick int, off physics.Vec) (keys world.Input, onCourse bool) {
	want, now := s[tick*len(beat{}):], beatOf(0, off)
	near := func(i int) bool { return now[i]-want[i]+2 <= 4 } // bytes wrap round
	return world.Input(want[0]), near(1) && near(2)
}

// recite presses the keys of a script, and reports false once that is over.
func (d *driver) recite() (keys world.Input, more bool) {
	leg, l := &d.leg, &d.leg.Link
	if tick := int(leg.Pilot.Clock); tick < l.Leap.Script.ticks() {
		if keys, more = l.Leap.Script.keys(tick, d.feet().Sub(leg.From.At)); more {
			leg.Pilot.Clock++
			return keys, true
		}
	} else if leg.Made = l.madeIt(d.feet(), d.hold()); leg.Made || l.To.On == inReach {
		return 0, false
	}
	if !d.motor.Thrown { // or it has been knocked away
		d.fail()
	}
	return 0, false
}
