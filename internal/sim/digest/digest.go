// Package digest is the hash function of the simulation, which gives the same on every machine.
package digest

// Golden is the step of SplitMix64.
const Golden = 0x9E3779B97F4A7C15

// Scramble is the output function of SplitMix64.
func Scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Chain digests numbers in their order.
type Chain uint64

// Add appends numbers.
func (d *Chain) Add(numbers ...uint64) {
	for _, x := range numbers {
		*d = Chain(Scramble(uint64(*d) + Golden ^ x))
	}
}

// Text digests a text.
func Text(text string) uint64 {
	var d Chain
	for i := range len(text) {
		d.Add(uint64(text[i]))
	}
	return uint64(d)
}
