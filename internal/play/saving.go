package play

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/physics"
)

// writeGap is the least time between two writes, so that a variable which changes on every tick spares the disk.
const writeGap = 500 * time.Millisecond

// ErrOvertaken says why a level was closed.
//
//nolint:staticcheck // a sentence for the player
var ErrOvertaken = save.Sentence(lang.Mark(
	"This save slot was changed in another window, so the level was closed. You go on from what was saved there."))

// kept is what the slot had from an attempt when that was last saved.
type kept struct {
	generation, syncs int
	// purse is as it was saved, and live as the world had it, with what was only lent.
	purse, live save.Purse
	journey     save.Journey
	values      map[string]save.Value
	terrain     physics.Edits
	deaths      int
	tick        int
}

// Update lets time pass, and writes what is due without waiting for the disk. It closes the level, and returns
// [ErrOvertaken], if another open copy of the game has changed what the level started from.
func (s *Session) Update(dt time.Duration) error {
	s.fail(errors.Join(s.Slot().Poll(), s.Store.Shared.Poll()))
	if a := s.Attempt; a != nil && a.kept.syncs != s.Slot().Syncs {
		if a.kept.syncs = s.Slot().Syncs; s.overtaken() {
			s.Leave()
			return ErrOvertaken
		}
	}
	if s.wait = max(s.wait-dt, 0); s.wait > 0 {
		return nil
	}
	if a := s.Attempt; a != nil && a.due() {
		s.keep()
	}
	if own, shared := s.Slot().Write(), s.Store.Shared.Write(); own || shared {
		s.wait = writeGap
	}
	return nil
}

// due reports whether the attempt has come to something that shouldn't wait to be saved.
func (a *Attempt) due() bool {
	if v := a.visit; v != nil && len(v.owed) > 0 {
		return a.World.Tick() > v.owedAt+a.World.Ticks(owedFor)
	}
	return a.Player().Deaths != a.kept.deaths || a.visit == nil && (a.milestone || a.reshaped() || !a.purse().Equal(a.kept.live))
}

// Save writes all that has been confirmed, takes in what another open copy of the game has saved, and waits for the disk.
func (s *Session) Save() {
	s.keep()
	s.fail(s.Store.Sync())
}

// overtaken reports whether saving the open level would write over another's play.
func (s *Session) overtaken() bool {
	a, slot := s.Attempt, s.Slot()
	if isTrial(a.Again) || a.visit != nil || a.left {
		return false
	}
	b := s.belongings()
	return slot.Generation != a.kept.generation || !b.Equal(a.kept.purse) || !maps.Equal(b.Values, a.kept.values) ||
		a.savesJourney() && b.Journey(a.kept.journey.Level) != a.kept.journey
}

// keep puts the open level's deaths, variables and journey in the slot, all as of one tick.
func (s *Session) keep() {
	a, slot := s.Attempt, s.Slot()
	if a == nil || a.left || isTrial(a.Again) || slot.Generation != a.kept.generation {
		return
	}
	if !a.Altered && a.Level.InCampaign() {
		slot.AddDeaths(levelKey(a.Level), a.Player().Deaths-a.kept.deaths)
	}
	a.kept.deaths = a.Player().Deaths
	if a.visit != nil {
		s.keepGains(a.visit)
		return
	}
	if s.overtaken() {
		return
	}
	b := s.belongings()
	switch live := a.purse(); {
	case !a.played && a.World.Tick() == a.kept.tick && live.Equal(a.kept.live):
		return // a level that has only been opened must not overtake another window
	case a.savesJourney() && !a.ended:
		j, purse, err := s.journeyNow()
		if s.fail(err); err != nil {
			return
		}
		b.SetJourney(j)
		b.Journeys = withoutOldest(b.Journeys)
		b.Purse = purse
	default:
		if a.savesJourney() {
			b.SetJourney(save.Journey{Level: journeyKey(a.Level)})
		}
		b.Purse = save.Purse{Variables: a.Repaid(), Paid: live.Paid}
	}
	s.fail(slot.Keep(b, s.scope()))
	a.noteKept(s.belongings())
}

func (a *Attempt) noteKept(b save.Belongings) {
	a.kept.purse, a.kept.journey, a.kept.tick = b.Purse, b.Journey(journeyKey(a.Level)), a.World.Tick()
	a.kept.live, a.kept.values, a.played, a.milestone = a.purse(), b.Values, false, false
	a.kept.terrain = a.World.Grid().Edits()
	a.journeying = a.journeying && !a.ended
}

// reshaped reports whether the journey's tiles have changed since it was saved. Until they do, the two share their
// memory, and the comparison ends at once.
func (a *Attempt) reshaped() bool {
	return a.savesJourney() && !reflect.DeepEqual(a.World.Grid().Edits(), a.kept.terrain)
}

// withoutOldest drops the journeys of made levels beyond the latest [save.MadeKept].
func withoutOldest(journeys []save.Journey) []save.Journey {
	made := 0
	for i, j := range slices.Backward(journeys) {
		if save.IsMade(j.Level) {
			if made++; made > save.MadeKept {
				return slices.Delete(journeys, i, i+1)
			}
		}
	}
	return journeys
}
