package physics

// fewBodies is how many have a bit in a word, by their places.
const fewBodies = 64

// columns holds some of a few bodies, by where they have been in this tick. Each is 8 tiles wide, and they repeat.
type columns [32]uint64

func columnOf(x float64) int { return int(x) >> 3 }

func (c *columns) add(place int, b *Body) {
	inline(func() {
		left, right := b.passed()
		first := columnOf(left)
		for n := min(uint(columnOf(right)-first), uint(len(c)-1)); n < uint(len(c)); n-- {
			c[(uint(first)+n)%uint(len(c))] |= 1 << (uint(place) % fewBodies)
		}
	})
}

// within returns those that may have been between two places along x.
func (c *columns) within(left, right float64) (places uint64) {
	first := columnOf(left)
	for n := min(uint(columnOf(right)-first), uint(len(c)-1)); n < uint(len(c)); n-- {
		places |= c[(uint(first)+n)%uint(len(c))]
	}
	return places
}
