// Package physics moves boxes through a grid of tiles and among one another.
//
// One tile is one unit and y points up. All lasting state is in [Body]: a [Space] is rebuilt from its bodies on
// every tick, which is what makes snapshots exact.
//
// A product that feeds a sum is written float64(a*b) + c, here and in every system. Without the conversion the
// compiler fuses the two on some processors, which rounds differently.
package physics

import "math"

const (
	// graze is the overlap across a sweep that is ignored, so that tile seams don't catch.
	graze = 1e-7
	// slack is how far behind a box's front a face still stops it. It exceeds graze, so that
	// rounding can't carry a box from "beside" to "already inside".
	slack = 1e-6
	// skin is the gap within which two bodies touch.
	skin = 0.002
	// stillness is the speed below which a body is at rest.
	stillness = 1e-9
)

// Vec is a point, a size or a velocity. In YAML it is [x, y].
type Vec struct{ X, Y float64 }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v − o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Scale returns v × k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(float64(v.X*v.X) + float64(v.Y*v.Y)) }

func (v Vec) dot(o Vec) float64 { return float64(v.X*o.X) + float64(v.Y*o.Y) }

// Turned returns v turned anticlockwise by an angle in radians. Unlike math.Sin, it is the same on every processor.
func (v Vec) Turned(angle float64) Vec {
	quarters := math.Round(angle / (math.Pi / 2))
	x := angle - float64(quarters*(math.Pi/2))
	// Taylor's series, which within an eighth of a turn is as exact as a float64.
	sin, cos, squared := 1.0, 1.0, float64(x*x)
	for n := 16.0; n > 0; n -= 2 {
		sin = 1 - float64(sin*squared/(n*(n+1)))
		cos = 1 - float64(cos*squared/(n*(n-1)))
	}
	sin = float64(sin * x)
	for range int64(quarters) & 3 {
		sin, cos = cos, -sin
	}
	return Vec{float64(v.X*cos) - float64(v.Y*sin), float64(v.X*sin) + float64(v.Y*cos)}
}

// Angle returns how far v is turned from the x axis, anticlockwise, from −π to π. Unlike math.Atan2, it is the same
// on every processor.
func (v Vec) Angle() float64 {
	if v == (Vec{}) {
		return 0
	}
	angle := 0.0
	if v.X < 0 {
		angle = math.Copysign(math.Pi, v.Y)
	}
	// Each round adds the sine of what is left, which cubes that.
	for range 6 {
		angle += v.unit().Turned(-angle).Y
	}
	return angle
}

// Within reports whether v is no longer than length.
func (v Vec) Within(length float64) bool {
	return float64(v.X*v.X)+float64(v.Y*v.Y) <= length*length
}

// axis lets one piece of code serve both directions of movement.
type axis uint8

const (
	horizontal axis = iota
	vertical
)

func (v *Vec) on(a axis) *float64 {
	if a == horizontal {
		return &v.X
	}
	return &v.Y
}

// along is on for reading. Taking no address lets a box stay in registers.
func (v Vec) along(a axis) float64 {
	if a == horizontal {
		return v.X
	}
	return v.Y
}

// Side is a direction along an axis. In YAML it is -1 or 1, or left or right.
type Side int8

// The sides. Along y, as in [Body].BlockedY, -1 is down and 1 is up.
const (
	Left    Side = -1
	Neither Side = 0
	Right   Side = 1
)

// SideOf returns the sign of x.
func SideOf(x float64) Side {
	switch {
	case x > 0:
		return Right
	case x < 0:
		return Left
	}
	return Neither
}

// Times returns x pointed toward s.
func (s Side) Times(x float64) float64 { return float64(float64(s) * x) }

// Approach moves from toward to by at most step.
func Approach(from, to, step float64) float64 {
	if math.Abs(to-from) <= step+stillness {
		return to
	}
	return from + SideOf(to-from).Times(step)
}

// Still returns speed, or 0 if it is within 1e-9 of that.
func Still(speed float64) float64 {
	if math.Abs(speed) <= stillness {
		return 0
	}
	return speed
}

// Box is an axis-aligned rectangle.
type Box struct{ Min, Max Vec }

// Centre returns the middle of b.
func (b Box) Centre() Vec { return b.Min.Add(b.Max).Scale(0.5) }

// Moved returns b shifted by d.
func (b Box) Moved(d Vec) Box { return Box{b.Min.Add(d), b.Max.Add(d)} }

// Grown returns b with each side moved out by d, or in if d is negative.
func (b Box) Grown(d float64) Box {
	return Box{Vec{b.Min.X - d, b.Min.Y - d}, Vec{b.Max.X + d, b.Max.Y + d}}
}

// Union returns the smallest box around b and o.
func (b Box) Union(o Box) Box {
	return Box{Vec{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y)}, Vec{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y)}}
}

// swept returns the box around everywhere that b is as it moves by d.
func (b Box) swept(d Vec) Box {
	if d.X < 0 {
		b.Min.X += d.X
	} else {
		b.Max.X += d.X
	}
	if d.Y < 0 {
		b.Min.Y += d.Y
	} else {
		b.Max.Y += d.Y
	}
	return b
}

// Overlaps reports whether b and o share more than an edge. Boxes that lie flush don't, however their edges were rounded.
func (b Box) Overlaps(o Box) bool {
	const rounding = 1e-9
	return o.Max.X-b.Min.X > rounding && b.Max.X-o.Min.X > rounding && o.Max.Y-b.Min.Y > rounding && b.Max.Y-o.Min.Y > rounding
}

// shared returns how far b and o overlap along a. A gap is negative.
func (b Box) shared(o Box, a axis) float64 {
	if a == horizontal {
		return min(b.Max.X, o.Max.X) - max(b.Min.X, o.Min.X)
	}
	return min(b.Max.Y, o.Max.Y) - max(b.Min.Y, o.Min.Y)
}

// face returns where the side of b that looks toward dir lies along a.
func (b Box) face(a axis, dir Side) float64 {
	if dir > 0 {
		return b.Max.along(a)
	}
	return b.Min.along(a)
}

// crosses reports whether b overlaps o at any time as it moves by d, and the normal of the face that it entered by.
func (b Box) crosses(o Box, d Vec) (normal Vec, ok bool) {
	if o.Min.X-b.Max.X+graze < 0 && o.Max.X-b.Min.X-graze > 0 && o.Min.Y-b.Max.Y+graze < 0 && o.Max.Y-b.Min.Y-graze > 0 {
		return Vec{}, true // most have been inside for many ticks
	}
	enter, leave, entry := math.Inf(-1), 1.0, vertical
	for a := horizontal; a <= vertical; a++ {
		near, far := o.Min.along(a)-b.Max.along(a)+graze, o.Max.along(a)-b.Min.along(a)-graze
		speed := d.along(a)
		if speed == 0 {
			if near >= 0 || far <= 0 {
				return Vec{}, false
			}
			continue
		}
		from, to := min(near/speed, far/speed), max(near/speed, far/speed)
		if from > enter {
			enter, entry = from, a
		}
		leave = min(leave, to)
	}
	if enter >= 0 {
		*normal.on(entry) = float64(-SideOf(d.along(entry)))
	}
	return normal, max(enter, 0) < leave
}

// abuts reports whether b rests against a face of o, and that face's normal. Corners don't count.
func (b Box) abuts(o Box) (normal Vec, ok bool) {
	for a := horizontal; a <= vertical; a++ {
		if math.Abs(b.shared(o, a)) <= skin && b.shared(o, 1-a) > 2*skin {
			*normal.on(a) = float64(SideOf(b.Min.along(a) - o.Min.along(a)))
			return normal, true
		}
	}
	return Vec{}, false
}

// cell returns the index of the tile that holds coordinate x. It saturates, so that a wild position can't hang a loop.
func cell(x float64) int {
	const farthest = 1 << 30
	if !(x > -farthest && x < farthest) {
		return int(SideOf(x)) * farthest
	}
	i := int(x)
	if float64(i) > x {
		i--
	}
	return i
}
