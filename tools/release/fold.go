package main

import (
	"encoding/binary"
	"slices"
)

// fold takes out of a program what repeats an earlier part of it, as its generic code does. A browser unpacks only gzip,
// which looks back 32 KB. The result is little-endian words: the program's size, the number of steps, and for each step
// how many bytes are kept, how many are then copied, and from where. The steps' first bytes all come first, then their second
// and so on, which packs better. The kept bytes follow. web/unfold.js reverses it.
func fold(program []byte) []byte {
	const least, nearby, bits, mix = 48, 32_000, 22, 0x9e3779b97f4a7c15
	const stepSize = 12
	seen := make([]int32, 1<<bits)
	var steps, kept []byte
	from := 0
	step := func(at, length, source int) {
		for _, n := range [...]int{at - from, length, source} {
			steps = binary.LittleEndian.AppendUint32(steps, uint32(n))
		}
		kept, from = append(kept, program[from:at]...), at+length
	}
	for at := 0; at+least <= len(program); at = max(at+1, from) {
		var hash uint64
		for i := at; i < at+least; i += 8 {
			hash = (hash>>32 ^ hash ^ binary.LittleEndian.Uint64(program[i:])) * mix
		}
		source, length := int(seen[hash>>(64-bits)]), 0
		seen[hash>>(64-bits)] = int32(at)
		for at-source > nearby && source+length < at && at+length < len(program) && program[source+length] == program[at+length] {
			length++
		}
		if length >= least {
			step(at, length, source)
		}
	}
	step(len(program), 0, 0)
	head := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, uint32(len(program))), uint32(len(steps)/stepSize))
	for first := range stepSize {
		for i := first; i < len(steps); i += stepSize {
			head = append(head, steps[i])
		}
	}
	return slices.Concat(head, kept)
}
