package views

import (
	"github.com/ledge-engine/ledge/internal/window/ui"
	"github.com/ledge-engine/ledge/view"
)

// RowOf returns an item as menus hold it.
func RowOf(item view.Item) ui.Item {
	var c control
	public.Describe(item, &c)
	row := c.row
	row.Label, row.Help = item.Label, item.Help
	if item.Note != "" && row.Value == nil {
		row = row.WithNote(item.Note)
	}
	if item.Disabled {
		row.Do, row.Adjust, row.Slide = nil, nil, nil
	}
	return row
}

// control is told what kind of row an item is.
type control struct{ row ui.Item }

func (c *control) Button(do func())               { c.row = ui.Item{Do: do} }
func (c *control) Label()                         { c.row = ui.Item{Passive: true} }
func (c *control) Toggle(on bool, set func(bool)) { c.row = ui.Toggle(on, set) }

func (c *control) Slider(value int, within view.Range, set func(int)) {
	c.row = ui.Scale(value, within, set)
}

func (c *control) Choice(options []string, chosen int, set func(int)) {
	c.row = ui.Choice(options, chosen, set)
}
