package audit

import (
	"maps"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/tools/solve"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// These are in seconds.
const (
	// reaction is how long a person takes to answer what they see. A place to rest is safe for that long.
	reaction = 0.25
	// pause is how long a player stands at the start of a stretch.
	pause = 0.4
	// longestWalk and longestSwim are how often those are cut, and overtime how much longer than planned a stretch may take.
	longestWalk, longestSwim, overtime = 1.5, 0.7, 1.5
)

// restPoint is a state of a run in which the player could stand still, or float.
type restPoint struct {
	snapshot *world.Snapshot
	Spot
	middle physics.Vec
	// ride is the moving thing that they stand on, or 0.
	ride   world.ID
	afloat bool
	status
	variables map[world.Variable]int
}

// status is how a run is going, apart from its place.
type status struct {
	health, deaths int
	// bosses is what is left of those who lock a goal, and fighting whether one of them is near.
	bosses             int
	fighting, finished bool
}

func statusOf(w *world.World) (s status) {
	const arena = 20
	player, state := components.FirstPlayer(w)
	if player == nil {
		return status{deaths: math.MaxInt}
	}
	s.deaths, s.finished = state.Deaths, state.FinishedAt > 0
	s.health = solve.HealthOf(player)
	components.Goal.Each(w, func(_ *world.Entity, goal *components.GoalData) {
		for i := 0; goal.Locked && i < len(w.Entities()); i++ {
			e := w.Entities()[i]
			if !components.Alive(e) || !e.IsCalled(goal.LockedBy) {
				continue
			}
			s.bosses, s.fighting = s.bosses+1, s.fighting || e.Body.Pos.Sub(player.Body.Pos).Within(arena)
			s.bosses += solve.HealthOf(e)
		}
	})
	return s
}

func rideOf(w *world.World, player *physics.Body) world.ID {
	for _, e := range w.Entities() {
		body := e.Body
		moves := body.Pos != body.Prev || e.Has(components.Path)
		if body != player && body.Solid && components.Alive(e) && moves && player.RestsOn(body.Box()) {
			return e.ID
		}
	}
	return 0
}

// leg is a stretch of a run, and the best plan that is known for it.
type leg struct {
	from, to *restPoint
	// inputs are the run's own. onward are the rest points just after to, at any of which it may end as well.
	inputs []world.Input
	onward []*restPoint
	// start is the state that plan counts from, and ticks how long it should take.
	start *world.Snapshot
	plan  plan
	ticks int
	// hurried is set if the plan starts on the move, as none is known that starts at rest.
	hurried bool
	// slack is in ticks, and tightest the move that has it.
	slack, tightest int
	// tries counts the searches for an easier way.
	tries int
}

// tester plays plans in one world.
type tester struct {
	*world.World
	scratch world.Snapshot
	// path, unless nil, is given the player's place in each tick.
	path *[]Spot
	// played counts the ticks of all the plans that it has tried.
	played int
}

func (t *tester) body() *physics.Body {
	player, _ := components.FirstPlayer(t.World)
	return player.Body
}

func (t *tester) swims() bool {
	player, _ := components.FirstPlayer(t.World)
	motor := components.Motor.Get(player)
	return motor != nil && motor.Move == components.Swimming
}

// supported reports whether the player is on the ground or in water, where they can take their time.
func (t *tester) supported() bool { return t.body().Grounded || t.swims() }

// rests reports whether the player is unharmed and supported after holding nothing for some seconds.
func (t *tester) rests(seconds float64) bool {
	before := statusOf(t.World)
	for range t.Ticks(seconds) {
		t.Step(0)
	}
	after := statusOf(t.World)
	return after.finished || after.deaths == before.deaths && after.health >= before.health && t.supported()
}

// canRest is [tester.rests], but leaves the world as it was.
func (t *tester) canRest(seconds float64) bool {
	t.SnapshotInto(&t.scratch)
	defer t.Restore(&t.scratch)
	return t.rests(seconds)
}

func (t *tester) restPoint() *restPoint {
	h := &restPoint{Spot: feetOf(t.World), middle: t.body().Centre(), ride: rideOf(t.World, t.body()), status: statusOf(t.World)}
	h.afloat = t.swims()
	h.snapshot, h.variables = t.Snapshot(), maps.Collect(t.Variables())
	return h
}

// cut splits a run at the places where the player could stand still: after each landing, and now and then on a walk or a swim.
func (t *tester) cut(from *restPoint, inputs []world.Input) (legs []*leg) {
	t.Restore(from.snapshot)
	start, flown := 0, false
	for i, input := range inputs {
		t.Step(input)
		flown = flown || !t.supported()
		due := t.body().Standing() && (flown || i-start >= t.Ticks(longestWalk)) ||
			t.swims() && (flown || i-start >= t.Ticks(longestSwim)) && t.swimsOn(inputs[i+1:])
		if i < len(inputs)-1 && !due {
			continue
		}
		to := t.restPoint()
		if i == len(inputs)-1 || t.canRest(pause) {
			legs = append(legs, &leg{from: from, to: to, inputs: inputs[start : i+1]})
			from, start, flown = to, i+1, false
		}
	}
	return legs
}

// swimsOn reports whether some inputs keep the player in the water for a moment more. A stretch that began just before
// a leap would leave no time to leap earlier.
func (t *tester) swimsOn(inputs []world.Input) bool {
	t.SnapshotInto(&t.scratch)
	defer t.Restore(&t.scratch)
	for _, input := range inputs[:min(len(inputs), t.Ticks(reaction))] {
		t.Step(input)
		if !t.supported() {
			return false
		}
	}
	return true
}

// link tells each leg of the rest points that come after it with nothing to do in between.
func link(legs []*leg, after []*restPoint) {
	const most = 2
	for _, l := range slices.Backward(legs) {
		l.onward = after
		after = nil
		if l.from.bosses == l.to.bosses && len(l.changes()) == 0 {
			after = append([]*restPoint{l.to}, l.onward[:min(len(l.onward), most-1)]...)
		}
	}
}

// changes returns the variables that the leg sets.
func (l *leg) changes() (names []world.Variable) {
	for _, variables := range [...]map[world.Variable]int{l.from.variables, l.to.variables} {
		for name := range variables {
			if l.from.variables[name] != l.to.variables[name] {
				names = append(names, name)
			}
		}
	}
	return names
}

// isAt reports whether the player stands where they did at a rest point.
func (t *tester) isAt(h *restPoint) bool {
	const across, up = 1, 0.75
	body := t.body()
	switch {
	case h.finished || !t.supported() || t.Level().Room != h.Room:
		return false
	case h.ride != 0:
		return rideOf(t.World, body) == h.ride
	}
	return math.Abs(body.Pos.X-h.X) <= across && math.Abs(body.Pos.Y-h.Y) <= up
}

// hasArrived reports whether the player has done what a leg does, and can stand still.
func (t *tester) hasArrived(l *leg, now status, tick int) bool {
	there := t.isAt(l.to) || slices.ContainsFunc(l.onward, t.isAt)
	if l.isFight() {
		// In a fight it is enough to land the blow, or else to last.
		there = t.supported() && (l.to.bosses < l.from.bosses || tick >= l.ticks)
	}
	if !there || now.bosses > l.to.bosses {
		return false
	}
	for _, name := range l.changes() {
		// One that a clock moves may have gone further.
		if way := l.to.variables[name] - l.from.variables[name]; way > 0 && name.Get(t.World) <= l.from.variables[name] {
			return false
		}
	}
	return t.canRest(reaction)
}

// passes plays a plan. Once that is over and the player is supported, they walk or swim the rest of the way by sight.
func (t *tester) passes(l *leg, p plan) bool {
	p = p.inOrder()
	if len(p) > 0 && p[0].tick < 0 {
		return false
	}
	t.Restore(l.start)
	end := l.ticks
	if len(p) > 0 {
		end = max(end, p.end())
	}
	var held world.Input
	for tick := range end + t.Ticks(overtime) {
		// A jump's first tick is still on the ground. To steer it would make a press that isn't in the plan, and so isn't timed.
		steering := len(p) == 0 && (t.body().Standing() || t.swims()) && !l.to.fighting && t.Level().Room == l.to.Room
		for ; len(p) > 0 && p[0].tick == tick; p = p[1:] {
			held = held&^p[0].keys | p[0].held
		}
		if way := l.to.X - t.body().Pos.X; steering && l.to.ride == 0 && math.Abs(way) > 1 {
			held = held&^sideways | world.Toward(physics.SideOf(way)) | world.Run
		}
		if steering && t.swims() {
			held = held&^upOrDown | t.strokeToward(l.to)
		}
		t.Step(held)
		t.played++
		now := statusOf(t.World)
		if now.deaths > l.from.deaths || now.health < min(l.from.health, l.to.health) {
			return false
		}
		if t.path != nil {
			*t.path = append(*t.path, feetOf(t.World))
		}
		if now.finished || t.hasArrived(l, now, tick) {
			return true
		}
	}
	return false
}

// strokeToward returns the key that takes a swimmer to the depth of a rest point.
func (t *tester) strokeToward(h *restPoint) world.Input {
	if h.Y > t.body().Pos.Y {
		return world.Up
	}
	return world.Down
}
