package screens

import (
	"errors"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/level"
	"github.com/ledge-engine/ledge/internal/window/saves"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

var errDrawing = errors.New("a view.Session was asked for a change while a frame was being drawn; ask from a menu item, Update or OnTick")

// host is the game behind a view.Session, which documents its methods.
type host struct{ g *Game }

// change runs do, unless a frame is being drawn.
func (h host) change(do func()) {
	if h.g.drawing {
		h.g.Fail(errDrawing)
	} else {
		do()
	}
}

func (h host) World() *world.World {
	if h.g.Playing == nil {
		return nil
	}
	return h.g.level().Mirror.World()
}

func (h host) Variable(name world.Variable) int { return h.g.Play.Variable(name) }

func (h host) SetVariable(name world.Variable, value int) {
	h.change(func() {
		h.g.Fail(h.g.Play.SetVariable(name, value))
		if p := h.g.level(); p != nil {
			p.Mirror.Changed()
		}
	})
}

func (h host) Open(screen string) { h.change(func() { h.g.open(screen) }) }

func (h host) Close() {
	if s, ok := h.g.Screen.(interface{ Leave() }); ok {
		h.change(s.Leave)
	}
}

func (h host) Menu(name string) (items []view.Item) {
	for _, row := range h.g.Rows(name) {
		items = append(items, row.From)
	}
	return items
}

func (h host) Play(id string) {
	found, problems := h.g.Play.Library.Level(id)
	if found == nil {
		h.g.Fail(problems)
		return
	}
	h.change(func() { level.Enter(&h.g.Shell, found, h.g.Play.Rules().StyleFor(found)) })
}

func (h host) Restart() {
	if h.g.Playing != nil {
		h.change(h.g.level().Restart)
	}
}

func (h host) Level() string {
	if h.g.Playing == nil {
		return ""
	}
	return h.g.Play.Attempt.Level.ID
}

func (h host) Finished(level string) bool { return h.g.Play.Finished(level) }
func (h host) Sound(name string)          { h.g.Sound.Play(name) }
func (h host) Music(name string)          { h.g.Sound.Music(name) }
func (h host) Notify(message string)      { h.g.Notices.Show(message, ui.Gold) }
func (h host) Quit()                      { h.change(func() { h.g.quit = !shell.InBrowser }) }

func (h host) Slot() int        { return h.g.Settings.Slot }
func (h host) UseSlot(slot int) { h.change(func() { h.g.Fail(h.g.Play.UseSlot(slot)) }) }

func (h host) Slots() (slots []view.Slot) {
	for n := range save.Slots {
		slots = append(slots, saves.Slot(&h.g.Shell, n))
	}
	return slots
}

func (h host) EraseSlot(slot int) {
	h.change(func() {
		saves.Tell(&h.g.Shell, h.g.Play.PutInSlot(slot, save.Progress{}), lang.Text("Slot {slot} was erased.", slot+1))
	})
}
