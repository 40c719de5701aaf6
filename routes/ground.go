package routes

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// ground is what routes lead over: the tiles, and the bodies that stay put or keep to a path. It never changes.
type ground struct {
	digest   uint64
	grid     *physics.Grid
	edits    []edit
	fixtures []fixture
	berths   []berth
}

type edit struct {
	x, y int
	tile physics.Tile
}

// fixture is a body that bears on routes. A zero component is one that it lacks.
type fixture struct {
	box                  physics.Box
	layer                physics.Layers
	up                   physics.Side
	solid, oneWay, hurts bool
	// opens is for a solid that has rules, and so may be a door.
	opens   bool
	zone    components.ZoneData
	surface components.SurfaceData
	spring  components.SpringData
}

// berth is a place that a lift passes. Those of one lift are listed together, in order.
type berth struct {
	box           physics.Box
	lift          world.ID
	layer         physics.Layers
	speed         float64
	oneWay, rests bool
}

// read fills g with the ground of a world, reusing its memory.
func (g *ground) read(w *world.World) {
	*g = ground{grid: w.Level().Grid, edits: g.edits[:0], fixtures: g.fixtures[:0], berths: g.berths[:0]}
	var d digest.Chain
	for at, tile := range w.Grid().Edits().All() {
		g.edits = append(g.edits, edit{at % g.grid.Width(), at / g.grid.Width(), tile})
		d.Add(uint64(at)<<8 | uint64(tile))
	}
	for _, e := range w.Entities() {
		if b := e.Body; b.Character || !components.Alive(e) || !b.Tangible() || !b.Solid && b.Type != physics.Static && !b.Sensor {
			continue
		}
		if path := components.Path.Get(e); path != nil && path.Moves() && !path.Parked && path.Speed > 0 {
			g.addLift(e, path)
		} else if f, ok := fixtureOf(e); ok {
			g.fixtures = append(g.fixtures, f)
		}
	}
	for i := range g.fixtures {
		f := &g.fixtures[i]
		addVec(&d, f.box.Min, f.box.Max, f.zone.Current, f.zone.Force)
		addFloat(&d, float64(f.up), f.zone.Drag, f.zone.Gravity, f.zone.Swim, f.surface.Speed, f.surface.Grip)
		addFloat(&d, f.spring.Height, f.spring.Push, f.spring.LockTime)
		d.Add(uint64(f.layer)<<4 | bit(f.solid)<<3 | bit(f.oneWay)<<2 | bit(f.hurts)<<1 | bit(f.opens))
	}
	for _, b := range g.berths {
		addVec(&d, b.box.Min, b.box.Max)
		d.Add(uint64(b.lift), math.Float64bits(b.speed), uint64(b.layer)<<2|bit(b.oneWay)<<1|bit(b.rests))
	}
	g.digest = uint64(d)
}

func (g *ground) clone() *ground {
	return &ground{g.digest, g.grid, slices.Clone(g.edits), slices.Clone(g.fixtures), slices.Clone(g.berths)}
}

func fixtureOf(e *world.Entity) (f fixture, ok bool) {
	const creeping = 0.05
	b := e.Body
	if !b.Vel.Within(creeping) || components.Attached.Get(e) != nil && !b.Solid {
		return f, false
	}
	f = fixture{box: fineBox(b.Box()), layer: b.Layer, up: b.Up(), solid: b.Solid && !b.Sensor, oneWay: b.OneWay}
	if b.Type == physics.Dynamic { // or each tremor of a pile would be new ground
		coarse := func(v physics.Vec) physics.Vec {
			return physics.Vec{X: math.RoundToEven(v.X*8) / 8, Y: math.RoundToEven(v.Y*8) / 8}
		}
		f.box = physics.Box{Min: coarse(f.box.Min), Max: coarse(f.box.Max)}
	}
	f.hurts = b.Type == physics.Static && b.Layer&physics.Enemies == 0 && e.Has(components.Hazard)
	f.opens = f.solid && b.Type != physics.Dynamic && mayOpen(e)
	if zone := components.Zone.Get(e); zone != nil && !zone.Flips && !f.hurts {
		f.zone = *zone
	}
	if surface := components.Surface.Get(e); surface != nil {
		f.surface = *surface
	}
	if spring := components.Spring.Get(e); spring != nil {
		f.spring = *spring
	}
	return f, f.solid || f.hurts || f.isZone() || f.spring.Height > 0
}

func (f *fixture) isZone() bool { return f.zone != components.ZoneData{} }

func mayOpen(e *world.Entity) bool {
	for c := range e.Components() {
		if c.Name() == "Rules" || c.Name() == "Brain" {
			return true
		}
	}
	return false
}

// addLift lists the points of a solid's path, and places between them.
func (g *ground) addLift(e *world.Entity, path *components.PathData) {
	const apart, most = 4, 16
	if !e.Body.Solid || e.Body.Sensor || e.Has(components.Hazard) {
		return
	}
	add := func(offset physics.Vec, rests bool) {
		there := physics.Body{Pos: e.Home.Add(offset), Size: e.Body.Size}
		g.berths = append(g.berths, berth{fineBox(there.Box()), e.ID, e.Body.Layer, path.Speed, e.Body.OneWay, rests})
	}
	last := len(path.Points)
	for i := 0; i <= last; i++ {
		add(path.Point(i), i == 0 || i == last && !path.Loop || path.WaitBetween > 0)
		if i == last && !path.Loop {
			break
		}
		way := path.Point(i + 1).Sub(path.Point(i))
		for n, parts := 1, min(int(math.Round(way.Len()/apart)), most); n < parts; n++ {
			add(path.Point(i).Add(way.Scale(float64(n)/float64(parts))), false)
		}
	}
}

// changesFrom returns boxes that cover all that differs from another ground.
func (g *ground) changesFrom(old *ground) (boxes []physics.Box) {
	boxes = differing(boxes, g.fixtures, old.fixtures, func(f fixture) physics.Box { return f.box })
	boxes = differing(boxes, g.berths, old.berths, func(b berth) physics.Box { return b.box })
	return differing(boxes, g.edits, old.edits, func(e edit) physics.Box {
		corner := physics.Vec{X: float64(e.x), Y: float64(e.y)}
		return physics.Box{Min: corner, Max: corner.Add(physics.Vec{X: 1, Y: 1})}
	})
}

func differing[T comparable](boxes []physics.Box, a, b []T, boxOf func(T) physics.Box) []physics.Box {
	const most = 32 // after which the last one grows
	sides := make(map[T]uint8, len(a))
	for i, list := range [...][]T{a, b} {
		for _, item := range list {
			sides[item] |= 1 << i
		}
	}
	for _, item := range slices.Concat(a, b) {
		switch {
		case sides[item] == 3:
		case len(boxes) < most:
			boxes = append(boxes, boxOf(item))
		default:
			boxes[most-1] = boxes[most-1].Union(boxOf(item))
		}
	}
	return boxes
}

// liftAfter returns about where a lift will be in some seconds.
func liftAfter(w *world.World, lift *world.Entity, seconds float64) physics.Vec {
	now := components.Path.Get(lift)
	if now == nil || !now.Moves() || now.Parked {
		return lift.Body.Pos
	}
	path, at, speed := *now, lift.Body.Pos.Sub(lift.Home), now.Speed
	if path.Pace != 0 {
		speed = path.Pace
	}
	seconds -= float64(float64(engine.World.TicksLeft(w, path.Rest)) * w.Dt())
	for legs := 0; seconds > 0 && legs < 64; legs++ {
		next, end := path.Target()
		way := next.Sub(at)
		if time := way.Len() / speed; time > seconds {
			return lift.Home.Add(at).Add(way.Scale(seconds / time))
		}
		seconds, at = seconds-way.Len()/speed, next
		if end {
			seconds -= path.Wait
		} else {
			seconds -= path.WaitBetween
		}
		if path.Ease != 0 && path.Rests() {
			seconds -= float64(path.EaseTime / 2)
		}
		path.Advance()
	}
	return lift.Home.Add(at)
}

func addVec(d *digest.Chain, vecs ...physics.Vec) {
	for _, v := range vecs {
		addFloat(d, v.X, v.Y)
	}
}

func addFloat(d *digest.Chain, numbers ...float64) {
	for _, x := range numbers {
		d.Add(math.Float64bits(x))
	}
}
