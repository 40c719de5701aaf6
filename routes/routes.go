// Package routes finds a way for a body with a Motor, and follows it by pressing keys.
//
// Each move is found by trying it, with the body's own components and the real systems, in a copy of the terrain. Bodies
// that move alike share one graph. It grows by a fixed amount of work in each tick, so a way may take a moment to find.
package routes

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Navigator holds a body's progress along its route. [Go] adds it where it is missing.
var Navigator = world.NewComponent[NavigatorData]("Navigator",
	"Finds its way by its own moves, in hunt, flee, return_home and walk_to. hunt adds it where it is missing.", components.Motor).Routine()

// NavigatorData is the struct of [Navigator].
type NavigatorData struct {
	Travels bool `yaml:"travels" doc:"Goes with the players through passages and over a room's edges."`

	// Status is what [Go] last returned.
	Status Status

	// steered is the tick of the last Go, and was where that found it.
	steered int
	was     physics.Vec
	// kind is the digest of how it moves, which is taken again when known ends.
	kind  uint64
	known world.Timer
	// It plans again when look ends or its leg does, but not before retry has.
	look, retry world.Timer
	upsideDown  bool
	aim         aim
	// charted is the digest of the chart that the leg was planned on.
	charted uint64
	leg     leg
	// wary is the last link that went wrong. It makes that one from a standstill.
	wary uint64
}

// Goal says where to go.
type Goal struct {
	// Body, unless nil, is what to go to. Otherwise it is the point At, where the feet should be.
	Body *physics.Body
	At   physics.Vec
	// Within is near enough. Beyond, unless 0, is the least distance to keep.
	Within, Beyond float64
	// Speed, unless 0, replaces the Motor's own while it walks. Jumps keep the Motor's.
	Speed float64
}

// Status says how a search stands.
type Status uint8

// The statuses.
const (
	// Searching is for a way that isn't known yet.
	Searching Status = iota
	OnTheWay
	Arrived
	// NoWay is for a goal that can't be reached now. The route then goes as near as it can, or to the door that bars it.
	NoWay
)

// Choices lists the names of the statuses, in order.
func (Status) Choices() []string { return []string{"searching", "on_the_way", "arrived", "no_way"} }

// Step is one move of a route.
type Step struct {
	// To is where the feet are after it.
	To      physics.Vec
	Seconds float64
	// Leap is whether it is a jump, a fall or a [Mover]'s move, and not a walk, a climb, a swim or a ride.
	Leap bool
}

// Mover is a component that gives the graph a move of its own. One that only needs keys to be pressed should declare a
// [components.Try] instead.
type Mover interface {
	// Offer calls add for each place to which e could take its feet from where it stands. w is a copy with nothing in it
	// that moves, and the answer must depend on nothing but that and the settings.
	Offer(w *world.World, e *world.Entity, add func(to physics.Vec, seconds float64))
	// Make is called on each tick of the move, until it reports that it is done.
	Make(w *world.World, e *world.Entity, to physics.Vec) (done bool)
}

// Go presses this tick's keys to take e toward a goal. Call it on every tick, from an action or from a system that runs
// before intent. A body with no Motor flies there, unless it has Gravity.
func Go(w *world.World, e *world.Entity, goal Goal) Status {
	motor, n := components.Motor.Get(e), Navigator.GetEvenOff(e)
	switch {
	case flies(e):
		return fly(w, e, goal)
	case motor == nil || n != nil && !e.Has(Navigator):
		return NoWay
	case n == nil:
		Navigator.Add(w, e, NavigatorData{})
		return Searching
	case n.steered != w.Tick():
		d := driver{walker{w, e, e.Body, motor}, n, goal, e.Body.Pos.Sub(n.was)}
		motor.Intent |= d.drive()
	}
	return n.Status
}

// Find returns the route that e would take from where it stands. While the status is Searching, ask again in a later tick.
func Find(w *world.World, e *world.Entity, goal Goal) ([]Step, Status) {
	motor := components.Motor.Get(e)
	if flies(e) {
		return flightPlan(w, e, goal.inFlight(e.Body))
	}
	if motor == nil {
		return nil, NoWay
	}
	k := walker{w, e, e.Body, motor}
	a := atlasFor(w, e, kindOf(e))
	to, _ := k.aimAt(&goal, a.Chart)
	from, f := a.ask(k, to)
	if f == nil {
		return nil, Searching
	}
	steps, status := a.Chart.route(f, from, w.Dt()), a.Chart.status(f, from)
	if status == OnTheWay && len(steps) == 0 {
		status = Arrived
	}
	return steps, status
}
