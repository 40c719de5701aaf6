package physics

// A block stands on a slope by one corner. Its sides reach down to the slope, as a skirt, or a short pusher would
// slip under it.

func (a *actor) hangSkirt(g *Grid) {
	box := a.Box()
	a.skirt[0] = max(a.Pos.Y-g.followSlopes(box.Max.X, box.Min.X, a.Pos.Y), 0)
	a.skirt[1] = max(a.Pos.Y-g.followSlopes(box.Min.X, box.Max.X, a.Pos.Y), 0)
}

func (a *actor) skirtToward(dir Side) float64 {
	if dir < 0 {
		return a.skirt[0]
	}
	return a.skirt[1]
}

// skirted returns its box, down to the lower hem.
func (a *actor) skirted() Box {
	box := a.Box()
	box.Min.Y -= max(a.skirt[0], a.skirt[1])
	return box
}

// abuts is [Box.abuts], for actors whose sides may meet at a skirt.
func (a *actor) abuts(b *actor) (normal Vec, ok bool) {
	own, other := a.Box(), b.Box()
	if normal, ok = own.abuts(other); ok || a.skirt == b.skirt {
		return normal, ok
	}
	dir := SideOf(b.Pos.X - a.Pos.X)
	own.Min.Y, other.Min.Y = own.Min.Y-a.skirtToward(dir), other.Min.Y-b.skirtToward(-dir)
	normal, ok = own.abuts(other)
	return normal, ok && normal.Y == 0
}
