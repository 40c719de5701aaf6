package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/look"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/tools/wiring"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/mapart"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// overhang is how far outside the view, in tiles, a body may be and still be drawn: its sprite can be larger.
const overhang = 8

// Options are the player's choices. They can be changed at any time.
type Options struct {
	ReduceShake, ReduceFlashing bool
	Debug                       bool
	// KeyName returns the player's key for an action, or "" if there is no such action.
	KeyName func(action string) string
	// KeyOf, unless nil, is KeyName for one of several players.
	KeyOf func(slot int, action string) string
	Look  camera.LookSettings
}

// Stage is how a level looks.
type Stage struct {
	// Theme names its backdrop and tiles. Empty is the default theme.
	Theme string
	// Art, unless nil, is a map's own art, which replaces the theme's tiles.
	Art *maps.Art
	// ArtOf, unless nil, returns that of another room.
	ArtOf func(room *world.Level) *maps.Art
	// Wires, unless nil, works out what the overlay draws between entities.
	Wires func() []wiring.Wire
}

// Scene shows one world.
type Scene struct {
	Options Options

	art          *Art
	stage        Stage
	world, ghost *world.World
	camera       *camera.Camera
	effects      effects
	prompt       shownPrompt
	times        systemTimes
	inspector    inspector
	fixtures     map[image.Point]bool
	vista        vista
	edition      edition
	slips        slips
	// stood is the height of the player's last footing.
	stood float64
	// footings are the same for each of several.
	footings  [world.MaxPlayers]float64
	rewinding bool
	// deserted leaves the players out.
	deserted bool

	// near holds the entities around the view, from back to front, as of the tick nearAt.
	near   []nearby
	nearAt int
}

type nearby struct {
	*world.Entity
	layer int32
}

// NewScene returns a scene of w.
func NewScene(art *Art, stage Stage, w *world.World) *Scene {
	s := &Scene{art: art, stage: stage, world: w, camera: camera.New(w.Grid()), fixtures: fixturesOf(w.Level()), nearAt: -1}
	s.vista = newVista(w, stage)
	s.effects.reset()
	if target, ok := s.target(); ok {
		s.camera.Snap(target)
		s.stood = target.Body.Feet().Y
	}
	if group, found := s.group(); found && s.framesGroup() {
		s.camera.FrameAtOnce(group)
	}
	s.confine()
	// Loading now reports a broken file at once, and spares a stutter when its sprite first comes into view.
	art.theme(stage.Theme)
	art.mapPainter(stage.Art)
	components.Sprite.Each(w, func(_ *world.Entity, sprite *components.SpriteData) {
		if sprite.Sheet != "" {
			art.sheet(sprite.Sheet)
		}
	})
	return s
}

// Continue takes over the view and options of a scene that this one replaces, so that a reload doesn't jump.
func (s *Scene) Continue(old *Scene) {
	s.Options, s.inspector, s.stood = old.Options, old.inspector, old.stood
	s.camera.Continue(old.camera)
}

// SetGhost draws the player of another world, faintly. The caller steps that world. A nil one removes the ghost.
func (s *Scene) SetGhost(w *world.World) { s.ghost = w }

// Tick takes in the step that the world has just made. The result is good until the next call.
func (s *Scene) Tick(controls camera.Controls) Cues { return s.TickWith(s.world.Events(), controls) }

// TickWith is [Scene.Tick] for only some of the step's events.
func (s *Scene) TickWith(events []world.Event, controls camera.Controls) Cues {
	s.rewinding = false
	s.easeSlips()
	cues := s.react(events)
	if s.world.Coop() {
		cues.Freeze = 0 // one player's blow would be a stutter to the others
	}
	s.follow(controls)
	s.confine()
	s.times.watch(s.world, s.Options.Debug)
	return cues
}

// Rewound takes the place of [Scene.Tick] when the world has been restored to a snapshot.
func (s *Scene) Rewound() {
	s.effects.reset()
	s.camera.Calm()
	s.prompt, s.rewinding = shownPrompt{}, true
	s.follow(camera.Controls{})
	s.confine()
}

func (s *Scene) follow(c camera.Controls) {
	s.nearAt = -1
	if s.framesGroup() {
		s.followGroup()
		return
	}
	target, ok := s.target()
	if !ok {
		return
	}
	c.Settings = s.Options.Look
	s.camera.Follow(target, c, s.world.Dt())
	if target.Body.Standing() {
		s.stood = target.Body.Feet().Y
	}
}

// target is the first entity with a Camera. Failing that it is the player, whom the view follows rigidly.
func (s *Scene) target() (camera.Target, bool) {
	e, tuning := components.Camera.First(s.world)
	if e == nil {
		e, _ = components.FirstPlayer(s.world)
		if e == nil {
			return camera.Target{}, false
		}
		tuning = &components.CameraData{Margin: max(camera.Half().Y, look.Height/2/look.Tile)}
	}
	motor := components.Motor.Get(e)
	return camera.Target{
		Body: e.Body, Tuning: *tuning, Look: components.Look.Get(e),
		Climbing: motor != nil && components.SkillOf(e, motor.Move).Footing,
	}, true
}

// surroundings returns the view and its overhang, in tiles.
func (s *Scene) surroundings() physics.Box {
	r := s.camera.View(1).Inset(-overhang * display.Tile)
	return physics.Box{Min: camera.Place(image.Pt(r.Min.X, r.Max.Y)), Max: camera.Place(image.Pt(r.Max.X, r.Min.Y))}
}

// survey finds the entities to draw. It is the only work that grows with the level, and is done once a tick at most.
func (s *Scene) survey() {
	if s.nearAt == s.world.Tick() {
		return
	}
	s.near, s.nearAt = s.near[:0], s.world.Tick()
	around := s.surroundings()
	middle, reach := around.Centre(), around.Max.Sub(around.Centre())
	world.Body.Each(s.world, func(e *world.Entity, b *physics.Body) {
		// A looser test than overlapping boxes, and a cheaper one.
		if math.Abs(b.Pos.X-middle.X) > reach.X+b.Size.X || math.Abs(b.Pos.Y-middle.Y) > reach.Y+b.Size.Y {
			return
		}
		if s.deserted && s.travels(e) {
			return
		}
		n := nearby{Entity: e}
		if sprite := components.Sprite.Get(e); sprite != nil {
			n.layer = sprite.Layer
		}
		s.near = append(s.near, n)
	})
	slices.SortStableFunc(s.near, func(a, b nearby) int { return cmp.Compare(a.layer, b.layer) })
}

// secondsAt returns the world's time at alpha of the way through its last tick.
func (s *Scene) secondsAt(alpha float64) float64 {
	return (float64(s.world.Tick()-1) + alpha) * s.world.Dt()
}

func (f *Shot) mapView() mapart.View {
	return mapart.View{TopLeft: camera.PlaceOf(f.origin), Scale: tile(), Seconds: f.seconds}
}

// place returns where a body is in this frame.
func (f *Shot) place(b *physics.Body) physics.Vec { return f.between(b, f.alpha) }

// onScreen returns the screen's pixel for a point in the level.
func (f *Shot) onScreen(p physics.Vec) image.Point {
	return camera.Rounded(camera.Spot(p).Sub(f.origin))
}
