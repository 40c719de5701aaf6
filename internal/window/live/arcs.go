package live

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The most seconds of a fall to the floor, of a run-up, and of a jump.
const longestFall, longestRunUp, longestJump = 3, 5, 5

// jump is one way to jump. An air jump or a skill comes at the top of the rise before it.
type jump struct {
	running, held, airJump bool
	// skill, unless empty, is one whose keys are then held.
	skill components.SkillName
	keys  world.Input
}

// jumpsOf returns a player's jumps in the order of drawing, so that a plain one covers what it shares with a longer one.
// Of the skills it has those that go sideways after a jump.
func jumpsOf(w *world.World, e *world.Entity) (jumps []jump) {
	for skill := range components.Skills(e) {
		if i := slices.IndexFunc(skill.Tries, func(t components.Try) bool { return t.AfterJump && t.With.Has(world.Right) }); i >= 0 {
			j := jump{running: true, held: true, airJump: true, skill: skill.Name}
			j.keys = skill.Action.Input(w) | skill.Tries[i].With&^world.Right
			jumps = append(jumps, j)
			j.airJump = false
			jumps = append(jumps, j)
		}
	}
	return append(jumps, jump{running: true, held: true, airJump: true}, jump{running: true, held: true}, jump{running: true},
		jump{held: true}, jump{})
}

// arc is where the player's feet go in a jump.
type arc struct {
	jump
	side  physics.Side
	path  []physics.Vec
	fatal bool
}

// tracer plays jumps in a world that nothing else uses.
type tracer struct {
	*world.World
	start *world.Snapshot
}

// trace plays each jump that the first player has, both ways, from where they come to rest.
func trace(ctx context.Context, w *world.World) (arcs []arc) {
	t := &tracer{w, w.Snapshot()}
	t.settle()
	motor := components.Motor.Get(t.player())
	if motor == nil {
		return nil
	}
	hasAirJump, jumps := motor.MaxJumps > 1, jumpsOf(w, t.player())
	for _, side := range []physics.Side{-1, 1} {
		speed := t.topSpeed(side)
		for _, j := range jumps {
			if ctx.Err() == nil && (hasAirJump || !j.airJump) {
				arcs = append(arcs, t.play(j, side, speed))
			}
		}
	}
	return arcs
}

func (t *tracer) player() *world.Entity {
	e, _ := components.FirstPlayer(t.World)
	return e
}

// step runs a tick, and reports whether the player is still alive and in the room.
func (t *tracer) step(held world.Input) bool {
	_, player := components.FirstPlayer(t.World)
	party := t.Party().Holding()
	party[player.Slot].Held = held
	t.StepParty(party)
	return t.inRoom() && components.Alive(t.player())
}

func (t *tracer) inRoom() bool { return t.player() != nil && t.Level().Room == t.start.Level().Room }

// settle moves the start to where the player lands. With no safe landing, it stays in the air.
func (t *tracer) settle() {
	for range t.Ticks(longestFall) {
		if !t.step(0) {
			break
		}
		if t.player().Body.Grounded {
			t.start = t.Snapshot()
			break
		}
	}
	t.Restore(t.start)
}

// topSpeed runs on the spot until that gets no faster, so that a running jump needs no room for its run-up.
func (t *tracer) topSpeed(side physics.Side) (speed float64) {
	t.Restore(t.start)
	spot := t.player().Body.Pos
	for range t.Ticks(longestRunUp) {
		if !t.step(world.Toward(side) | world.Run) {
			break
		}
		body := t.player().Body
		if math.Abs(body.Vel.X) <= math.Abs(speed) {
			break
		}
		speed = body.Vel.X
		body.Teleport(spot)
		body.Vel.X = speed
	}
	return speed
}

// play holds the way to a side from the take-off until the landing.
func (t *tracer) play(j jump, side physics.Side, speed float64) arc {
	t.Restore(t.start)
	e, steer, airJumps := t.player(), world.Toward(side), 0
	if j.running {
		e.Body.Vel.X, steer = speed, steer|world.Run
	}
	if j.airJump {
		airJumps = components.Motor.Get(e).MaxJumps - 1
	}
	a := arc{jump: j, side: side, path: []physics.Vec{e.Body.Pos}}
	held := world.Jump
	for tick := range t.Ticks(longestJump) {
		goesOn := t.step(steer | held)
		if !t.inRoom() {
			break
		}
		body := t.player().Body
		if goesOn && tick > 0 && body.Grounded {
			break // the last tick's move was the landing
		}
		a.path, a.fatal = append(a.path, body.Pos), !goesOn
		if !goesOn {
			break
		}
		atTop := body.Rise() <= 0
		switch {
		case !j.held:
			held = 0
		case atTop && airJumps > 0 && held.Has(world.Jump):
			held = 0 // the key comes up for a tick, to be pressed again
		case airJumps > 0 && !held.Has(world.Jump):
			held, airJumps = world.Jump, airJumps-1
		case atTop || held&^world.Jump != 0:
			held = world.Jump | j.keys
		default:
			held = world.Jump
		}
	}
	return a
}

func (j jump) ink() ink {
	switch {
	case j.skill != "":
		return ink{strings.ReplaceAll(string(j.skill), "_", " "), skillColour, 1}
	case j.airJump:
		return airJumpInk
	case j.running:
		return runningInk
	}
	return standingInk
}

func sketchArcs(arcs []arc) (s sketch) {
	for _, a := range arcs {
		s.addPath(a.path, a.ink())
		s.ends = append(s.ends, end{a.path[len(a.path)-1], a.ink(), a.fatal})
	}
	return s
}
