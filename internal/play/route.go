package play

import (
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/play/save"
)

// Rules returns the campaign as it stands for the player, or for their host.
func (s *Session) Rules() campaign.Rules {
	rules := campaign.Rules{
		Library: s.Library, Standalone: s.Content.Standalone, Chosen: s.Choices.Style, Forced: s.Forced, Finished: s.Finished,
	}
	if s.Guest() {
		rules.Finished = s.Online.hostFinished
	}
	return rules
}

// Finished reports whether a level was ever finished.
func (s *Session) Finished(level string) bool {
	return s.Slot().Finished(level, s.loaded())
}

// Summary is how far a slot has come.
type Summary struct {
	// Finished is how many of the campaign's Levels are.
	Finished, Levels int
	// OtherMods is set if it was played with mods that aren't loaded.
	OtherMods bool
	// Journey is the one that it was last on, of the levels that the menus offer.
	// It has no level if there is none.
	Journey save.Journey
}

// Summary sums up a slot, under the mods that are loaded.
func (s *Session) Summary(slot *save.Progress) Summary {
	route := s.Rules().Route()
	sum := Summary{Levels: len(route), OtherMods: slot.NeedsMore(s.loaded())}
	for _, level := range route {
		if slot.Finished(level, s.loaded()) {
			sum.Finished++
		}
	}
	for _, j := range slot.Belongings(s.loaded()).Journeys {
		if campaign.IndexOf(s.Rules().Listed(), j.Level) >= 0 {
			sum.Journey = j
		}
	}
	return sum
}

// Onward returns the level that a finished attempt goes on to, which is nothing for the ending. leads is false if it
// leads nowhere.
func (s *Session) Onward() (next string, leads bool) {
	switch a := s.Attempt; {
	case a == nil || a.Outcome == nil:
	case a.Ending().Level != "":
		return a.Ending().Level, true
	case a.Outcome.Ranked && !a.Level.Made():
		return s.Rules().After(a.Level.ID)
	}
	return "", false
}

// Proofs says which styles can finish each level.
func (s *Session) Proofs() *campaign.Proofs {
	if s.proofs == nil || s.proofs.Library != s.Library {
		s.proofs = campaign.ReadProofs(s.Library)
	}
	return s.proofs
}

// StyleToOffer returns the style to suggest for a level in place of the player's, or nothing.
func (s *Session) StyleToOffer(level *content.Level) string {
	style := s.Rules().StyleFor(level)
	// A journey goes on in its own style, and a player's record is as good a proof as a shipped run.
	_, proved := s.Best(level, style)
	if s.UnderWay(level) || proved && s.Players <= 1 {
		return ""
	}
	return s.Proofs().Instead(level, style)
}
