package soak

import "github.com/ledge-engine/ledge/world"

// Troop is a [Monkey] for each of several players, who come and go.
type Troop struct {
	monkeys []*Monkey
	party   world.Party
}

// NewTroop returns a troop whose input depends only on seed. extra is as in [Monkey.Extra].
func NewTroop(players int, seed uint64, extra world.Input) *Troop {
	t := &Troop{party: world.PartyOf(players)}
	for slot := range players {
		monkey := NewMonkey(seed + uint64(slot)<<32)
		monkey.Extra = extra
		t.monkeys = append(t.monkeys, monkey)
	}
	return t
}

// Next returns the input of the next tick.
func (t *Troop) Next() world.Party {
	const meanStay, meanAbsence = 1500, 100 // ticks
	for slot, monkey := range t.monkeys {
		seat := &t.party[slot]
		seat.Held = monkey.Next()
		switch {
		case !seat.Playing:
			seat.Playing = monkey.random.IntN(meanAbsence) == 0
		case t.party.Count() > 1:
			seat.Playing = monkey.random.IntN(meanStay) != 0
		}
	}
	return t.party
}
