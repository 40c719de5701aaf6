package physics

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// The limits of a prop.
const (
	// MaxPropSpeed is the fastest that a prop moves.
	MaxPropSpeed = 120
	// MaxPropSize is the most that a prop can measure along either of its sides.
	MaxPropSize = 64
)

// Shape is the kind of a prop's outline.
type Shape uint8

// The shapes.
const (
	BoxShape Shape = iota
	CircleShape
	PolygonShape
)

// Choices lists the names of the shapes, in order.
func (Shape) Choices() []string { return []string{"box", "circle", "polygon"} }

// Prop is what Chipmunk needs, besides a [Body], to move and turn it.
//
// From then on the body is the box around the turned shape: its Pos is the bottom centre of that box, its Size is
// that box's, and its Vel is that of the centre of mass. Setting any of them works, and wakes the prop.
type Prop struct {
	Shape    Shape   `yaml:"shape" doc:"Its outline, which fills Body.size. A circle is the largest that fits."`
	Points   []Vec   `yaml:"points" range:"-1000,1000" doc:"For a polygon: 3 to 8 corners in order, with no dent. They are stretched to fill Body.size."`
	Friction float64 `yaml:"friction" default:"0.6" range:"0,10" doc:"It stays on a slope whose rise over run is less than this. 0 is ice."`
	Bounce   float64 `yaml:"bounce" range:"0,1" doc:"The share of its speed that it keeps in a rebound. Of two props, the bouncier counts."`
	Gravity  float64 `yaml:"gravity" default:"68.75" range:"-1000,1000" doc:"In units a second squared. Below 0 it rises."`
	Drag     float64 `yaml:"drag" range:"0,50" doc:"About the share of its speed and spin that the air takes each second."`
	Rolling  float64 `yaml:"rolling" default:"2" range:"0,1000" doc:"For a circle: the speed that it loses each second as it rolls on level ground."`
	Tilt     float64 `yaml:"tilt" range:"-360,360" doc:"Degrees by which it is turned at first, anticlockwise."`
	Launch   Vec     `yaml:"launch" range:"-120,120" doc:"Its speed at first."`

	// Angle is in radians, anticlockwise, and counts whole turns. Spin is in radians a second.
	Angle, Spin float64

	force  Vec
	torque float64
	flow   flow
	// lay sums how it lay when it fell asleep.
	lay float64
	// still is for how many seconds it has hardly moved, and surroundings a digest of what it fell asleep among.
	still        float64
	surroundings uint64
}

// form is a prop's shape before it is turned, about its centre of mass. It never changes.
type form struct {
	figure
	shape Shape
	size  Vec
	// middle is that of the box which it fills.
	middle Vec
	// span is how far it reaches from its centre.
	span, area, moment float64
}

// outline is a prop's shape as it lies, about the body's Pos. It never changes: a prop that moves gets another.
type outline struct {
	form   *form
	memory memory
	figure
	centre, size Vec
	angle        float64
	turn         Vec
	// at is where the body was put. shift and turned are how its centre and its angle changed in that tick.
	at, shift Vec
	turned    float64
	// spin is its Spin, for those that have only the body.
	spin float64
}

// Prepare checks the settings together.
func (p *Prop) Prepare() error {
	switch {
	case p.Shape != PolygonShape && len(p.Points) > 0:
		return errors.New("only a polygon has points; say shape: polygon")
	case p.Shape != PolygonShape:
		return nil
	case len(p.Points) < 3 || len(p.Points) > mostCorners:
		return fmt.Errorf("this polygon has %d points; give it 3 to %d", len(p.Points), mostCorners)
	}
	if area, _ := measure(p.Points); area < 0 {
		p.Points = slices.Clone(p.Points)
		slices.Reverse(p.Points)
	}
	f := polygon(p.Points...)
	for i := range f.count {
		from, to := f.edge(i)
		for j, other := range p.Points {
			if j != i && j != (i+1)%f.count && to.Sub(from).cross(other.Sub(from)) <= graze {
				return errors.New("this polygon has a dent, crosses itself, or has three points in line; list the corners of a convex one in order")
			}
		}
	}
	return nil
}

func (p *Prop) formOf(size Vec) *form {
	const leastSize = 0.05
	size = Vec{min(max(size.X, leastSize), MaxPropSize), min(max(size.Y, leastSize), MaxPropSize)}
	f, half := &form{shape: p.Shape, size: size}, size.Scale(0.5)
	f.figure = Box{half.Scale(-1), half}.figure()
	switch {
	case p.Shape == CircleShape:
		f.figure = figure{count: 1, radius: min(half.X, half.Y)}
	case p.Shape == PolygonShape && len(p.Points) >= 3:
		f.figure = polygon(p.Points...)
		drawn := f.bounds()
		extent := drawn.Max.Sub(drawn.Min)
		for i, corner := range f.corners[:f.count] {
			corner = corner.Sub(drawn.Centre())
			f.corners[i] = Vec{corner.X * size.X / extent.X, corner.Y * size.Y / extent.Y}
		}
		_, centre := measure(f.corners[:f.count])
		f.middle = centre.Scale(-1)
		f.figure = f.moved(f.middle)
	}
	for _, corner := range f.corners[:f.count] {
		f.span = max(f.span, corner.Len()+f.radius)
	}
	f.area, _ = f.within(f.bounds().Grown(f.span))
	f.moment = f.inertia()
	return f
}

func (f *form) turnedBy(angle float64) *outline {
	o := new(outline)
	o.figure, o.form, o.angle, o.turn = f.figure, f, angle, Vec{X: 1}.Turned(angle)
	for i := range o.count {
		o.corners[i] = o.corners[i].by(o.turn)
	}
	box := o.bounds()
	o.size, o.centre = box.Max.Sub(box.Min), Vec{-box.Centre().X, -box.Min.Y}
	for i := range o.count {
		o.corners[i] = o.corners[i].Add(o.centre)
	}
	return o
}

// StartProp is BeginProp for a new prop, which takes its tilt and its launch.
func (side) StartProp(p *Prop, b *Body) {
	p.Angle, b.Vel = p.Tilt*(math.Pi/180), b.Vel.Add(p.Launch)
	p.begin(b)
}

// BeginProp makes b a prop, with the shape that fills its Size. Its feet stay where they are.
func (side) BeginProp(p *Prop, b *Body) { p.begin(b) }

func (p *Prop) begin(b *Body) {
	b.Type, b.asleep, b.lane = Dynamic, false, lane{}
	b.outline = p.formOf(b.Size).turnedBy(p.Angle)
	if gap := b.Size.Y - b.outline.size.Y; b.UpsideDown {
		b.Pos.Y, b.Prev.Y = b.Pos.Y+gap, b.Prev.Y+gap
	}
	b.outline.at, b.Size = b.Pos, b.outline.size
}

// EndProp makes b a plain box again.
func (side) EndProp(p *Prop, b *Body) {
	if b.outline != nil {
		b.Size = b.outline.form.size
	}
	b.outline, b.asleep, b.Vel, p.Spin = nil, false, Vec{}, 0
}

// follow takes up what others have done to b since it last moved.
func (p *Prop) follow(b *Body) {
	o := b.outline
	switch {
	case o == nil || o.size != b.Size:
		p.begin(b)
	case o.form.shape != p.Shape:
		b.Size = o.form.size
		p.begin(b)
	case o.angle != p.Angle:
		p.put(b, b.Pos.Add(o.centre), p.Angle)
	}
}

// put gives b a pose, and notes the way that it came.
func (p *Prop) put(b *Body, centre Vec, angle float64) {
	old := b.outline
	o := old.form.turnedBy(angle)
	o.at, o.spin = centre.Sub(o.centre), p.Spin
	o.shift, o.turned = centre.Sub(b.Pos.Add(old.centre)), angle-old.angle
	b.outline, b.Pos, b.Size, p.Angle = o, o.at, o.size, angle
}

// Place puts the middle of the prop at a point, at rest, turned by an angle.
func (p *Prop) Place(b *Body, middle Vec, angle float64) {
	p.follow(b)
	p.Spin = 0
	p.put(b, middle.Sub(b.outline.form.middle.Turned(angle)), angle)
	b.outline.shift, b.outline.turned = Vec{}, 0
	b.Teleport(b.Pos)
}

// ApplyForce pushes the prop b at a point of the level, all through its next move. Forces add up.
func (p *Prop) ApplyForce(b *Body, force, at Vec) {
	p.force = p.force.Add(force)
	p.torque += at.Sub(b.centreOfMass()).cross(force)
}

// ApplyImpulse strikes the prop b at a point of the level. An impulse is a mass times a change of speed.
func (p *Prop) ApplyImpulse(b *Body, impulse, at Vec) {
	p.follow(b)
	b.Vel = b.Vel.Add(impulse.Scale(1 / b.Mass))
	p.Spin += at.Sub(b.centreOfMass()).cross(impulse) / (b.Mass * b.outline.form.moment)
}

// Within returns the area of the prop b that is inside a box, its share of the whole, and the way from the
// prop's centre of mass to that part's.
func (p *Prop) Within(b *Body, box Box) (area, share float64, offset Vec) {
	p.follow(b)
	area, centre := b.outline.within(box.Moved(b.Pos.Scale(-1)))
	return area, min(area/b.outline.form.area, 1), centre.Sub(b.outline.centre)
}

// Moment returns how hard the prop b is to turn.
func (p *Prop) Moment(b *Body) float64 {
	p.follow(b)
	return float64(b.Mass * b.outline.form.moment)
}

// IsProp reports whether Chipmunk moves and turns the body. See [Prop].
func (b *Body) IsProp() bool { return b.outline != nil }

// Asleep reports whether b is a prop that has come to rest, and costs next to nothing until something wakes it.
func (b *Body) Asleep() bool { return b.asleep }

// Wake has Chipmunk look at a sleeping prop again.
func (b *Body) Wake() { b.asleep = false }

// Pose is how a body lies. One that isn't a prop is never turned.
type Pose struct {
	// Middle and Size are those of the box that its shape fills, before that is turned.
	Middle, Size Vec
	Angle        float64
}

// Pose returns how b lies, when a share of the last tick has gone by. With 1, that is now.
func (b *Body) Pose(share float64) Pose {
	o, back := b.outline, 1-share
	if o == nil {
		return Pose{Middle: b.Centre().Sub(b.Pos.Sub(b.Prev).Scale(back)), Size: b.Size}
	}
	shift, turn, angle := o.shift, o.turn, o.angle
	if b.Pos != o.at { // it is carried, or has been teleported
		shift = b.Pos.Sub(b.Prev)
	}
	if back != 0 {
		angle -= float64(o.turned * back)
		turn = Vec{X: 1}.Turned(angle)
	}
	return Pose{b.centreOfMass().Sub(shift.Scale(back)).Add(o.form.middle.by(turn)), o.form.size, angle}
}

// lying returns the Middle of its pose now, and its angle as a unit vector.
func (b *Body) lying() (middle, turn Vec) {
	if b.outline == nil {
		return b.Centre(), Vec{X: 1}
	}
	return b.centreOfMass().Add(b.outline.form.middle.by(b.outline.turn)), b.outline.turn
}

// At returns where a point of the body is, given its offset from the middle before it is turned.
func (p Pose) At(offset Vec) Vec { return p.Middle.Add(offset.Turned(p.Angle)) }

// Offset is the reverse of [Pose.At].
func (p Pose) Offset(point Vec) Vec { return point.Sub(p.Middle).Turned(-p.Angle) }

// Corners returns the outline of b in the level, anticlockwise. For a round prop it is the centre and a radius.
func (b *Body) Corners() (corners []Vec, radius float64) {
	f := b.figure()
	return f.corners[:f.count], f.radius
}

// Gap returns about how far apart the shapes of two bodies are. Below 0, it is how far they overlap.
func (b *Body) Gap(other *Body) float64 {
	own, others := b.figure(), other.figure()
	gap, _ := own.gapTo(&others)
	return gap
}

func (b *Body) figure() figure {
	if b.outline == nil {
		return b.Box().figure()
	}
	return b.outline.moved(b.Pos)
}

func (b *Body) centreOfMass() Vec {
	if b.outline == nil {
		return b.Centre()
	}
	return b.Pos.Add(b.outline.centre)
}

// travel is the furthest that any point of the prop went in its last move.
func (o *outline) travel() float64 { return o.shift.Len() + float64(math.Abs(o.turned)*o.form.span) }
