package physics

// Bodies on one spot would each test all the others, at a cost that grows with the square of their number.
// So a body whose middle is inside several others of its size is buried, and two buried bodies don't notice each other.
const (
	buriedUnder = 8
	// crowdedCell is how many actors a cell of the index holds before the next one counts as crowded.
	crowdedCell = 64
	// mostCrowded is how many bodies may be in heaps, or be awake props, before no solid or dynamic one is spawned.
	mostCrowded = 500
)

// Admits reports whether there is room to spawn a body like b at a place in this tick, and counts it if so.
func (side) Admits(s *Space, b *Body, at Vec) bool {
	crowded := s.index.crowded + s.awakeProps
	if !b.Solid && b.Type != Dynamic || crowded == 0 && !s.hasProps {
		return true
	}
	if crowded+s.admitted >= mostCrowded || s.propsAround(b.boxAt(at).Centre()) >= buriedUnder {
		return false
	}
	s.admitted++
	return true
}

func (s *Space) propsAround(point Vec) (count int) {
	spot := Box{point, point}
	found := s.near(spot)
	s.release(found)
	for _, i := range found {
		if a := &s.actors[i]; a.outline != nil && a.Box().Overlaps(spot) {
			count++
		}
	}
	return count
}

// bury decides whether b is buried under the actors that have been entered. A player or a prop never is.
func (ix *index) bury(actors []actor, b *Body) {
	middle := b.Centre()
	first := *ix.bucket(ix.heads, int32(cell(middle.X)>>cellShift), int32(cell(middle.Y)>>cellShift))
	if first == 0 || ix.links[first-1].depth < buriedUnder {
		return
	}
	over := 0
	for l := first; l != 0 && over < buriedUnder; l = ix.links[l-1].next {
		other := actors[ix.links[l-1].actor].Body
		if (other.Size == b.Size || b.slot == 0) && other.Box().Overlaps(Box{middle, middle}) {
			over++
		}
	}
	b.buried = over == buriedUnder && b.Layer&Players == 0 && b.outline == nil
	if b.buried && b.slot != 0 {
		ix.reached |= heapLimit
	}
	if b.slot != 0 && b.outline == nil && (b.buried || ix.links[first-1].depth >= crowdedCell) {
		ix.crowded++
	}
}

// buryOthers does that for the bodies that aren't actors.
func (s *Space) buryOthers() {
	for _, b := range s.bodies {
		if b.slot == 0 && !b.Off {
			s.index.bury(s.actors, b)
		}
	}
}

// mayHeap reports whether enough of some actors may be on one spot for any to be buried. Those have one size, so their
// middles are in two neighbouring columns that are as wide, and in two rows.
func mayHeap(actors []actor) bool {
	crowds := func(ax axis) bool {
		var counts [64]uint8
		for i := range actors {
			b := actors[i].Body
			size := b.Size.along(ax)
			count := &counts[(int(b.Pos.along(ax)/size)+int(size*7))&63]
			if *count++; *count > buriedUnder/2 {
				return true
			}
		}
		return false
	}
	return crowds(horizontal) && crowds(vertical)
}
