package view

// Slot is one of the player's saved games.
type Slot struct {
	// Summary says in a few words how far it has come.
	Summary string
	Empty   bool
}

// Slots describes the saved games. Each has its own records, lasting variables and journeys. Settings are shared.
func (s *Session) Slots() (slots []Slot) {
	summaries, empty := s.host.Slots()
	for i, summary := range summaries {
		slots = append(slots, Slot{summary, empty[i]})
	}
	return slots
}

// Slot returns the index in [Session.Slots] of the one that is in use.
func (s *Session) Slot() int { return s.host.Slot() }

// UseSlot goes to a slot, now and when the game next starts. No level may be open.
func (s *Session) UseSlot(slot int) { s.host.UseSlot(slot) }

// EraseSlot empties a slot without asking. The player can bring its game back from the screen "save_slots". No level may be open.
func (s *Session) EraseSlot(slot int) { s.host.EraseSlot(slot) }
