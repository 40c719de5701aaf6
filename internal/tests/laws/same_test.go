package laws

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Two laws share one comparison: a zone that is cut up or laid twice acts as one, and a thing far from everything changes nothing.
func TestZonesInPiecesAndThingsFarAwayChangeNothing(t *testing.T) {
	var zones []string
	_, placeable := catalogue()
	for _, a := range placeable {
		if components.Zone.In(a.Prefab) != nil {
			zones = append(zones, a.Name)
		}
	}
	placeable = slices.DeleteFunc(slices.Clone(placeable), navigates) // all who find their way share a tick's work on routes
	Seeds(t, 100, func(tr *Trial) {
		plain := tr.Level(Options{Ticks: 200, Always: []string{Pick(tr, zones...), Pick(tr, zones...), Pick(tr, "box", "barrel", "block", "raft")}})
		a := Pick(tr, placeable...)
		far := Thing{Archetype: a.Name, Name: "far", At: physics.Vec{X: plain.widen(), Y: Pick(tr, 1.0, 4)}}
		if channel(a) != "" {
			far.With = map[string]string{"channel": "far"} // a wire reaches any distance
		}
		if components.Goal.In(a.Prefab) != nil {
			plain.Keys = tr.Keys(1, len(plain.Keys)) // the way to a goal says which of several players leads
		}
		other := tr.cutZones(plain)
		other.Things = slices.Insert(other.Things, tr.IntN(len(other.Things)+1), far)

		isZone := func(e *world.Entity) bool { return components.Zone.GetEvenOff(e) != nil }
		// A zone that is set on a platform, as a fan may be, rides it. Pieces have no one foot to do that by.
		// On a prop that shows before it has moved, as it doesn't act on what it rides.
		ridden := func(w, _ *world.World) bool {
			return slices.ContainsFunc(w.Entities(), func(e *world.Entity) bool {
				if !isZone(e) || e.Body.Type != physics.Static {
					return false
				}
				place, mounted := w.Space().Ground(e.Body)
				return e.Body.Pos != e.Home || mounted && place < len(w.Entities()) && w.Entities()[place].Body.IsProp()
			})
		}
		tr.alike(plain, other, likeness{ignore: func(e *world.Entity) bool { return isZone(e) || e.Home.X > far.At.X-distance/2 }, until: ridden})
	})
}

// distance is how far "far" is.
const distance = 120

// widen gives a level a cell that is far from all the rest, and returns the middle of that.
func (l *Level) widen() float64 {
	const cell = 32
	width := l.Width()
	for y := range l.Tiles {
		l.Tiles[y] = slices.Concat(l.Tiles[y], bytes.Repeat([]byte{'#'}, distance), bytes.Repeat([]byte{'.'}, cell))
	}
	// A wall that nothing can be thrown over.
	for range 40 {
		l.Tiles = append(l.Tiles, slices.Concat(bytes.Repeat([]byte{'.'}, width), l.Tiles[1][width:]))
	}
	copy(l.Tiles[0][width+distance:], bytes.Repeat([]byte{'#'}, cell))
	return float64(width + distance + cell/2)
}

// cutZones returns a level with each zone in pieces.
func (tr *Trial) cutZones(whole Level) Level {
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
	return cut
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
