package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"
)

// standIn is a body and its shape in Chipmunk, which are reused.
type standIn struct {
	body  *cp.Body
	shape *cp.Shape
	// velocity and spin are the body's own, in units and radians a step.
	velocity *Vec
	spin     *float64
	// lightness and nimbleness are 1 over its mass and its moment.
	lightness, nimbleness float64

	corners figure
	pad     float64
	box     Box
	// Most shapes touch nothing, so each of these is done on first need: box is worked out, the shape is given
	// the corners, and it is brought to where the body is.
	boxed, shaped, placed bool

	// stirred is the last iteration of this step that changed its velocity.
	stirred int
}

// standIns hands them out. Chipmunk allocates to reshape a polygon, so they are shelved by shape, and most come back as the same one.
type standIns struct {
	// The first shelf is for discs.
	shelves [128]shelf
	spare   []*cp.Body
	inUse   []*standIn
	opened  []uint8
}

type shelf struct {
	all  []*standIn
	used int
}

func (s *standIns) body() *cp.Body {
	if len(s.spare) == 0 {
		WithChipmunk(func() {
			for range 16 + len(s.inUse) {
				s.spare = append(s.spare, cp.NewBody(math.Inf(1), math.Inf(1)))
			}
		})
	}
	body := s.spare[0]
	s.spare = s.spare[1:]
	return body
}

func standInFor(body *cp.Body) *standIn {
	return &standIn{body: body, velocity: (*Vec)(bodyVelocity.in(body)), spin: bodySpin.in(body)}
}

// take returns a stand-in with a shape about its centre, which pad grows.
func (s *standIns) take(f *figure, pad float64) *standIn {
	n := 0
	if !f.round() {
		n = 1 + int(mix(0, f.corners[0].X, f.corners[0].Y, f.corners[2].X, f.corners[2].Y)%uint64(len(s.shelves)-1))
	}
	shelf := &s.shelves[n]
	if shelf.used == 0 {
		s.opened = append(s.opened, uint8(n))
	}
	if shelf.used == len(shelf.all) {
		p := standInFor(s.body())
		if f.round() {
			p.shape = cp.NewCircle(p.body, 1, cp.Vector{})
		} else {
			p.shape = cp.NewBox(p.body, 1, 1, 0)
		}
		shelf.all = append(shelf.all, p)
	}
	p := shelf.all[shelf.used]
	shelf.used++
	s.inUse = append(s.inUse, p)
	if p.pad != pad || !p.corners.is(f) {
		p.corners, p.pad, p.boxed, p.shaped, p.placed = *f, pad, false, false, false
	}
	return p
}

// takeBack frees them all.
func (s *standIns) takeBack() {
	for _, n := range s.opened {
		s.shelves[n].used = 0
	}
	s.inUse, s.opened = s.inUse[:0], s.opened[:0]
}

// weigh gives it a mass and a moment, which may be infinite.
func (p *standIn) weigh(mass, moment float64) {
	if p.body.Mass() != mass || p.body.Moment() != moment {
		p.body.SetMass(mass)
		p.body.SetMoment(moment)
		p.lightness, p.nimbleness = 1/mass, 1/moment
	}
}

func (p *standIn) put(centre Vec, angle float64) {
	if p.centre() != centre || p.body.Angle() != angle {
		*bodyAngle.in(p.body) = angle
		p.body.SetPosition(cp.Vector(centre))
		p.boxed, p.placed = false, false
	}
}

func (p *standIn) centre() Vec { return Vec(p.body.Position()) }

// advance moves it by one step.
func (p *standIn) advance() {
	if p.lightness != 0 || *p.velocity != (Vec{}) {
		cp.BodyUpdatePosition(p.body, 1)
		p.boxed, p.placed = false, false
	}
}

func (p *standIn) speedAt(point Vec) Vec {
	return p.velocity.Add(point.Sub(p.centre()).across().Scale(*p.spin))
}

// pointAt returns where an offset from its centre is, given before it is turned.
func (p *standIn) pointAt(offset Vec) Vec { return p.centre().Add(offset.by(Vec(p.body.Rotation()))) }

func (p *standIn) measure() {
	turn, f := Vec(p.body.Rotation()), &p.corners
	first := f.corners[0].by(turn)
	box := Box{first, first}
	for _, corner := range f.corners[1:f.count] {
		box.take(corner.by(turn))
	}
	p.box, p.boxed = box.Moved(p.centre()).Grown(f.radius+p.pad), true
}

// mayTouch reports whether the boxes around two shapes meet.
func (p *standIn) mayTouch(o *standIn) bool {
	if !p.boxed {
		p.measure()
	}
	if !o.boxed {
		o.measure()
	}
	a, b := &p.box, &o.box
	return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X && a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y
}

// place brings the shape up to date, for Chipmunk to collide.
func (p *standIn) place() {
	if !p.shaped {
		switch f := &p.corners; shape := p.shape.Class.(type) {
		case *cp.Circle:
			shape.SetRadius(f.radius + p.pad)
		case *cp.PolyShape:
			var corners [mostCorners]cp.Vector
			for i, corner := range f.corners[:f.count] {
				corners[i] = cp.Vector(corner)
			}
			shape.SetVerts(f.count, corners[:f.count])
			shape.SetRadius(p.pad)
		}
	}
	if !p.placed {
		p.shape.CacheBB()
	}
	p.shaped, p.placed = true, true
}
