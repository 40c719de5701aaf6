package world

// MaxPlayers is how many can play at once.
const MaxPlayers = 4

// Seat is one player's part in a tick.
type Seat struct {
	// Playing is whether the seat is taken. A player joins in the tick in which it is first set, and leaves in the
	// tick in which it no longer is.
	Playing bool
	// As is the player's archetype. If it is empty, or names none that can be played, it is the level's own.
	As   string
	Held Input
}

// Party is the whole input of a tick, by slot. As it also says who is playing, the same parties give the same run,
// and nothing else is needed to replay or roll back a join.
type Party [MaxPlayers]Seat

// PartyOf returns a party in which the first few seats are taken, and nothing is held.
func PartyOf(players int) (p Party) {
	for slot := range min(players, MaxPlayers) {
		p[slot].Playing = true
	}
	return p
}

// Count returns how many are playing.
func (p Party) Count() (n int) {
	for _, seat := range p {
		if seat.Playing {
			n++
		}
	}
	return n
}

// Holding returns the same players with these actions held, in order of slot. The rest hold nothing.
func (p Party) Holding(held ...Input) Party {
	for slot := range p {
		p[slot].Held = 0
		if slot < len(held) {
			p[slot].Held = held[slot]
		}
	}
	return p
}

// Party returns who is playing in this tick, and what each holds.
func (w *World) Party() Party { return w.party }

// InputOf returns what the player in a slot holds in this tick.
func (w *World) InputOf(slot int) Input {
	if slot < 0 || slot >= MaxPlayers {
		return 0
	}
	return w.party[slot].Held
}

// Coop reports whether more than one player is playing.
func (w *World) Coop() bool { return w.players > 1 }

// companions is a component that no entity has. A world counts it as seen once it has had any party but the level's own player.
var companions = NewComponent[struct{}]("Companions", "")

// Companions returns what a system that serves only other parties is for.
func (side) Companions() Store { return companions }

// SetParty says who is playing, without a tick. A party with nobody in it leaves the players as they are.
func (side) SetParty(w *World, p Party) { w.setParty(p) }

func (w *World) setParty(p Party) {
	if p.Count() == 0 {
		p = w.party.Holding()
	}
	for slot := range p {
		if !p[slot].Playing {
			p[slot] = Seat{}
		}
		p[slot].Held &^= w.first.muted
	}
	if w.party, w.players = p, p.Count(); w.players > 1 || !p[0].Playing || p[0].As != "" {
		var company mask
		company.set(companions.index, true)
		w.see(&company)
	}
}
