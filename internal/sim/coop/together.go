package coop

import (
	"cmp"
	"math"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Reach is how far apart the players can be, on each axis, before one is left behind. It fits in the view.
var Reach = physics.Vec{X: 35, Y: 17}

// These are in seconds.
const (
	// grace is how long a player can be out of reach.
	grace = 0.6
	// idleTime is how long after their last input a player counts as active.
	idleTime = 5
	// headStart is how long a player leads after something has sent them elsewhere.
	headStart = 3
)

// leap is more tiles than anyone moves in a tick.
const leap = 8

// standing is what is known of one player's part in the group.
type standing struct {
	Active, Sent world.Timer
	// Apart counts the ticks for which they have been out of reach.
	Apart int
	// Last is where they were a tick ago, or zero.
	Last physics.Vec
}

type group struct{ Slots [world.MaxPlayers]standing }

var groups = world.NewResource[group]("Group").Routine()

func standingOf(w *world.World, slot int) *standing { return &groups.Get(w).Slots[slot] }

func standingFor(w *world.World, e *world.Entity) *standing {
	return standingOf(w, c.Player.GetEvenOff(e).Slot)
}

// KeepTogether is the system that brings a player who is left behind to the one who leads.
func KeepTogether(w *world.World) {
	if !w.Coop() {
		return
	}
	for e, player := range c.Players(w) {
		note(w, e, player.Slot)
	}
	living := ranked(w)
	if len(living) == 0 {
		return
	}
	kept := physics.Box{Min: living[0].Body.Pos, Max: living[0].Body.Pos}
	for _, e := range living {
		state := standingFor(w, e)
		with := kept.Union(physics.Box{Min: e.Body.Pos, Max: e.Body.Pos})
		if inReach(with.Min, with.Max) {
			kept, state.Apart = with, 0
			continue
		}
		state.Apart++
		if state.Apart >= w.Ticks(grace) {
			fetch(w, e, living[0], state.Apart)
		}
	}
}

func note(w *world.World, e *world.Entity, slot int) {
	state := standingOf(w, slot)
	if w.InputOf(slot) != 0 {
		state.Active.Start(w, idleTime)
	}
	if !c.Alive(e) {
		*state = standing{Active: state.Active}
		return
	}
	if state.Last != (physics.Vec{}) && !e.Body.Pos.Sub(state.Last).Within(leap) {
		state.Sent.Start(w, headStart)
	}
	state.Last = e.Body.Pos
}

func inReach(a, b physics.Vec) bool {
	return math.Abs(a.X-b.X) <= Reach.X && math.Abs(a.Y-b.Y) <= Reach.Y
}

// Gather brings every other living player to one, but for those who have no safe place there.
func Gather(w *world.World, to *world.Entity) {
	if !w.Coop() {
		return
	}
	for e := range c.Players(w) {
		if e != to && c.Alive(e) {
			fetch(w, e, to, w.Ticks(patience))
		}
	}
}

// Fetch brings a player to a partner, if there is a safe place there.
func Fetch(w *world.World, e, to *world.Entity) { fetch(w, e, to, 0) }

func fetch(w *world.World, e, to *world.Entity, waited int) {
	at, found := placeBy(w, e, to, waited, nil)
	if !found {
		return
	}
	if motor := c.Motor.Get(e); motor != nil {
		motor.EndMove(w, e)
		motor.ResetForRespawn()
	}
	e.Body.Teleport(at)
	e.Body.Dropping = false
	life := c.Life.GetEvenOff(e)
	life.Fresh.StartAfter(w, life.RespawnGrace)
	state := standingFor(w, e)
	*state = standing{Active: state.Active}
	c.CaughtUp.Emit(w, e, c.By{By: to})
}

// Leader returns the living player whom the others are brought to, or nil.
func Leader(w *world.World) *world.Entity {
	if living := ranked(w); len(living) > 0 {
		return living[0]
	}
	return nil
}

// claim is a player's case for leading. Each field counts only where those before it are equal.
type claim struct {
	player *world.Entity
	// sent is 1 just after a teleporter, and company counts the active players in reach, themselves too.
	sent, company int
	progress      float64
}

// ranked returns the living players, with the leader first.
func ranked(w *world.World) (living []*world.Entity) {
	claims := make([]claim, 0, world.MaxPlayers)
	for e, player := range c.Players(w) {
		if !c.Alive(e) {
			continue
		}
		mine := claim{player: e, progress: progress(w, e, player)}
		if standingFor(w, e).Sent.Running(w) {
			mine.sent = 1
		}
		for other := range c.Players(w) {
			if c.Alive(other) && standingFor(w, other).Active.Running(w) && inReach(e.Body.Pos, other.Body.Pos) {
				mine.company++
			}
		}
		claims = append(claims, mine)
	}
	slices.SortStableFunc(claims, func(a, b claim) int {
		return cmp.Or(cmp.Compare(b.sent, a.sent), cmp.Compare(b.company, a.company), cmp.Compare(b.progress, a.progress))
	})
	for _, mine := range claims {
		living = append(living, mine.player)
	}
	return living
}

// progress grows toward the nearest goal, or where there is none, away from the checkpoint.
func progress(w *world.World, e *world.Entity, player *c.PlayerData) float64 {
	least := math.Inf(1)
	c.Goal.Each(w, func(goal *world.Entity, _ *c.GoalData) { least = min(least, goal.Body.Pos.Sub(e.Body.Pos).Len()) })
	if math.IsInf(least, 1) {
		return e.Body.Pos.Sub(player.Respawn).Len()
	}
	return -least
}
