package brain

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type scene struct {
	Steps     []Action `yaml:"steps" required:"true" doc:"Actions, in order. Each waits for the wait, say, walk_to or look_at before it."`
	Who       Who      `yaml:"who" default:"player" doc:"The players who are locked meanwhile. Any others play on."`
	Skippable bool     `yaml:"skippable" default:"true" doc:"Holding jump or use hurries it to its end."`

	program []step `hash:"-"`
}

// step is an action, or else a leap to another step, which is made unless a condition holds.
type step struct {
	action Action
	unless Condition
	to     int
}

// Prepare spreads each if out, so that the steps in it wait for one another too.
func (s *scene) Prepare() error {
	s.program = compileSteps(nil, s.Steps)
	return nil
}

func compileSteps(program []step, actions []Action) []step {
	for _, action := range actions {
		b, forks := action.(*branch)
		if !forks {
			program = append(program, step{action: action})
			continue
		}
		test := len(program)
		program = compileSteps(append(program, step{unless: b.When}), b.Then)
		leap := len(program)
		program = compileSteps(append(program, step{}), b.Else)
		program[test].to, program[leap].to = leap+1, len(program)
	}
	return program
}

// cue is a scene that has been asked for. It goes on if its director dies, or is left in another room.
type cue struct {
	Director witness
	Other    world.ID
	Seats    uint8
	// Once is whether its rule never fires again.
	Once   bool
	script *scene `shared:"true"`
}

// playing is the scene that is on, and cues are those that wait for it.
type playing struct {
	Cue  cue
	Step int `keep:"true"`
	Wait world.Timer
}

var (
	scenes = world.NewResource[playing]("Scene").Routine()
	cues   = world.NewList[cue]("Scenes").Routine()
)

func (s *scene) Do(c Context) {
	const mostWaiting = 64
	next, waiting := cue{witnessOf(c.Entity), idOf(c.Other()), c.seatsOf(&s.Who), c.once(), s}, cues.Get(c.World)
	same := func(old cue) bool { return old.script == s && old.Director.ID == c.Entity.ID }
	switch {
	case same(scenes.Get(c.World).Cue) || slices.ContainsFunc(*waiting, same):
	case len(*waiting) == mostWaiting:
		engine.World.PastLimit(c.World, "a scene wasn't played, as the cap of %d that wait has been reached", mostWaiting)
	default:
		*waiting = append(*waiting, next)
	}
}

// everySeat stands for all players, also those who are dead or have yet to join.
const everySeat = 1<<world.MaxPlayers - 1

func (c Context) seatsOf(who *Who) (seats uint8) {
	if *who == (Who{Is: "player"}) {
		return everySeat
	}
	for e := range who.All(c) {
		seats |= seatOf(e)
	}
	return seats
}

type pause struct {
	Seconds float64 `yaml:"seconds" default:"1" range:"0,600" doc:"How long."`
}

func (a *pause) Do(c Context) {
	now := scenes.Get(c.World)
	if now.Cue.script == nil {
		c.warn("can't wait outside a scene; use the condition after")
		return
	}
	now.Wait.Start(c.World, a.Seconds)
}

// direct is the system that plays scenes, and carries out locks, walks and looks.
func direct(w *world.World) {
	if ending := engine.Endings.Get(w); ending.Way != "" && ending.At == 0 { // a journey has brought it
		side{}.End(w, ending.Way, ending.Level)
	}
	now := scenes.Get(w)
	now.play(w)
	applyLocks(w, now.Cue)
	walk(w)
	look(w)
}

// play does the steps that are due. No scene follows another within a tick, so none can hang.
func (now *playing) play(w *world.World) {
	waiting := cues.Get(w)
	if now.Cue.script == nil && len(*waiting) > 0 {
		*now = playing{Cue: (*waiting)[0]}
		*waiting = slices.Delete(*waiting, 0, 1)
	}
	for now.Cue.script != nil && !now.waits(w) {
		program := now.Cue.script.program
		if now.Step >= len(program) || engine.Endings.Get(w).At != 0 {
			*now = playing{}
			endLook(w)
			return
		}
		c, next := now.Cue.context(w), program[now.Step]
		now.Step++
		switch {
		case next.action != nil:
			do(c, []Action{next.action})
		case next.unless == nil || !next.unless.Holds(c):
			now.Step = next.to
		}
	}
}

func (now *playing) waits(w *world.World) bool {
	talks := conversations.Get(w).script != nil || len(*queue.Get(w)) > 0
	return now.Wait.Running(w) || talks || slices.ContainsFunc(*walks.Get(w), func(o errand) bool { return o.InScene })
}

// context returns what the scene's steps work on. Its player is the one who set it off, if one did.
func (q *cue) context(w *world.World) Context {
	director := find(w, q.Director.ID)
	if director == nil {
		director = engine.World.Ghost(w, cmp.Or(q.Director.ID, behind), q.Director.made.Archetype(), q.Director.made, q.Director.At)
	}
	player := find(w, q.Other)
	if seatOf(player) == 0 || !components.Alive(player) {
		player = components.NearestPlayer(w, director.Body.Centre())
	}
	mind := &Data{Since: w.Tick(), Other: cmp.Or(q.Other, idOf(player))}
	return Context{World: w, Entity: director, Body: director.Body, Brain: mind, Player: player, inScene: true}
}

// PlayOut skips to the end of any scene, in a world that is about to be saved, so that quitting leaves none half done.
// A question is left unanswered. It calls after for each tick, and at last forgets all of an ending but an exit.
func (side) PlayOut(w *world.World, after func()) {
	const longest = 120 // seconds
	show, ending, now := engine.Shows.Get(w), engine.Endings.Get(w), scenes.Get(w)
	for left := w.Ticks(longest); left > 0 && ending.At == 0 && (show.On || now.Cue.script != nil || len(*cues.Get(w)) > 0); left-- {
		if show.Skipping = true; show.Waiting || !show.On {
			side{}.EndTalk(w)
		}
		w.Step(0)
		if after(); !show.On && now.Cue.script == nil { // what its last step sent has yet to be heard
			w.Step(0)
			after()
		}
	}
	*now = playing{}
	if ending.Lost() {
		*ending = engine.Ending{}
	}
}

type lookAt struct {
	At      Who     `yaml:"at" required:"true" doc:"What the view goes to, and follows. player gives it back."`
	Seconds float64 `yaml:"seconds" default:"0.8" range:"0,60" doc:"How long the view takes to get there, and to come back. 0 cuts."`
	For     float64 `yaml:"for" range:"0,600" doc:"Unless 0, it comes back after this long there. It also does when a scene or a lock ends."`
}

// gaze is what the view is pointed at, and By whom. One who is left in another room is 0.
type gaze struct {
	Target, By world.ID
	InScene    bool
	Timed      bool
	Time       world.Timer
}

var gazes = world.NewResource[gaze]("Gaze").Routine()

func (l *lookAt) Do(c Context) {
	w, target := c.World, l.At.One(c)
	if target == nil && l.At.Is != "player" {
		c.warn("can't look at %s, as there is none", l.At.Is)
		return
	}
	g := gazes.Get(w)
	*g = gaze{}
	if l.At.Is != "player" {
		*g = gaze{Target: target.ID, By: c.Entity.ID, InScene: c.inScene, Timed: l.For > 0}
		g.Time.Start(w, l.Seconds+l.For)
		show := engine.Shows.Get(w)
		show.Focus, show.At = int(target.ID), target.Body.Centre()
	}
	engine.Shows.Get(w).Seconds = l.Seconds
	if c.inScene && g.Timed {
		scenes.Get(w).Wait.Start(w, l.Seconds+l.For+l.Seconds)
	} else if c.inScene {
		scenes.Get(w).Wait.Start(w, l.Seconds)
	}
}

func endLook(w *world.World) { *gazes.Get(w) = gaze{} }

// look tells the window where to point. A target that goes during a scene leaves the view where it was.
func look(w *world.World) {
	g, show := gazes.Get(w), engine.Shows.Get(w)
	if g.Target == 0 && show.Focus == 0 {
		return
	}
	target, by := find(w, g.Target), find(w, g.By)
	orphaned := target == nil || by == nil || !components.Alive(by) || components.NearestPlayer(w, physics.Vec{}) == nil
	switch {
	case g.Target == 0 || g.Timed && !g.Time.Running(w) || orphaned && !g.InScene:
		endLook(w)
		show.Focus, show.At = 0, physics.Vec{}
	case target != nil:
		show.At = target.Body.Centre()
	}
}
