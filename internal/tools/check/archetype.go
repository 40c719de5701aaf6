package check

import (
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// checkArchetype warns of what would make any entity of an archetype play wrong.
func (m *media) checkArchetype(a *content.Archetype) {
	m.checkLayer(a)
	m.checkSprite(a)
	m.checkRepeats(a)
}

// mendable returns pos unless it is in a built-in file. Then the cause is a field of a's Body, or a itself.
func (m *media) mendable(pos diag.Pos, a *content.Archetype, field string) diag.Pos {
	if !pos.Builtin {
		return pos
	}
	if e := a.Components.Get("Body").Entry(field); e != nil && !e.Pos.Builtin {
		return e.Pos
	}
	return a.Pos
}

// checkLayer warns of an archetype that works by being touched, and that nothing can touch.
func (m *media) checkLayer(a *content.Archetype) {
	for _, c := range []world.AnyComponent{
		components.Hazard, components.Stompable, components.Spring, components.Pickup, components.Checkpoint, components.Goal,
	} {
		if e := a.Components.Entry(c.Name()); e != nil && world.Body.In(a.Prefab).Layer == 0 {
			m.problems.Warnf(m.mendable(e.Pos, a, "layer"),
				"%s has %s, but its Body is on no layer, so nothing can touch it; set Body.layer to one such as enemy or pickup", a.Name, c.Name())
			return
		}
	}
}

func (m *media) checkSprite(a *content.Archetype) {
	const overhang = 8 // tiles, on each side
	sprite, size := components.Sprite.In(a.Prefab), world.Body.In(a.Prefab).Size
	if sprite == nil || sprite.Sheet == "" {
		return
	}
	if sheet := m.sheet(sprite.Sheet); sheet != nil && !sprite.Fit {
		frame, tile := sheet.Frames[0].Canvas, sheet.DrawnFor(m.library.DrawnFor)
		if side := float64(tile) / sprite.Scale; float64(frame.X) > (size.X+2*overhang)*side || float64(frame.Y) > (size.Y+overhang)*side {
			m.problems.Warnf(m.mendable(a.Components.Get("Sprite").Get("sheet").Pos, a, "size"), "a frame of %q is %d by %d pixels, "+
				"far larger than the body of %s; draw it at %d pixels a tile, or cut it into frames with a JSON file",
				sprite.Sheet, frame.X, frame.Y, a.Name, tile)
		}
	}
}

// checkRepeats warns of a Brain that does on every tick what was surely meant once.
func (m *media) checkRepeats(a *content.Archetype) {
	once := func(e source.Entry) bool {
		return slices.Contains([]string{"shoot", "spawn", "sound"}, strings.ToLower(e.Key))
	}
	for _, state := range a.Components.Get("Brain").Get("states").Pairs() {
		for _, action := range state.Value.Get("do").Elements() {
			if slices.ContainsFunc(action.Pairs(), once) {
				m.problems.Warnf(action.Pos, "under do, %s happens on every tick; put it under enter, and go round by a transition to repeat it",
					action.Entries[0].Key)
			}
		}
	}
}
