package audio

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync/atomic"

	"github.com/ledge-engine/ledge/internal/content/sound"
)

// effectSource is one playing of an effect.
type effectSource struct {
	frames      []sound.Frame
	left, right float32
}

func (s *effectSource) Read(p []byte) (int, error) {
	n := min(len(p)/frameSize, len(s.frames))
	for i, f := range s.frames[:n] {
		putFrame(p[i*frameSize:], f[0]*s.left, f[1]*s.right)
	}
	s.frames = s.frames[n:]
	if len(s.frames) == 0 {
		return n * frameSize, io.EOF
	}
	return n * frameSize, nil
}

// musicSource fades in, loops, and fades out to its end once it is leaving. It fades by counting frames, so a stalled game
// can't stall a fade.
type musicSource struct {
	stream  *sound.Stream
	leaving atomic.Bool
	level   int // out of the frames in a fade
	frames  []sound.Frame
}

func (s *musicSource) Read(p []byte) (int, error) {
	full := framesIn(fade)
	want, step := len(p)/frameSize, 1
	if s.leaving.Load() {
		if s.level == 0 {
			return 0, io.EOF
		}
		want, step = min(want, s.level), -1
	}
	s.frames = slices.Grow(s.frames[:0], want)[:want]
	n, err := s.stream.Read(s.frames)
	for i, f := range s.frames[:n] {
		s.level = min(s.level+step, full)
		gain := float32(s.level) / float32(full)
		putFrame(p[i*frameSize:], f[0]*gain, f[1]*gain)
	}
	return n * frameSize, err
}

func putFrame(p []byte, left, right float32) {
	binary.LittleEndian.PutUint32(p, math.Float32bits(left))
	binary.LittleEndian.PutUint32(p[4:], math.Float32bits(right))
}
