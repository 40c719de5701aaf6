package play

import (
	"errors"
	"maps"

	"github.com/ledge-engine/ledge/internal/play/census"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Attempt is the open level. Its world has run the confirmed ticks and no others, so nothing that follows from it
// ever has to be taken back.
type Attempt struct {
	*run.Run
	// Again is what a restart starts from.
	Again  run.Setup
	Census *census.Census
	// Outcome is set at the goal.
	Outcome *Outcome

	// ahead is the input of the ticks that wait to be confirmed, and changes are for the one after them.
	ahead   []run.Input
	changes []replay.Change
	// journeying is set while it is one of connected rooms that the save follows, and ended once that is to forget it.
	journeying, ended bool
	ledgers           []ledger
	kept              kept
	// made is the key of a level that was made in memory.
	made string
	// played is set if it has changed since it was kept, and milestone if it has reached a checkpoint or a room since.
	played, milestone bool

	// visit is nil unless another player began it online. unsettled is set if its payments all stand.
	visit     *visit
	unsettled bool
	// left is set once the session is done with an online one, and closed once the host has ended it for all.
	left, closed bool
}

// isTrial reports whether an attempt starts from variables that aren't the player's, and so must not change the save.
func isTrial(setup run.Setup) bool { return setup.Script != nil || len(setup.Header.Variables) > 0 }

// Play starts an attempt in place of any other. A script brings its own party. Online it begins when the relay answers.
func (s *Session) Play(setup run.Setup, party world.Party) error {
	switch o := s.Online; {
	case s.InRoom() && o.State() != online.Present:
		return errOffline
	case s.Guest():
		return ErrGuest
	}
	s.endAttempt()
	start, b := setup, s.belongings()
	if setup.Script == nil {
		start.Header.Variables = maps.Clone(b.Variables)
		maps.Copy(start.Header.Variables, setup.Header.Variables)
		start.Header.Party, start.Header.Invincible = party, s.Choices.Assists.Invincible
		if s.Online == nil {
			start.Ghost = s.ghostFor(setup.Level, setup.Header.As)
		}
	}
	a := &Attempt{Again: setup, ledgers: []ledger{{paid: b.Paid}}, unsettled: isTrial(setup)}
	if a.Again.Afresh = false; setup.Level.Made() {
		a.made = levelKey(setup.Level)
	}
	left := b.Journey(journeyKey(setup.Level))
	if err := s.startOrResume(a, start, left); err != nil {
		return err
	}
	if setup.Afresh && left.State != "" && s.keepsJourney(setup) {
		b.SetJourney(save.Journey{Level: left.Level})
		s.fail(s.Slot().Keep(b, s.scope()))
	}
	a.Altered = a.Altered || isTrial(setup)
	a.Census = census.New(a.Level.Level)
	// A journey's deaths are counted already, as far as the slot has any.
	a.kept = kept{generation: s.Slot().Generation, deaths: min(a.Player().Deaths, s.Slot().Deaths[levelKey(a.Level)])}
	a.noteKept(b)
	if s.Online != nil {
		return s.Online.propose(a)
	}
	s.Attempt = a
	return nil
}

// Restart plays the open level from its beginning, and forgets its journey.
func (s *Session) Restart(party world.Party) error {
	if s.Guest() {
		return ErrGuest
	}
	s.Attempt.ended, s.Attempt.played = true, true
	return s.Play(s.Attempt.Again, party)
}

// GoOn follows a game over or a rule's restart. A game over begins the level again too, but a journey goes on from its
// checkpoint, as it may hold hours of play.
func (s *Session) GoOn(party world.Party) error {
	if a := s.Attempt; a.Ending().Way == engine.Restart || a.isOneMadeRoom() {
		return s.Restart(party)
	}
	return s.Play(s.Attempt.Again, party)
}

// Leave saves, and closes any level.
func (s *Session) Leave() {
	s.endAttempt()
	s.Attempt = nil
}

func (s *Session) endAttempt() {
	if s.Online != nil {
		s.Online.leaveLevel()
	}
	if !s.InRoom() {
		s.Online = nil
	}
	s.Save()
	if s.Attempt != nil {
		s.fail(s.Attempt.StopRecording())
	}
}

// Step gives the input of one more tick, and returns the tick's number. Nothing follows from it until it is confirmed.
func (s *Session) Step(party world.Party) (tick int) {
	a := s.Attempt
	a.ahead = append(a.ahead, run.Input{Party: party, Changes: a.changes, Invincible: s.Choices.Assists.Invincible})
	a.changes = nil
	return a.World.Tick() + len(a.ahead)
}

// Confirm makes the ticks up to one final, and saves and ranks what they did. Alone, each is confirmed at once.
func (s *Session) Confirm(tick int) {
	a := s.Attempt
	for a == s.Attempt && !a.left && len(a.ahead) > 0 && a.World.Tick() < tick {
		input := a.ahead[0]
		a.ahead = a.ahead[1:]
		a.Assisted = a.Assisted || s.Assists().Speed < 100
		s.fail(a.advance(input))
		if !a.Attended() {
			a.kept.deaths = a.Player().Deaths
		}
		a.played, a.milestone = true, a.milestone || a.atMilestone()
		if a.Outcome == nil && a.Finished() {
			s.finish()
		}
		if s.OnTick != nil {
			s.OnTick()
		}
		// Quitting just after the end loses nothing, and what the game's hooks made of it is in the same write.
		if a.EndedAt() == a.World.Tick() {
			s.Save()
		}
	}
}

// advance runs one tick, and settles its payments.
func (a *Attempt) advance(in run.Input) error {
	a.paid() // forgets what a rewind undid, before the same ticks come again
	err := a.Step(in)
	if a.unsettled {
		return err
	}
	return errors.Join(err, a.settle())
}

// setVariable acts at once where the next tick is the next to be confirmed, so that a shop shows and saves a purchase.
func (a *Attempt) setVariable(name world.Variable, value int) error {
	a.played = true
	if len(a.ahead) == 0 && len(a.changes) == 0 {
		return a.SetVariable(name, value)
	}
	a.changes = append(a.changes, replay.Change{Name: name, Value: value})
	return nil
}

// Replace goes on with a run that [run.Run.Carry] made.
func (s *Session) Replace(next *run.Run) {
	a := s.Attempt
	s.keep()
	s.fail(a.Alter())
	a.ledgers = []ledger{{paid: a.paid()}}
	a.Run, a.Census, a.Outcome = next, census.New(next.Level.Level), nil
	a.Again.Level, a.Again.Header.As = next.Level, next.Header.As
	a.noteKept(s.belongings()) // the mods may be others now
}
