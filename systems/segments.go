package systems

import (
	"cmp"
	"math"
	"slices"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/track"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// segment is a part that follows its parent's track.
type segment struct {
	*world.Entity
	hold *c.AttachedData
	way  **track.Mark
}

var segments = world.NewScratch[[]segment]()

// trail moves the segments that attach has listed, a head's at a time.
func trail(w *world.World, all []segment) {
	slices.SortStableFunc(all, func(a, b segment) int {
		x, y := a.hold, b.hold
		return cmp.Or(cmp.Compare(x.Parent, y.Parent), cmp.Compare(x.Since, y.Since), cmp.Compare(x.Behind, y.Behind))
	})
	for len(all) > 0 {
		n := 1
		for n < len(all) && all[n].hold.Parent == all[0].hold.Parent && all[n].hold.Since == all[0].hold.Since {
			n++
		}
		follow(w, all[:n])
		all = all[n:]
	}
}

func follow(w *world.World, row []segment) {
	const closing = 6 // tiles a second at which a gap closes
	first, head := row[0].hold, parentOf(w, row[0].hold)
	if head == nil {
		if parent := w.Find(first.Parent); first.Split != "" && (parent == nil || !c.Alive(parent)) {
			split(w, row)
			return
		}
		for _, s := range row {
			vanish(w, s.Entity)
		}
		return
	}
	length := row[len(row)-1].hold.Behind
	way := extended(w, *row[0].way, head.Body, length)
	point, reached, due := way.Back(0), 0.0, 0.0
	for i, s := range row {
		hold, body := s.hold, s.Body
		if due += hold.Gap; hold.Split != "" && hold.Behind > due+hold.Gap/100 && *s.way != nil {
			split(w, row[i:])
			return
		}
		before := hold.Behind
		hold.Behind = physics.Approach(hold.Behind, due, float64(closing*w.Dt()))
		point, reached = point.Back(hold.Behind-reached), hold.Behind
		body.Pos, body.Falling = point.At.Sub(physics.Vec{Y: float64(body.Size.Y / 2)}), false
		// It mustn't sweep across the level where the head has leapt.
		if *s.way == nil || !body.Pos.Sub(body.Prev).Within(way.Run-(*s.way).Run+math.Abs(before-hold.Behind)+leap) {
			body.Prev = body.Pos
		}
		*s.way, body.Facing = way, cmp.Or(physics.SideOf(physics.Still(point.Way.X)), body.Facing)
	}
}

// leap is how far a head must be from where it was, between ticks, to have been teleported.
const leap = 0.5

// extended returns a track with this tick's move of its head.
func extended(w *world.World, way *track.Mark, head *physics.Body, length float64) *track.Mark {
	began := *head
	began.Pos = head.Prev
	switch {
	case way == nil:
		way = fitter.LayTrack(w, &began, length)
	case !began.Centre().Sub(way.At).Within(leap):
		way = way.Leap(began.Centre())
	}
	return way.Step(head.Centre()).Trimmed(length)
}

// split puts a new head in the place of the first of some segments, and has the rest follow that.
func split(w *world.World, row []segment) {
	old, rest := row[0], row[1:]
	head := fitter.SpawnHead(w, old.hold.Split, old.Body.Pos)
	vanish(w, old.Entity)
	if head == nil {
		return
	}
	head.Body.Facing, head.Body.UpsideDown, head.Body.Kin = old.Body.Facing, old.Body.UpsideDown, uint32(head.ID)
	engine.Physics.StartWayUp(head.Body)
	head.Body.Teleport(old.Body.Centre().Sub(physics.Vec{Y: float64(head.Body.Size.Y / 2)}))
	w.Grid().Settle(head.Body)
	head.Home = head.Body.Pos
	way := *old.way
	if way != nil {
		way = way.Back(old.hold.Behind).Track()
	}
	for _, s := range rest {
		s.hold.Parent, s.hold.Since, *s.way, s.Body.Kin = head.ID, w.Tick(), way, head.Body.Kin
		s.hold.Behind -= old.hold.Behind
	}
}
