package brain

import (
	"cmp"

	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// What the words tell the command check.

func (who *Who) noteTouch(notes *engine.Notes) {
	notes.Touches = append(notes.Touches, engine.Party{Is: who.Is, Layer: who.Layer})
}

func (t *touched) Note(notes *engine.Notes)  { t.Who.noteTouch(notes) }
func (t *touching) Note(notes *engine.Notes) { t.Who.noteTouch(notes) }
func (t *parted) Note(notes *engine.Notes)   { t.Who.noteTouch(notes) }
func (s *stoodOn) Note(notes *engine.Notes)  { s.Who.noteTouch(notes) }

func (s *spawn) Note(notes *engine.Notes) { notes.Spawns = append(notes.Spawns, s.Archetype) }

func (who *Who) noteOwn(list *[]world.Variable, name world.Variable) {
	if who.Is == "self" && name.Own() {
		*list = append(*list, name)
	}
}

func (s *setVariable) Note(notes *engine.Notes) { s.Who.noteOwn(&notes.Writes, s.Name) }

func (*become) Note(notes *engine.Notes) { notes.Becomes = true }

func (d *doing) Note(notes *engine.Notes) { notes.Doing = append(notes.Doing, string(d.Move)) }

func (h *happened) Note(notes *engine.Notes) {
	notes.Awaits = append(notes.Awaits, engine.Awaited{Event: h.Event, Kind: h.Kind})
}

func (g *gauge) Note(notes *engine.Notes) {
	if g.Who.Is == "self" {
		notes.Gauges = append(notes.Gauges, string(g.Skill))
	}
}

func (a *ask) Note(notes *engine.Notes) {
	notes.Asked = cmp.Or(notes.Asked, &engine.Notes{})
	engine.AddNotes(notes.Asked, a)
}

func (a *addToVariable) Note(notes *engine.Notes) {
	a.Who.noteOwn(&notes.Writes, a.Name)
	if a.Amount < 0 {
		notes.Spends = append(notes.Spends, a.Name)
	} else {
		notes.Earns = append(notes.Earns, a.Name)
	}
}

func (v *variable) Note(notes *engine.Notes) { (&valueOf{v.Name, v.Who}).Note(notes) }

func (v *valueOf) Note(notes *engine.Notes) {
	notes.Tests = append(notes.Tests, v.Name)
	v.Who.noteOwn(&notes.Reads, v.Name)
}
