package solve

import (
	"cmp"
	"math/bits"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// describe finds a state's traits, its merit and its wounds.
func (o *outcome) describe(w *worker, player *world.Entity, held world.Input) {
	const near, slow, longestFuse = 9, 7, 3 // tiles, tiles a second, seconds
	body := player.Body
	moves := mix(0, int(o.tile), int(physics.SideOf(body.Vel.X)), floor(body.Vel.Y/slow), flag(body.Grounded), int(held))
	up := physics.Side(1 - 2*flag(body.UpsideDown))
	o.merit = float32(physics.SideOf(body.Vel.X).Times(body.Pos.X+float64(body.Vel.X/8)) + up.Times(body.Pos.Y+float64(body.Vel.Y/8)))
	steered := components.Steered(w.World, player)
	if steered != player {
		moves = mix(moves+means(steered), int(steered.ID))
	}
	if motor := components.Motor.Get(steered); motor != nil {
		moves = mix(moves, motor.Jumps)
	}
	if life := components.Life.Get(player); life != nil {
		o.wounds = int16(life.MaxHealth - life.Health)
		moves = mix(moves, int(o.wounds))
	}
	if w.Coop() {
		_, first := components.FirstPlayer(w.World)
		fallen := components.ScoreOf(w.World).Deaths - first.Deaths
		o.wounds += int16(partnerWounds * fallen)
		moves = mix(moves, fallen)
	}
	moves = mix(moves+means(player), flag(body.UpsideDown), bits.Len(uint(2*int(o.charge)/w.TPS())))
	o.traits[0], o.count = moves, 1
	coarse := mix(1, o.room.index, floor(o.at.X/2), floor(o.at.Y/2), int(physics.SideOf(body.Vel.Y)))
	if o.situation != nil {
		o.traits[0] += o.situation.majorDigest
		if w.rhythm != 0 && body.Grounded {
			o.traits[1], o.count = mix(coarse+w.rhythm, 0), 2
		}
	}

	// Waiting for a view that scrolls is new.
	components.Scroll.Each(w.World, func(_ *world.Entity, s *components.ScrollData) {
		if s.Holds() && o.count < mostTraits {
			o.traits[0] = mix(o.traits[0], floor(s.Along/4))
			o.traits[o.count] = mix(coarse, floor(s.Along*4))
			o.count++
		}
	})

	// Each variable is a trait by itself, so that their values add to the states that are new, and don't multiply them.
	for name, value := range player.Variables() {
		if o.count < mostTraits/2 {
			o.traits[o.count] = mix(coarse+digest.Text(string(name)), magnitude(value))
			o.count++
		}
	}

	// Waiting for a platform or an enemy is new only because they have moved. In the air they count from nearer,
	// and more roughly, or every jump would be new at every moment.
	reach, grain := float64(near), 4.0
	if !o.steady {
		reach, grain = near/2, 0.5
	}
	for _, e := range w.Entities() {
		other, way := e.Body, e.Body.Pos.Sub(body.Pos)
		matters := other.Mask != 0 && way.Within(reach) || other.Solid && body.Grounded && way.Within(3*reach)
		if !matters || e == player || e == steered || other.Type == physics.Static || o.count >= mostTraits {
			continue
		}
		heading := int(physics.SideOf(other.Vel.X + other.Vel.Y))
		o.traits[o.count] = mix(coarse, int(e.ID), floor(other.Pos.X*grain), floor(other.Pos.Y*grain), heading)
		if mind := brain.Brain.Get(e); mind != nil && mind.Since > 1 { // it may be counting down, as a lit bomb does
			lasted := min(w.Tick()-mind.Since, longestFuse*w.TPS()) * 5 / w.TPS()
			o.traits[o.count] = mix(o.traits[o.count]+digest.Text(mind.State), lasted)
		}
		if isFriendlyShot(e) { // there is no end of those, so one is as good as another of its kind
			o.traits[o.count] = mix(digest.Text(e.Archetype()), o.room.index, floor(other.Pos.X), floor(other.Pos.Y), heading)
		}
		o.count++
	}
}

func isFriendlyShot(e *world.Entity) bool {
	weapon := components.Weapon.Get(e)
	return weapon != nil && weapon.Hurts&physics.Players == 0 && e.Has(components.Projectile) && !e.Has(components.Hazard)
}

// means digests what a player has to go on with: what is left in each gauge, and the state of their own Brain.
func means(player *world.Entity) (sum uint64) {
	const parts = 4
	if mind := brain.Brain.Get(player); mind != nil {
		sum = digest.Text(mind.State)
	}
	for skill := range components.Skills(player) {
		if g := skill.Gauge; g.Full > 0 {
			sum = mix(sum, floor(g.Left/max(cmp.Or(g.Cost, g.Full/parts), g.Full/(2*parts))))
		}
	}
	return sum
}
