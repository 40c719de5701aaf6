package camera

import (
	"math"

	"github.com/ledge-engine/ledge/physics"
)

const (
	dipPeak       = 0.07 // seconds until a dip is deepest
	shakeHalfLife = 0.09
	// The two rates, in radians a second, share no beat, so a shake doesn't trace a line.
	shakeRateX, shakeRateY = 67, 97
)

// jolt is the view's passing reaction to a blow.
type jolt struct {
	dip, dipAge     float64
	shake, shakeAge float64
	upward          bool
}

// Dip moves the view toward the target's floor by some tiles, and lets it back.
func (c *Camera) Dip(tiles float64) {
	if j := &c.jolt; tiles > j.depth() {
		j.dip, j.dipAge, j.upward = tiles, 0, c.upsideDown
	}
}

// Shake rattles the view by up to some tiles. Of two shakes at once, the stronger wins.
func (c *Camera) Shake(tiles float64) {
	if j := &c.jolt; tiles > j.shake {
		j.shake, j.shakeAge = tiles, 0
	}
}

// Calm ends any dip or shake.
func (c *Camera) Calm() { c.jolt = jolt{} }

func (j *jolt) depth() float64 { return j.dip * j.dipAge / dipPeak * math.Exp(1-j.dipAge/dipPeak) }

// reach returns how far it may move the view now.
func (j *jolt) reach() float64 { return j.shake + j.depth() }

func (j *jolt) step(dt float64) physics.Vec {
	j.dipAge += dt
	at := physics.Vec{X: math.Sin(j.shakeAge*shakeRateX) / 2, Y: math.Cos(j.shakeAge * shakeRateY)}.Scale(j.shake)
	j.shakeAge += dt
	j.shake *= math.Exp2(-dt / shakeHalfLife)
	if j.upward {
		return at.Add(physics.Vec{Y: j.depth()})
	}
	return at.Sub(physics.Vec{Y: j.depth()})
}
