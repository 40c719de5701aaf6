// Package track remembers where a head has been, for the segments that follow it.
package track

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
)

// fine is the distance under which a step is joined to the next, so that a slow head leaves no more marks than a fast one.
const fine = 0.02

// Mark is a place on a track, and the track up to there. It never changes, so snapshots share it.
type Mark struct {
	At physics.Vec
	// Run is how far the head had gone. A leap adds nothing to it.
	Run    float64
	older  *Mark
	oldest float64
	digest digest.Chain
}

// Digest stands for the whole track in a hash.
func (m *Mark) Digest() uint64 { return uint64(m.digest) }

func (m *Mark) then(at physics.Vec, run float64) *Mark {
	next := &Mark{At: at, Run: run, older: m, oldest: run}
	if m != nil {
		next.oldest, next.digest = m.oldest, m.digest
	}
	next.digest.Add(math.Float64bits(at.X), math.Float64bits(at.Y), math.Float64bits(run))
	return next
}

// Leap returns the track after the head has appeared at a place. A nil track begins there.
func (m *Mark) Leap(to physics.Vec) *Mark {
	if m == nil {
		return m.then(to, 0)
	}
	return m.then(to, m.Run)
}

// Step returns the track after the head has gone straight to a place.
func (m *Mark) Step(to physics.Vec) *Mark {
	if to.Sub(m.At).Within(1e-9) {
		return m
	}
	if o := m.older; o != nil && m.Run > o.Run && m.Run-o.Run < fine {
		m = o
	}
	return m.then(to, m.Run+to.Sub(m.At).Len())
}

// Trimmed returns a track that has at least its last length, and not much more than twice that.
func (m *Mark) Trimmed(length float64) *Mark {
	if m.Run-m.oldest <= 2*length+1 {
		return m
	}
	return m.copied(m.Run-length, physics.Vec{})
}

// Moved returns the track in coordinates that have moved.
func (m *Mark) Moved(by physics.Vec) *Mark {
	if m == nil {
		return nil
	}
	return m.copied(m.oldest, by)
}

func (m *Mark) copied(from float64, by physics.Vec) (copied *Mark) {
	marks := []*Mark{m}
	for ; m.older != nil && m.Run > from; m = m.older {
		marks = append(marks, m.older)
	}
	for _, m := range slices.Backward(marks) {
		copied = copied.then(m.At.Add(by), m.Run)
	}
	return copied
}

// Point is a place between two marks.
type Point struct {
	// Way is the way that the head went there, at any length.
	At, Way physics.Vec
	run     float64
	next    *Mark
}

// Back returns the point that is some distance before the end, or else the first.
func (m *Mark) Back(distance float64) Point { return Point{run: m.Run, next: m}.Back(distance) }

// Back returns the point that is some distance before p.
func (p Point) Back(distance float64) Point {
	p.run -= distance
	m := p.next
	for m.older != nil && m.older.older != nil && m.older.Run >= p.run {
		m = m.older
	}
	p.next, p.At, p.Way = m, m.At, physics.Vec{}
	if o := m.older; o != nil && o.Run < m.Run {
		p.Way = m.At.Sub(o.At)
		p.At = o.At.Add(p.Way.Scale(max(p.run-o.Run, 0) / (m.Run - o.Run)))
	} else if o != nil {
		p.At = o.At
	}
	return p
}

// Track returns the track as it was when the head was at p.
func (p Point) Track() *Mark {
	if o := p.next.older; o != nil && o.Run < p.run {
		return o.then(p.At, p.run)
	}
	return (*Mark)(nil).Leap(p.At)
}
