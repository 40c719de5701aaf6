// Package view is how a game looks: what is drawn, the HUD, shaders, screens and menus. Give a [Plugin] to
// app.Game, in Views.
//
// Every piece has a name, and is placed Before or After another of its kind, as systems are, or Replaces it.
// Ledge's own pieces are placed in the same way, and docs/view.md lists their names.
//
// Nothing here can change the simulation, except [Session.SetVariable], which is saved and recorded.
// All functions are called from one goroutine.
package view

import (
	"image"

	"github.com/ledge-engine/ledge/internal/content/font"
	"github.com/ledge-engine/ledge/internal/content/look"
)

// The sizes of a game whose campaign.yaml sets none, in pixels. [Frame.Size], [Frame.TileSize] and [Frame.LineHeight]
// are right in any game.
const (
	Width      = look.Width
	Height     = look.Height
	LineHeight = font.LineHeight
	// TileSize is one unit of the level.
	TileSize = look.Tile
)

// Plugin is what a Go package adds to the game's looks. Every field is optional.
type Plugin struct {
	// Name labels its mistakes in messages.
	Name    string
	Layers  []Layer
	Passes  []Pass
	HUD     []HUDItem
	Menus   []MenuItem
	Screens []Screen
	Pages   []SettingsPage
	Saves   []AnySaved
	// Transition, unless nil, replaces Ledge's, and that of any plugin before this one.
	Transition *Transition
	// Removes names pieces of any kind that must not be shown. Others can still be placed next to them.
	Removes []string
	// OnTick is for side effects, such as opening a screen or granting an achievement. It is called after each tick
	// that a person plays, with that tick's events. It is never called by the solver, a test, a ghost, a rewind,
	// a playback or the scene behind the menus.
	OnTick func(s *Session, events []Event)
	// OnEnd is called after OnTick in the tick that ends a level, which can then no longer be rewound. What it saves is
	// written together with that end. A moment later, next is called in place of the results, the game over or the next
	// level. If next is nil, or when a screen that it opens is closed, those follow as usual.
	OnEnd func(s *Session, end Ending) (next func())
	// CanRestart, unless nil, says whether the player may restart the open level, or continue after a game over.
	// While it says no, their key does nothing and the menus have no such row.
	CanRestart func(s *Session) bool
}

// Layer is one stage of drawing a level. With no place given, it is drawn over the level and under the HUD.
type Layer struct {
	Name string
	// At most one of these names a layer or a pass.
	Before, After, Replaces string
	Draw                    func(f *Frame)
}

// Pass is a shader that redraws all that lies under it. It takes its place among the layers. With no place given,
// it covers the level, and with After: "menus" it covers everything.
type Pass struct {
	Name string
	// At most one of these names a layer or a pass.
	Before, After, Replaces string
	// Kage is the shader's source, which should start with //kage:unit pixels. The frame so far is its image 0.
	Kage []byte
	// Uniforms, unless nil, is asked on every frame for the values of the shader's variables.
	Uniforms func(f *Frame) map[string]any
}

// HUDItem is a part of the HUD. With no place given, it is the last at its anchor.
type HUDItem struct {
	Name string
	// At most one of these names a HUD item.
	Before, After, Replaces string
	Anchor                  Anchor
	// Show is asked on every frame for what to draw. The zero Widget is nothing, and takes no room.
	Show func(f *Frame) Widget
}

// Anchor is a corner or an edge of the screen. Items in a corner form a row, and those at an edge a column.
type Anchor uint8

// The anchors.
const (
	TopLeft Anchor = iota
	Top
	TopRight
	Left
	Right
	BottomLeft
	Bottom
	BottomRight
)

// Widget is something of a known size that can be drawn anywhere. [Frame.Counter] and [Frame.Bar] make common ones.
type Widget struct {
	Size image.Point
	// Draw is given its top left corner.
	Draw func(at image.Point)
}

// MenuItem is a row in one of Ledge's menus.
type MenuItem struct {
	Name string
	// Menu is "title", "pause", "results", "game_over", "settings", or a page such as "settings.display".
	// The row goes last
	// there, but before Quit or Back.
	Menu string
	// In place of Menu, one of these names a menu item.
	Before, After, Replaces string
	// Show is asked on every frame for the row. The zero Item is no row.
	Show func(s *Session) Item
}

// Screen fills the window and takes the input, while any level waits. [Session.Open] shows it, and the player's
// back button closes it.
type Screen struct {
	Name string
	// Replaces names a screen, such as "title" or "ending", that this one is shown in place of.
	Replaces string
	// Title is its heading, and goes in the window's title. It is translated as it is drawn.
	Title string
	// Keys and Buttons open it during play, and close it again. They are named as an action's are, but take none.
	Keys, Buttons []string
	// Locked keeps the player from closing it. [Session.Close] still does.
	Locked bool
	// Items, unless nil, is asked on every frame for the rows of its menu.
	Items func(s *Session) []Item
	// Area is where the menu's rows go. The zero value is the middle of the screen.
	Area image.Rectangle
	// Backdrop, unless nil, is drawn first, in place of the level or the title's scene. That of the title screen is
	// also behind the screens that it opens.
	Backdrop func(f *Frame)
	// Draw, unless nil, is drawn last.
	Draw func(f *Frame)
	// Update, unless nil, is given each frame's input before the menu is.
	Update func(s *Session, in Input)
}

// Input is what the player did on a screen in one frame, with any device.
type Input struct {
	// Clicked is a click or a tap, at Cursor.
	Confirm, Clicked bool
	// Step is -1, 0 or 1 on each axis, with y down. It repeats while a direction is held, and follows a swipe
	// or the wheel on a screen with no menu.
	Step image.Point
	// Cursor is where the mouse points, or where a finger last did.
	Cursor image.Point
	// Seconds is how long the screen has been open.
	Seconds float64
}
