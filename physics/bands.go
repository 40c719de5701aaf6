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

// occupied returns the bands of the actors, with room for them to be set down on a floor.
func (s *Space) occupied() (set bands) {
	for i := range s.actors {
		set |= bandsAt(s.actors[i].Body, groundReach)
	}
	return set
}
