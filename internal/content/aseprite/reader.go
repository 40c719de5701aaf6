package aseprite

import (
	"image"
	"slices"
)

// reader takes little-endian values from the front of data. Past the end it gives zeros, and notes that.
type reader struct {
	data  []byte
	short bool
}

// part takes n bytes, to be read by themselves.
func (r *reader) part(n int) *reader {
	if n < 0 || n > len(r.data) {
		r.data, r.short = nil, true
		return &reader{short: true}
	}
	part := &reader{data: r.data[:n]}
	r.data = r.data[n:]
	return part
}

// take is for a few bytes.
func (r *reader) take(n int) []byte {
	if part := r.part(n); !part.short {
		return part.data
	}
	return make([]byte, n)
}

func (r *reader) number(bytes int) (n int) {
	for _, b := range slices.Backward(r.take(bytes)) {
		n = n<<8 | int(b)
	}
	return n
}

func (r *reader) signed() int       { return int(int16(r.number(2))) }
func (r *reader) fraction() float64 { return float64(r.number(1)) / 255 }
func (r *reader) size() image.Point { return image.Pt(r.number(2), r.number(2)) }
func (r *reader) skipText()         { r.part(r.number(2)) }
