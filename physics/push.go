package physics

import "math"

// push moves b by d along ax, driving the dynamic bodies in its way before it.
// If the row jams, it returns the lightest body in it.
func (s mover) push(b *Body, ax axis, d float64) (weakest *Body) {
	pos := b.Pos.on(ax)
	goal := *pos + d
	for {
		h := s.slide(b, ax, goal-*pos)
		if !h.OK {
			return weakest
		}
		next := h.Body
		if next == nil || next.Type != Dynamic || b.Type != Dynamic || next.outline != nil {
			return b
		}
		from := *next.Pos.on(ax)
		jammed := s.push(next, ax, goal-*pos)
		gained := *next.Pos.on(ax) - from
		if jammed != nil {
			weakest = jammed
			if b.Mass <= jammed.Mass {
				weakest = b
			}
			goal = *pos + gained
		}
		if math.Abs(gained) <= graze {
			return weakest
		}
	}
}

const (
	// slipReach is how far a body slips aside to escape a crush.
	slipReach = 0.35
	// mostSlips bounds the corners that one row is helped past in a tick.
	mostSlips = 4
)

// slipPastCorner frees a jammed row that starts with b, if one of its bodies is held only by a corner and has
// room to go round it.
func (s mover) slipPastCorner(b *Body, ax axis, dir Side) bool {
	for {
		own := b.Box()
		h := s.sweep(b, own, ax, dir.Times(skin))
		if !h.OK {
			return false
		}
		for _, d := range b.waysPast(own, h.Box(), 1-ax) {
			var shift Vec
			*shift.on(1 - ax) = d
			if math.Abs(d) <= slipReach && !s.sweep(b, own, 1-ax, d).OK && !s.sweep(b, own.Moved(shift), ax, dir.Times(skin)).OK {
				s.step(b, 1-ax, d)
				return true
			}
		}
		if b.Type != Dynamic || h.Body == nil || h.Body.Type != Dynamic || h.Body.outline != nil {
			return false
		}
		b = h.Body
	}
}

// waysPast returns the two moves along ax that take own clear of other. Over it, as b has it, comes before under it.
func (b *Body) waysPast(own, other Box, ax axis) [2]float64 {
	first := Right
	if ax == vertical {
		first = b.Up()
	}
	return [...]float64{other.face(ax, first) - own.face(ax, -first), other.face(ax, -first) - own.face(ax, first)}
}

// slipOut moves b along ax out of the way of box, if it is caught only by the edge and there is room.
func (s mover) slipOut(b *Body, box Box, ax axis) bool {
	own := b.Box()
	for _, d := range b.waysPast(own, box, ax) {
		if math.Abs(d) <= slipReach && !s.sweep(b, own, ax, d).OK {
			s.step(b, ax, d)
			return true
		}
	}
	return false
}

// shove clears the dynamic bodies out of the way of the solid k, which has come along ax from the box from.
func (s *Space) shove(k *actor, ax axis, from Box) {
	to := k.Box()
	dir := SideOf(to.Min.along(ax) - from.Min.along(ax))
	if dir == Neither || !k.isObstacle() || k.OneWay && ax == horizontal {
		return
	}
	pusher := s.ignoring(k.Body)
	found := s.nearBody(k.Body, from.Union(to))
	for _, i := range found {
		a := &s.actors[i]
		if a.Type != Dynamic || a.outline != nil || a.Sensor || a.Mask&k.Layer == 0 || a.akin(k.Body) ||
			k.OneWay && (a.Dropping || dir != a.Up()) || a.Box().shared(to, 1-ax) <= graze ||
			dir.Times(a.Box().face(ax, -dir)-from.face(ax, dir)) < -slack {
			continue
		}
		for slips := 0; !a.crushed; {
			need := to.face(ax, dir) - a.Box().face(ax, -dir)
			if dir.Times(need) <= 0 {
				break
			}
			weakest := pusher.push(a.Body, ax, need)
			// A one-way lift passes through what it can't lift, and a slope may have lifted the body clear.
			if weakest == nil || k.OneWay || !a.Box().Grown(-slack).Overlaps(from.Union(to)) || pusher.slipOut(a.Body, to, 1-ax) {
				break
			}
			slips++
			if slips <= mostSlips && pusher.slipPastCorner(a.Body, ax, dir) {
				continue
			}
			victim := &s.actors[weakest.slot-1]
			victim.crushed = true
			s.crushes = append(s.crushes, crush{Victim: victim.place, By: k.place})
		}
	}
	s.release(found)
}
