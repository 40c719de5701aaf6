package physics

// A block stands on a slope by one corner. Its sides reach down to the slope, as a skirt, or a short pusher would
// slip under it.

func (a *actor) hangSkirt(g *Grid) {
	box, feet := a.Box(), a.Feet().Y
	if g.isFlat(box, feet) {
		a.skirt = [2]float64{}
		return
	}
	a.skirt[0] = max(-a.Above(g.followSlopes(box.Max.X, box.Min.X, feet, a.Up())), 0)
	a.skirt[1] = max(-a.Above(g.followSlopes(box.Min.X, box.Max.X, feet, a.Up())), 0)
}

// isFlat is a quick way to learn that no slope is at a height, across the width of box. It may miss that.
func (g *Grid) isFlat(box Box, height float64) bool {
	y := int(height)
	if float64(y) != height || y < 1 || y >= g.height || !(box.Min.X > 0 && box.Max.X < float64(g.width)) {
		return false
	}
	for at := y*g.width + int(box.Min.X); at <= y*g.width+int(box.Max.X); at++ {
		if g.tiles[at].IsSlope() || g.tiles[at-g.width].IsSlope() {
			return false
		}
	}
	return true
}

// lowered returns box with the edge that is toward the floor of b moved out by depth.
func (b *Body) lowered(box Box, depth float64) Box {
	if b.UpsideDown {
		box.Max.Y += depth
	} else {
		box.Min.Y -= depth
	}
	return box
}

func (a *actor) skirtToward(dir Side) float64 {
	if dir < 0 {
		return a.skirt[0]
	}
	return a.skirt[1]
}

// skirted returns its box, down to the lower hem.
func (a *actor) skirted() Box { return a.lowered(a.Box(), max(a.skirt[0], a.skirt[1])) }

// abuts is [Box.abuts], for actors whose sides may meet at a skirt.
func (a *actor) abuts(b *actor) (normal Vec, ok bool) {
	own, other := a.Box(), b.Box()
	if normal, ok = own.abuts(other); ok || a.skirt == b.skirt {
		return normal, ok
	}
	dir := SideOf(b.Pos.X - a.Pos.X)
	own, other = a.lowered(own, a.skirtToward(dir)), b.lowered(other, b.skirtToward(-dir))
	normal, ok = own.abuts(other)
	return normal, ok && normal.Y == 0
}
