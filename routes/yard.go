package routes

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// yard is a world in which moves are tried: one ground, and copies of one kind, which don't notice each other.
type yard struct {
	kind   *kind
	ground *ground
	w      *world.World
	empty  *world.Snapshot
	// copies work side by side, to share what a tick costs. fresh is how each begins.
	copies [copies]walker
	fresh  []reflect.Value
	// raft stands in for a lift.
	raft *physics.Body
	// bodies are those of the ground's fixtures, or nil.
	bodies []*physics.Body
	// busy is the last survey, which may be half made.
	busy *surveyor
	// These are near the spot that is being tried.
	solids, hazards, springs, zones []*fixture
	berths                          []*berth
	probe                           physics.Body
}

func (y *yard) zoned() bool { return len(y.zones) > 0 }

const (
	copies = 6
	// span is how far to each side a move may go.
	span = 40
)

// systemsFor returns the systems from intent to forgive, less those that move no Motor, and those that zones need.
func (y *yard) systemsFor(w *world.World) (systems []world.System) {
	others := []string{"claims", "own_moves", "swing", "friction", "patrol", "path", "crawl", "scroll", "props", "impacts"}
	within := false
	for _, s := range engine.World.Systems(w) {
		within = within && s.Name != "edges" || s.Name == "intent"
		if run := s.Run; slices.Contains([]string{"touch", "meet", "pose"}, s.Name) {
			s.Run = func(w *world.World) {
				if y.zoned() {
					run(w)
				}
			}
		} else if !within || slices.Contains(others, s.Name) {
			continue
		}
		systems = append(systems, s)
	}
	return systems
}

func newYard(w *world.World, k *kind, g *ground) *yard {
	y, room := &yard{kind: k, ground: g, probe: *k.body}, w.Level()
	with := func(list ...world.AnyComponent) *world.Prefab {
		return engine.World.Without(room.Defaults, func(c world.AnyComponent) bool { return c != world.Body && !slices.Contains(list, c) })
	}
	plain, zone, surface := with(), with(components.Zone), with(components.Surface)
	level := &world.Level{
		Name: room.Name, Grid: g.grid, Archetypes: room.Archetypes, Defaults: room.Defaults, Events: room.Events, Actions: room.Actions,
	}
	place := func(p *world.Prefab) world.ID {
		level.Placements = append(level.Placements, world.Placement{Prefab: p})
		return world.ID(len(level.Placements))
	}
	for range copies {
		place(k.prefab)
	}
	raft, player := place(plain), place(with(components.Player)) // a plugin's systems may count on a player
	ids := make([]world.ID, len(g.fixtures))
	for i, f := range g.fixtures {
		switch {
		case f.layer&k.body.Mask == 0:
		case f.isZone():
			ids[i] = place(zone)
		case f.solid && f.surface.Grip != 0:
			ids[i] = place(surface)
		case f.solid:
			ids[i] = place(plain)
		}
	}
	y.w = engine.World.New(level, y.systemsFor(w), w.TPS(), 0, nil)
	for _, e := range g.edits {
		y.w.Grid().Set(e.x, e.y, e.tile)
	}
	y.bodies, y.raft = make([]*physics.Body, len(ids)), y.w.Find(raft).Body
	y.raft.Off, y.w.Find(player).Body.Off = true, true
	for i, id := range ids {
		if id != 0 {
			y.bodies[i] = g.fixtures[i].build(y.w.Find(id))
		}
	}
	for i := range y.copies {
		e := y.w.Entities()[i]
		y.copies[i], e.Body.Off = walker{y.w, e, e.Body, components.Motor.Get(e)}, true
	}
	for _, value := range y.copies[0].e.Components() {
		y.fresh = append(y.fresh, reflect.New(value.Type()).Elem())
		y.fresh[len(y.fresh)-1].Set(value)
	}
	y.empty = y.w.Snapshot()
	return y
}

func (f *fixture) build(e *world.Entity) *physics.Body {
	fix(e.Body, f.box, f.layer, f.solid, f.oneWay)
	if zone := components.Zone.Get(e); zone != nil {
		*zone = f.zone
	}
	if surface := components.Surface.Get(e); surface != nil {
		*surface = f.surface
	}
	return e.Body
}

func fix(b *physics.Body, box physics.Box, layer physics.Layers, solid, oneWay bool) {
	*b = physics.Body{Size: box.Max.Sub(box.Min), Mass: 1, Type: physics.Static, Layer: layer, Solid: solid, Sensor: !solid, OneWay: oneWay}
	b.Teleport(physics.Vec{X: box.Centre().X, Y: box.Min.Y})
	engine.Physics.Hang(b)
}

// clear leaves nothing of earlier trials, and only the fixtures that are within a distance of x.
func (y *yard) clear(x, distance float64) {
	y.w.Restore(y.empty)
	y.busy = nil
	y.solids, y.hazards, y.springs, y.zones, y.berths = y.solids[:0], y.hazards[:0], y.springs[:0], y.zones[:0], y.berths[:0]
	near := func(box physics.Box) bool { return box.Max.X > x-distance && box.Min.X < x+distance }
	body := y.kind.body
	for i := range y.ground.fixtures {
		f := &y.ground.fixtures[i]
		if !near(f.box) && y.bodies[i] != nil {
			y.bodies[i].Off = true
		}
		switch {
		case !near(f.box), !f.hurts && f.layer&body.Mask == 0:
		case f.hurts, f.spring.Height > 0 && f.up != body.Up():
			y.hazards = append(y.hazards, f)
		case f.spring.Height > 0:
			y.springs = append(y.springs, f)
		case f.isZone():
			y.zones = append(y.zones, f)
		case !f.oneWay:
			y.solids = append(y.solids, f)
		}
	}
	for i := range y.ground.berths {
		if b := &y.ground.berths[i]; near(b.box) && b.layer&body.Mask != 0 {
			y.berths = append(y.berths, b)
		}
	}
}

// put makes a copy as good as new, with its feet at a place.
func (y *yard) put(k walker, at physics.Vec) {
	i := 0
	for _, value := range k.e.Components() {
		value.Set(y.fresh[i])
		i++
	}
	k.body.Off = false
	k.body.Teleport(k.body.PosFor(k.body.Upright(at)))
}

// putOn also has something hold it there.
func (y *yard) putOn(k walker, at physics.Vec, on footing) {
	y.put(k, at)
	switch on {
	case onFloor, onLift:
		k.body.Grounded = true
	case onLadder:
		k.motor.TakeOver(y.w, components.Climbing)
	case onLeftWall, onRightWall:
		k.motor.Jumps = k.motor.MaxJumps
		k.body.SetRise(-components.WallJump.Get(k.e).SlideSpeed)
	}
}

// step runs a tick in which some copies are busy, and returns the work that it took.
func (y *yard) step(busy int) int {
	y.w.Step(0)
	return busy + 2 + len(y.solids)/3 + int(bit(y.zoned()))*(busy+4)
}

// springUnder returns the spring, if any, that a copy's last tick would have set off.
func (y *yard) springUnder(k walker) *fixture {
	if k.body.Rise() > 0 {
		return nil
	}
	return overlapping(y.springs, k.body.Box().Union(k.body.PrevBox()))
}

// fallen reports whether a body at a place is out of the room.
func (y *yard) fallen(at physics.Vec) bool {
	return at.Y < min(0, y.probe.Up().Times(float64(y.ground.grid.Height())))-y.probe.Size.Y+0.2
}

// shaped returns a body of the kind, but for some more width, with its feet at a place.
func (y *yard) shaped(at physics.Vec, wider float64) *physics.Body {
	b := &y.probe
	b.Size.X = max(y.kind.body.Size.X+wider, 0.1)
	b.Pos = b.PosFor(b.Upright(at))
	b.Prev = b.Pos
	return b
}

// under returns the height of the floor within a depth of a place, for a body with some more width.
func (y *yard) under(at physics.Vec, wider, depth float64) (float64, physics.Hit) {
	b := y.shaped(at, wider)
	hit := y.w.Space().SweepY(b, b.Pos, b.Up().Times(-depth))
	return fine(b.Up().Times(hit.Face)), hit
}

// fits reports whether there is room for the body at a place.
func (y *yard) fits(at physics.Vec) bool {
	box := y.shaped(at, 0).Box()
	return y.w.Grid().IsOpen(box) && overlapping(y.solids, box.Grown(-hair)) == nil
}

// clearance is how far it keeps to the side of all that hurts.
const clearance = 0.12

func (y *yard) safe(from, to physics.Vec) bool { return y.clears(from, to, clearance) }

// clears reports whether the body can go from one place to another with a margin from all that hurts.
func (y *yard) clears(from, to physics.Vec, margin float64) bool {
	b := y.shaped(to, float64(2*margin))
	b.Prev = b.PosFor(b.Upright(from))
	return !y.w.Grid().Spiked(b) && overlapping(y.hazards, b.Box().Grown(hair)) == nil
}

// firm reports whether the body can stand at a place, with more than its very edge on the floor, and not on a spring.
func (y *yard) firm(at physics.Vec, spare float64) bool {
	_, hit := y.under(physics.Vec{X: at.X, Y: at.Y + 0.3}, -2*spare, 0.9)
	return hit.OK && hit.Body != y.raft && overlapping(y.springs, y.shaped(at, 0.2).Box()) == nil
}

func overlapping(list []*fixture, box physics.Box) *fixture {
	box = box.Grown(-4 * grain)
	for _, f := range list {
		if f.box.Overlaps(box) {
			return f
		}
	}
	return nil
}

// floorIn returns the spot in a column on the floor that goes on from a place.
func (y *yard) floorIn(column int, from physics.Vec) (spot, bool) {
	for _, x := range [...]float64{0, -0.25, 0.25, 4*grain - 0.5, 0.49} {
		at := physics.Vec{X: fine(float64(column) + 0.5 + y.kind.hand.Times(x)), Y: from.Y + hair}
		slope := math.Abs(at.X-from.X) + 0.06
		if !y.fits(at) {
			at.Y += slope
		}
		height, hit := y.under(at, 0, at.Y-from.Y+slope)
		if hit.OK && !hit.Slope && math.Abs(height-from.Y) > 0.06 { // only a slope leads to another height
			_, hit = y.under(from.Add(physics.Vec{Y: hair}), 0, 0.1)
			hit.OK = hit.Slope
		}
		if at.Y = height; hit.OK && y.fits(at) && y.firm(at, 0.25) && y.safe(at, at) {
			return spot{At: at, On: onFloor}, true
		}
	}
	return spot{}, false
}

// settle returns the spot that stands for a place.
func (y *yard) settle(at physics.Vec, on footing) (spot, bool) {
	column := y.kind.column(at.X)
	s := spot{At: physics.Vec{X: float64(column) + 0.5, Y: math.Floor(at.Y + hair)}, On: on}
	switch on {
	case onFloor:
		if s, ok := y.floorIn(column, at); ok {
			return s, true
		}
		return y.floorIn(column+int(cmp.Or(physics.SideOf(fine(at.X-s.At.X)), -y.kind.hand)), at)
	case onLeftWall, onRightWall:
		b := y.shaped(at, 0)
		hit := y.w.Space().SweepX(b, b.Pos, on.wall().Times(0.5))
		s.At.X = fine(y.kind.lean(hit.Face - on.wall().Times(b.Size.X/2)))
		level := b.Upright(s.At).Y
		return s, hit.OK && level > -2 && level < float64(y.ground.grid.Height()+2) && y.fits(s.At)
	case onLadder, inWater:
		if on == inWater {
			s.At.Y = math.Floor(at.Y + 0.5)
		} else if !y.ladderAt(s.At) {
			s.At.Y++
		}
		for _, x := range [...]float64{0, -0.15, 0.15, -0.45, 0.45} {
			if there := fineVec(s.At.Add(physics.Vec{X: y.kind.hand.Times(x)})); y.fits(there) {
				held := on == onLadder && y.ladderAt(there) || on == inWater && y.wet(there)
				return spot{At: there, On: on}, held && y.safe(there, there)
			}
		}
	}
	return s, false
}

func (y *yard) ladderAt(at physics.Vec) bool {
	return y.w.Grid().Under(y.probe.Upright(physics.Vec{X: y.kind.lean(at.X), Y: at.Y + hair})) == physics.Ladder
}

func (y *yard) wet(at physics.Vec) bool {
	middle := fineVec(y.shaped(at, 0).Centre())
	return slices.ContainsFunc(y.zones, func(f *fixture) bool { return f.zone.Swim > 0 && f.box.DistanceTo(middle) == 0 })
}

// springSpot is where a spring throws a body from.
func springSpot(f *fixture) spot {
	return spot{At: physics.Vec{X: f.box.Centre().X, Y: f.up.Times(f.box.Edge(-f.up))}, On: onSpring}
}

// spot is the middle of the lift's deck.
func (b *berth) spot(up physics.Side) spot {
	return spot{physics.Vec{X: b.box.Centre().X, Y: up.Times(b.box.Edge(up))}, onLift, b.lift}
}
