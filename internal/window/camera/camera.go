// Package camera decides what part of a level is in view. It reads the simulation and never changes it.
package camera

import (
	"image"
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/look"
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/physics"
)

const (
	// leadGain is how much lead each tile of running earns. Tying it to distance keeps a hop or a shaft steady.
	leadGain = 0.75
	// teleport is a gap between two ticks that no move explains.
	teleport = 0.5
)

func tile() float64 { return float64(display.Tile) }

// Half returns half the size of the view, in tiles.
func Half() physics.Vec { return axes.Of(display.Frame).Scale(0.5 / tile()) }

// shrunk returns how much of the default view this one shows on each axis, up to all of it. Distances that were chosen
// for that one shrink with it.
func shrunk() physics.Vec {
	return physics.Vec{X: min(2*Half().X*look.Tile/look.Width, 1), Y: min(2*Half().Y*look.Tile/look.Height, 1)}
}

func (t *Target) suit() {
	by := shrunk()
	t.Tuning.Lead, t.Tuning.Slack = t.Tuning.Lead*by.X, t.Tuning.Slack*by.X
	t.Tuning.Height, t.Tuning.Margin = t.Tuning.Height*by.Y, t.Tuning.Margin*by.Y
}

// Target is what a camera follows.
type Target struct {
	Body     *physics.Body
	Tuning   components.CameraData
	Look     *components.LookData // nil if it can't look
	Climbing bool
}

// Camera follows a target through a level.
type Camera struct {
	bounds    physics.Box // of the view's centre
	now, prev centre
	last      physics.Vec // where the target was
	lead      float64
	track     track
	look      glance
	jolt      jolt
	// upsideDown is how the target was.
	upsideDown bool
	// grouped is set while it frames several players.
	grouped bool
	fence   fence
}

// centre is the middle of the view, in parts that are rounded to pixels one by one. Follow keeps a whole number of
// pixels from a moving target, so the two always round alike and the target doesn't shiver.
type centre struct {
	follow, ease, extra physics.Vec
}

// track is what the view's height is tied to.
type track uint8

const (
	tracksNothing track = iota
	tracksGround
	tracksFall
)

// New returns a camera at the bottom left of a level. One narrower than the view is centred.
func New(grid *physics.Grid) *Camera {
	width, height := float64(grid.Width()), float64(grid.Height())
	c := &Camera{bounds: physics.Box{
		Min: physics.Vec{X: min(Half().X, width/2), Y: Half().Y},
		Max: physics.Vec{X: max(width-Half().X, width/2), Y: max(height-Half().Y, Half().Y)},
	}}
	c.now.follow, c.prev.follow = c.bounds.Min, c.bounds.Min
	return c
}

// Continue takes over the view of a camera on an earlier version of the level.
func (c *Camera) Continue(old *Camera) {
	bounds := c.bounds
	*c = *old
	c.bounds = bounds
}

// Snap frames the target at once.
func (c *Camera) Snap(t Target) {
	t.suit()
	c.snap(t)
}

func (c *Camera) snap(t Target) {
	*c = Camera{bounds: c.bounds, last: t.Body.Pos, lead: t.Body.Facing.Times(t.Tuning.Lead)}
	c.now.follow = physics.Vec{X: t.Body.Pos.X, Y: c.inside(t.Body.Level(whole(t.Tuning.Height)))}
	c.now.ease.X = c.lead
	c.prev = c.now
}

// Follow moves the view by one tick of dt seconds.
func (c *Camera) Follow(t Target, controls Controls, dt float64) {
	t.suit()
	c.prev = c.now
	pull := 1.0
	if t.Tuning.HalfLife > 0 {
		pull -= math.Exp2(-dt / t.Tuning.HalfLife)
	}
	if c.grouped {
		c.last = c.now.follow
	}
	if gap := t.Body.Pos.Sub(c.last); c.grouped || !gap.Within(t.Body.Pos.Sub(t.Body.Prev).Len()+teleport) {
		if math.Abs(gap.X) > 2*Half().X || math.Abs(gap.Y) > 2*Half().Y {
			c.snap(t)
			return
		}
		c.glide(physics.Vec{X: t.Body.Pos.X, Y: c.inside(t.Body.Level(t.Tuning.Height))}.Sub(c.now.follow))
		c.lead = t.Body.Facing.Times(t.Tuning.Lead)
	}
	c.last, c.grouped = t.Body.Pos, false
	c.now.ease = c.now.ease.Add(physics.Vec{X: c.lead}.Sub(c.now.ease).Scale(pull))
	if !t.Body.Off {
		c.followX(t)
		c.followY(t)
	}
	c.now.extra = c.inSight(c.look.step(t, controls, dt, pull), t.Body).Add(c.jolt.step(dt))
}

func (c *Camera) followX(t Target) {
	slack := whole(t.Tuning.Slack)
	x := clamp(c.now.follow.X, t.Body.Pos.X-slack, t.Body.Pos.X+slack)
	most := t.Tuning.Lead + slack
	c.lead = clamp(c.lead+(x-c.now.follow.X)*leadGain, -most, most)
	c.now.follow.X = x
}

func (c *Camera) followY(t Target) {
	b, was := t.Body, c.track
	reach := Half().Y - t.Tuning.Margin
	highest := b.Pos.Y + whole(reach)
	lowest := min(b.Pos.Y+whole(b.Size.Y-reach), highest)
	switch {
	case b.Standing() || t.Climbing:
		c.track = tracksGround
	case b.Rise() < 0 && (was == tracksFall || b.Above(c.now.follow.Y) > whole(reach)):
		c.track = tracksFall
	default:
		c.track = tracksNothing
	}
	// A long fall brings the target to the middle, to show what it will land on.
	above := [...]float64{tracksNothing: b.Above(c.now.follow.Y), tracksGround: whole(t.Tuning.Height), tracksFall: 0}[c.track]
	y := c.inside(clamp(b.Level(above), lowest, highest))
	if (c.track != was || b.UpsideDown != c.upsideDown) && c.track != tracksNothing {
		c.glide(physics.Vec{Y: y - c.now.follow.Y})
	}
	c.now.follow.Y, c.upsideDown = y, b.UpsideDown
	c.now.ease.Y = clamp(c.now.ease.Y, min(lowest-y, 0), max(highest-y, 0))
}

// glide shifts what the view is tied to without shifting the view, which then eases after it.
func (c *Camera) glide(by physics.Vec) {
	by = physics.Vec{X: whole(by.X), Y: whole(by.Y)}
	for _, at := range []*centre{&c.now, &c.prev} {
		at.follow, at.ease = at.follow.Add(by), at.ease.Sub(by)
	}
}

func (c *Camera) inside(y float64) float64 { return clamp(y, c.bounds.Min.Y, c.bounds.Max.Y) }

// View returns the pixels that are in view at alpha, from 0 to 1, of the way through the last tick.
func (c *Camera) View(alpha float64) image.Rectangle {
	return image.Rectangle{Max: display.Frame}.Add(Rounded(c.Origin(alpha)))
}

// Origin returns the top left of the view, as a [Spot].
func (c *Camera) Origin(alpha float64) physics.Vec {
	// A fixed view can't look around, but must still shake.
	limits := c.limits(alpha).Grown(c.jolt.reach())
	at := nearest(c.aim(alpha).Add(Spot(Between(c.prev.extra, c.now.extra, alpha))), limits)
	at = nearest(at.Add(Spot(c.fence.lag(alpha))), c.bounds)
	return at.Sub(axes.Of(display.Frame.Div(2)))
}

// aim returns the centre of the view, before any look, jolt or move between zones.
func (c *Camera) aim(alpha float64) physics.Vec {
	at := Spot(Between(c.prev.follow, c.now.follow, alpha)).Add(Spot(Between(c.prev.ease, c.now.ease, alpha)))
	return nearest(at, c.limits(alpha))
}

// nearest returns the spot of a box that is nearest to p.
func nearest(p physics.Vec, in physics.Box) physics.Vec {
	lo, hi := Spot(in.Min), Spot(in.Max)
	odd := axes.Of(image.Pt(display.Frame.X%2, display.Frame.Y%2)) // the middle of such a frame is half a pixel out
	return physics.Vec{X: clamp(p.X, lo.X-odd.X, hi.X-odd.X), Y: clamp(p.Y, hi.Y-odd.Y, lo.Y-odd.Y)}
}

// Pixel returns the pixel of the level at p. Its y points down, so it is negative inside the level.
func Pixel(p physics.Vec) image.Point { return Rounded(physics.Vec{X: p.X * tile(), Y: -p.Y * tile()}) }

// Spot is where p is drawn: its [Pixel], or with smooth scaling its exact place among them.
func Spot(p physics.Vec) physics.Vec { return Settled(physics.Vec{X: p.X * tile(), Y: -p.Y * tile()}) }

// Settled rounds pixels to whole ones, unless scaling is smooth.
func Settled(pixels physics.Vec) physics.Vec {
	if display.Smooth {
		return pixels
	}
	return axes.Of(Rounded(pixels))
}

// Rounded returns the nearest pixel to a spot.
func Rounded(spot physics.Vec) image.Point {
	const half = 0.5 + 1e-6 // Two sums that differ only by rounding error must land on one pixel.
	return image.Pt(int(math.Floor(spot.X+half)), int(math.Floor(spot.Y+half)))
}

// Place is the reverse of [Pixel].
func Place(p image.Point) physics.Vec { return PlaceOf(axes.Of(p)) }

// PlaceOf is the reverse of [Spot].
func PlaceOf(spot physics.Vec) physics.Vec {
	return physics.Vec{X: spot.X / tile(), Y: -spot.Y / tile()}
}

// Between returns the point that is alpha of the way from a to b.
func Between(a, b physics.Vec, alpha float64) physics.Vec { return a.Add(b.Sub(a).Scale(alpha)) }

// whole rounds a length in tiles to a whole number of pixels.
func whole(tiles float64) float64 { return math.Round(tiles*tile()) / tile() }

func clamp[T int | float64](x, lo, hi T) T { return min(max(x, lo), hi) }
