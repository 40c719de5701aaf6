package coop

import (
	"cmp"
	"math"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// No line to the goal says who is ahead on a route that winds, or that leaves it for a key. So the players leave
// footprints, and each stride earns merit by what it treads on. Whoever has the most leads.
const (
	// stride is the tiles between two footprints, and longestTrail how many of those are kept.
	stride, longestTrail = 4, 192
	// What a stride earns: on new ground, on old ground, and in a partner's steps, where that partner earns more.
	explored, revisited, following, followed = 4, 1, 0.25, 2
	// mostFollowed is as far as being followed raises it, so that two who stray together don't outdo one who explores.
	mostFollowed = 16
	// towardGoal is added on new ground, to settle it between two who set off in opposite ways.
	towardGoal = 1
	// mostStrides is the most that one leap or teleport counts as.
	mostStrides = 20
	// Merit falls to about a third in fading seconds, or in resting for one who has gone nowhere for a second.
	fading, resting = 8, 1.5
	// pacing is the seconds in which the same stride counts only once.
	pacing = 10
	// longFall is the tiles after which a fall onto old ground is taken for a slip.
	longFall = 10
)

// footprint is where a player's stride ended, and the way that it went. Both are in whole tiles.
type footprint struct {
	X, Y, Tick   int32
	DX, DY, Slot int8
}

// trail is the room's latest footprints, oldest first.
var trail = world.NewList[footprint]("Trail").Routine()

// Leader returns the living player whom the others are brought to, or nil.
func Leader(w *world.World) *world.Entity {
	if living := ranked(w); len(living) > 0 {
		return living[0]
	}
	return nil
}

// Lead makes a player the leader.
func Lead(w *world.World, e *world.Entity) {
	if leader := Leader(w); w.Coop() && leader != nil && leader != e {
		standingFor(w, e).Merit = standingFor(w, leader).Merit + explored
	}
}

// ranked returns the players who are on their own feet, with the leader first.
func ranked(w *world.World) (living []*world.Entity) {
	for e := range c.Players(w) {
		if c.Alive(e) && !Towed(w, e) {
			living = append(living, e)
		}
	}
	if len(living) > 1 {
		slices.SortStableFunc(living, func(a, b *world.Entity) int { return cmp.Compare(standingFor(w, b).Merit, standingFor(w, a).Merit) })
	}
	return living
}

// surveyRoom starts a new trail in a new room, and notes when a key or a switch last changed what there is to do.
func surveyRoom(w *world.World) {
	g := groups.Get(w)
	if room := digest.Text(w.Level().Room); room != g.Room {
		g.Room, *trail.Get(w) = room, nil
		for slot := range g.Slots {
			g.Slots[slot].Trod = physics.Vec{}
		}
	}
	var sum digest.Chain
	for name, value := range w.Variables() {
		sum.Add(digest.Text(string(name)), uint64(value))
	}
	if uint64(sum) != g.Variables {
		g.Variables, g.ChangedAt = uint64(sum), w.Tick()
	}
}

// track scores a player's stride, if they have finished one. A fall is one stride, which ends where they land.
func track(w *world.World, e *world.Entity, slot int) {
	state, at := standingOf(w, slot), e.Body.Feet()
	lasts := resting
	if state.Going.Running(w) {
		lasts = fading
	}
	state.Merit = float64(state.Merit * (1 - w.Dt()/lasts))
	state.Trod = cmp.Or(state.Trod, at)
	way := at.Sub(state.Trod)
	if way.Within(stride) || falling(e) {
		return
	}
	length := way.Len()
	heading, strides := way.Scale(stride/length), min(length/stride, mostStrides)
	step := footprint{int32(at.X), rowOf(e.Body), int32(w.Tick()), int8(heading.X), int8(heading.Y), int8(slot)}
	guide, known, paced := readTrail(w, step)
	if !paced && state.Active.Running(w) {
		state.Strides++
		state.Going.Start(w, 1)
	}
	switch {
	case e.Body.Upright(way).Y < -longFall && slipped(w, e, step):
	case paced:
	case guide != nil && guide.Merit > 0:
		guide.Merit = max(guide.Merit, min(guide.Merit+float64(followed*strides), mostFollowed))
		guide.Going.Start(w, 1)
		state.Merit += float64(following * strides)
	case known || !state.Active.Running(w):
		state.Merit += float64(revisited * strides)
	case goalDistance(w, at) < goalDistance(w, state.Trod):
		state.Merit += float64((explored + towardGoal) * strides)
	default:
		state.Merit += float64(explored * strides)
	}
	prints := trail.Get(w)
	*prints = append(slices.Delete(*prints, 0, max(len(*prints)+1-longestTrail, 0)), step)
	state.Trod = at
}

// rowOf returns the height of a body's feet in whole tiles, rounded toward its floor.
func rowOf(body *physics.Body) int32 {
	if body.UpsideDown {
		return int32(math.Ceil(body.Top() - rounding))
	}
	return int32(body.Pos.Y)
}

func falling(e *world.Entity) bool {
	const gently = 8 // faster than anyone climbs, swims or slides down
	return !e.Body.Grounded && e.Body.Rise() < -gently
}

// readTrail says whose steps a stride follows, if anyone's, whether anyone has been there, and whether the player
// has only just made the same stride.
func readTrail(w *world.World, step footprint) (guide *standing, known, paced bool) {
	var seen [world.MaxPlayers]bool
	for _, old := range slices.Backward(*trail.Get(w)) {
		if !old.near(step, stride-1) {
			continue
		}
		alike := old.DX*step.DX+old.DY*step.DY > 0
		by := standingOf(w, int(old.Slot))
		switch {
		case int(old.Tick) < by.PutAt: // they have died or been moved since
		case old.Slot == step.Slot:
			if !seen[old.Slot] && int(step.Tick-old.Tick) < w.Ticks(1) && !alike {
				continue // the turn at the top of a jump, or at a wall
			}
			paced = paced || alike && int(step.Tick-old.Tick) < w.Ticks(pacing)
		case alike && !seen[old.Slot] && !seen[step.Slot]:
			guide = by // the last to be found was the first to go this way
		}
		known, seen[old.Slot] = true, true
	}
	return guide, known, paced
}

func (f footprint) near(o footprint, tiles int32) bool {
	x, y := f.X-o.X, f.Y-o.Y
	return x*x+y*y <= tiles*tiles
}

// slipped reports whether a fall has ended on ground that the player has climbed from, with nothing achieved since.
// A partner who has come further along that climb by themselves then takes the lead.
func slipped(w *world.World, e *world.Entity, landing footprint) bool {
	const climbed = 4 // strides
	prints, since := *trail.Get(w), groups.Get(w).ChangedAt
	own := func(at footprint) func(footprint) bool {
		return func(old footprint) bool {
			return old.Slot == landing.Slot && int(old.Tick) > since && old.near(at, 2*stride)
		}
	}
	first := slices.IndexFunc(prints, own(landing))
	if first < 0 {
		return false
	}
	for _, partner := range ranked(w) {
		state, at := standingFor(w, partner), partner.Body.Pos
		further := slices.ContainsFunc(prints[first:], own(footprint{X: int32(at.X), Y: rowOf(partner.Body)}))
		if further && state.Strides >= climbed && e.Body.Above(partner.Body.Feet().Y) > longFall {
			state.Merit, standingFor(w, e).Merit = max(state.Merit, mostFollowed), 0
			break
		}
	}
	return true
}

func goalDistance(w *world.World, from physics.Vec) float64 {
	least := math.Inf(1)
	c.Goal.Each(w, func(goal *world.Entity, _ *c.GoalData) { least = min(least, goal.Body.Feet().Sub(from).Len()) })
	return least
}
