package physics

import "math/bits"

// fewBodies is how many have a bit in a word, by their places.
const fewBodies = 64

// columns holds some of a few bodies, by where they have been in this tick. Each is 8 tiles wide, and they repeat.
type columns [columnCount]uint64

const columnCount = 32

func columnOf(x float64) uint { return uint(int(x) >> 3) }

// fill adds the bodies that have a bit in places.
func (c *columns) fill(bodies []*Body, places uint64) {
	for ; places != 0; places &= places - 1 {
		left, right := bodies[bits.TrailingZeros64(places)].passed()
		first := columnOf(left)
		for n := min(columnOf(right)-first, columnCount); n <= columnCount; n-- {
			c[(first+n)%columnCount] |= places & -places
		}
	}
}

// within returns those that may have been between two places along x.
func (c *columns) within(left, right float64) (places uint64) {
	first := columnOf(left)
	for n := min(columnOf(right)-first, columnCount); n <= columnCount; n-- {
		places |= c[(first+n)%columnCount]
	}
	return places
}
