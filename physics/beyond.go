package physics

// beside is an engine.Beside: another grid, and the whole tiles that it covers in this one's coordinates.
type beside = struct {
	Grid *Grid
	Box  Box
}

// extent is a rectangle of tiles, without its right column and its top row.
type extent struct{ left, bottom, right, top int }

func (e extent) holds(x, y int) bool { return x >= e.left && x < e.right && y >= e.bottom && y < e.top }

// surroundings are the grids that lie beyond a grid's edges. They never change.
type surroundings struct {
	grids  []*Grid
	places []extent
}

// Surround lets a world's grid see others beyond its edges, which are no longer walls or pits there.
func (side) Surround(g *Grid, others []beside) {
	if len(others) == 0 {
		return
	}
	around := new(surroundings)
	for _, other := range others {
		place := extent{cell(other.Box.Min.X), cell(other.Box.Min.Y), cell(other.Box.Max.X), cell(other.Box.Max.Y)}
		around.grids, around.places = append(around.grids, other.Grid), append(around.places, place)
		g.hasSlopes, g.hasSpikes = g.hasSlopes || other.Grid.hasSlopes, g.hasSpikes || other.Grid.hasSpikes
	}
	g.surround(around)
}

func (g *Grid) surround(around *surroundings) {
	g.around, g.known = around, extent{0, 0, g.width, g.height}
	if around == nil {
		return
	}
	for _, p := range around.places {
		g.known = extent{min(g.known.left, p.left), min(g.known.bottom, p.bottom), max(g.known.right, p.right), max(g.known.top, p.top)}
	}
}

// at returns the tile at a place outside the grid that they surround.
func (s *surroundings) at(x, y int) Tile {
	if s == nil {
		return Empty
	}
	for i, p := range s.places {
		if !p.holds(x, y) {
			continue
		}
		g, width, height := s.grids[i], p.right-p.left, p.top-p.bottom
		if g.width == width && g.height == height {
			return g.tiles[(y-p.bottom)*width+x-p.left]
		}
		scale := Vec{float64(g.width) / float64(width), float64(g.height) / float64(height)}
		corner := func(x, y int) Vec { return Vec{float64(x-p.left) * scale.X, float64(y-p.bottom) * scale.Y} }
		return g.resampled(Box{corner(x, y), corner(x+1, y+1)})
	}
	return Empty
}

// resampled returns the one tile that best stands for a part of a grid whose tiles are of another size.
func (g *Grid) resampled(part Box) Tile {
	found := Empty
	g.anyTile(part, func(t Tile, _, y int) bool {
		whole := float64(y+1) <= part.Max.Y+slack
		if t == Solid && whole || t == Ladder || t == OneWay && whole || t == Spikes && part.Min.Y < float64(y)+0.5 ||
			t == CeilingSpikes && part.Max.Y > float64(y)+0.5 {
			found = t
		}
		return found == Solid
	})
	if g.solidAt(part.Centre()) {
		return Solid
	}
	return found
}

// sides returns where the walls at the left and the right are for a box. Over or under the grid, they are where they
// are at its top or its bottom, unless there is more room.
func (g *Grid) sides(box Box) (left, right int) {
	left, right = 0, g.width
	if g.around == nil {
		return left, right
	}
	row := cell(box.Centre().Y)
	inner := min(max(row, 0), g.height-1)
	for grown := true; grown; {
		grown = false
		for _, p := range g.around.places {
			level := p.holds(p.left, row) || p.holds(p.left, inner)
			if level && p.left <= right && p.right >= left && (p.left < left || p.right > right) {
				left, right, grown = min(left, p.left), max(right, p.right), true
			}
		}
	}
	return left, right
}

// Walled reports whether a place outside the grid is beyond the walls at the sides.
func (side) Walled(g *Grid, x, y int) bool {
	left, right := g.sides(tileBox(x, y))
	return x < left || x >= right
}

// sidesFor is sides for a body. An enemy keeps to the room that it is in, where the players can see it.
func (g *Grid) sidesFor(b *Body, box Box) (left, right int) {
	if g.around != nil && b.Layer&Enemies != 0 && b.Pos.X >= 0 && b.Pos.X <= float64(g.width) {
		return 0, g.width
	}
	return g.sides(box)
}

// InPit reports whether b is wholly under the grid, or over it if it is upside down, and in no other.
func (side) InPit(g *Grid, b *Body) bool { return g.inPit(b, 0) }

func (g *Grid) inPit(b *Body, depth float64) bool {
	// Heights here grow toward its head.
	up := b.Up()
	span := func(e extent) (bottom, top float64) {
		low, high := up.Times(float64(e.bottom)), up.Times(float64(e.top))
		return min(low, high), max(low, high)
	}
	head := up.Times(b.Box().Edge(up)) + depth
	brink, _ := span(extent{top: g.height})
	if head >= brink || g.around == nil {
		return head < brink
	}
	for _, p := range g.around.places {
		x := cell(b.Pos.X)
		bottom, top := span(p)
		inGap := x >= 0 && x < g.width && top < brink && head >= top
		if x >= p.left && x < p.right && head >= bottom && !inGap {
			return false
		}
	}
	return true
}

// Rebase gives a body's place in coordinates that have moved, and has it forget what it knew of the tiles.
func (side) Rebase(b *Body, by Vec) {
	b.Pos, b.Prev, b.lane, b.room = b.Pos.Add(by), b.Prev.Add(by), lane{}, 0
	if b.outline != nil {
		moved := *b.outline
		// Contacts are known by the places of other bodies in the space, which change too.
		moved.at, moved.memory.contacts, moved.memory.feet = moved.at.Add(by), nil, nil
		b.outline, b.asleep = &moved, false
	}
}
