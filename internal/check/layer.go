package check

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/diag"
	"github.com/ledge-engine/ledge/world"
)

// checkLayer warns of an archetype that works by being touched, and that nothing can touch.
func checkLayer(a *content.Archetype, problems *diag.List) {
	if a.Abstract || a.Faulty || world.Body.In(a.Prefab).Layer != 0 {
		return
	}
	for _, c := range []world.AnyComponent{
		components.Hazard, components.Stompable, components.Spring, components.Pickup, components.Checkpoint, components.Goal,
	} {
		if e := a.Components.Entry(c.Name()); e != nil {
			problems.Warnf(e.Pos, "%s has %s, but its Body is on no layer, so nothing can touch it; set Body.layer to one such as enemy or pickup", a.Name, c.Name())
			return
		}
	}
}
