// Package words holds the actions that work through package systems, which package brain can't import.
// They use only what a plugin's words can.
package words

import (
	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/world"
)

// All lists them.
func All() []world.Word {
	return []world.Word{
		brain.NewCondition[*impact]("impact", "It is a prop that has just struck something, or a prop has struck it. That is the other party."),

		brain.NewAction[*hurt]("hurt", "Takes health. An enemy or a crate with no Life dies of it."),
		brain.NewAction[*heal]("heal", "Gives health back, up to the most that it can have."),
		brain.NewAction[*kill]("kill", "Kills, whatever the health. A player respawns."),
		brain.NewAction[*refill]("refill", "Gives back dash energy, air jumps and wall jumps."),
		brain.NewAction[*despawn]("despawn", "Removes from the world, with no death. It does nothing to a player."),
		brain.NewAction[*become]("become", "Turns into another archetype, with the same name, place, speed and facing. It works on the dead too."),
		brain.NewAction[*push]("push", "Sets a speed. It does nothing to a static body, or to a platform."),
		brain.NewAction[*teleport]("teleport", "Moves to another entity at once. Arriving doesn't count as a new touch of that."),
		brain.NewAction[*gather]("gather", "Brings every other player to one, as before a door shuts on an arena. It does nothing to a lone player."),
		brain.NewAction[*attach]("attach", "Has another entity carry or wear it. Meanwhile it is intangible, and that entity is its parent."),
		brain.NewAction[*detach]("detach", "Lets go of what is attached. Follow it with push, to throw."),
		brain.NewAction[*impulse]("impulse", "Gives a prop an impulse, which moves a light one more than a heavy one."),
		brain.NewAction[*join]("join", "Makes a joint, unless there is one like it already."),
		brain.NewAction[*unjoin]("unjoin", "Breaks every joint that holds it, or that is fixed to it."),
	}
}
