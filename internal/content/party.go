package content

import (
	"fmt"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/memo"
	"github.com/ledge-engine/ledge/world"
)

// WithParty returns the level with the players that its worlds start with. The zero party is one player.
func (l *Level) WithParty(party world.Party) (*Level, error) {
	for slot, seat := range party {
		if err := l.CanJoinAs(seat.As); err != nil {
			return nil, fmt.Errorf("player %d: %w", slot+1, err)
		}
	}
	with := *l
	with.party = party
	return &with, nil
}

// CanJoinAs says why nobody can play the level as an archetype, or is nil. An empty name is the level's own player.
func (l *Level) CanJoinAs(archetype string) error {
	if archetype == "" {
		return nil
	}
	_, err := l.playerAs(archetype)
	return err
}

// playerAs builds an archetype with the changes that the level makes to its player. It is nil if there is none.
func (l *Level) playerAs(archetype string) (*world.Prefab, error) {
	a, err := l.Library.Archetype(archetype)
	if err != nil {
		return nil, err
	}
	if err := a.Playable(); err != nil {
		return nil, err
	}
	for _, origin := range l.Origins {
		if components.Player.In(origin.Prefab) == nil {
			continue
		}
		var problems diag.List
		styled := origin.As(l.Library.archetypes, a, &problems)
		if problems.Failed() {
			return nil, problems.Err()
		}
		return styled.Prefab, nil
	}
	return nil, nil
}

// offerStyles sets [world.Level.PlayerAs]. Each is built once, as snapshots tell entities apart by their prefabs.
func (l *Level) offerStyles() {
	var built memo.Map[string, *world.Prefab]
	l.PlayerAs = func(archetype string) *world.Prefab {
		return built.Get(archetype, func() *world.Prefab {
			prefab, _ := l.playerAs(archetype) // CanJoinAs gives the reason
			return prefab
		})
	}
}
