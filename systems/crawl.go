package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// downs are the ways to the surface, by [c.CrawlData].Turns, in the crawler's own frame.
var downs = [...]physics.Vec{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

// crawl moves each crawler itself, as a corner takes more than one straight line.
func crawl(w *world.World) {
	held := rides.Get(w)
	*held = (*held)[:0]
	c.Crawl.Each(w, func(e *world.Entity, legs *c.CrawlData) {
		body := e.Body
		if body.Off || c.IsCarried(e) {
			return
		}
		if legs.Turns != 0 {
			body.Pos = body.Prev // a wall-crawler just over the floor mustn't be set down on it
		}
		cr := crawler{w.Space(), body, legs}
		legs.Holding = cr.takeHold()
		if !legs.Holding {
			fall(w, e, usualGravity, usualFallSpeed)
			fallOut(w, e)
			return
		}
		body.Vel = physics.Vec{}
		const stride = 0.2 // so that it meets one corner at a time
		distance := float64(legs.Speed * w.Dt())
		strides := math.Ceil(distance / stride)
		from, side := body.Pos, legs.Turns
		for range int(strides) {
			cr.advance(distance / strides)
		}
		// On the straight a solid gets there by moving, so that it carries and pushes on the way.
		if bearsWeight(body) && legs.Turns == side && (body.Pos.X == from.X || body.Pos.Y == from.Y) {
			way := body.Pos.Sub(from)
			cr.space.Shift(body, way.Scale(-1))
			body.Pos, body.Vel = from, way.Scale(1/w.Dt())
		}
		if body.Pos != body.Prev {
			cr.space.WaitForRoom(body)
		}
		if surface := cr.feel(cr.down().Scale(peek)).Body; surface != nil && !bearsWeight(body) && (legs.Turns != 0 || !body.Grounded) {
			*held = append(*held, ride{body, surface, body.Pos.Sub(surface.Pos)})
		}
	})
}

// ride is a crawler's place on a body that it holds but doesn't stand on, so that the move won't carry it.
type ride struct {
	crawler, surface *physics.Body
	offset           physics.Vec
}

var rides = world.NewScratch[[]ride]()

// carryCrawlers takes each crawler along with the body that it holds, now that this has moved.
func carryCrawlers(w *world.World) {
	held := rides.Get(w)
	for _, r := range *held {
		place := r.surface.Pos.Add(r.offset)
		// The surface itself may be in the way across, until the crawler has followed it up or down.
		if r.surface.Pos != r.surface.Prev && !w.Space().Shift(r.crawler, place.Sub(r.crawler.Pos)) {
			w.Space().Shift(r.crawler, place.Sub(r.crawler.Pos))
		}
	}
	*held = (*held)[:0]
}

type crawler struct {
	space *physics.Space
	body  *physics.Body
	legs  *c.CrawlData
}

func (cr crawler) down() physics.Vec { return cr.body.Upright(downs[cr.legs.Turns]) }

func (cr crawler) ahead() physics.Vec {
	return cr.body.Upright(downs[(cr.legs.Turns+int8(cr.body.Facing))&3])
}

func (cr crawler) turn(quarters physics.Side) { cr.legs.Turns = (cr.legs.Turns + int8(quarters)) & 3 }

func (cr crawler) feel(d physics.Vec) physics.Hit {
	if d.X != 0 {
		return cr.space.SweepX(cr.body, cr.body.Pos, d.X)
	}
	return cr.space.SweepY(cr.body, cr.body.Pos, d.Y)
}

// cling sets it against its surface, if that is within reach.
func (cr crawler) cling(reach float64) bool {
	d := cr.down().Scale(reach)
	if h := cr.feel(d); !h.OK || h.Slope && d.X != 0 { // a slope is a floor or a ceiling, and never a wall
		return false
	}
	cr.space.Shift(cr.body, d)
	return true
}

// takeHold keeps its surface or, if it has none, finds one that is near: a floor first. One that is rising has been thrown.
func (cr crawler) takeHold() bool {
	const reach = 0.25
	if cr.body.Rise() > 0 && !bearsWeight(cr.body) {
		cr.legs.Turns = 0
		return false
	}
	if cr.legs.Holding && cr.cling(reach) {
		return true
	}
	for turns := range downs {
		cr.legs.Turns = int8(turns)
		if cr.cling(reach) {
			return true
		}
	}
	cr.legs.Turns = 0
	return false
}

func (cr crawler) advance(distance float64) {
	step := cr.ahead().Scale(distance)
	if !cr.space.Shift(cr.body, step) {
		if atSide(cr.body, cr.space.Grid(), step) {
			cr.body.Facing = -cr.body.Facing // the sides of a level have no top to get over
		} else {
			cr.turnInward()
		}
		return
	}
	if cr.cling(distance + peek) {
		return
	}
	// An outer corner: it has just cleared the edge, so it dips past that and takes hold of the other face.
	down := cr.down()
	cr.space.Shift(cr.body, down.Scale(peek))
	cr.turn(-cr.body.Facing)
	if !cr.cling(distance + peek) {
		cr.space.Shift(cr.body, down.Scale(distance)) // the edge is lower, at the end of a slope
		cr.cling(distance + peek)
	}
}

// turnInward takes an inner corner. At the tip of a wedge there is no wall between the floor and the ceiling.
func (cr crawler) turnInward() {
	probe := cr.ahead().Scale(peek)
	if probe.X != 0 && cr.feel(probe).Slope {
		cr.turn(cr.body.Facing)
	}
	cr.turn(cr.body.Facing)
}

func atSide(body *physics.Body, grid *physics.Grid, step physics.Vec) bool {
	box := body.Box()
	return step.X < 0 && box.Min.X < hair || step.X > 0 && box.Max.X > float64(grid.Width())-hair
}
