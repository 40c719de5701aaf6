package physics

import "math"

// foot keeps a character's feet from sinking through one point of a prop. It acts straight up and down, so that
// standing on a tilt pushes neither of them sideways.
type foot struct {
	rider, prop *standIn
	on          *member
	sole        sole
	// point is on the prop, before it is turned, and height that of the rider's centre over its feet.
	point  Vec
	height float64
	up     Side

	arm, gap, mass, impulse float64
}

func (f *foot) prepare() {
	point := f.prop.pointAt(f.point)
	f.arm, f.gap = point.X-f.prop.centre().X, higher(f.up.Times(f.rider.centre().Y)-f.height-f.up.Times(point.Y), 0)
	f.mass = 1 / (f.rider.lightness + f.prop.lightness + float64(f.arm*f.arm*f.prop.nimbleness))
}

// bear is one iteration. It reports whether that changed the impulse.
func (f *foot) bear() bool {
	total := higher(f.impulse-float64((f.parting()+f.gap)*f.mass), 0)
	change := total - f.impulse
	f.push(change)
	f.impulse = total
	return math.Abs(change) > settled*f.mass
}

func (f *foot) parting() float64 {
	return f.up.Times(f.rider.velocity.Y - f.prop.velocity.Y - float64(f.arm**f.prop.spin))
}

func (f *foot) push(impulse float64) {
	impulse = f.up.Times(impulse)
	f.rider.velocity.Y += float64(impulse * f.rider.lightness)
	f.prop.velocity.Y -= float64(impulse * f.prop.lightness)
	*f.prop.spin -= float64(impulse * f.arm * f.prop.nimbleness)
}
