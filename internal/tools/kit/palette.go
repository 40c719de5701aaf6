package kit

import (
	"cmp"
	"image"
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
	made := w.madeByOthers()
	for _, a := range w.Library.Archetypes() {
		if a.Abstract || a.Faulty || made[a] || a.Name == "solid" { // in a map, solid is terrain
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

// madeByOthers marks the archetypes that exist for another in their file: its shots, its blast, its parts and links.
func (w *work) madeByOthers() map[*content.Archetype]bool {
	made := map[*content.Archetype]bool{}
	for _, maker := range w.Library.Archetypes() {
		for _, ref := range maker.Refs() {
			if ref.Kind != fields.RefArchetype {
				continue
			}
			a, err := w.Library.Archetype(ref.Name)
			if err != nil || a == maker || a.Prefab == nil || a.Pos.File != maker.Pos.File {
				continue
			}
			within := func(c world.AnyComponent) bool {
				n := maker.Components.Get(w.Library.Registry.NameOf(c))
				return n != nil && n.Holds(ref.Pos)
			}
			fleeting := components.Projectile.In(a.Prefab) != nil || components.Lifetime.In(a.Prefab) != nil
			made[a] = made[a] || fleeting || within(components.Parts) || within(components.Chain)
		}
	}
	return made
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
