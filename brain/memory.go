package brain

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/flight"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// sounding is a noise in this tick.
type sounding struct {
	from   *world.Entity
	radius float64
}

var soundings = world.NewScratch[[]sounding]()

// perceive is the system in which all Senses look and listen, once everything else in the tick has happened.
func perceive(w *world.World) {
	var (
		room    [world.MaxPlayers]*world.Entity
		players []*world.Entity
		noises  []sounding
	)
	flight.Stir(w)
	components.Senses.Each(w, func(e *world.Entity, senses *components.SensesData) {
		if !components.Alive(e) {
			return
		}
		if players == nil {
			players = livingPlayers(w, room[:0])
			noises = noisesOf(w, players)
		}
		eyes, c := seesPlayer{senses.Sight, senses.Height, senses.Ahead}, Context{World: w, Entity: e, Body: e.Body}
		seen, heard := nearestNoticed{by: e}, nearestNoticed{by: e}
		for _, player := range players {
			if senses.Sight > 0 && seen.wants(player) && eyes.sees(&c, player) {
				seen.one = player
			}
		}
		for _, noise := range noises {
			if heard.wants(noise.from) && noise.reaches(w, e, senses) {
				heard.one = noise.from
			}
		}
		seen.note(w, &senses.Seen)
		heard.note(w, &senses.Heard)
	})
}

// nearestNoticed finds the nearest that an entity notices, other than itself and its parts.
type nearestNoticed struct{ by, one *world.Entity }

func (n *nearestNoticed) wants(e *world.Entity) bool {
	if e.ID == n.by.ID || e.Body.Kin != 0 && e.Body.Kin == n.by.Body.Kin {
		return false
	}
	return n.one == nil || nearestTo(n.by, []*world.Entity{n.one, e}) == e
}

func (n *nearestNoticed) note(w *world.World, trace *components.Trace) {
	if n.one != nil {
		*trace = components.Trace{Box: n.one.Body.Box(), Tick: w.Tick(), UpsideDown: n.one.Body.UpsideDown}
	}
}

func (s sounding) reaches(w *world.World, e *world.Entity, senses *components.SensesData) bool {
	from, to := s.from.Body.Centre(), e.Body.Centre()
	way := to.Sub(from)
	return senses.Hearing > 0 && s.radius > 0 && way.Within(min(s.radius, senses.Hearing)) &&
		(way.Within(s.radius*(1-senses.Muffle)) || engine.Physics.Reaches(w.Space(), from, to, e.Body))
}

func noisesOf(w *world.World, players []*world.Entity) []sounding {
	noises := (*soundings.Get(w))[:0]
	components.Noised.Each(w, func(e *world.Entity, noise components.Noise) { noises = append(noises, sounding{e, noise.Radius}) })
	usual := components.Footsteps.Defaults(w)
	stepsOf := func(e *world.Entity) components.FootstepsData {
		motor, own := components.Motor.Get(e), components.Footsteps.Get(e)
		switch {
		case !components.Alive(e) || motor != nil && motor.Tall != 0:
		case own != nil:
			return *own
		case components.Footsteps.GetEvenOff(e) == nil && (seatOf(e) != 0 || components.RiderOf(w, e) != nil):
			return usual
		}
		return components.FootstepsData{}
	}
	run := func(e *world.Entity) {
		if steps := stepsOf(e); e.Body.Grounded && math.Abs(e.Body.Vel.X) > steps.Speed {
			noises = append(noises, sounding{e, steps.Running})
		}
	}
	for _, player := range players {
		if e := components.Steered(w, player); !e.Has(components.Footsteps) {
			run(e)
		}
	}
	components.Footsteps.Each(w, func(e *world.Entity, _ *components.FootstepsData) { run(e) })
	components.Landed.Each(w, func(e *world.Entity, _ components.None) {
		if radius := stepsOf(e).Landing; radius > 0 {
			noises = append(noises, sounding{e, radius})
		}
	})
	*soundings.Get(w) = noises
	return noises
}

type noise struct {
	Radius float64 `yaml:"radius" default:"10" range:"0,10000" doc:"How far it carries."`
	Who    Who     `yaml:"who" default:"self" doc:"Where it comes from: each of these."`
}

func (n *noise) Do(c Context) {
	for e := range n.Who.All(c) {
		components.MakeNoise(c.World, e, n.Radius)
	}
}

type sense uint8

const (
	eitherSense sense = iota
	bySight
	byHearing
)

func (sense) Choices() []string { return []string{"any", "sight", "hearing"} }

// trace returns what an entity has last noticed by this sense.
func (s sense) trace(e *world.Entity) components.Trace {
	senses := components.Senses.GetEvenOff(e)
	if senses == nil {
		return components.Trace{}
	}
	return [...]components.Trace{eitherSense: senses.Latest(), bySight: senses.Seen, byHearing: senses.Heard}[s]
}

// place returns a stand-in for what the entity has last noticed by this sense, or nil.
func (s sense) place(c Context) *world.Entity {
	if components.Senses.GetEvenOff(c.Entity) == nil {
		c.warn("can't remember a place, as it has no Senses")
	}
	trace := s.trace(c.Entity)
	if !trace.Known() {
		return nil
	}
	return standIn(c, trace.Box, trace.UpsideDown)
}

// standIn returns an entity that only marks a place. Like the dead, it can't be acted on.
func standIn(c Context, box physics.Box, upsideDown bool) *world.Entity {
	ghost := engine.World.Ghost(c.World, behind, "a place", c.Entity.Prefab(), physics.Vec{X: box.Centre().X, Y: box.Min.Y})
	ghost.Body.Size, ghost.Body.UpsideDown = box.Max.Sub(box.Min), upsideDown
	return ghost
}

type sinceSensed struct {
	By  sense `yaml:"by" doc:"The sense that counts."`
	Who Who   `yaml:"who" default:"self" doc:"Whose Senses."`
}

func (s *sinceSensed) Needs() []world.AnyComponent { return s.Who.needs(components.Senses) }

func (s *sinceSensed) Measure(c Context) float64 {
	const never = 1e6
	if trace := s.By.trace(s.Who.subject(c)); trace.Known() {
		return seconds(c.World, max(c.World.Tick()-trace.Tick-1, 0))
	}
	return never
}

type sensed struct {
	By     sense   `yaml:"by" doc:"The sense that counts."`
	Within float64 `yaml:"within" range:"0,3600" doc:"Seconds ago that it may have been. At 0 it is just now."`
	Who    Who     `yaml:"who" default:"self" doc:"Whose Senses."`
}

func (s *sensed) Needs() []world.AnyComponent { return s.Who.needs(components.Senses) }

func (s *sensed) Holds(c Context) bool { return (&sinceSensed{s.By, s.Who}).Measure(c) <= s.Within }

// RebaseMemory gives what an entity remembers in coordinates that have moved.
func (side) RebaseMemory(e *world.Entity, by physics.Vec) {
	senses := components.Senses.GetEvenOff(e)
	if senses == nil {
		return
	}
	for _, trace := range [...]*components.Trace{&senses.Seen, &senses.Heard} {
		if trace.Known() {
			trace.Box = trace.Box.Moved(by)
		}
	}
}
