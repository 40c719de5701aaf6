package physics

import (
	"math"
	"slices"
)

// mostCorners is how many corners a prop's polygon can have.
const mostCorners = 8

// figure is a convex polygon, anticlockwise, or a circle: one corner and a radius.
type figure struct {
	corners [mostCorners]Vec
	count   int
	radius  float64
}

func polygon(corners ...Vec) (f figure) {
	f.count = copy(f.corners[:], corners)
	return f
}

func (b Box) figure() figure {
	return polygon(b.Min, Vec{b.Max.X, b.Min.Y}, b.Max, Vec{b.Min.X, b.Max.Y})
}

func (v Vec) cross(o Vec) float64 { return float64(v.X*o.Y) - float64(v.Y*o.X) }

// across returns v turned a quarter anticlockwise.
func (v Vec) across() Vec { return Vec{-v.Y, v.X} }

// by returns v turned as far as the unit vector turn is from the x axis.
func (v Vec) by(turn Vec) Vec {
	return Vec{float64(v.X*turn.X) - float64(v.Y*turn.Y), float64(v.X*turn.Y) + float64(v.Y*turn.X)}
}

func (v Vec) unit() Vec {
	if length := v.Len(); length > 0 {
		return Vec{v.X / length, v.Y / length}
	}
	return Vec{Y: 1}
}

// lower and higher are min and max for numbers that aren't NaN. In a browser, those are calls.
func lower(a, b float64) float64 {
	if b < a {
		return b
	}
	return a
}

func higher(a, b float64) float64 {
	if b > a {
		return b
	}
	return a
}

// take grows b to hold a point.
func (b *Box) take(p Vec) {
	b.Min, b.Max = Vec{lower(b.Min.X, p.X), lower(b.Min.Y, p.Y)}, Vec{higher(b.Max.X, p.X), higher(b.Max.Y, p.Y)}
}

func (f *figure) is(o *figure) bool {
	return f.radius == o.radius && slices.Equal(f.corners[:f.count], o.corners[:o.count])
}

func (f *figure) round() bool { return f.count == 1 }

func (f *figure) edge(i int) (from, to Vec) { return f.corners[i], f.corners[next(i, f.count)] }

// next returns the corner after i, of some that go round.
func next(i, count int) int {
	if i+1 == count {
		return 0
	}
	return i + 1
}

func outward(from, to Vec) Vec { return from.Sub(to).across().unit() }

func (f *figure) moved(d Vec) figure {
	moved := *f
	for i := range f.count {
		moved.corners[i] = f.corners[i].Add(d)
	}
	return moved
}

func (f *figure) bounds() Box {
	box := Box{f.corners[0], f.corners[0]}
	for _, p := range f.corners[1:f.count] {
		box.take(p)
	}
	return box.Grown(f.radius)
}

// furthest returns the point of f that lies furthest toward dir along ax, of those from lo to hi on the other axis.
// That is where a box of that breadth would meet f. The normal points from f to the box.
func (f *figure) furthest(ax axis, dir Side, lo, hi float64) (point, normal Vec, ok bool) {
	if lo > hi {
		return point, normal, false
	}
	// This works with x across the axis and y along it.
	swap := func(v Vec) Vec { return Vec{v.along(1 - ax), v.along(ax)} }
	ahead := float64(dir)
	if f.round() {
		middle := swap(f.corners[0]).X
		aside := (lower(higher(middle, lo), hi) - middle) / f.radius
		if math.Abs(aside) >= 1 {
			return point, normal, false
		}
		normal = swap(Vec{aside, dir.Times(math.Sqrt(1 - float64(aside*aside)))})
		return f.corners[0].Add(normal.Scale(f.radius)), normal, true
	}
	// The edges that look toward dir run against facing. side is the one that the point is within, unless it is a corner.
	facing, side := ahead, -1
	if ax == horizontal {
		facing = -ahead
	}
	for i := range f.count {
		from, to := swap(f.corners[i]), swap(f.corners[next(i, f.count)])
		if (from.X-to.X)*facing <= 0 || from.X < lo && to.X < lo || from.X > hi && to.X > hi {
			continue
		}
		for _, corner := range [...]float64{from.X, to.X} {
			at := lower(higher(corner, lo), hi)
			p := from.Add(to.Sub(from).Scale((at - from.X) / (to.X - from.X)))
			if ok && p.Y*ahead <= point.Y*ahead {
				continue
			}
			if point, side, ok = p, -1, true; at != corner {
				side = i
			}
		}
	}
	if side >= 0 {
		normal = outward(f.edge(side))
	} else if ok {
		normal = swap(Vec{Y: ahead})
	}
	return swap(point), normal, ok
}

// gapTo returns about how far apart two figures are, or less than 0 by their overlap, and the way from o to f.
func (f *figure) gapTo(o *figure) (gap float64, normal Vec) {
	gap = math.Inf(-1)
	try := func(way Vec) {
		near, far := math.Inf(1), math.Inf(-1)
		for _, p := range f.corners[:f.count] {
			near = lower(near, p.dot(way))
		}
		for _, p := range o.corners[:o.count] {
			far = higher(far, p.dot(way))
		}
		if apart := (near - f.radius) - (far + o.radius); apart > gap {
			gap, normal = apart, way
		}
	}
	for i := range o.count {
		if !o.round() {
			try(outward(o.edge(i)))
		}
		if f.round() {
			try(f.corners[0].Sub(o.corners[i]).unit())
		}
	}
	for i := range f.count {
		if !f.round() {
			try(outward(f.edge(i)).Scale(-1))
		}
		if o.round() {
			try(f.corners[i].Sub(o.corners[0]).unit())
		}
	}
	return gap, normal
}

// measure returns the area of a polygon, and its centre.
func measure(corners []Vec) (area float64, centre Vec) {
	for i, from := range corners {
		to := corners[next(i, len(corners))]
		twice := from.cross(to)
		area, centre = area+twice, centre.Add(from.Add(to).Scale(twice))
	}
	if area == 0 {
		return 0, Vec{}
	}
	return float64(area / 2), centre.Scale(1 / (3 * area))
}

// within returns the area of f that is inside box, and the centre of that part. A circle counts as having 16 sides.
func (f *figure) within(box Box) (area float64, centre Vec) {
	const stretch = 1.0130 // gives it the area of the circle
	var store [2][24]Vec
	corners := append(store[0][:0], f.corners[:f.count]...)
	if f.round() {
		corners = corners[:0]
		for p := (Vec{X: float64(f.radius * stretch)}); len(corners) < 16; p = p.by(sixteenth) {
			corners = append(corners, f.corners[0].Add(p))
		}
	}
	around, cuts := f.bounds().Grown(float64(2*(stretch-1)*f.radius)+slack), 0
	for side := range 4 {
		ax, dir := axis(side&1), Side(side&2-1)
		face := box.face(ax, dir)
		if dir.Times(around.face(ax, dir)-face) < 0 {
			continue
		}
		cuts++
		kept := store[cuts&1][:0]
		for i, from := range corners {
			to := corners[next(i, len(corners))]
			out, then := dir.Times(from.along(ax)-face), dir.Times(to.along(ax)-face)
			if out <= 0 {
				kept = append(kept, from)
			}
			if (out <= 0) != (then <= 0) {
				kept = append(kept, from.Add(to.Sub(from).Scale(out/(out-then))))
			}
		}
		corners = kept
	}
	return measure(corners)
}

var sixteenth = Vec{X: 1}.Turned(math.Pi / 8)

// inertia returns the moment of f about the origin, for a mass of 1.
func (f *figure) inertia() float64 {
	if f.round() {
		return float64(f.radius * f.radius / 2)
	}
	var moment, area float64
	for i := range f.count {
		from, to := f.edge(i)
		moment += float64(from.cross(to) * (from.dot(from) + from.dot(to) + to.dot(to)))
		area += from.cross(to)
	}
	return moment / (6 * area)
}
