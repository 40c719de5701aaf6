package physics

import "slices"

// Sees reports whether the line between the middles of two bodies is clear of solid tiles, slopes and other
// solid bodies. One-way platforms hide nothing.
func (s *Space) Sees(viewer, target *Body) bool {
	from, to := viewer.Centre(), target.Centre()
	if s.grid.cuts(from, to) {
		return false
	}
	eye := Box{from, from}
	found := s.nearBody(nil, eye.Union(Box{to, to}))
	s.release(found)
	for _, i := range found {
		if a := &s.actors[i]; a.Body != viewer && a.Body != target && a.isObstacle() && !a.OneWay {
			if _, hidden := eye.crosses(a.Box(), to.Sub(from)); hidden && (a.outline == nil || Ray{from, to}.hits(a.Body)) {
				return false
			}
		}
	}
	return true
}

// Reaches reports whether the line to a point of a body is clear of solid tiles, slopes, and solids that nothing pushes.
func (side) Reaches(s *Space, from, to Vec, target *Body) bool {
	if s.grid.cuts(from, to) {
		return false
	}
	start := Box{from, from}
	found := s.nearBody(nil, start.Union(Box{to, to}))
	s.release(found)
	return !slices.ContainsFunc(found, func(i int32) bool {
		a := &s.actors[i]
		_, crossed := start.crosses(a.Box(), to.Sub(from))
		return crossed && a.Body != target && a.Type != Dynamic && a.isObstacle() && !a.OneWay && !a.Box().Overlaps(start)
	})
}

// cuts reports whether the line from a to b passes through a solid tile or a slope. It goes a column at a time.
func (g *Grid) cuts(a, b Vec) bool {
	if a.X > b.X {
		a, b = b, a
	}
	for x, last := max(cell(a.X), g.known.left), min(cell(b.X), g.known.right-1); x <= last; x++ {
		enter, leave := a, b
		if a.X != b.X {
			gradient := (b.Y - a.Y) / (b.X - a.X)
			enter.X, leave.X = max(a.X, float64(x)), min(b.X, float64(x+1))
			enter.Y, leave.Y = a.Y+float64((enter.X-a.X)*gradient), a.Y+float64((leave.X-a.X)*gradient)
		}
		y0, y1 := g.rows(min(enter.Y, leave.Y), max(enter.Y, leave.Y))
		for y := y0; y <= y1; y++ {
			t := g.At(x, y)
			behind := func(p Vec) bool {
				if slopes[t].Ceiling {
					return p.Y > underside(t, x, y, p.X, p.X)
				}
				return p.Y < surface(t, x, y, p.X, p.X)
			}
			if t == Solid || t.IsSlope() && (behind(enter) || behind(leave)) {
				return true
			}
		}
	}
	return false
}
