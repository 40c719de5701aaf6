package laws

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestAZoneThatIsCutUpOrLaidTwiceActsAsOne(t *testing.T) {
	var zones []string
	_, placeable := catalogue()
	for _, a := range placeable {
		if components.Zone.In(a.Prefab) != nil {
			zones = append(zones, a.Name)
		}
	}
	Seeds(t, 60, func(tr *Trial) {
		whole := tr.Level(Options{Ticks: 200, Always: []string{Pick(tr, zones...), Pick(tr, zones...), Pick(tr, "box", "barrel", "block", "raft")}})
		cut := whole.Clone()
		cut.Things = nil
		for _, t := range whole.Things {
			if components.Zone.In(t.Prefab()) == nil {
				cut.Things = append(cut.Things, t)
				continue
			}
			for n, box := range tr.pieces(t.Box(), 2) {
				piece := t.Clone()
				piece.Name = fmt.Sprintf("%s_%d", t.Name, n)
				piece.At, piece.Size = physics.Vec{X: box.Centre().X, Y: box.Min.Y}, box.Max.Sub(box.Min)
				cut.Things = append(cut.Things, piece)
			}
		}
		isZone := func(e *world.Entity) bool { return components.Zone.GetEvenOff(e) != nil }
		// A zone that is set on a platform, as a fan may be, rides it. Pieces have no one foot to do that by.
		// On a prop that shows before it has moved, as it doesn't act on what it rides.
		ridden := func(w, _ *world.World) bool {
			return slices.ContainsFunc(w.Entities(), func(e *world.Entity) bool {
				place, mounted := w.Space().Ground(e.Body)
				onProp := mounted && place < len(w.Entities()) && w.Entities()[place].Body.IsProp()
				return isZone(e) && e.Body.Type == physics.Static && (e.Body.Pos != e.Home || onProp)
			})
		}
		tr.alike(whole, cut, likeness{ignore: isZone, until: ridden})
	})
}

// pieces returns boxes that together cover just what one does. They may overlap.
func (tr *Trial) pieces(box physics.Box, cuts int) []physics.Box {
	if cuts == 0 {
		return []physics.Box{box}
	}
	first, second := box, box
	split := func(low, high float64) (end, start float64) {
		at := low + math.Round((high-low)*(0.25+tr.Float64()/2)*8)/8
		return Pick(tr, at, at, at, (at+high)/2, high), at
	}
	switch tr.IntN(5) {
	case 0, 1:
		first.Max.Y, second.Min.Y = split(box.Min.Y, box.Max.Y)
	case 2, 3:
		first.Max.X, second.Min.X = split(box.Min.X, box.Max.X)
	}
	return append(tr.pieces(first, cuts-1), tr.pieces(second, tr.IntN(cuts))...)
}
