package physics

import "math"

// Crush is a body that was pushed where there is no room. Both are places in the list given to Begin.
type Crush struct{ Victim, By int }

// Crushes returns the crushes of this tick's Move.
func (s *Space) Crushes() []Crush { return s.crushes }

// push moves b by d along ax, driving the dynamic bodies in its way before it.
// If the row jams, it returns the lightest body in it.
func (s *Space) push(b *Body, ax axis, d float64) (weakest *Body) {
	pos := b.Pos.on(ax)
	goal := *pos + d
	for {
		h := s.slide(b, ax, goal-*pos)
		if !h.OK {
			return weakest
		}
		next := h.Body
		if next == nil || next.Type != Dynamic || b.Type != Dynamic {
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

// slipOut moves b along ax out of the way of box, if it is caught only by the edge and there is room.
func (s *Space) slipOut(b *Body, box Box, ax axis) bool {
	const edge = 0.35
	own := b.Box()
	for _, d := range [...]float64{*box.Max.on(ax) - *own.Min.on(ax), *box.Min.on(ax) - *own.Max.on(ax)} {
		if math.Abs(d) <= edge && !s.sweep(b, own, ax, d).OK {
			s.step(b, ax, d)
			return true
		}
	}
	return false
}

// shove clears the dynamic bodies out of the way of the solid k, which has come along ax from the box from.
func (s *Space) shove(k *actor, ax axis, from Box) {
	to := k.Box()
	dir := SideOf(*to.Min.on(ax) - *from.Min.on(ax))
	if dir == Neither || !k.isObstacle() || k.OneWay && (ax == horizontal || dir < 0) {
		return
	}
	s.ignored = k.Body
	found := s.near(from.Union(to))
	for _, i := range found {
		a := &s.actors[i]
		if a.Type != Dynamic || a.Sensor || a.Mask&k.Layer == 0 || k.OneWay && a.Dropping ||
			a.Box().shared(to, 1-ax) <= graze || dir.Times(a.Box().face(ax, -dir)-from.face(ax, dir)) < -slack {
			continue
		}
		for !a.crushed {
			need := to.face(ax, dir) - a.Box().face(ax, -dir)
			if dir.Times(need) <= 0 {
				break
			}
			weakest := s.push(a.Body, ax, need)
			// A one-way lift passes through what it can't lift, and a slope may have lifted the body clear.
			if weakest == nil || k.OneWay || !a.Box().Grown(-slack).Overlaps(from.Union(to)) || s.slipOut(a.Body, to, 1-ax) {
				break
			}
			victim := &s.actors[weakest.slot-1]
			victim.crushed = true
			s.crushes = append(s.crushes, Crush{Victim: victim.place, By: k.place})
		}
	}
	s.release(found)
	s.ignored = nil
}
