package kit

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/world"
)

// entry is an archetype that a designer would place.
type entry struct {
	name    string
	group   group
	picture *image.NRGBA
	// size is its body's, in pixels.
	size image.Point
	// sized is whether the picture fills just the body.
	sized, resizable bool
	inputs           []input
}

// group is a part of the palette.
type group uint8

const (
	players group = iota
	items
	enemies
	things
)

func (g group) String() string { return [...]string{"Players", "Items", "Enemies", "Things"}[g] }

func (w *work) palette() (entries []entry) {
	empty, problems := w.Library.ParseLevel("palette", []byte("tiles: '#'"))
	if empty == nil {
		w.fail(problems.Err())
		return nil
	}
	s := &studio{library: w.Library, empty: empty.Level, sheets: map[string]*assets.Sheet{}}
	spawned := w.onlySpawned()
	for _, a := range w.Library.Archetypes() {
		if a.Abstract || a.Faulty || !*cmp.Or(a.Palette, new(!spawned[a])) || a.Name == "solid" { // in a map, solid is terrain
			continue
		}
		sprite := components.Sprite.In(a.Prefab)
		sized := a.Resizable || sprite != nil && sprite.Fit
		entries = append(entries, entry{
			name: a.Name, group: w.groupOf(a), picture: s.portrait(a, sized), sized: sized,
			size: sizeOf(world.Body.In(a.Prefab)), resizable: a.Resizable, inputs: w.inputsOf(a),
		})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.group, b.group), cmp.Compare(a.name, b.name)) })
	return entries
}

// onlySpawned marks the archetypes that something makes, and that no level of the modder's places.
func (w *work) onlySpawned() map[*content.Archetype]bool {
	spawned := map[*content.Archetype]bool{}
	mark := func(maker *content.Built) {
		for _, ref := range maker.Refs() {
			if ref.Kind != fields.RefArchetype {
				continue
			}
			a, err := w.Library.Archetype(ref.Name)
			// A mod's spawner doesn't hide Ledge's walker, nor a prize block its prize.
			if err == nil && &a.Built != maker && a.Prefab != nil && a.Pos.Builtin == ref.Pos.Builtin &&
				(w.groupOf(a) > items || components.Projectile.In(a.Prefab) != nil) {
				spawned[a] = true
			}
		}
	}
	for _, a := range w.Library.Archetypes() {
		mark(&a.Built)
	}
	placed := map[string]bool{}
	for _, name := range w.Library.LevelNames() {
		if w.Library.IsBuiltinLevel(name) {
			continue
		}
		if level, _ := w.Library.PartialLevel(name); level != nil { // check reports one that is broken
			for _, room := range level.Connected() {
				for i, origin := range room.Origins {
					placed[room.Placements[i].Prefab.Archetype()] = true
					mark(origin.Built)
				}
			}
		}
	}
	maps.DeleteFunc(spawned, func(a *content.Archetype, _ bool) bool { return placed[a.Name] })
	return spawned
}

func (w *work) groupOf(a *content.Archetype) group {
	isOn := func(layer string) bool {
		i := slices.Index(w.Library.Layers, layer)
		return i >= 0 && world.Body.In(a.Prefab).Layer>>i&1 != 0
	}
	switch {
	case components.Player.In(a.Prefab) != nil:
		return players
	case isOn("pickup"):
		return items
	case isOn("enemy"):
		return enemies
	}
	return things
}
