package physics

import "math"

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
		box = box.Union(Box{p, p})
	}
	return box.Grown(f.radius)
}

// furthest returns the point of f that lies furthest toward dir along ax, of those from lo to hi on the other axis.
// That is where a box of that breadth would meet f. The normal points from f to the box.
func (f *figure) furthest(ax axis, dir Side, lo, hi float64) (point, normal Vec, ok bool) {
	var straight Vec
	*straight.on(ax) = float64(dir)
	if lo > hi {
		return point, normal, false
	}
	if f.round() {
		centre := f.corners[0]
		middle := *centre.on(1 - ax)
		aside := (min(max(middle, lo), hi) - middle) / f.radius
		if math.Abs(aside) >= 1 {
			return point, normal, false
		}
		*normal.on(1 - ax), *normal.on(ax) = aside, dir.Times(math.Sqrt(1-float64(aside*aside)))
		return centre.Add(normal.Scale(f.radius)), normal, true
	}
	for i := range f.count {
		from, to := f.edge(i)
		start, end := *from.on(1 - ax), *to.on(1 - ax)
		if from.Sub(to).across().dot(straight) <= 0 || max(start, end) < lo || min(start, end) > hi {
			continue
		}
		for _, corner := range [...]float64{start, end} {
			at := min(max(corner, lo), hi)
			p := from.Add(to.Sub(from).Scale((at - start) / (end - start)))
			if ok && p.dot(straight) <= point.dot(straight) {
				continue
			}
			point, normal, ok = p, straight, true
			if at != corner {
				normal = outward(from, to)
			}
		}
	}
	return point, normal, ok
}

// least returns how far the hindmost point of f is along a unit vector.
func (f *figure) least(along Vec) float64 {
	least := math.Inf(1)
	for _, p := range f.corners[:f.count] {
		if d := p.dot(along); d < least { // in a browser, min is a call
			least = d
		}
	}
	return least - f.radius
}

// gapTo returns about how far apart two figures are, or less than 0 by their overlap, and the way from o to f.
func (f *figure) gapTo(o *figure) (gap float64, normal Vec) {
	gap = math.Inf(-1)
	try := func(way Vec) {
		if apart := f.least(way) + o.least(way.Scale(-1)); apart > gap {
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
	var store [2][24]Vec
	corners := append(store[0][:0], f.corners[:f.count]...)
	if f.round() {
		const stretch = 1.0130 // gives it the area of the circle
		corners = corners[:0]
		for p := (Vec{X: float64(f.radius * stretch)}); len(corners) < 16; p = p.by(sixteenth) {
			corners = append(corners, f.corners[0].Add(p))
		}
	}
	for side := range 4 {
		ax, dir := axis(side&1), Side(side&2-1)
		kept, face := store[(side+1)&1][:0], box.face(ax, dir)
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
