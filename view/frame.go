package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Frame is one picture being drawn. It is good only during the call that it is given to.
//
// A [physics.Vec] is a place in the level, in tiles with y up. An [image.Point] is a pixel of the screen, with y down.
type Frame struct {
	// Screen is what to draw on, with Frame's methods or with Ebitengine's. Its size is [Frame.Size].
	Screen *ebiten.Image
	// Seconds is the time to animate by. In a layer or the HUD it is the level's, which pauses and rewinds with it.
	// On a screen it is how long that has been open, and over the menus how long the game has.
	Seconds float64
	// Level is the zero value if none is shown.
	Level    Level
	Settings Settings

	source source
}

// Level describes the level that is shown.
type Level struct {
	// ID is the name that [Session.Play] takes, and Name the one that players see.
	ID, Name string
	// Theme is empty for the default one.
	Theme string
	// Clock is the player's time in seconds, which stops at the goal.
	Clock float64
	Mode  Mode
	// Gems is how many there are in all the connected rooms. In a large world it grows for a few seconds, while
	// Counting is set.
	Gems     int
	Counting bool
}

// Mode says why a level is moving.
type Mode uint8

// The modes.
const (
	// Preview is the scene behind the menus, or a level's picture in the level select.
	Preview Mode = iota
	Playing
	Rewinding
	// Playback is a recording being played.
	Playback
	// Testing is play with the debugger on, after a reload, or for a screenshot.
	Testing
)

// Settings are the player's choices that drawing should respect.
type Settings struct {
	// ReduceShake asks for a steady picture, and ReduceFlashing for no sudden changes of brightness.
	ReduceShake, ReduceFlashing bool
}

// World returns a copy of the simulation, or nil if no level is shown. Changing it has no effect on the game.
// The copy is brought up to date once a tick, and only if it is asked for.
func (f *Frame) World() *world.World { return f.source.World() }

// Variable returns the value of a variable. With no level, it is the one in the save.
func (f *Frame) Variable(name world.Variable) int { return f.source.Variable(name) }

// Session returns the running game, to read a [Saved] value. It refuses to change anything during a frame.
func (f *Frame) Session() *Session { return f.source.Session() }

// Events returns what has happened since the last frame, in order.
func (f *Frame) Events() []Event { return f.source.Events() }

// Key returns what is printed on the player's key or button for an action, or "" if there is no such action.
func (f *Frame) Key(action string) string { return f.source.Key(action) }

// Feet returns where the bottom centre of an entity is in this frame, which lies between two ticks.
func (f *Frame) Feet(e *world.Entity) physics.Vec { return f.source.Feet(e) }

// Centre returns where the middle of an entity is in this frame.
func (f *Frame) Centre(e *world.Entity) physics.Vec {
	return f.Feet(e).Add(physics.Vec{Y: e.Body.Size.Y / 2})
}

// Pixel returns the pixel of the screen that shows a place in the level.
func (f *Frame) Pixel(place physics.Vec) image.Point { return f.source.Pixel(place) }

// Place returns the place in the level that a pixel of the screen shows.
func (f *Frame) Place(pixel image.Point) physics.Vec { return f.source.Place(pixel) }

// Visible returns the part of the level that is in view.
func (f *Frame) Visible() physics.Box {
	return physics.Box{Min: f.Place(image.Pt(0, f.Size().Y)), Max: f.Place(image.Pt(f.Size().X, 0))}
}

// Size returns the frame's width and height, in pixels.
func (f *Frame) Size() image.Point { return f.source.Size() }

// TileSize returns the side of a tile, in pixels.
func (*Frame) TileSize() int { return display.Tile }

// Zoom returns how many times larger text, panels and the HUD are than on the default screen.
func (*Frame) Zoom() float64 { return display.Zoom }

// LineHeight returns the distance between lines of text at scale 1, in pixels.
func (*Frame) LineHeight() int { return TextStyle{}.Size("").Y }
