package shell

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/tools/wiring"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/diorama"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/mirror"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// scenerySpeed is how fast a backdrop drifts behind the menus, in points a second.
const scenerySpeed = 40

// LiveLayer shows the audit and the arcs of --watch.
const LiveLayer = "ledge:audit"

// Stage is a world on show.
type Stage struct {
	Room   *content.Level
	Scene  *render.Scene
	Mirror *mirror.Mirror
	world  *world.World
}

// NewStage shows a world of a level.
func NewStage(art *render.Art, level *content.Level, w *world.World) Stage {
	level = level.Of(w.Level())
	wires := sync.OnceValue(func() []wiring.Wire { return wiring.Wires(level) })
	artOf := func(room *world.Level) *maps.Art { return level.Of(room).Art }
	scene := render.NewScene(art, render.Stage{Theme: level.Theme, Art: level.Art, ArtOf: artOf, Wires: wires}, w)
	return Stage{level, scene, mirror.New(w), w}
}

// With returns the stage with another world in its place.
func (on Stage) With(w *world.World) Stage { return Stage{on.Room, on.Scene, mirror.New(w), w} }

// Stepped takes in the step that a stage's world has just made, with those of its events that are to be shown.
func (g *Shell) Stepped(on Stage, events []world.Event, controls camera.Controls) render.Cues {
	g.Tell(on.Mirror, events)
	return on.Scene.TickWith(events, controls)
}

// Tell gives some events to a game's views.
func (g *Shell) Tell(m *mirror.Mirror, events []world.Event) {
	if g.Views.Custom {
		m.Stepped(events)
	} else {
		m.Changed() // nothing reads its events
	}
}

// Canvas begins a frame of a stage, which is the zero value if no level is shown.
func (g *Shell) Canvas(dst *ebiten.Image, on Stage, alpha float64, level view.Level) views.Canvas {
	settings := g.Settings
	c, seconds := views.Canvas{Report: g.Fail, Covered: g.Covered()}, g.Seconds
	source := views.Source{Art: g.Art, Alpha: 1, Mirror: on.Mirror, Variable: g.Play.Variable, Key: g.KeyName, KeyOf: g.KeyOf}
	source.Session, source.Scene = g.Session, on.Scene
	if on.Scene != nil {
		c.Shot = on.Scene.Shoot(dst, alpha)
		c.Shot.Covered = c.Covered
		source.Origin, source.Alpha, seconds = c.Shot.Origin(), c.Shot.Alpha(), c.Shot.Seconds()
		level.ID, level.Name, level.Theme = cmp.Or(level.ID, on.Room.ID), on.Room.Name, on.Room.Theme
	}
	frame := func() *view.Frame {
		f := views.NewFrame(source)
		f.Screen, f.Seconds, f.Level = dst, seconds, level
		f.Settings = view.Settings{ReduceShake: settings.ReduceShake, ReduceFlashing: settings.ReduceFlashing}
		return f
	}
	c.Guest = frame()
	source.Original, source.InPoints = on.world, true
	c.Own = frame()
	return c
}

// ScreenCanvas begins a frame of what isn't part of a level, though one may be open.
func (g *Shell) ScreenCanvas(dst *ebiten.Image, seconds float64) views.Canvas {
	var c views.Canvas
	if g.Playing != nil {
		c = g.Playing.LevelCanvas(dst)
	} else {
		c = g.Canvas(dst, Stage{}, 1, view.Level{})
	}
	c.Guest.Seconds, c.Own.Seconds = seconds, seconds
	return c
}

// DrawPreview draws a stage with no HUD.
func (g *Shell) DrawPreview(dst *ebiten.Image, on Stage, alpha float64) {
	dst.Clear()
	g.Views.DrawLevel(g.Canvas(dst, on, alpha, view.Level{}))
}

// TitleScene is what lies behind the menus. A game that stands alone has only its first level's theme there.
type TitleScene struct {
	style, theme string
	Diorama      *diorama.Diorama
	Stage        Stage
}

// StageTitle starts the title's scene afresh, unless it is showing this style already.
func (g *Shell) StageTitle(style string) {
	if g.TitleScene != nil && g.TitleScene.style == style {
		return
	}
	s := &TitleScene{style: style}
	g.TitleScene = s
	// It looks like the campaign's first level, and has that level's player if there is no style.
	var first *content.Level
	if id := g.Play.Rules().First(); id != "" {
		first, _ = g.Play.Library.Level(id)
	}
	if first != nil {
		s.theme, style = first.Theme, campaign.PlayedAs(first, style)
	}
	if g.Play.Content.Standalone {
		return
	}
	var err error
	s.Diorama, err = diorama.New(g.Play.Library, style, s.theme)
	if err != nil {
		g.Fail(fmt.Errorf("the scene behind the menus can't be shown: %w", err))
		return
	}
	s.Stage = NewStage(g.Art, s.Diorama.Level, s.Diorama.World)
	s.Stage.Scene.Options = render.Options{ReduceShake: true, ReduceFlashing: true}
}

// DrawTitleScene draws what lies behind the title.
func (g *Shell) DrawTitleScene(dst *ebiten.Image) {
	s := g.TitleScene
	title, _ := g.Views.Screen(TitleName) // every game has one
	switch {
	case title.Backdrop != nil:
		title.Backdrop(g.ScreenCanvas(dst, g.Seconds).Guest)
	case s.Diorama != nil:
		g.DrawPreview(dst, s.Stage, s.Diorama.Alpha())
	default:
		g.Art.DrawBackdrop(dst, s.theme, g.Seconds*scenerySpeed*display.Zoom)
	}
}

// DrawUnder draws what screens open over: the level, or else the title's scene.
func (g *Shell) DrawUnder(dst *ebiten.Image) {
	if g.Playing != nil {
		g.Playing.DrawScene(dst)
	} else {
		g.DrawTitleScene(dst)
	}
}

// DrawBehind is [Shell.DrawUnder], dimmed.
func (g *Shell) DrawBehind(dst *ebiten.Image) {
	g.DrawUnder(dst)
	Dim(dst)
}
