package systems

import (
	"math"

	"github.com/ledge-engine/ledge/brain"
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// scroller is a Scroll at work.
type scroller struct {
	*c.ScrollData
	w *world.World
	e *world.Entity
}

func eachScroller(w *world.World, f func(scroller)) {
	c.Scroll.Each(w, func(e *world.Entity, s *c.ScrollData) {
		if c.Alive(e) {
			f(scroller{s, w, e})
		}
	})
}

// scroll moves each view that holds, and steers the players to stay in it. That is by their speed, so that slopes,
// lifts and props treat a push as they do a run.
func scroll(w *world.World) {
	eachScroller(w, func(s scroller) {
		first, player := c.FirstPlayer(w)
		if first == nil {
			return
		}
		if s.Returned {
			s.Returned = false
			atFlag := player.Checkpoint != 0 && first.Body.Pos.Sub(player.Respawn).Within(1)
			if atFlag || s.Holds() {
				s.resume(first)
			}
		}
		if !s.Begun {
			s.await()
		}
		if s.Holds() {
			s.advance(player.FinishedAt == 0 && !engine.Shows.Peek(w).On && !engine.Endings.Peek(w).Lost() && !allDown(w))
		}
	})
}

func (s scroller) await() {
	for e := range c.Players(s.w) {
		gap := e.Body.Feet().Sub(s.e.Body.Feet())
		reach := physics.Vec{X: s.Range, Y: max(s.Range, s.Size.Y/2)}
		if s.heading().X == 0 {
			reach = physics.Vec{X: max(s.Range, s.Size.X/2), Y: s.Range}
		}
		if s.Range > 0 && !s.Begun && c.Alive(e) && math.Abs(gap.X) <= reach.X && math.Abs(gap.Y) <= reach.Y {
			s.begin(e)
		}
	}
}

// begin starts the view where it has a player in it, and brings any others who would be outside.
func (s scroller) begin(by *world.Entity) {
	s.Begun, s.Over, s.Along = true, false, 0
	if s.View = s.viewAt(0); !s.shows(by) {
		s.Along = s.nearest(by.Body.Centre())
		s.View = s.viewAt(s.Along)
	}
	s.Rest.Start(s.w, s.Delay)
	for e := range c.Players(s.w) {
		if c.Alive(e) && !s.shows(e) {
			coop.Gather(s.w, by)
			break
		}
	}
	c.Scrolled.Emit(s.w, s.e, c.ScrollChange{Kind: "began"})
}

func (s scroller) end() {
	if s.Holds() {
		s.Over = true
		c.Scrolled.Emit(s.w, s.e, c.ScrollChange{Kind: "ended"})
	}
}

// resume goes back to how it was at the checkpoint, with the view around a player who has come back there. It is
// never left stopped, as the rule that would start it may be spent.
func (s scroller) resume(player *world.Entity) {
	byRule := s.Begun && s.Range == 0 && !s.Mark.Over
	s.Begun, s.Over, s.Speed, s.Stopped = s.Mark.Begun || byRule, s.Mark.Over, s.Mark.Speed, false
	s.Along = s.nearest(player.Body.Centre())
	s.View = s.viewAt(s.Along)
	s.Rest.StartAfter(s.w, s.Delay)
	if s.Holds() && !s.shows(player) {
		s.Begun, s.Along = false, 0
	}
}

func (s scroller) mark() {
	s.Mark = c.ScrollMark{Begun: s.Begun, Over: s.Over, Speed: s.Speed, Along: s.Along}
}

func (s scroller) shows(e *world.Entity) bool { return s.View.DistanceTo(e.Body.Centre()) < hair }

func (s scroller) advance(live bool) {
	_, way, length := s.follow(s.Along)
	if live && !s.Stopped && !s.Rest.Running(s.w) {
		was := s.Along
		s.Along = min(s.Along+float64(s.Speed*s.w.Dt()), length)
		if s.Along == length && was < length {
			c.Scrolled.Emit(s.w, s.e, c.ScrollChange{Kind: "arrived"})
		}
	}
	if s.Along >= length && !s.Stays {
		s.end()
		return
	}
	s.View = s.viewAt(s.Along)
	for e := range c.Players(s.w) {
		if live && c.Alive(e) && !coop.Towed(s.w, e) && s.keepIn(e, way) && !coop.Rescue(s.w, e) {
			Kill(s.w, e, s.e.Name())
		}
	}
}

// keepIn steers a player off the view's edges. It reports whether they are lost past one.
func (s scroller) keepIn(e *world.Entity, way physics.Vec) (lost bool) {
	const catchUp = 12 // tiles a second, on top of its own speed
	body := c.Steered(s.w, e).Body
	box, middle := body.Box(), body.Centre()
	// inside is how far a player's side is within an edge, and inward the sign of the way in.
	edge := func(speed *float64, inward, inside, half, going float64, underfoot bool) {
		trailing, leading := going*inward > 0, going*inward < 0
		switch {
		case underfoot && !leading: // it is nothing to stand on
			lost = lost || inside < -2*half
			return
		case trailing:
			lost = lost || inside < -half
		}
		if least := min(-inside/s.w.Dt(), s.Speed+catchUp); (s.Pushes || !trailing) && *speed*inward < least {
			*speed = least * inward
		}
	}
	half, up := box.Max.Sub(middle), body.Up()
	edge(&body.Vel.X, 1, box.Min.X-s.View.Min.X, half.X, way.X, false)
	edge(&body.Vel.X, -1, s.View.Max.X-box.Max.X, half.X, way.X, false)
	// A jump may go out of the top of a view that moves sideways.
	if way.Y != 0 || up > 0 {
		edge(&body.Vel.Y, 1, box.Min.Y-s.View.Min.Y, half.Y, way.Y, up > 0)
	}
	if way.Y != 0 || up < 0 {
		edge(&body.Vel.Y, -1, s.View.Max.Y-box.Max.Y, half.Y, way.Y, up < 0)
	}
	return lost
}

// heading returns its direction, which is mirrored if the entity faces left or is upside down, as its points are.
func (s scroller) heading() physics.Vec {
	return s.mirrored([...]physics.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[s.Direction])
}

func (s scroller) mirrored(v physics.Vec) physics.Vec {
	return s.e.Body.Upright(physics.Vec{X: s.e.Body.Facing.Times(v.X), Y: v.Y})
}

// corner returns a place on the route of the view's middle, from 0 for the first. The view stays in the room.
func (s scroller) corner(i int) physics.Vec {
	const farthest = 1e5
	inRoom := func(p physics.Vec) physics.Vec {
		half, grid := s.Size.Scale(0.5), s.w.Grid()
		width, height := float64(grid.Width()), float64(grid.Height())
		return physics.Vec{
			X: min(max(p.X, min(half.X, width/2)), max(width-half.X, width/2)), Y: min(max(p.Y, half.Y), max(height-half.Y, half.Y)),
		}
	}
	from := s.e.Home.Add(s.e.Body.Feet().Sub(s.e.Body.Pos))
	switch {
	case i == 0:
		return inRoom(from)
	case len(s.Points) > 0:
		return inRoom(from.Add(s.mirrored(s.Points[i-1])))
	case s.Length > 0:
		return inRoom(inRoom(from).Add(s.heading().Scale(s.Length)))
	}
	return inRoom(from.Add(s.heading().Scale(farthest)))
}

// eachLeg calls f for each stretch of the route, with how far along it begins. It returns the whole length.
func (s scroller) eachLeg(f func(from, way physics.Vec, begins, length float64)) (total float64) {
	for i := range max(len(s.Points), 1) {
		from := s.corner(i)
		leg := s.corner(i + 1).Sub(from)
		if length := leg.Len(); length > 0 {
			f(from, physics.Vec{X: leg.X / length, Y: leg.Y / length}, total, length)
			total += length
		}
	}
	return total
}

// follow returns the place and the way at a distance along the route, and the route's length.
func (s scroller) follow(along float64) (at, way physics.Vec, length float64) {
	at, way = s.corner(0), s.heading()
	length = s.eachLeg(func(from, heading physics.Vec, begins, length float64) {
		if along >= begins {
			at, way = from.Add(heading.Scale(min(along-begins, length))), heading
		}
	})
	return at, way, length
}

// nearest returns how far along the route a place is. Where that passes twice, it is the time nearer to the checkpoint's.
func (s scroller) nearest(to physics.Vec) (along float64) {
	least := math.Inf(1)
	s.eachLeg(func(from, way physics.Vec, begins, length float64) {
		gap := to.Sub(from)
		on := min(max(float64(gap.X*way.X)+float64(gap.Y*way.Y), 0), length)
		if cost := gap.Sub(way.Scale(on)).Len() + float64(math.Abs(begins+on-s.Mark.Along)/16); cost < least {
			least, along = cost, begins+on
		}
	})
	return along
}

// viewAt returns the view at a distance along the route. Across a direction it has no edges.
func (s scroller) viewAt(along float64) physics.Box {
	const boundless = 1e6
	at, _, _ := s.follow(along)
	half := s.Size.Scale(0.5)
	switch {
	case len(s.Points) > 0:
	case s.heading().X == 0:
		half.X = boundless
	default:
		half.Y = boundless
	}
	return physics.Box{Min: at.Sub(half), Max: at.Add(half)}
}

// scrollOrder is what the action scroll does.
type scrollOrder uint8

const (
	startScroll scrollOrder = iota
	stopScroll
	endScroll
)

func (scrollOrder) Choices() []string { return []string{"start", "stop", "end"} }

type steerScroll struct {
	Order scrollOrder `yaml:"order" doc:"start begins it or lets it go on, stop holds the view still, and end gives the view back."`
	Speed float64     `yaml:"speed" range:"0,100" doc:"Unless 0, its speed from now on."`
	Who   brain.Who   `yaml:"who" doc:"Whose Scroll. Without it, the one that has the view, or else the nearest."`
}

func (a *steerScroll) Do(ctx brain.Context) {
	var found scroller
	far := func(s scroller) float64 {
		if s.Holds() {
			return -1
		}
		return s.e.Body.Feet().Sub(ctx.Body.Feet()).Len()
	}
	eachScroller(ctx.World, func(s scroller) {
		if (a.Who == brain.Who{} || a.Who.Matches(ctx, s.e)) && (found.e == nil || far(s) < far(found)) {
			found = s
		}
	})
	if found.e == nil {
		engine.World.Warn(ctx.World, "%s can't scroll, as it finds nothing with a Scroll; place a scroller", ctx.Entity.Archetype())
		return
	}
	if a.Speed > 0 {
		found.Speed = a.Speed
	}
	found.Stopped = a.Order == stopScroll
	switch {
	case a.Order == endScroll:
		found.end()
	case a.Order == startScroll && !found.Begun && ctx.Player != nil:
		found.begin(ctx.Player)
	}
}
