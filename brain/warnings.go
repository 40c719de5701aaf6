package brain

import (
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// warn reports an action that can't be done. The text follows the name of the entity's archetype.
func (c Context) warn(format string, args ...any) {
	engine.World.Warn(c.World, "%s "+format, append([]any{c.Entity.Archetype()}, args...)...)
}

// Unfit reports that an action can't work on e. One that is aimed at whatever is there just passes e over.
func (side) Unfit(c Context, who *Who, e *world.Entity, action, why string) {
	if who.Is != "" && who.Is != "other" && who.Is != "parts" && engine.LayerCalled(who.Is) == 0 {
		c.warn("can't %s %s, which %s", action, e.Archetype(), why)
	}
}
