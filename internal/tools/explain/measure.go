package explain

import (
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// longestTrial is in seconds.
const longestTrial = 300

// consequences says how an archetype falls and jumps. Jumps are played and not calculated, so that every
// component counts, a plugin's too.
func consequences(library *content.Library, a *content.Archetype) (lines []string) {
	motor := components.Motor.In(a.Prefab)
	if motor == nil {
		if weight := components.Gravity.In(a.Prefab); weight != nil {
			return []string{fmt.Sprintf("gravity: %.2f", weight.Acceleration)}
		}
		return []string{"gravity: none, as it has neither Motor nor Gravity"}
	}
	lines = []string{
		fmt.Sprintf("gravity: %.2f rising, %.2f falling", motor.Gravity(), motor.Gravity()*motor.FallGravity),
		fmt.Sprintf("Measured on flat ground, from top speed, at %d ticks a second:", world.DefaultTPS),
	}
	try := func(name string, m move) { lines = append(lines, name+": "+m.measure(library, a)) }
	try("held jump", move{held: world.Jump})
	try("tapped jump", move{})
	if motor.MaxJumps > 1 {
		try(fmt.Sprintf("%d jumps, each from the top of the last", motor.MaxJumps), move{held: world.Jump, more: motor.MaxJumps - 1})
	}
	t := newTreadmill(library, a)
	for skill := range components.Skills(t.entity) {
		if skill.Action != "" && skill.Move == "" { // it changes how it runs or jumps, and is no move of its own
			try("held jump with "+string(skill.Action), move{held: world.Jump, throughout: skill.Action.Input(t.world)})
		}
	}
	return lines
}

// move is a way to jump: what is held after its first tick and throughout, and how many more jumps follow.
type move struct {
	held, throughout world.Input
	more             int
}

func (m move) measure(library *content.Library, a *content.Archetype) string {
	t := newTreadmill(library, a)
	body, run := t.entity.Body, world.Right|m.throughout
	for last := -1.0; t.step(run) && (body.Vel.X != last || !body.Standing()); {
		last = body.Vel.X
	}
	if !body.Standing() {
		return "none, as it doesn't stand on terrain"
	}
	floor, from, start, top := body.Pos.Y, t.distance, t.world.Tick(), body.Pos.Y
	t.step(run | world.Jump)
	if body.Pos.Y <= floor {
		return "none, as it doesn't leave the ground"
	}
	lastRise := components.Motor.In(a.Prefab).Gravity() * t.world.Dt()
	for held := m.held; body.Pos.Y > floor; {
		top = max(top, body.Pos.Y)
		// Another press needs a tick with the key up.
		if held != 0 && m.more > 0 && physics.Still(body.Vel.Y-lastRise) <= 0 {
			held, m.more = 0, m.more-1
		} else {
			held = m.held
		}
		if !t.step(run | held) {
			return fmt.Sprintf("still in the air after %d s", longestTrial)
		}
	}
	return fmt.Sprintf("height %.2f, distance %.2f, time %.2f s", top-floor, t.distance-from, float64(t.world.Tick()-start)*t.world.Dt())
}

// treadmill is an endless floor, with one entity that does as it is told.
type treadmill struct {
	world    *world.World
	entity   *world.Entity
	intent   world.Input
	distance float64
}

func newTreadmill(library *content.Library, a *content.Archetype) *treadmill {
	const margin = 100 // more than anything moves in a tick
	t := &treadmill{}
	grid := physics.NewGrid(int(components.Body.In(a.Prefab).Size.X)+2*margin, 1)
	for x := range grid.Width() {
		grid.Set(x, 0, physics.Solid)
	}
	// Parts and rules may spawn, and here there is nothing to make.
	alone := engine.World.Without(a.Prefab, func(c world.AnyComponent) bool { return c == components.Parts || c == brain.Rules })
	level := &world.Level{Grid: grid, Defaults: library.Defaults(),
		Placements: []world.Placement{{Prefab: alone, At: physics.Vec{X: float64(grid.Width() / 2), Y: 1}}}}
	systems := library.Registry.Systems
	at := slices.IndexFunc(systems, func(s world.System) bool { return s.Name == "intent" })
	steer := world.System{Name: "steer", Run: func(w *world.World) {
		components.Motor.Each(w, func(_ *world.Entity, motor *components.MotorData) { motor.Intent, motor.Pace = t.intent, 0 })
	}}
	t.world = engine.World.New(level, slices.Insert(slices.Clone(systems), at, steer), world.DefaultTPS, 0, nil)
	t.entity = t.world.Entities()[0]
	for _, will := range []world.AnyComponent{brain.Brain, components.Patrol, components.Path, components.Lifetime, components.Projectile} {
		t.world.Enable(t.entity, will, false)
	}
	return t
}

// step runs a tick, and reports whether the trial can go on.
func (t *treadmill) step(intent world.Input) bool {
	t.intent = intent
	t.world.Step(0)
	body := t.entity.Body
	t.distance += body.Pos.X - t.entity.Home.X
	body.Pos.X = t.entity.Home.X
	return components.Alive(t.entity) && t.world.Tick() < t.world.Ticks(longestTrial)
}
