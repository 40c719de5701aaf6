package view

import (
	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/world"
)

// Session is the running game, as menus, screens and [Plugin.OnTick] see it. A mistake, such as an unknown name, is
// shown to the player and printed, and the game goes on. While a frame is being drawn, it refuses to change anything.
type Session struct{ host host }

// World returns a copy of the simulation, as [Frame.World] does, or nil if no level is open.
func (s *Session) World() *world.World { return s.host.World() }

// Variable returns the value of a variable. With no level open, it is the one in the save.
func (s *Session) Variable(name world.Variable) int { return s.host.Variable(name) }

// SetVariable changes a variable between two ticks. The level's recording holds the change, so the run still replays
// exactly. One whose name starts with "game." is saved, and only such a one can be set while no level is open.
func (s *Session) SetVariable(name world.Variable, value int) { s.host.SetVariable(name, value) }

// Open shows a screen, yours or Ledge's. "title", "levels" and "ending" leave the level.
func (s *Session) Open(screen string) { s.host.Open(screen) }

// Close does what the back button does on one of your screens: it returns to where that was opened from.
func (s *Session) Close() { s.host.Close() }

// Menu returns the rows of one of Ledge's menus, such as "title", for a screen of your own to show.
func (s *Session) Menu(name string) []Item { return s.host.Menu(name) }

// Play starts a level by its name, in place of any other, as [Session.Resume] does.
func (s *Session) Play(level string) { s.host.Play(level) }

// Content returns what the game has loaded, with the player's mods.
func (s *Session) Content() *ledge.Content { return s.host.Content() }

// Start plays a level from its beginning, and forgets any journey through it, without asking. The level may have been
// made with [ledge.Content.ParseLevel].
func (s *Session) Start(level *ledge.Level) { s.host.Start(level, true) }

// Resume plays a level from where the slot's journey through it stands or, with none, from its beginning.
// A made level is the same one as long as its name and its text are.
func (s *Session) Resume(level *ledge.Level) { s.host.Start(level, false) }

// CanResume reports whether the slot has a journey through a level.
func (s *Session) CanResume(level *ledge.Level) bool { return s.host.CanResume(level) }

// EndRun forgets the slot's values that are for [OneRun], and the journeys of its made levels. An open level stays open.
func (s *Session) EndRun() { s.host.EndRun() }

// Recording returns the open level's, so far, as the text of a file. It is "" if none is being made.
func (s *Session) Recording() string { return s.host.Recording() }

// Restart starts the open level again. It asks first if that would forget what was done in other rooms.
func (s *Session) Restart() { s.host.Restart() }

// Level returns the name of the open level, as Play takes it, or "".
func (s *Session) Level() string { return s.host.Level() }

// Finished reports whether the player has ever finished a level of the campaign.
func (s *Session) Finished(level string) bool { return s.host.Finished(level) }

// Sound plays a sound effect by its name.
func (s *Session) Sound(name string) { s.host.Sound(name) }

// Music fades to a tune by its name.
func (s *Session) Music(name string) { s.host.Music(name) }

// Notify shows a message for as long as it takes to read.
func (s *Session) Notify(message string) { s.host.Notify(message) }

// Quit ends the game. In a browser it does nothing.
func (s *Session) Quit() { s.host.Quit() }

// Slot is one of the player's saved games.
type Slot struct {
	// Summary says in a few words how far it has come.
	Summary string
	Empty   bool
}

// Slots describes the saved games. Each has its own records, lasting variables and journeys. Settings are shared.
func (s *Session) Slots() []Slot { return s.host.Slots() }

// Slot returns the index in [Session.Slots] of the one that is in use.
func (s *Session) Slot() int { return s.host.Slot() }

// UseSlot goes to a slot, now and when the game next starts. No level may be open.
func (s *Session) UseSlot(slot int) { s.host.UseSlot(slot) }

// EraseSlot empties a slot without asking. The player can bring its game back from the screen "save_slots". No level may be open.
func (s *Session) EraseSlot(slot int) { s.host.EraseSlot(slot) }
