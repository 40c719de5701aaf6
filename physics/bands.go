package physics

import "math/bits"

// bands is a set of diagonal strips of the level, each a cell wide, which repeat after 64. Bodies that share none are
// apart, and on the diagonal that tells as much in a tall level as in a wide one.
type bands uint64

// bandsAt returns those that come within a margin of b.
func bandsAt(b *Body, margin float64) (set bands) {
	inline(func() {
		middle, reach := b.Pos.X+b.Pos.Y, b.halfWidth()+(margin+margin)
		first := int(middle-reach) >> cellShift
		if more := uint(int(middle+reach+b.Size.Y)>>cellShift - first); more < 63 {
			set = bands(bits.RotateLeft64(2<<more-1, first))
		} else {
			set = ^set
		}
	})
	return set
}

// occupied returns the bands of the actors, with room for them to be set down on a floor, and notes where they are.
func (s *Space) occupied() (set bands) {
	for i := range s.actors {
		a := &s.actors[i]
		set, a.sensed = set|bandsAt(a.Body, groundReach), [...]Vec{a.Pos, a.Size}
	}
	return set
}

// disturbed returns the bands of the actors that have changed since then, of those that could stop a walker.
func (s *Space) disturbed() (set bands) {
	for i := 0; s.shunned != 0 && i < len(s.actors); i++ {
		a := &s.actors[i]
		if a.Layer&s.shunned != 0 && (*a.Pos.bits() != *a.sensed[0].bits() || *a.Size.bits() != *a.sensed[1].bits()) {
			set |= bandsAt(a.Body, 0)
		}
	}
	return set
}
