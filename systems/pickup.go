package systems

import (
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// pickup deals with gems, checkpoints and goals.
func pickup(w *world.World) {
	contacts := engine.Physics.Contacts(w.Space())
	eachTouch(w, contacts, c.Pickup, func(e, gem *world.Entity, item *c.PickupData) {
		if player := c.Player.Get(e); player != nil {
			player.Gems++
			retire(w, gem, item.Linger)
			activate(w, c.Collected, e, gem)
		}
	})
	checkpoints(w, contacts)
	c.Goal.Each(w, func(e *world.Entity, goal *c.GoalData) { guard(w, e, goal) })
	eachTouch(w, contacts, c.Goal, func(e, door *world.Entity, goal *c.GoalData) {
		if player := c.Player.Get(e); player != nil && !finished(w, e) && !goal.Locked {
			player.FinishedAt = w.Tick()
			coop.ShareFinish(w)
			activate(w, c.Finished, e, door)
		}
	})
}

func touching(a, b *world.Entity) bool { return b != nil && a.Body.Box().Overlaps(b.Body.Box()) }

func activate(w *world.World, event *world.EventType[c.Item], player, item *world.Entity) {
	event.Emit(w, player, c.Item{Item: item})
	c.Activated.Emit(w, item, c.By{By: player})
}

// guard keeps a goal shut for just as long as a keeper is alive, also one that has come back or been spawned.
func guard(w *world.World, e *world.Entity, goal *c.GoalData) {
	if goal.LockedBy == "" && !goal.Locked {
		return
	}
	if keeper := w.Find(goal.Keeper); goal.Locked && keeper != nil && c.Alive(keeper) {
		return
	}
	for _, other := range w.Entities() {
		if c.Alive(other) && other.IsCalled(goal.LockedBy) {
			goal.Locked, goal.Keeper = true, other.ID
			c.Play(w, e, "locked")
			return
		}
	}
	if goal.Locked {
		goal.Locked = false
		c.Play(w, e, "")
		c.Unlocked.Emit(w, e, c.None{})
	}
}
