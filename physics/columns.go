package physics

// fewBodies is how many have a bit in a word, by their places.
const fewBodies = 64

// columns holds some of a few bodies, by where they have been in this tick. Each is 8 tiles wide, and they repeat.
type columns [columnCount]uint64

const columnCount = 32

func columnOf(x float64) uint { return uint(int(x) >> 3) }

func (c *columns) add(place int, b *Body) {
	inline(func() {
		left, right := b.passed()
		first, last, bit := columnOf(left), columnOf(right), uint64(1)<<(uint(place)%fewBodies)
		c[first%columnCount] |= bit
		for x := first + 1; x != last+1 && x != first+columnCount; x++ {
			c[x%columnCount] |= bit
		}
	})
}

// within returns those that may have been between two places along x.
func (c *columns) within(left, right float64) (places uint64) {
	first, last := columnOf(left), columnOf(right)
	places = c[first%columnCount]
	for x := first + 1; x != last+1 && x != first+columnCount; x++ {
		places |= c[x%columnCount]
	}
	return places
}
