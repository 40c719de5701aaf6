package controls

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/world"
)

// Over returns theirs, which another open game has saved, with the changes that led from before to b.
// Where both have given one control to different actions, the two swap, as they do in [Bindings.Bind].
func (b *Bindings) Over(theirs, before *Bindings) Bindings {
	merged, was, now := theirs.chosen.copy(), before.chosen.copy(), b.chosen.copy()
	changed := map[world.Action]bool{}
	for name := range was {
		if _, kept := now[name]; !kept {
			delete(merged, name)
		}
	}
	for name, controls := range now {
		old, had := was[name]
		changed[name] = !had || old != controls
	}
	for _, name := range slices.Sorted(maps.Keys(now)) {
		if !changed[name] {
			continue
		}
		if _, saved := merged[name]; !saved {
			merged[name] = before.slotsOf(name)
		}
		for slot, c := range now[name] {
			if c == before.slotsOf(name)[slot] {
				continue
			}
			b.takeFromOthers(merged, c, merged[name][slot])
			controls := merged[name]
			controls[slot] = c
			merged[name] = controls
		}
	}
	result := *b
	result.chosen = &merged
	result.resolve()
	return result
}

// slotsOf returns the controls of an action by its name, whether they were chosen or are its defaults.
func (b *Bindings) slotsOf(name world.Action) [Slots]Control {
	if a, offered := b.Named(name); offered {
		return b.slots[a]
	}
	return b.chosen.copy()[name]
}

// takeFromOthers puts exchange in the place of c, in every action on offer that has it.
func (b *Bindings) takeFromOthers(all choices, c, exchange Control) {
	for name, controls := range all {
		_, offered := b.Named(name)
		slot := slices.Index(controls[:], c)
		if c != 0 && offered && slot >= 0 {
			controls[slot] = exchange
			all[name] = controls
		}
	}
}
