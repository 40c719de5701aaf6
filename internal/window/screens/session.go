package screens

import (
	"errors"
	"fmt"

	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

var errDrawing = errors.New("a view.Session was asked for a change while a frame was being drawn; ask from a menu item, Update or OnTick")

// host is the game behind a view.Session, which documents its methods.
type host struct{ g *game }

// change runs do, unless a frame is being drawn.
func (h host) change(do func()) {
	if h.g.drawing {
		h.g.fail(errDrawing)
	} else {
		do()
	}
}

func (h host) World() *world.World {
	if h.g.playing == nil {
		return nil
	}
	return h.g.playing.mirror.World()
}

func (h host) Variable(name world.Variable) int { return h.g.variable(name) }

func (h host) SetVariable(name world.Variable, value int) {
	h.change(func() { h.g.fail(h.g.setVariable(name, value)) })
}

func (h host) Open(screen string) { h.change(func() { h.g.open(screen) }) }

func (h host) Close() {
	if s, ok := h.g.screen.(interface{ leave() }); ok {
		h.change(s.leave)
	}
}

func (h host) Menu(name string) (items []view.Item) {
	for _, row := range h.g.rows(name) {
		items = append(items, row.From)
	}
	return items
}

func (h host) Play(level string) { h.change(func() { h.g.enter(level) }) }

func (h host) Restart() {
	if h.g.playing != nil {
		h.change(h.g.playing.restart)
	}
}

func (h host) Level() string {
	if h.g.playing == nil {
		return ""
	}
	return h.g.playing.Level.ID
}

func (h host) Finished(level string) bool { return h.g.book().Finished(level) }
func (h host) Sound(name string)          { h.g.sound.Play(name) }
func (h host) Music(name string)          { h.g.sound.Music(name) }
func (h host) Notify(message string)      { h.g.notices.Show(message, ui.Gold) }
func (h host) Quit()                      { h.change(func() { h.g.quit = !inBrowser }) }

func (g *game) variable(name world.Variable) int {
	if g.playing != nil {
		return name.Get(g.playing.World)
	}
	if value, ok := g.writer.Pending(name); ok {
		return value
	}
	return g.book().Variables()[name]
}

func (g *game) setVariable(name world.Variable, value int) error {
	switch {
	case name.Err() != nil:
		return name.Err()
	case g.playing != nil:
		g.playing.mirror.Changed()
		return g.playing.SetVariable(name, value)
	case !name.Lasting():
		return fmt.Errorf("the variable %s lasts only for a level, and none is open; start its name with \"game.\"", name)
	}
	g.writer.Add(map[world.Variable]int{name: min(max(value, -world.MaxValue), world.MaxValue)})
	return nil
}
