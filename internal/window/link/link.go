// Package link is what the public package view needs of the running game, which imports it.
package link

import (
	"image"

	"github.com/ledge-engine/ledge/internal/window/mirror"
	"github.com/ledge-engine/ledge/internal/window/render"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/world"
)

// Source is what a view.Frame reads.
type Source struct {
	Art *render.Art
	// Origin is the level's pixel at the top left of the screen.
	Origin image.Point
	// Alpha is how far the frame is through the last tick, from 0 to 1.
	Alpha    float64
	World    func() *world.World
	Events   func() []mirror.Event
	Variable func(world.Variable) int
	Key      func(action string) string
	KeyOf    func(slot int, action string) string
}

// Host does what a view.Session is asked. That documents the methods.
type Host interface {
	World() *world.World
	Variable(name world.Variable) int
	SetVariable(name world.Variable, value int)
	Open(screen string)
	Close()
	Menu(name string) []ui.Item
	Play(level string)
	Restart()
	Level() string
	Finished(level string) bool
	Slots() (summaries []string, empty []bool)
	Slot() int
	UseSlot(slot int)
	EraseSlot(slot int)
	Sound(name string)
	Music(name string)
	Notify(message string)
	Quit()
}
