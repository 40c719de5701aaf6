package render

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

const (
	squashTime      = 0.22 // seconds
	afterimageTime  = 0.22
	afterimageEvery = 0.035
)

// Cues is what a tick asks of the game around the scene.
type Cues struct {
	// Sounds are the sounds to play, each once.
	Sounds []Sound
	// Freeze is how many seconds to wait before the next tick.
	Freeze float64
}

// Sound is a sound and its place.
type Sound struct {
	Name string
	// At is measured from the middle of the view, whose edges are at -1 and 1. The player is always in the middle.
	At physics.Vec
}

// effects is all that lingers on screen after events. Its times are the world's, so a pause holds it still.
type effects struct {
	now         float64
	cues        Cues
	marks       map[world.ID]*mark
	order       []world.ID // scratch
	particles   []particle
	afterimages []afterimage
	// random is seeded, so that a recording looks the same each time.
	random *rand.Rand
}

// mark is what lingers on one entity.
type mark struct {
	squash, squashedAt    float64
	flashUntil            float64
	trailUntil, nextImage float64

	// repeat is played again at nextRepeat, if the entity's animation is still the one called during.
	repeat     components.Effect
	during     string
	nextRepeat float64
}

type afterimage struct {
	figure
	born float64
}

func (fx *effects) reset() {
	*fx = effects{marks: map[world.ID]*mark{}, random: rand.New(rand.NewPCG(1, 2))}
}

// react brings the effects up to the last tick, which had these events.
func (s *Scene) react(events []world.Event) Cues {
	fx, now := &s.effects, s.secondsAt(0)
	fx.now = now
	fx.particles = slices.DeleteFunc(fx.particles, func(p particle) bool { return now >= p.born+p.life })
	fx.afterimages = slices.DeleteFunc(fx.afterimages, func(a afterimage) bool { return now >= a.born+afterimageTime })
	s.Amend(s.world, events)
	s.sustain(now, s.surroundings())
	return fx.cues
}

// Amend plays the effects of some events of w, for the entities around the view. Between ticks, it is for those that a
// prediction had missed.
func (s *Scene) Amend(w *world.World, events []world.Event) Cues {
	fx, around := &s.effects, s.surroundings()
	fx.cues = Cues{Sounds: fx.cues.Sounds[:0]}
	for _, event := range events {
		// The player is heard even from the bottom of a pit.
		if e := event.Entity; !e.Body.Box().Overlaps(around) && !e.Has(components.Player) {
			continue
		}
		if sound, ok := event.Details().(components.Sound); ok {
			s.sound(sound.Sound, event.Entity)
		}
		if effect, ok := effectOf(w, event); ok {
			s.play(effect, event.Entity, fx.now)
		}
	}
	return fx.cues
}

// sound asks for a sound from e. Of several alike in one tick, the nearest is heard.
func (s *Scene) sound(name string, e *world.Entity) {
	if name == "" {
		return
	}
	sound, cues := Sound{Name: name}, &s.effects.cues
	if !e.Has(components.Player) {
		d := e.Body.Centre().Sub(s.surroundings().Centre())
		sound.At = axes.Over(d, camera.Half())
	}
	switch i := slices.IndexFunc(cues.Sounds, func(other Sound) bool { return other.Name == name }); {
	case i < 0:
		cues.Sounds = append(cues.Sounds, sound)
	case sound.At.Len() < cues.Sounds[i].At.Len():
		cues.Sounds[i] = sound
	}
}

func (s *Scene) play(effect components.Effect, e *world.Entity, now float64) {
	fx := &s.effects
	s.sound(effect.Sound, e)
	s.throw(effect, e.Body, now)
	fx.cues.Freeze = max(fx.cues.Freeze, effect.Freeze)
	if !s.Options.ReduceShake {
		s.camera.Shake(effect.Shake)
		s.camera.Dip(effect.Dip)
	}
	m := fx.marks[e.ID]
	if m == nil {
		m = &mark{squashedAt: math.Inf(-1)}
		fx.marks[e.ID] = m
	}
	if effect.Squash != 0 {
		m.squash, m.squashedAt = effect.Squash, now
	}
	if effect.Every > 0 {
		m.repeat, m.nextRepeat = effect, now+effect.Every
		m.during, _ = components.Animation(e)
	}
	m.flashUntil, m.trailUntil = max(m.flashUntil, now+effect.Flash), max(m.trailUntil, now+effect.Trail)
}

// sustain carries on trails and repeats, and forgets the marks that have run out.
func (s *Scene) sustain(now float64, around physics.Box) {
	fx := &s.effects
	// In ID order, as the map's own would scatter particles differently on each run.
	fx.order = slices.AppendSeq(fx.order[:0], maps.Keys(fx.marks))
	slices.Sort(fx.order)
	for _, id := range fx.order {
		m, e := fx.marks[id], s.world.Find(id)
		if e == nil || m.repeat.Every == 0 && now >= max(m.squashedAt+squashTime, m.flashUntil, m.trailUntil) {
			delete(fx.marks, id)
			continue
		}
		if now < m.trailUntil && now >= m.nextImage {
			if fig, ok := s.figure(s.world, e, 0); ok {
				fx.afterimages, m.nextImage = append(fx.afterimages, afterimage{fig, now}), now+afterimageEvery
			}
		}
		if animation, _ := components.Animation(e); animation != m.during || !e.Body.Box().Overlaps(around) {
			m.repeat.Every = 0
		}
		if m.repeat.Every > 0 && now >= m.nextRepeat {
			s.sound(m.repeat.Sound, e)
			s.throw(m.repeat, e.Body, now)
			m.nextRepeat = now + m.repeat.Every
		}
	}
}

func (m *mark) squashAt(seconds float64) float64 {
	left := min(max(1-(seconds-m.squashedAt)/squashTime, 0), 1)
	return m.squash * left * left
}

func (f *Shot) drawAfterimages() {
	for _, a := range f.effects.afterimages {
		a.tint = faded(1, 3, 6, float32(0.5*max(1-(f.seconds-a.born)/afterimageTime, 0)))
		a.draw(f.dst, f.origin)
	}
}

// diedOfOneStomp reports whether e has no Life and has just been stomped. That has one effect, and not two.
func diedOfOneStomp(w *world.World, e *world.Entity) (stomped bool) {
	components.Stomped.Each(w, func(victim *world.Entity, _ components.By) { stomped = stomped || victim.ID == e.ID })
	return stomped && components.Life.In(e.Prefab()) == nil
}

// effectOf returns the effect that an event's entity declares for it. One for its kind wins over one for its type.
func effectOf(w *world.World, event world.Event) (components.Effect, bool) {
	feel := components.Feel.Get(event.Entity)
	if event.Entity.Gone() && !engine.World.IsOff(w, event.Entity.ID, components.Feel) {
		feel = components.Feel.In(event.Entity.Prefab())
	}
	if feel == nil {
		return components.Effect{}, false
	}
	if event.Type == components.Died && feel.On["stomped"] != (components.Effect{}) && diedOfOneStomp(w, event.Entity) {
		return components.Effect{}, false
	}
	name := registry.EventName(w.Level().Events, event.Type)
	effect, ok := feel.On[name+"."+event.Kind()]
	if !ok {
		effect, ok = feel.On[name]
	}
	return effect, ok
}
