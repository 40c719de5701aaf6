package main

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"
)

const (
	fontUnit        = 64 // in a unit of the letters' drawings
	em              = 16 * fontUnit
	ascent, descent = 15 * fontUnit, -4 * fontUnit
)

// words encodes 16-bit numbers, of which nearly all of TrueType is made. A 32-bit field is two of them.
func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func long(v int) []byte { return words(v>>16, v) }

func units(v float64) int { return int(math.Round(v * fontUnit)) }

// trueType writes the least of a font that a renderer needs. Glyph 0, for a missing character, is empty.
func trueType(all map[rune]glyph) []byte {
	var glyf, groups []byte
	loca, hmtx := words(0, 0, 0, 0), words(em/2, 0)
	for i, r := range slices.Sorted(maps.Keys(all)) {
		data, left := all[r].encode()
		glyf = append(glyf, data...)
		loca = append(loca, long(len(glyf))...)
		hmtx = append(hmtx, words(units(all[r].advance), left)...)
		groups = append(groups, words(0, int(r), 0, int(r), 0, i+1)...)
	}
	count := len(all) + 1
	tables := map[string][]byte{
		"cmap": slices.Concat(words(0, 1, 3, 10, 0, 12, 12, 0), long(16+len(groups)), long(0), long(len(all)), groups),
		"glyf": glyf, "loca": loca, "hmtx": hmtx,
		"head": words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em, 0, 0, 0, 0, 0, 0, 0, 0, 0, descent, em, ascent, 0, 8, 2, 1, 0),
		"hhea": words(1, 0, ascent, descent, 0, em, 0, 0, em, 1, 0, 0, 0, 0, 0, 0, 0, count),
		"maxp": words(1, 0, count, 1024, 32, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0),
		"name": words(0, 1, 18, 3, 1, 0x409, 1, 12, 0, 'B', 'u', 'r', 'r', 'o', 'w'),
		"post": append(words(3, 0), make([]byte, 28)...),
	}
	head, body := words(1, 0, len(tables), 128, 3, 16*len(tables)-128), []byte(nil)
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		padded, sum := append(tables[tag], make([]byte, -len(tables[tag])&3)...), 0
		for word := range slices.Chunk(padded, 4) {
			sum += int(binary.BigEndian.Uint32(word))
		}
		head = slices.Concat(head, []byte(tag), long(sum), long(12+16*len(tables)+len(body)), long(len(tables[tag])))
		body = append(body, padded...)
	}
	return append(head, body...)
}

// encode returns a glyph's entry in the table glyf, and its left edge.
func (g glyph) encode() (data []byte, left int) {
	if len(g.outlines) == 0 {
		return nil, 0
	}
	var ends, xs, ys []int
	for _, outline := range g.outlines {
		for _, p := range outline {
			xs, ys = append(xs, units(p.x)), append(ys, units(p.y))
		}
		ends = append(ends, len(xs)-1)
	}
	left = slices.Min(xs)
	const onCurve = 1
	data = slices.Concat(words(len(ends), left, slices.Min(ys), slices.Max(xs), slices.Max(ys)), words(ends...), words(0),
		slices.Repeat([]byte{onCurve}, len(xs)))
	for _, axis := range [][]int{xs, ys} {
		before := 0
		for _, v := range axis {
			data, before = append(data, words(v-before)...), v
		}
	}
	return append(data, make([]byte, len(data)%2)...), left
}
