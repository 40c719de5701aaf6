package systems

import (
	"cmp"
	"slices"
	"sort"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// medium is what the zones around a body, and the surface under it, do to it in this tick.
type medium struct {
	entity         *world.Entity
	current, force physics.Vec
	// pace is the share of its speed that drag leaves.
	pace, gravity, grip float64
	swim, belt          float64
	// overhead is the sideways current at its head.
	overhead float64
	// own is its velocity, and moved what that was replaced with for the move.
	own, moved physics.Vec
}

// media are in ID order. Only bodies that are in a zone or on a surface have one.
var media = world.NewScratch[[]medium]()

// open is the medium of everything else.
var open = medium{pace: 1, gravity: 1, grip: 1}

// mediumOf returns what acts on e in this tick. It is read-only.
func mediumOf(w *world.World, e *world.Entity) (m *medium) {
	inline(func() {
		switch all := *media.Get(w); {
		case len(all) == 0:
			m = &open
		case all[0].entity == e:
			m = &all[0]
		default:
			m = findMedium(all, e)
		}
	})
	return m
}

// inline calls f. The compiler inlines a much larger function literal than a named function.
func inline(f func()) { f() }

func findMedium(all []medium, e *world.Entity) *medium {
	if i := sort.Search(len(all), func(i int) bool { return all[i].entity.ID >= e.ID }); i < len(all) && all[i].entity.ID == e.ID {
		return &all[i]
	}
	return &open
}

// senseMedium gathers the zones that each body was in when the last tick ended, and the surface that it stands on.
func senseMedium(w *world.World) {
	holdPieces(w)
	all := (*media.Get(w))[:0]
	if len(c.Touches.Peek(w)) > 0 {
		eachInZones(w, movedBy, func(e *world.Entity, touched []stay) { all = append(all, inZones(w, e, touched)) })
	}
	*media.Get(w) = all
	if c.Surface.Count(w) == 0 {
		return
	}
	space := w.Space()
	for _, e := range w.Entities() {
		place, onBody := space.Ground(e.Body)
		if !onBody {
			continue
		}
		floor := w.Entities()[place]
		if !floor.Has(c.Surface) || !movedBy(e, floor) {
			continue
		}
		m, surface := mediumOf(w, e), c.Surface.Get(floor)
		if m == &open {
			all = append(all, open)
			m = &all[len(all)-1]
			*media.Get(w) = all[:len(*media.Get(w))] // the part that is in order, wherever it now lies
		}
		m.entity, m.belt, m.grip = e, surface.Speed, surface.Grip
	}
	slices.SortFunc(all, func(a, b medium) int { return cmp.Compare(a.entity.ID, b.entity.ID) })
	*media.Get(w) = all
}

func movedBy(e, place *world.Entity) bool {
	free := e.Body.Type != physics.Static && !c.IsCarried(e) && !e.Has(c.Crawl) && !e.Body.IsProp()
	return free && e.Body.Mask&place.Body.Layer != 0 && c.Alive(e)
}

// inZones returns the medium of a body. The zone that it has touched acts on all of it, but gravity is scaled only on
// the part of its height that is inside.
func inZones(w *world.World, e *world.Entity, touched []stay) medium {
	body, box, zone := e.Body, e.Body.Box(), strongest(touched)
	m := medium{entity: e, current: zone.Current, force: zone.Force, pace: 1 - zone.Drag, gravity: 1, grip: 1}
	stays := layersOf(w, body, touched)
	up := body.Up()
	wet, surface, head := 0.0, up.Times(box.Edge(-up)), up.Times(box.Edge(up))
	eachCell(w, stays, box, func(cell physics.Box, layer c.ZoneData) {
		share := (min(box.Max.Y, cell.Max.Y) - max(box.Min.Y, cell.Min.Y)) / body.Size.Y
		m.gravity += float64(share * (layer.Gravity - 1))
		top := up.Times(cell.Edge(up))
		if top >= head {
			m.overhead = layer.Current.X
		}
		if layer.Swim > 0 {
			wet, surface = wet+share, max(surface, top)
		}
	})
	m.gravity = evened(m.gravity)
	if wet > 0.5-hair {
		m.swim = zone.Swim
	}
	// With its head out, a swimmer's leap is a whole one, or no bank could be reached.
	if zone.Swim > 0 && e.Has(c.Motor) && head > surface+hair && body.Rise()*m.pace > 1.5*zone.Swim {
		m.pace = 1 - strongest(slices.DeleteFunc(touched, func(s stay) bool { return s.zone.Swim > 0 })).Drag
	}
	return m
}

// layersOf returns the zones that a body is in, each made as wide as it is. One that it has just left by a side still counts.
func layersOf(w *world.World, body *physics.Body, touched []stay) []stay {
	box, aside := body.Box().Grown(-hair), physics.Vec{X: 1}
	near := zonesIn(w, body, physics.Box{Min: box.Min.Sub(aside), Max: box.Max.Add(aside)})
	layers := zoning.Get(w).layers[:0]
	for _, s := range near {
		like := func(other stay) bool { return *other.zone == *s.zone }
		inLike := func(other stay) bool { return like(other) && other.area.Overlaps(box) }
		if s.area.Overlaps(box) || slices.ContainsFunc(touched, like) && !slices.ContainsFunc(near, inLike) {
			s.area.Min.X, s.area.Max.X = box.Min.X, box.Max.X
			layers = append(layers, s)
		}
	}
	zoning.Get(w).layers = layers
	return layers
}

// swim applies each zone's force and drag to what can fall, and lets a Motor steer up and down.
func swim(w *world.World) {
	// damping is how quickly full drag stops a rise or a fall, and stroke how quickly a swimmer turns.
	const damping, stroke = 8, 80
	all := *media.Get(w)
	for i := range all {
		m := &all[i]
		body, motor := m.entity.Body, c.Motor.Get(m.entity)
		if !c.Falls(m.entity) || motor != nil && motor.TakenBy(w) != "" {
			continue
		}
		body.Vel = body.Vel.Add(m.force.Scale(w.Dt()))
		if m.pace < 1 {
			body.Vel.Y = physics.Still(body.Vel.Y * max(1-float64(damping*(1-m.pace)*w.Dt()), 0))
		}
		if motor == nil || m.swim == 0 || motor.Held.Y() == 0 {
			continue
		}
		m.gravity = 0
		if way, speed := motor.Held.Y(), m.swim/m.pace; way.Times(body.Vel.Y) < speed {
			body.Vel.Y = physics.Approach(body.Vel.Y, way.Times(speed), float64(stroke*w.Dt()))
		}
	}
}
