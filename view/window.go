package view

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// The window imports this package, and stands behind its types through the interfaces below. The exported methods of
// the same names document them.

func init() { inside.Offer(side{}) }

// side is how the window makes frames and sessions, and reads items. Each argument has the interface that it is asserted to.
type side struct{}

func (side) NewFrame(of any) *Frame     { return &Frame{source: of.(source)} }
func (side) NewSession(of any) *Session { return &Session{of.(host)} }

func (side) KindOf(v AnySaved) (play.Kind, error) { return v.kind(), v.check() }

func (side) Describe(item Item, to any) {
	if item.describe != nil {
		item.describe(to.(row))
	}
}

// source is what a [Frame] reads, and draws with.
type source interface {
	World() *world.World
	Variable(name world.Variable) int
	Session() *Session
	Events() []Event
	Key(action string) string
	KeyOf(slot int, action string) string

	Feet(e *world.Entity) physics.Vec
	Size() image.Point
	Pixel(place physics.Vec) image.Point
	// Exact is in pixels, even where all else is in points.
	Exact(place physics.Vec) image.Point
	Place(pixel image.Point) physics.Vec

	Fill(dst *ebiten.Image, r image.Rectangle, c color.Color)
	Panel(dst *ebiten.Image, r image.Rectangle)
	Heading(dst *ebiten.Image, s string, at image.Point, scale int)
	Text(dst *ebiten.Image, s string, at image.Point, style TextStyle)
	Backdrop(dst *ebiten.Image, theme string, scroll float64)
	Sprite(dst *ebiten.Image, s Sprite, at image.Point)
	SpriteSize(s Sprite) image.Point
	SpriteScale(s Sprite) float64
	Image(s Sprite) (*ebiten.Image, image.Point)

	Badge(f *Frame, icon Sprite, content Widget) Widget
	Counter(f *Frame, icon Sprite, figure string) Widget
	Bar(f *Frame, icon Sprite, share float64, c color.Color) Widget
}

// host does what a [Session] is asked.
type host interface {
	World() *world.World
	Variable(name world.Variable) int
	SetVariable(name world.Variable, value int)
	Open(screen string)
	Close()
	Menu(name string) []Item
	Play(level string)
	Content() *ledge.Content
	Start(level *ledge.Level, afresh bool)
	CanResume(level *ledge.Level) bool
	Recording() string
	Value(k play.Kind) any
	SetValue(k play.Kind, data []byte)
	EndRun()
	Fail(err error)
	Restart()
	Level() string
	Finished(level string) bool
	Slots() []Slot
	Slot() int
	UseSlot(slot int)
	EraseSlot(slot int)
	Sound(name string)
	Music(name string)
	Notify(message string)
	Quit()
}

// row is told what kind of control an [Item] is.
type row interface {
	Button(do func())
	Label()
	Toggle(on bool, set func(on bool))
	Slider(value int, within Range, set func(value int))
	Choice(options []string, chosen int, set func(chosen int))
}
