package brain

import "github.com/ledge-engine/ledge/internal/sim/survey"

// What the words tell the command check.

func (who *Who) noteTouch(notes *survey.Notes) {
	notes.Touches = append(notes.Touches, survey.Party{Is: who.Is, Layer: who.Layer})
}

func (t *touched) Note(notes *survey.Notes)  { t.Who.noteTouch(notes) }
func (t *touching) Note(notes *survey.Notes) { t.Who.noteTouch(notes) }
func (t *parted) Note(notes *survey.Notes)   { t.Who.noteTouch(notes) }
func (s *stoodOn) Note(notes *survey.Notes)  { s.Who.noteTouch(notes) }

func (s *spawn) Note(notes *survey.Notes) { notes.Spawns = append(notes.Spawns, s.Archetype) }

func (a *addToVariable) Note(notes *survey.Notes) {
	if a.Amount < 0 {
		notes.Spends = append(notes.Spends, a.Name)
	} else {
		notes.Earns = append(notes.Earns, a.Name)
	}
}

func (v *variable) Note(notes *survey.Notes) { notes.Tests = append(notes.Tests, v.Name) }
