package rooms

import (
	"math"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/data/axes"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Begin places the entities of a world that is starting, among the rooms around its first.
func (side) Begin(w *world.World) {
	level := w.Level()
	if len(level.Neighbours) == 0 {
		engine.World.Populate(w, level.Placements, nil)
		return
	}
	furnish(w, sitesAround(level), level.Placements, nil)
}

// moveTo takes the players to a room, with what they carry.
func moveTo(w *world.World, room *world.Level) {
	depart(w, company(w))
	arrive(w, room, company(w), nil)
}

// depart notes what the rooms are to remember, and the last checkpoint. Some entities are going on, in ID order.
func depart(w *world.World, going []*world.Entity) {
	rouse(w)
	for _, e := range w.Entities() {
		if !among(going, e) && !keepsState(e) {
			brains.Release(w, e)
		} else if !among(going, e) {
			brains.RepayOwn(w, e)
		}
	}
	engine.World.Flush(w)
	p := progresses.Get(w)
	p.Checkpoint = lastCheckpoint(w, keysIn(w, w.Level()))
	p.memory = memorise(w, going)
}

// arrive puts a room in place of the current one, as it remembers itself. Some entities are going there. The things
// from some placements have only just gone, and aren't made again.
func arrive(w *world.World, room *world.Level, going []*world.Entity, spent []Origin) {
	p, keys, origins := progresses.Get(w), keysIn(w, room), originsOf(w)
	placements := p.memory.of(room.Room).placements(room, keys)
	p.Room, p.absent = room.Room, make([]bool, len(placements))
	for i, placed := range placements {
		p.absent[i] = placed.Prefab == nil
		if slices.Contains(spent, Origin{room.Room, keys[i]}) {
			placements[i].Prefab = nil
		}
	}
	var travellers []engine.Traveller
	var from []Origin
	going = slices.DeleteFunc(slices.Clone(going), (*world.Entity).Gone)
	for _, e := range going {
		t, origin := engine.Traveller{Entity: e, Named: isPlayer(e) || holder(w, e) == nil && nameIsFree(room, e.Name())}, origins[e.ID]
		// What comes home takes its own place again, so that the room doesn't make another.
		if i := slices.Index(keys, origin.Key); origin.Room == room.Room && i >= 0 && placements[i].Prefab != nil {
			t.Placed, placements[i].Prefab, origin = world.ID(i+1), nil, Origin{}
		}
		if e.Body.Solid && e.Body.Pos != e.Home && !e.Body.Character && !inCompany(w, e) {
			keepRiders(placements, room, e)
		}
		namesake := func(other engine.Traveller) bool { return other.Named && other.Entity.Name() == e.Name() }
		t.Named = t.Named && (isPlayer(e) || !slices.ContainsFunc(travellers, namesake))
		travellers, from = append(travellers, t), append(from, origin)
	}
	brains.CarryEvents(w, going, func() { engine.World.ChangeRoom(w, room, travellers) })
	*strays.Get(w) = nil
	for i, t := range travellers {
		noteStray(w, t.Entity, from[i])
	}
	furnish(w, sitesAround(room), placements, spent)
}

// keepRiders moves what a room places on a solid to where that has got to while the room was out of play. As in play, what
// stands on tiles too stays with them, unless its middle is on a platform, and a prop bears nothing that dwarfs it.
func keepRiders(placements []world.Placement, room *world.Level, floor *world.Entity) {
	const touch = 0.05
	now, home, tiles := floor.Body, *components.Body.In(floor.Prefab()), engine.Physics.NewSpace(room.Grid)
	home.Pos = floor.Home
	for i, p := range placements {
		if p.Prefab == nil || p.At != room.Placements[i].At || components.Path.In(p.Prefab) != nil {
			continue
		}
		own := components.Body.In(p.Prefab)
		rider := &physics.Body{Pos: p.At, Size: own.Size, UpsideDown: own.UpsideDown, Mask: physics.Terrain}
		switch {
		case !rider.RestsOn(home.Box()), own.Type != physics.Static && (own.Sensor || own.Mask&now.Layer == 0):
		case now.IsProp() && own.Size.X > 2*home.Size.X:
		case tiles.SweepY(rider, p.At, rider.Up().Times(-touch)).OK && (now.IsProp() || 2*math.Abs(p.At.X-home.Pos.X) > home.Size.X):
		default:
			placements[i].At = p.At.Add(now.Centre().Sub(home.Centre()))
		}
	}
}

func nameIsFree(room *world.Level, name string) bool {
	return !slices.ContainsFunc(room.Placements, func(p world.Placement) bool { return p.Name == name })
}

// furnish gives a world whose room has just been set its terrain and its entities, and the strip around them.
func furnish(w *world.World, sites []site, placements []world.Placement, spent []Origin) {
	surround(w, sites)
	p, room, list := progresses.Get(w), sites[0].room, strays.Get(w)
	memory, keys := p.memory.of(room.Room), keysIn(w, room)
	var made []loan
	var guests []engine.Guest
	for i := range placements {
		if placements[i].Prefab != nil {
			made = append(made, loan{placements[i], sites[0], Origin{room.Room, keys[i]}, i})
		}
	}
	own, names := len(made), map[string]bool{}
	for _, e := range w.Entities() {
		names[e.Name()] = true
	}
	for _, l := range loansOf(w, sites) {
		i := slices.IndexFunc(*list, func(s stray) bool { return s.From == l.from })
		if i < 0 {
			i, *list = len(*list), append(*list, stray{From: l.from})
		}
		s := &(*list)[i]
		s.Home, s.prefab, s.Met = l.At, renewable(l.Prefab), s.ID != 0 || slices.Contains(spent, l.from)
		if s.Fresh = !staysGone(l.Prefab); s.Met {
			continue
		}
		guest := engine.Guest{Prefab: l.Prefab, At: l.start(p.memory)}
		if !names[l.Name] && nameIsFree(room, l.Name) {
			guest.Placed, names[l.Name] = &l.site.room.Placements[l.index], true
		}
		made, guests = append(made, l), append(guests, guest)
	}
	placements = slices.Clone(placements)
	for _, l := range made[:own] {
		placements[l.index].At = l.start(p.memory)
	}
	first, entities := engine.World.Populate(w, placements, guests), map[Origin]*world.Entity{}
	for i, l := range made {
		e := w.Find(world.ID(l.index + 1))
		if i >= own {
			e = w.Find(first + world.ID(i-own))
			(*list)[slices.IndexFunc(*list, func(s stray) bool { return s.From == l.from })].ID = e.ID
		}
		if entities[l.from] = e; e != nil {
			l.recall(w, e)
		}
	}
	recallRigs(w, made, entities)
	for _, thing := range memory.Left {
		thing.bringBack(w, thing.place())
	}
	borrowLeft(w, sites)
	retie(w)
	engine.World.Flush(w)
	for i := range *list {
		if e := w.Find((*list)[i].ID); e != nil && holder(w, e) == nil && !carriedOff(w, (*list)[i].From) {
			(*list)[i].lull(w, e)
		}
	}
	engine.World.Flush(w)
}

// remembered returns what its room remembers of a placement.
func (l loan) remembered(all memories) (SavedEntity, bool) {
	return all.of(l.from.Room).thing(l.from.Key, l.site.room.Placements[l.index])
}

// start returns where a thing is made. One with joints is made where it was placed, as that is where they are fixed.
func (l loan) start(all memories) physics.Vec {
	if thing, _ := l.remembered(all); len(thing.Rig) > 0 || components.Chain.In(l.Prefab) != nil || components.Joints.In(l.Prefab) != nil {
		return l.site.outer(l.site.room.Placements[l.index].At)
	}
	return l.At
}

// recall gives a thing that has just been made its state.
func (l loan) recall(w *world.World, e *world.Entity) {
	if !l.site.alike() && e.Body.Type == physics.Static {
		e.Body.Size = axes.Times(e.Body.Size, l.site.scale())
	}
	if thing, found := l.remembered(progresses.Get(w).memory); found {
		if thing.At != nil {
			e.Home = l.site.outer(l.site.room.Placements[l.index].At)
		}
		thing.recall(w, e)
	}
}
