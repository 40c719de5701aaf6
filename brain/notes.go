package brain

import "github.com/ledge-engine/ledge/internal/sim/engine"

// What the words tell the command check.

func (who *Who) noteTouch(notes *engine.Notes) {
	notes.Touches = append(notes.Touches, engine.Party{Is: who.Is, Layer: who.Layer})
}

func (t *touched) Note(notes *engine.Notes)  { t.Who.noteTouch(notes) }
func (t *touching) Note(notes *engine.Notes) { t.Who.noteTouch(notes) }
func (t *parted) Note(notes *engine.Notes)   { t.Who.noteTouch(notes) }
func (s *stoodOn) Note(notes *engine.Notes)  { s.Who.noteTouch(notes) }

func (s *spawn) Note(notes *engine.Notes) { notes.Spawns = append(notes.Spawns, s.Archetype) }

func (a *addToVariable) Note(notes *engine.Notes) {
	if a.Amount < 0 {
		notes.Spends = append(notes.Spends, a.Name)
	} else {
		notes.Earns = append(notes.Earns, a.Name)
	}
}

func (v *variable) Note(notes *engine.Notes) { notes.Tests = append(notes.Tests, v.Name) }
