package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/render/mapart"
	"github.com/ledge-engine/ledge/physics"
)

// DebugLayer is the last of [Layers].
const DebugLayer = "debug"

// Layer is a stage of drawing a scene. Games know it by its name.
type Layer struct {
	Name string
	Draw func(*Shot)
}

// Layers are the stages, from back to front.
var Layers = []Layer{
	{"backdrop", (*Shot).drawBackdrop},
	{"scenery", (*Shot).drawScenery},
	{"entities_behind", func(f *Shot) { f.drawPulleys(); f.drawEntities(f.near[:f.front]) }},
	{"terrain", (*Shot).drawTerrain},
	{"ghost", (*Shot).drawGhost},
	{"afterimages", (*Shot).drawAfterimages},
	{"entities", func(f *Shot) { f.drawEntities(f.near[f.front:]) }},
	{"particles", (*Shot).drawParticles},
	{"foreground", (*Shot).drawForeground},
	{"health_bars", (*Shot).drawHealth},
	{"counters", (*Shot).drawCounters},
	{"player_tags", (*Shot).drawTags},
	{"prompts", (*Shot).drawPrompt},
	{DebugLayer, (*Shot).drawDebug},
}

// Shot is one frame of a scene, for [Layers] to draw.
type Shot struct {
	*Scene
	// Covered are the parts of the view that a sign's words keep out of.
	Covered []image.Rectangle

	dst *ebiten.Image
	// origin is the exact top left of the view.
	origin  physics.Vec
	view    image.Rectangle
	alpha   float64
	seconds float64
	painter *mapart.Painter // nil unless the level has art of its own
	ground  terrain
	inView  []*patch
	// front is the first of the nearby entities that is in front of the terrain.
	front int
}

// Shoot begins a frame of the world as it was alpha, from 0 to 1, of the way through its last tick.
func (s *Scene) Shoot(screen *ebiten.Image, alpha float64) *Shot {
	if s.rewinding {
		alpha = 1 // A tick's own motion runs forward, which would judder against time going back.
	}
	s.survey()
	f := &Shot{
		Scene: s, dst: screen, origin: s.camera.Origin(alpha), view: s.camera.View(alpha), alpha: alpha,
		seconds: s.secondsAt(alpha), painter: s.art.mapPainter(s.stage.Art),
	}
	f.ground = f.terrain()
	f.front, _ = slices.BinarySearchFunc(s.near, 0, func(n nearby, layer int32) int { return cmp.Compare(n.layer, layer) })
	return f
}

// Origin returns the level's pixel at the top left of the screen.
func (f *Shot) Origin() image.Point { return f.view.Min }

// Alpha returns how far the frame is through the last tick.
func (f *Shot) Alpha() float64 { return f.alpha }

// Seconds returns the world's time in this frame.
func (f *Shot) Seconds() float64 { return f.seconds }

func (f *Shot) drawBackdrop() {
	if f.painter == nil || !f.painter.Opaque() {
		f.ground.theme.drawBackdrop(f.dst, f.origin.X, -f.origin.Y-float64(f.view.Dy()), f.seconds)
	}
}

func (f *Shot) drawScenery() {
	if f.painter != nil {
		f.painter.DrawBehind(f.dst, f.mapView())
	}
	if f.themed() {
		f.ground.drawPit()
		f.drawPatches(f.dst, sceneryCoat)
	}
	f.drawNeighbours((*mapart.Painter).DrawBehind, sceneryCoat)
}

// themed reports whether the theme draws the terrain.
func (f *Shot) themed() bool { return f.painter == nil || f.stage.Art.Themed }

// drawTerrain leaves a map with art of its own to the scenery and the foreground.
func (f *Shot) drawTerrain() {
	f.drawNeighbours(nil, tilesCoat)
	if f.themed() {
		f.drawPatches(f.dst, tilesCoat)
		f.drawBoxes(f.ground.theme)
	}
}

func (f *Shot) drawForeground() {
	f.drawNeighbours((*mapart.Painter).DrawFront)
	if f.painter != nil {
		f.painter.DrawFront(f.dst, f.mapView())
	}
}

func (f *Shot) drawDebug() {
	if f.Options.Debug {
		f.drawShapes()
		f.drawWiring()
		f.drawPanels()
	}
}
