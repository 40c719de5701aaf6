package components

import (
	"math"

	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Path moves a body from waypoint to waypoint.
var Path = declare[PathData]("Path", "Moves from waypoint to waypoint. With a Brain, it moves only in states that say follow_path.")

// PathData is the struct of [Path].
type PathData struct {
	Points      []physics.Vec `yaml:"points" doc:"The waypoints after its own place, each as an offset from that place."`
	Speed       float64       `yaml:"speed" default:"3" range:"0,1000" doc:"Its speed along the path."`
	Wait        float64       `yaml:"wait" default:"0.4" range:"0,600" doc:"Seconds that it rests at each end; on a loop, at its own place."`
	Loop        bool          `yaml:"loop" doc:"Goes from the last waypoint straight to its own place, instead of turning back."`
	WaitBetween float64       `yaml:"wait_between" range:"0,600" doc:"Seconds that it rests at each of the other points."`
	Ease        Easing        `yaml:"ease" doc:"in gathers speed from each rest, out loses it before the next, and both does both."`
	EaseTime    float64       `yaml:"ease_time" default:"0.6" range:"0.01,60" doc:"Seconds that easing takes between rest and full speed."`
	Idle        bool          `yaml:"idle" doc:"It stands at its own place until a follow_path."`

	// Paused leaves the body to something else, such as a Brain.
	Paused bool `keep:"true"`
	// Leg counts the waypoints reached in this round.
	Leg int
	// Rest runs while it waits, and ArrivedAt is the tick in which it last reached an end.
	Rest      world.Timer
	ArrivedAt int
	// Steering is whether it set the velocity in the last tick.
	Steering bool
	// Goal, unless 0, is 1 + the point that it has been sent to. It is Parked once it is there.
	Goal   int `keep:"true"`
	Parked bool
	// Backward is set while it goes round a loop the other way.
	Backward bool `keep:"true"`
	// Pace, unless 0, replaces Speed. Eased is the speed that easing has reached.
	Pace  float64 `keep:"true"`
	Eased float64
	// Passed is 1 + the point that it went through in its last tick without touching it, or 0.
	Passed int
}

// Easing says at which ends of a run a [Path] changes its speed gently.
type Easing uint8

// The easings. They are flags.
const (
	EaseIn Easing = 1 << iota
	EaseOut
)

// Choices lists the names of the easings, in order.
func (Easing) Choices() []string { return []string{"none", "in", "out", "both"} }

// Start implements [world.Starter].
func (p *PathData) Start(*world.World, *world.Entity) {
	if p.Idle {
		p.Goal, p.Parked = 1, true
	}
}

// Recalled implements [world.Recaller]. One that was sent somewhere finds its way from where it is.
func (p *PathData) Recalled(_ *world.World, e *world.Entity) {
	if p.Parked = false; p.Goal == 0 || p.Goal > len(p.Points)+1 {
		p.Goal = 0
		return
	}
	at, least, try := e.Body.Pos.Sub(e.Home), math.Inf(1), *p
	for range len(p.Points) + 1 {
		from, to := try.span()
		start, end := p.Point(from), p.Point(to)
		if detour := at.Sub(start).Len() + at.Sub(end).Len() - end.Sub(start).Len(); detour < least {
			p.Leg, least = try.Leg, detour
		}
		try.Advance()
	}
	p.turnToGoal(at)
}

// Prepare implements [world.Preparer].
func (p *PathData) Prepare() error {
	// Map editors draw a path from the entity's own place, which is already the first stop.
	if len(p.Points) > 0 && p.Points[0] == (physics.Vec{}) {
		p.Points = p.Points[1:]
	}
	return nil
}

// Switched implements [world.Switcher]. It stops where it is, and later goes on from there.
func (p *PathData) Switched(w *world.World, e *world.Entity, on bool) {
	if on {
		p.Rest.Resume(w)
		return
	}
	p.Rest.Pause(w)
	if p.Moves() {
		e.Body.Vel = physics.Vec{}
	}
}

// Moves reports whether it has somewhere to go, and isn't paused.
func (p *PathData) Moves() bool { return !p.Paused && len(p.Points) > 0 }

// Point returns the offset of a point by its number. Its own place is 0, and the first waypoint 1.
func (p *PathData) Point(n int) physics.Vec {
	if n < 1 || n > len(p.Points) {
		return physics.Vec{}
	}
	return p.Points[n-1]
}

// span returns the numbers of the points that it is going between.
func (p *PathData) span() (from, to int) {
	last := len(p.Points)
	switch {
	case p.Leg > last && p.Loop || p.Leg >= 2*last: // points have been taken away
		return 0, 0
	case p.Loop && p.Backward:
		return (p.Leg + 1) % (last + 1), p.Leg
	case p.Loop:
		return p.Leg, (p.Leg + 1) % (last + 1)
	case p.Leg < last:
		return p.Leg, p.Leg + 1
	}
	return 2*last - p.Leg, 2*last - p.Leg - 1
}

// Heading returns the number of the point that it is heading for.
func (p *PathData) Heading() int {
	_, to := p.span()
	return to
}

// Target returns the offset of that point, and whether it is an end of the path or, if it has been sent somewhere, that place.
func (p *PathData) Target() (offset physics.Vec, end bool) {
	to := p.Heading()
	if p.Goal != 0 {
		return p.Point(to), to == p.Goal-1 || p.Goal > len(p.Points)+1
	}
	return p.Point(to), to == 0 || to == len(p.Points) && !p.Loop
}

// Advance heads for the next waypoint.
func (p *PathData) Advance() {
	if p.Loop && p.Backward {
		p.Leg = (p.Leg + len(p.Points)) % (len(p.Points) + 1)
		return
	}
	p.Leg++
	if p.Loop && p.Leg > len(p.Points) || !p.Loop && p.Leg >= 2*len(p.Points) {
		p.Leg = 0
	}
}

// Rests reports whether it will stop at the point that it is heading for.
func (p *PathData) Rests() bool {
	_, end := p.Target()
	return end || p.Goal == 0 && p.WaitBetween > 0
}

// Remaining returns how far it is from an offset to the next rest.
func (p PathData) Remaining(at physics.Vec) (length float64) {
	for {
		next, _ := p.Target()
		if length += next.Sub(at).Len(); p.Rests() {
			return length
		}
		at = next
		p.Advance()
	}
}

// Reverse turns it round where it is.
func (p *PathData) Reverse() {
	if p.Eased = 0; p.Loop {
		p.Backward = !p.Backward
	} else {
		p.Leg = max(2*len(p.Points)-1-p.Leg, 0)
	}
}

// Send has e go to a point by the shorter way, with no wait, and stay there.
func (p *PathData) Send(e *world.Entity, point int) {
	if p.Goal != point+1 {
		p.Goal, p.Parked = point+1, false
		p.Rest.Stop()
		p.turnToGoal(e.Body.Pos.Sub(e.Home))
	}
}

func (p *PathData) turnToGoal(at physics.Vec) {
	const hair = 1e-6
	back := *p
	back.Reverse()
	if back.Remaining(at) < p.Remaining(at)-hair {
		*p = back
	}
}
