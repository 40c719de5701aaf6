package brain

import (
	"cmp"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/flight"
	"github.com/ledge-engine/ledge/world"
)

// livingPlayers adds to a list the first player of each slot, if they are alive.
func livingPlayers(w *world.World, list []*world.Entity) []*world.Entity {
	var seen uint8
	components.Player.Each(w, func(e *world.Entity, player *components.PlayerData) {
		seat := uint8(1) << player.Slot
		if e = latest(e); seen&seat == 0 && components.Alive(e) {
			list = append(list, e)
		}
		seen |= seat
	})
	return list
}

// begin looks at the world afresh, for a system.
func (t *trial) begin(w *world.World, notices []notice, inRule bool) {
	t.found, t.notices, t.inRule = found{}, notices, inRule
	same := len(t.players) == 1
	components.Player.Each(w, func(e *world.Entity, _ *components.PlayerData) { same = same && e == t.players[0] && !e.Body.Off })
	if !same || !t.players[0].Has(components.Player) {
		t.players = livingPlayers(w, t.players[:0])
	}
	t.directory.stir()
	flight.Stir(w)
}

// seatOf returns a bit for a player's slot, or 0 for anything else.
func seatOf(e *world.Entity) uint8 {
	if player := components.Player.GetEvenOff(e); player != nil {
		return 1 << player.Slot
	}
	return 0
}

// nearestTo returns the one of some players whose middle is nearest to an entity's, or nil.
func nearestTo(e *world.Entity, players []*world.Entity) (nearest *world.Entity) {
	if len(players) == 1 {
		return players[0]
	}
	least := math.Inf(1)
	for _, player := range players {
		if distance := player.Body.Centre().Sub(e.Body.Centre()).Len(); distance < least {
			nearest, least = player, distance
		}
	}
	return nearest
}

// context returns what words work on, once turnTo has given it an entity.
func (t *trial) context(w *world.World) Context { return Context{World: w, trial: t} }

// turnTo makes c what the words of e work on.
func (c *Context) turnTo(e *world.Entity, mind *Data) {
	players := c.trial.players
	if c.Entity, c.Body, c.Brain = e, e.Body, mind; len(players) == 1 {
		c.Player = players[0]
		return
	}
	c.Player = nearestTo(e, players)
	if own := c.ownPlayer(); len(players) > 1 && own != nil && components.Alive(own) {
		c.Player = own
	}
}

// ownPlayer returns the player that the entity is, or is held or worn by, or nil.
func (c Context) ownPlayer() *world.Entity {
	return ancestor(c.World, latest(c.Entity), func(e *world.Entity) bool { return seatOf(e) != 0 })
}

// author returns the maker of what the entity spawns: the player who has it or made it, or else itself.
func (c Context) author() *world.Entity {
	if player := c.ownPlayer(); player != nil {
		return player
	}
	if maker := find(c.World, c.Entity.Maker()); seatOf(maker) != 0 {
		return maker
	}
	return c.Entity
}

// mindParty makes the player whom a condition was about the one that its actions mind.
func (c *Context) mindParty() {
	if !c.World.Coop() {
		return
	}
	switch so := c.finding(); {
	case seatOf(so.other) != 0 && components.Alive(latest(so.other)):
		c.Player = latest(so.other)
	case so.among|so.seen != 0:
		c.Player = c.nearestAmong(cmp.Or(so.among, so.seen))
	}
}

// eachPlayer yields those who were alive when the system began, until yield returns false.
func (c *Context) eachPlayer(yield func(*world.Entity) bool) {
	var players []*world.Entity
	switch {
	case !c.World.Coop():
		if c.Player != nil {
			yield(latest(c.Player))
		}
	case c.trial != nil:
		players = c.trial.players
	default:
		players = livingPlayers(c.World, nil)
	}
	for _, e := range players {
		if !yield(latest(e)) {
			return
		}
	}
}

// eachPlayer is [Who.each] for the word player.
func (who *Who) eachPlayer(c *Context, yield func(*world.Entity) bool) {
	var room [world.MaxPlayers]*world.Entity
	found := room[:0]
	for e := range c.eachPlayer {
		if who.inReach(c, e) {
			found = append(found, e)
		}
	}
	if who.Nearest && len(found) > 1 {
		yield(nearestTo(c.Entity, found))
		return
	}
	for _, e := range found {
		if !yield(e) {
			return
		}
	}
}

// anyPlayer reports whether a test holds for a player, in a condition that leaves room for a party of another kind.
// So that a whole condition is about one player, it tests only one who is the other party already, and later
// conditions can pick only those for whom it held.
func (who *Who) anyPlayer(c Context, test func(e *world.Entity) bool) bool {
	so := c.finding()
	among := cmp.Or(seatOf(so.other), so.among, math.MaxUint8)
	var passed uint8
	who.eachPlayer(&c, func(e *world.Entity) bool {
		if among&seatOf(e) != 0 && test(e) {
			passed |= seatOf(e)
		}
		return true
	})
	if passed != 0 && c.trial != nil {
		c.trial.among = passed
	}
	return passed != 0
}

// testedPlayer returns the nearest player for whom such conditions have held, or nil.
func (c Context) testedPlayer() *world.Entity { return c.nearestAmong(c.finding().among) }

func (c Context) nearestAmong(seats uint8) *world.Entity {
	var room [world.MaxPlayers]*world.Entity
	found := room[:0]
	for e := range c.eachPlayer {
		if seats&seatOf(e) != 0 {
			found = append(found, e)
		}
	}
	return nearestTo(c.Entity, found)
}
