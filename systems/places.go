package systems

import (
	"math"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// places works out, for one respawn, where things come back. What was placed on a platform comes back on it,
// wherever that is now.
type places struct {
	world *world.World
	// returning is by ID, less 1. solids are the placed entities that could hold another up.
	returning []bool
	solids    []world.ID
	anyMoved  bool
	depth     int
}

func newPlaces(w *world.World) *places {
	level := w.Level()
	p := &places{world: w, returning: make([]bool, len(level.Placements))}
	for i, placed := range level.Placements {
		id := world.ID(i + 1)
		e, rule := w.Find(id), c.Returns.In(placed.Prefab)
		if rule != nil && (rule.Always || level.EnemiesReturn) && !engine.World.IsOff(w, id, c.Returns) && !rooms.Absent(w, id) {
			p.returning[i] = e == nil || !c.Alive(e) || e.Prefab() != placed.Prefab || rule.Reset
		}
		if c.Body.In(placed.Prefab).Solid && c.Motor.In(placed.Prefab) == nil {
			p.solids = append(p.solids, id)
			p.anyMoved = p.anyMoved || e != nil && !p.returning[i] && e.Body.Pos != placed.At
		}
	}
	return p
}

func (p *places) returns(id world.ID) bool { return int(id) <= len(p.returning) && p.returning[id-1] }

// placed returns the shape of an entity when the level began, as a body that only tiles stop.
func (p *places) placed(id world.ID) *physics.Body {
	placed := p.world.Level().Placements[id-1]
	body := c.Body.In(placed.Prefab)
	return &physics.Body{Pos: placed.At, Size: body.Size, UpsideDown: body.UpsideDown, Mask: physics.Terrain}
}

func (p *places) placedBox(id world.ID) physics.Box { return p.placed(id).Box() }

// offset returns how far the place of an entity has been carried since the level began.
func (p *places) offset(id world.ID) physics.Vec {
	p.depth++
	defer func() { p.depth-- }()
	ring := p.depth > len(p.returning) // of props that are joined to one another
	if ring || !p.anyMoved || int(id) > len(p.returning) || c.Body.In(p.world.Level().Placements[id-1].Prefab).Sensor && !p.static(id) {
		return physics.Vec{}
	}
	floor := p.joinedTo(id)
	if floor == 0 {
		floor = p.floorUnder(id)
	}
	if floor == 0 {
		return physics.Vec{}
	}
	if e := p.world.Find(floor); e != nil && !p.returns(floor) {
		was := p.placed(floor) // a prop's box grows as it turns
		return e.Body.Feet().Sub(physics.Vec{X: was.Pos.X, Y: was.Box().Edge(-e.Body.Up())})
	}
	return p.offset(floor)
}

// joinedTo returns the solid that the first joint of a prop was made to, or 0.
func (p *places) joinedTo(id world.ID) (nearest world.ID) {
	placements := p.world.Level().Placements
	joints := c.Joints.In(placements[id-1].Prefab)
	if joints == nil || len(joints.List) == 0 {
		return 0
	}
	name, least := joints.List[0].To, math.Inf(1)
	for _, solid := range p.solids {
		placed, distance := placements[solid-1], p.placedBox(solid).Centre().Sub(p.placedBox(id).Centre()).Len()
		if solid != id && distance < least && (placed.Name == name || placed.Prefab.Archetype() == name) {
			nearest, least = solid, distance
		}
	}
	return nearest
}

func (p *places) static(id world.ID) bool {
	return c.Body.In(p.world.Level().Placements[id-1].Prefab).Type == physics.Static
}

// floorUnder returns the solid that an entity was placed on or, if it falls, dropped onto. It is 0 for tiles.
func (p *places) floorUnder(id world.ID) (floor world.ID) {
	prefab, body := p.world.Level().Placements[id-1].Prefab, p.placed(id)
	up, drop := body.Up(), 0.0
	if c.Motor.In(prefab) != nil || c.Gravity.In(prefab) != nil {
		drop = max(-body.Above(0), -body.Above(float64(p.world.Grid().Height()))) + 1
	}
	ground := engine.Physics.NewSpace(p.world.Grid()).SweepY(body, body.Pos, up.Times(-drop-peek))
	if ground.OK && body.Above(ground.Face) >= -peek {
		return 0
	}
	if ground.OK {
		drop = -body.Above(ground.Face) - peek
	}
	for _, solid := range p.solids {
		under := p.placedBox(solid)
		fall := min(max(-body.Above(under.Edge(up)), 0), drop)
		if body.RestsOn(under.Moved(physics.Vec{Y: up.Times(fall)})) && body.Above(under.Edge(-up)) < 0 {
			floor, drop = solid, fall
		}
	}
	return floor
}

// clearOffset is offset, or zero for what that would take into tiles.
func (p *places) clearOffset(id world.ID) physics.Vec {
	offset, body := p.offset(id), c.Body.In(p.world.Level().Placements[id-1].Prefab)
	if body.Mask&physics.Terrain != 0 && p.world.Grid().Buries(p.placedBox(id).Moved(offset)) {
		return physics.Vec{}
	}
	return offset
}

// respawnPoint returns where a player comes back: at its checkpoint or its start, either of which may be riding.
// wait is whether a platform or crusher has left no room there, and will move on.
func (p *places) respawnPoint(e *world.Entity) (at physics.Vec, wait bool) {
	w, player := p.world, c.Player.GetEvenOff(e)
	body := physics.Body{Size: e.Body.Size, Mask: e.Body.Mask, Sensor: e.Body.Sensor, UpsideDown: player.RespawnUpsideDown}
	at, origin := player.Respawn, player.Respawn // unless a case applies, a system has chosen the place
	switch flag := w.Find(player.Checkpoint); {
	case flag != nil && player.Respawn == player.FlagWasAt:
		at = body.PosAt(flag.Body)
		origin = flag.Home.Add(at.Sub(flag.Body.Pos))
	case player.Checkpoint == 0 && player.Respawn == e.Home:
		at = at.Add(p.offset(e.ID))
	}
	body.Pos = at
	box, feet := body.Box(), body.Feet()
	jammed := at != origin && w.Grid().Buries(box) // it has been carried into tiles
	if !jammed && (w.Space().SolidIn(&body, nil) == nil || w.Space().MoveClear(&body, nil)) {
		return at, false
	}
	c.Path.Each(w, func(mover *world.Entity, route *c.PathData) {
		wait = wait || mover.Body.Solid && route.Moves() && !route.Parked && route.Speed > 0 && mover.Body.Box().Overlaps(box.Grown(peek))
	})
	if jammed && (!w.Space().MoveClear(&body, nil) || w.Grid().Under(feet.Add(body.Upright(physics.Vec{Y: hair}))) == physics.Solid) {
		at = origin
	}
	return at, wait
}
