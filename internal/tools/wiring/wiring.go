// Package wiring works out how the things in a level act on each other, from what their settings name.
package wiring

import (
	"slices"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Kind is the entities that have the same settings.
type Kind struct {
	*content.Built
	engine.Notes
	// Placed are those that the level starts with. There are none of a kind that is only spawned.
	Placed []world.ID
	// Spawned is whether something can make more. Maker is the first placed entity that leads to it.
	Spawned bool
	Maker   world.ID
	// Names are all that a who can call it.
	Names []string
	// Named are what its settings name.
	Named []decode.Ref
}

// KindOf surveys a set of components.
func KindOf(built *content.Built) *Kind {
	k := &Kind{Built: built, Named: built.Refs(), Names: []string{built.Prefab.Archetype()}}
	engine.AddNotes(&k.Notes, brain.Brain.In(built.Prefab))
	engine.AddNotes(&k.Notes, brain.Rules.In(built.Prefab))
	if tags := components.Tags.In(built.Prefab); tags != nil {
		k.Names = append(k.Names, tags.Names...)
	}
	if components.Player.In(built.Prefab) != nil {
		k.Names = append(k.Names, "player")
	}
	return k
}

// Cast returns the kinds that a level places, in order, and then all that those can spawn or become.
func Cast(level *content.Level) (cast []*Kind) {
	kinds := map[*content.Built]*Kind{}
	kindOf := func(built *content.Built, maker world.ID) *Kind {
		if kinds[built] == nil {
			kinds[built] = KindOf(built)
			kinds[built].Maker = maker
			cast = append(cast, kinds[built])
		}
		return kinds[built]
	}
	for i, origin := range level.Origins {
		k := kindOf(origin.Built, world.ID(i+1))
		k.Placed, k.Names = append(k.Placed, world.ID(i+1)), append(k.Names, level.Placements[i].Name)
	}
	for i := 0; i < len(cast); i++ {
		varied := map[string]int{}
		for _, variant := range cast[i].Variants() {
			varied[variant.Prefab.Archetype()]++
			kindOf(variant, cast[i].Maker).Spawned = true
		}
		for _, ref := range cast[i].Named {
			if ref.Kind != fields.RefArchetype || varied[ref.Name] >= cast[i].Count(ref.Kind, ref.Name) {
				continue
			}
			if a, err := level.Library.Archetype(ref.Name); err == nil && a.Prefab != nil {
				kindOf(&a.Built, cast[i].Maker).Spawned = true
			}
		}
	}
	return cast
}

// Count returns how often the kind's settings name something.
func (k *Kind) Count(kind, name string) (n int) {
	for _, ref := range k.Named {
		if ref.Kind == kind && ref.Name == name {
			n++
		}
	}
	return n
}

// Sets reports whether it gives a variable a value, and doesn't only take from it.
func (k *Kind) Sets(name string) bool {
	n := k.Count(fields.RefAssigned, name)
	for _, spent := range k.Spends {
		if string(spent) == name {
			n--
		}
	}
	return n > 0
}

// Is reports whether a party could be one of this kind.
func (k *Kind) Is(party engine.Party) bool {
	layer := components.Body.In(k.Prefab).Layer
	named := party.Is == "" || layer&engine.LayerCalled(party.Is) != 0 || slices.Contains(k.Names, party.Is)
	return named && (party.Layer == 0 || layer&party.Layer != 0)
}

// Wire is one placed entity acting on another, through a variable, a signal or a teleport.
type Wire struct {
	From, To world.ID
	// Name is the variable, the signal, or what the destination is called.
	Name string
}

// MostWires is how many [Wires] returns. More couldn't be told apart in a picture.
const MostWires = 2000

// Wires returns those of a level.
func Wires(level *content.Level) (wires []Wire) {
	cast := slices.DeleteFunc(Cast(level), func(k *Kind) bool { return len(k.Placed) == 0 })
	for _, from := range cast {
		for _, name := range from.outputs() {
			for _, to := range cast {
				if from.reaches(to, name) {
					wires = join(wires, from, to, name)
				}
			}
			if len(wires) == MostWires {
				return wires
			}
		}
	}
	return wires
}

func (k *Kind) outputs() []string {
	names := slices.Clone(k.Destinations)
	for _, ref := range k.Named {
		if ref.Kind == fields.RefAssigned || ref.Kind == fields.RefSent {
			names = append(names, ref.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (k *Kind) reaches(to *Kind, name string) bool {
	return k.Sets(name) && !slices.Contains(k.Writes, world.Variable(name)) && to.Count(fields.RefVariable, name) > 0 && !to.onlyShows(name) ||
		k.Count(fields.RefSent, name) > 0 && to.Count(fields.RefHeard, name) > 0 ||
		slices.Contains(k.Destinations, name) && slices.Contains(to.Names, name)
}

func (k *Kind) onlyShows(name string) bool {
	counter := components.Counter.In(k.Prefab)
	if counter == nil || k.Count(fields.RefVariable, name) != 1 {
		return false
	}
	return string(counter.Variable) == name ||
		slices.ContainsFunc(counter.More, func(r components.Readout) bool { return string(r.Variable) == name })
}

func join(wires []Wire, from, to *Kind, name string) []Wire {
	for _, a := range from.Placed {
		for _, b := range to.Placed {
			if len(wires) == MostWires {
				return wires
			}
			if a != b {
				wires = append(wires, Wire{a, b, name})
			}
		}
	}
	return wires
}
