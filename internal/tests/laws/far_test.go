package laws

import (
	"bytes"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestAThingFarFromEverythingChangesNothing(t *testing.T) {
	const distance, cell = 120, 32
	_, placeable := catalogue()
	placeable = slices.DeleteFunc(slices.Clone(placeable), navigates) // all who find their way share a tick's work on routes
	Seeds(t, 60, func(tr *Trial) {
		without := tr.Level(Options{Ticks: 200})
		width := without.Width()
		for y := range without.Tiles {
			without.Tiles[y] = slices.Concat(without.Tiles[y], bytes.Repeat([]byte{'#'}, distance), bytes.Repeat([]byte{'.'}, cell))
		}
		// A wall that nothing can be thrown over.
		for range 40 {
			without.Tiles = append(without.Tiles, slices.Concat(bytes.Repeat([]byte{'.'}, width), without.Tiles[1][width:]))
		}
		copy(without.Tiles[0][width+distance:], bytes.Repeat([]byte{'#'}, cell))
		with := without.Clone()
		a := Pick(tr, placeable...)
		far := Thing{Archetype: a.Name, Name: "far", At: physics.Vec{X: float64(width + distance + cell/2), Y: Pick(tr, 1.0, 4)}}
		if channel(a) != "" {
			far.With = map[string]string{"channel": "far"} // a wire reaches any distance
		}
		if components.Goal.In(a.Prefab) != nil {
			without.Keys, with.Keys = tr.Keys(1, 200), nil // the way to a goal says which of several players leads
			with.Keys = without.Keys
		}
		with.Things = slices.Insert(with.Things, tr.IntN(len(with.Things)+1), far)
		tr.alike(without, with, likeness{ignore: func(e *world.Entity) bool { return e.Home.X > float64(width+distance/2) }})
	})
}
