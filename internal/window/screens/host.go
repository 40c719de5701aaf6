package screens

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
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
	return h.g.level().Confirmed().World()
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

var contents = inside.Side[interface {
	ContentOf(*content.Library) *ledge.Content
	Loaded(*ledge.Level) *content.Level
}]()

func (h host) Content() *ledge.Content { return contents.ContentOf(h.g.Play.Library) }

func (h host) Start(wanted *ledge.Level, afresh bool) {
	if wanted == nil {
		h.g.Fail(errors.New("a view.Session was given no level to play; check the error that came with it"))
		return
	}
	// It is read again, as it may be of other content, and a recording says apart what it was given.
	given := contents.Loaded(wanted)
	found, problems := h.g.Play.Library.Reread(given.ID, given.Text)
	if problems.Failed() {
		h.g.Fail(problems)
		return
	}
	as, variables := given.Given()
	header := replay.Header{As: cmp.Or(as, h.g.Play.Rules().StyleFor(found)), Journey: given.Journey}
	h.change(func() {
		level.EnterWith(&h.g.Shell, run.Setup{Level: found, Header: header, Afresh: afresh, Given: variables})
	})
}

func (h host) CanResume(level *ledge.Level) bool {
	return level != nil && h.g.Play.UnderWay(contents.Loaded(level))
}

func (h host) Recording() string {
	switch a := h.g.Play.Attempt; {
	case a == nil:
		return ""
	case a.Outcome != nil:
		return a.Outcome.Recording
	default:
		return a.Recording()
	}
}

func (h host) Fail(err error) { h.g.Fail(err) }
func (h host) EndRun()        { h.change(func() { h.g.Fail(h.g.Play.EndRun(h.g.Views.Kinds)) }) }

func (h host) Value(k play.Kind) any {
	if !h.lists(k) {
		return nil
	}
	return h.g.Play.Value(k)
}

func (h host) SetValue(k play.Kind, data []byte) {
	if h.lists(k) {
		h.change(func() { h.g.Fail(h.g.Play.SetValue(k, data)) })
	}
}

func (h host) lists(k play.Kind) bool {
	listed := h.g.Views.Saves(k.Name)
	if !listed {
		h.g.Fail(fmt.Errorf("no view.Plugin lists the saved value %q; add it to the Saves of one", k.Name))
	}
	return listed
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
		saves.Tell(&h.g.Shell, h.g.Play.EraseSlot(slot), lang.Text("Slot {slot} was erased.", slot+1))
	})
}
