package sound

import (
	"errors"
	"io"
	"math"
)

// Stream gives a file's sound as stereo at [Rate], whatever it was saved as.
type Stream struct {
	file string
	rec  recording
	loop bool

	read    readFunc
	buffer  [4096]float32
	pending []float32 // decoded, and not yet taken
	taken   int64     // frames of the file, since it last started

	near  [4]Frame // the output lies between the middle two
	phase int      // how far between them, out of Rate
	given int64
	err   error
}

func newStream(file string, rec recording, loop bool) (*Stream, error) {
	s := &Stream{file: file, rec: rec, loop: loop}
	s.rewind()
	for range len(s.near) - 1 {
		s.advance()
	}
	if s.err != nil {
		return nil, s.err
	}
	return s, nil
}

// Len returns the number of frames in one pass through the file.
func (s *Stream) Len() int64 {
	return (s.rec.frames*Rate + int64(s.rec.rate) - 1) / int64(s.rec.rate)
}

// Read fills frames, and returns fewer only with an error. That is io.EOF at the end of an effect; music has no end.
func (s *Stream) Read(frames []Frame) (int, error) {
	for i := range frames {
		if s.err != nil {
			return i, s.err
		}
		if !s.loop && s.given == s.Len() {
			return i, io.EOF
		}
		frames[i] = s.interpolate()
		s.given++
		for s.phase += s.rec.rate; s.phase >= Rate; s.phase -= Rate {
			s.advance()
		}
	}
	return len(frames), nil
}

// interpolate follows a Catmull-Rom spline through the nearest frames.
func (s *Stream) interpolate() Frame {
	out := s.near[1]
	if s.phase == 0 {
		return out
	}
	t := float32(s.phase) / Rate
	for ch := range out {
		a, b, c, d := s.near[0][ch], s.near[1][ch], s.near[2][ch], s.near[3][ch]
		out[ch] = clamp(b + t/2*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a))))
	}
	return out
}

// advance takes the file's next frame. Looping comes before resampling, so the joint is as smooth as the file makes it.
func (s *Stream) advance() {
	if !s.fill() && s.loop && s.taken > 0 {
		s.rewind()
	}
	var next Frame
	if s.fill() {
		next = Frame{clamp(s.pending[0]), clamp(s.pending[s.rec.channels-1])}
		s.pending = s.pending[s.rec.channels:]
		s.taken++
	} else if s.taken == 0 {
		s.fail(errCutShort)
	}
	s.near = [4]Frame{s.near[1], s.near[2], s.near[3], next}
}

// fill reports whether a frame is pending, after decoding more if need be.
func (s *Stream) fill() bool {
	for len(s.pending) < s.rec.channels && s.read != nil {
		n, err := s.read(s.buffer[:])
		s.pending = s.buffer[:max(n, 0)]
		if err != nil {
			s.read = nil
			s.fail(err)
		}
	}
	return len(s.pending) >= s.rec.channels
}

func (s *Stream) rewind() {
	read, err := s.rec.start()
	s.pending, s.taken = nil, 0
	if err != nil {
		s.fail(err)
		return
	}
	s.read = read
}

func (s *Stream) fail(err error) {
	if s.err == nil && !errors.Is(err, io.EOF) {
		s.err = problem(s.file, err)
	}
}

// clamp keeps a float file's stray values from reaching the speakers.
func clamp(v float32) float32 {
	if math.IsNaN(float64(v)) {
		return 0
	}
	return min(max(v, -1), 1)
}
