package screens

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/tools/wiring"
	"github.com/ledge-engine/ledge/internal/window/diorama"
	"github.com/ledge-engine/ledge/internal/window/mirror"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// scenerySpeed is how fast a backdrop drifts behind the menus, in pixels a second.
const scenerySpeed = 40

// liveLayer shows the audit and the arcs of --watch.
const liveLayer = "ledge:audit"

// stage is a world on show.
type stage struct {
	level  *content.Level
	world  *world.World
	scene  *render.Scene
	mirror *mirror.Mirror
}

func newStage(art *render.Art, level *content.Level, w *world.World) stage {
	level = level.Of(w.Level())
	wires := sync.OnceValue(func() []wiring.Wire { return wiring.Wires(level) })
	return stage{level, w, render.NewScene(art, render.Stage{Theme: level.Theme, Art: level.Art, Wires: wires}, w), mirror.New(w)}
}

// stepped takes in the step that a stage's world has just made.
func (g *game) stepped(on stage, controls render.Controls) render.Cues {
	if g.views.Custom {
		on.mirror.Stepped()
	}
	return on.scene.Tick(controls)
}

// canvas begins a frame of a stage, which is the zero value if no level is shown.
func (g *game) canvas(dst *ebiten.Image, on stage, alpha float64, level view.Level) views.Canvas {
	settings := &g.store.Settings
	c, seconds := views.Canvas{Report: g.fail}, g.seconds
	source := views.Source{Art: g.art, Alpha: 1, Mirror: on.mirror, Variable: g.variable, Key: g.keyName, KeyOf: g.keyOf}
	if on.scene != nil {
		c.Shot = on.scene.Shoot(dst, alpha)
		source.Origin, source.Alpha, seconds = c.Shot.Origin(), c.Shot.Alpha(), c.Shot.Seconds()
		level.ID, level.Name, level.Theme = cmp.Or(level.ID, on.level.ID), on.level.Name, on.level.Theme
	}
	frame := func() *view.Frame {
		f := views.NewFrame(source)
		f.Screen, f.Seconds, f.Level = dst, seconds, level
		f.Settings = view.Settings{ReduceShake: settings.ReduceShake, ReduceFlashing: settings.ReduceFlashing}
		return f
	}
	c.Guest = frame()
	source.Original = on.world
	c.Own = frame()
	return c
}

// screenCanvas begins a frame of what isn't part of a level, though one may be open.
func (g *game) screenCanvas(dst *ebiten.Image, seconds float64) views.Canvas {
	var c views.Canvas
	if g.playing != nil {
		c = g.playing.levelCanvas(dst)
	} else {
		c = g.canvas(dst, stage{}, 1, view.Level{})
	}
	c.Guest.Seconds = seconds
	return c
}

func (g *game) drawPreview(dst *ebiten.Image, on stage, alpha float64) {
	dst.Clear()
	g.views.DrawLevel(g.canvas(dst, on, alpha, view.Level{}))
}

// titleScene is what lies behind the menus. A game that stands alone has only its first level's theme there.
type titleScene struct {
	style, theme string
	diorama      *diorama.Diorama
	stage        stage
}

// stageTitle starts the title's scene afresh, unless it is showing this style already.
func (g *game) stageTitle(style string) {
	if g.titleScene != nil && g.titleScene.style == style {
		return
	}
	s := &titleScene{style: style}
	g.titleScene = s
	// It looks like the campaign's first level, and has that level's player if there is no style.
	var first *content.Level
	if id := g.rules().First(); id != "" {
		first, _ = g.Library.Level(id)
	}
	if first != nil {
		s.theme, style = first.Theme, campaign.PlayedAs(first, style)
	}
	if g.Content.Standalone {
		return
	}
	var err error
	s.diorama, err = diorama.New(g.Library, style, s.theme)
	if err != nil {
		g.fail(fmt.Errorf("the scene behind the menus can't be shown: %w", err))
		return
	}
	s.stage = newStage(g.art, s.diorama.Level, s.diorama.World)
	s.stage.scene.Options = render.Options{ReduceShake: true, ReduceFlashing: true}
}

func (g *game) drawTitleScene(dst *ebiten.Image) {
	s := g.titleScene
	title, _ := g.views.Screen(titleName) // every game has one
	switch {
	case title.Backdrop != nil:
		title.Backdrop(g.screenCanvas(dst, g.seconds).Guest)
	case s.diorama != nil:
		g.drawPreview(dst, s.stage, s.diorama.Alpha())
	default:
		g.art.DrawBackdrop(dst, s.theme, g.seconds*scenerySpeed)
	}
}

// drawUnder draws what screens open over: the level, or else the title's scene.
func (g *game) drawUnder(dst *ebiten.Image) {
	if g.playing != nil {
		g.playing.drawScene(dst)
	} else {
		g.drawTitleScene(dst)
	}
}

func (g *game) drawBehind(dst *ebiten.Image) {
	g.drawUnder(dst)
	dim(dst)
}
