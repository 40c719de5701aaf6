package solve

import (
	"math"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// sightDown is how far below them, in tiles, a player looks for something to land on.
const sightDown = 8

func isOverLastFoothold(w *world.World, body *physics.Body) bool {
	going, stop := physics.SideOf(body.Vel.X), body.Pos.X+float64(body.Vel.X/12)
	return body.Rise() <= 0 && !body.UpsideDown && hasFoothold(w, body, stop) &&
		(going == physics.Neither || !hasFoothold(w, body, stop+going.Times(1.5)))
}

// hasFoothold reports whether there is something to land on at some x, not far below a body.
func hasFoothold(w *world.World, body *physics.Body, x float64) bool {
	for _, e := range w.Entities() {
		if other := e.Body; math.Abs(other.Pos.X-x) < float64(other.Size.X/2)+0.3 && isBelow(other, body) && (other.Solid || isBouncy(e)) {
			return true
		}
	}
	return hasGround(w.Grid(), floor(x), floor(body.Pos.Y))
}

func isBelow(other, body *physics.Body) bool {
	drop := body.Pos.Y - other.Top()
	return drop >= 0 && drop < sightDown && !other.Off
}

func isBouncy(e *world.Entity) bool { return e.Has(components.Stompable) || e.Has(components.Spring) }

func hasGround(grid *physics.Grid, x, top int) bool {
	for y := range sightDown {
		if kind := grid.At(x, top-y); kind != physics.Empty {
			return kind != physics.Spikes
		}
	}
	return false
}

// aimAtPerch has a falling player steer for the middle of something narrow, and let go there. A hold of the usual length goes
// too far for that. They take braking seconds to stop.
func (l *leaning) aimAtPerch(w *world.World, from *node, braking float64) {
	const near, seldom = 0.15, 0.02
	e := components.Steered(w, playerOf(w))
	body, motor := e.Body, components.Motor.Get(e)
	if from.launch == nil || motor == nil || body.Rise() > 0 || body.UpsideDown {
		return
	}
	x, found := nearestPerch(w, body, from.launch.at.X)
	if !found {
		return
	}
	l.sides, l.jump, l.action = [3]float64{seldom, 1, seldom}, 0.05, seldom
	if off := x - body.Pos.X - float64(braking*body.Vel.X); math.Abs(off) > near {
		l.sides[1], l.sides[1+physics.SideOf(off)], l.longest = seldom, 1, math.Abs(off)/max(motor.Speed, math.Abs(body.Vel.X), 1)
	}
}

// nearestPerch returns the middle of some narrow ground, or of something to bounce off, that is about under a body.
// It passes over any that the body may have stood on, at start.
func nearestPerch(w *world.World, body *physics.Body, start float64) (x float64, found bool) {
	const reach, widest = 2.5, 2
	least := reach
	offer := func(middle float64, solid bool) {
		if off := math.Abs(middle - body.Pos.X); off < least && (!solid || math.Abs(middle-start) > widest) {
			x, least, found = middle, off, true
		}
	}
	width := widest + 1 // ground that began out of sight isn't narrow
	for column := floor(body.Pos.X-reach) - widest; column <= floor(body.Pos.X+reach)+widest; column++ {
		if hasGround(w.Grid(), column, floor(body.Pos.Y)) {
			width++
			continue
		}
		if width > 0 && width <= widest {
			offer(float64(column)-float64(float64(width)/2), true)
		}
		width = 0
	}
	for _, e := range w.Entities() {
		if isBelow(e.Body, body) && isBouncy(e) {
			offer(e.Body.Pos.X, e.Body.Solid && !e.Body.Character)
		}
	}
	return x, found
}
