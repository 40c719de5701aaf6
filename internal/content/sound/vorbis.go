package sound

import (
	"bytes"
	"math"
	"math/bits"
)

// mostCodebookValues bounds the tables that the decoder builds. Real files have some hundreds of thousands.
const mostCodebookValues = 8 << 20

// headersAreSane reports whether the sizes in a stream's headers are ones that the decoder can be trusted with.
// It allocates whatever they ask for, and running out of memory can't be recovered from.
func headersAreSane(pages []byte) bool {
	const headers = 3
	for _, packet := range firstPackets(pages, headers) {
		if comments, found := bytes.CutPrefix(packet, []byte("\x03vorbis")); found && !commentsFit(comments) {
			return false
		}
		if setup, found := bytes.CutPrefix(packet, []byte("\x05vorbis")); found && !setupIsSane(&bitReader{data: setup}) {
			return false
		}
	}
	return true
}

// firstPackets returns up to n packets from pages that have been verified.
func firstPackets(pages []byte, n int) (packets [][]byte) {
	const fullSegment = 255 // a packet goes on after one
	var packet []byte
	for len(pages) > 0 && len(packets) < n {
		sizes := pages[pageHeader:][:pages[pageSegments]]
		pages = pages[pageHeader+len(sizes):]
		for _, size := range sizes {
			packet, pages = append(packet, pages[:size]...), pages[size:]
			if size < fullSegment {
				packets, packet = append(packets, packet), nil
			}
		}
	}
	return packets[:min(n, len(packets))]
}

func commentsFit(header []byte) bool {
	r := bitReader{data: header}
	r.skip(8 * r.read(32)) // the vendor
	return r.read(32) <= int64(len(header)/4)
}

// bitReader reads from the lowest bit up, and gives zeros past the end.
type bitReader struct {
	data []byte
	at   int64
}

func (r *bitReader) read(n int) (value int64) {
	for i := range n {
		if !r.ended() {
			value |= int64(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return value
}

func (r *bitReader) skip(n int64) { r.at += n }
func (r *bitReader) ended() bool  { return r.at >= 8*int64(len(r.data)) }

// setupIsSane follows the setup header as far as its residues, after which no size is large.
func setupIsSane(r *bitReader) bool {
	var values int64
	for range r.read(8) + 1 {
		r.skip(24)
		dimensions, entries := r.read(16), r.read(24)
		values += entries * (2 + dimensions)
		if dimensions == 0 || entries == 0 || values > mostCodebookValues {
			return false
		}
		skipCodebook(r, dimensions, entries)
	}
	r.skip(16 * (r.read(6) + 1))
	for range r.read(6) + 1 {
		skipFloor(r)
	}
	for range r.read(6) + 1 {
		r.skip(16)
		if begin, end := r.read(24), r.read(24); end < begin {
			return false
		}
		skipResidueBooks(r)
	}
	return !r.ended()
}

func skipCodebook(r *bitReader, dimensions, entries int64) {
	if ordered := r.read(1) == 1; ordered {
		r.skip(5)
		for done := int64(0); done < entries && !r.ended(); {
			done += r.read(bits.Len64(uint64(entries - done)))
		}
	} else {
		sparse := r.read(1) == 1
		for range entries {
			if !sparse || r.read(1) == 1 {
				r.skip(5)
			}
		}
	}
	const noLookup, lattice = 0, 1
	lookup, count := r.read(4), entries*dimensions
	if lookup == noLookup {
		return
	}
	if lookup == lattice {
		count = int64(math.Pow(float64(entries), 1/float64(dimensions)))
	}
	r.skip(64)
	width := r.read(4) + 1
	r.skip(1 + count*width)
}

func skipFloor(r *bitReader) {
	if r.read(16) == 0 {
		r.skip(54)
		r.skip(8 * (r.read(4) + 1))
		return
	}
	var partitions [16]int64 // by class
	var points int64
	lastClass := int64(-1) // a floor may have no partitions, as that of a bass channel does
	for range r.read(5) {
		class := r.read(4)
		partitions[class]++
		lastClass = max(lastClass, class)
	}
	for class := range lastClass + 1 {
		points += partitions[class] * (r.read(3) + 1)
		subclasses := r.read(2)
		r.skip(8*min(subclasses, 1) + 8<<subclasses)
	}
	r.skip(2)
	r.skip(points * r.read(4))
}

func skipResidueBooks(r *bitReader) {
	r.skip(24)
	classes, books := r.read(6)+1, 0
	r.skip(8)
	for range classes {
		books += bits.OnesCount64(uint64(r.read(3)))
		if r.read(1) == 1 {
			books += bits.OnesCount64(uint64(r.read(5)))
		}
	}
	r.skip(8 * int64(books))
}
