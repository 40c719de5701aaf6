package shell

import (
	"time"

	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/views"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/view"
)

// doubleClick is the longest time between the two clicks or taps of one.
const doubleClick = 500 * time.Millisecond

// Show opens a wide menu that has no name. The rest of a double click does nothing to it, nor to what it goes back to.
func (g *Shell) Show(title string, items func(*view.Session) []view.Item) *Custom {
	s := NewCustom(g, views.Screen{Screen: view.Screen{Title: title, Items: items}})
	back := s.Back
	s.width, s.Back = 520, func() {
		back()
		g.pointing.deaf = doubleClick
	}
	s.refill()
	g.Screen, g.pointing.deaf = s, doubleClick
	return s
}

// Ask asks before something is lost. Cancel is selected, and the two answers change places if the other would lie
// under the pointer.
func (g *Shell) Ask(title, yes string, do func(), warnings ...string) {
	var items []view.Item
	for _, warning := range warnings {
		items = append(items, view.Label(warning))
	}
	items = append(items, view.Button(lang.Text("Cancel"), g.Session.Close), view.Button(yes, func() {
		g.Session.Close()
		do()
	}))
	s, last := g.Show(title, func(*view.Session) []view.Item { return items }), len(items)-1
	s.width = max(s.Menu.Width(1), 300)
	if s.refill(); g.Mapper.Pointing != controls.NoPointer && g.pointing.cursor.In(s.Menu.Cell(last).Inset(-1)) {
		items[last-1], items[last], s.Menu.At = items[last], items[last-1], last
		s.refill()
	}
}
