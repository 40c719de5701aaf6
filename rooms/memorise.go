package rooms

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// recorder works out what the rooms are to remember.
type recorder struct {
	world *world.World
	namer
	going []*world.Entity
	// changed are copies of the memories that are being written, by room.
	changed map[string]*Memory
	// parted are the entities that have left their rooms for good.
	parted map[world.ID]bool
}

// memorise returns the memories with what has happened since the players came in. Some entities are going on.
func memorise(w *world.World, going []*world.Entity) memories {
	level, all := w.Level(), progresses.Get(w).memory
	r := recorder{w, namerOf(w), going, map[string]*Memory{}, map[world.ID]bool{}}
	old, own := all.of(level.Room), r.memoryOf(level)
	own.Things, own.Left, own.Tiles, own.Unseen = map[string]SavedEntity{}, nil, editedTiles(w), false
	for i, key := range keysIn(w, level) {
		id, prefab := world.ID(i+1), level.Placements[i].Prefab
		switch thing, found := old.Things[key]; {
		case nonPlayer(prefab) == nil:
		case !Absent(w, id):
			r.notePlaced(id, level, key, prefab)
		case found:
			own.Things[key] = thing
		}
	}
	for _, s := range *strays.Get(w) {
		if carriedOff(w, s.From) {
			r.parted[s.ID] = true
		} else if home, placed := s.From.placement(w); placed != nil {
			r.notePlaced(s.ID, home, s.From.Key, placed.Prefab)
		}
	}
	for _, e := range w.Entities() {
		if _, placed := r.origins[e.ID]; (r.parted[e.ID] || !placed) && !among(going, e) && r.staysBehind(e) {
			r.noteLeft(e)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.changed)) {
		all = all.with(name, *r.changed[name])
	}
	return all
}

func (r *recorder) memoryOf(room *world.Level) *Memory {
	if r.changed[room.Room] == nil {
		all := progresses.Get(r.world).memory
		m := all.of(room.Room)
		_, seen := all.find(room.Room)
		m.ID, m.Width, m.Height, m.Unseen = room.Place.ID, room.Grid.Width(), room.Grid.Height(), m.Unseen || !seen
		m.Things, m.Left = maps.Collect(maps.All(m.Things)), slices.Clip(m.Left)
		r.changed[room.Room] = &m
	}
	return r.changed[room.Room]
}

// notePlaced notes what its room is to remember of a placement, if anything.
func (r *recorder) notePlaced(id world.ID, room *world.Level, key string, prefab *world.Prefab) {
	thing, worth := r.placed(id, room, prefab)
	if _, found := progresses.Get(r.world).memory.of(room.Room).Things[key]; worth {
		r.memoryOf(room).Things[key] = thing
	} else if found {
		delete(r.memoryOf(room).Things, key)
	}
}

func (r *recorder) placed(id world.ID, room *world.Level, prefab *world.Prefab) (thing SavedEntity, worth bool) {
	w := r.world
	e := w.Find(id)
	thing.Archetype = prefab.Archetype()
	gone := SavedEntity{Archetype: thing.Archetype, Gone: true, Gem: components.Pickup.In(prefab) != nil}
	if e == nil || !components.Alive(e) || holder(w, e) != nil {
		lasts := staysGone(prefab) || e != nil && components.Alive(e) && e.Has(components.Remembered)
		return gone, lasts && !engine.World.IsOff(w, id, components.Remembered)
	}
	settings := components.Remembered.Get(e)
	if e.Prefab() != prefab && settings == nil {
		settings = components.Remembered.In(prefab)
	}
	if settings == nil {
		return thing, false
	}
	if settings.State {
		thing.keep(w, e, r.namer)
	}
	if settings.State && e.Prefab() != prefab {
		thing.Became = e.Archetype()
	}
	if settings.Place && !among(r.going, e) {
		home := indexOf(r.sites, room.Room)
		if home >= 0 {
			thing.At, thing.Rig = new(r.sites[home].inner(e.Body.Pos)), rigOf(w, e, r.sites[home], r.origins)
		}
		// What has been pushed into another room is that room's from now on. A platform only passes through.
		// On the edge it is in both, and a tall thing may stand in its own with its middle in the next.
		within := home >= 0 && (r.sites[home].box.DistanceTo(e.Body.Centre()) == 0 ||
			r.sites[home].box.Grown(-0.01).DistanceTo(e.Body.Feet()) == 0)
		if !within && home != siteAt(r.sites, e.Body.Centre()) && thing.Rig == nil && !e.Has(components.Path) {
			r.parted[id] = true
			return gone, true
		}
	}
	return thing, settings.State || settings.Place
}

// staysBehind reports whether a room is to remember an entity that it doesn't place.
func (r *recorder) staysBehind(e *world.Entity) bool {
	hold := components.Attached.Get(e)
	if !components.Alive(e) || holder(r.world, e) != nil || hold != nil && hold.Part {
		return false
	}
	prize := func(s site) bool {
		return slices.ContainsFunc(s.room.Prizes, func(p world.Placement) bool { return p.Prefab.Archetype() == e.Archetype() })
	}
	return r.parted[e.ID] || e.Has(components.Remembered) || e.Body.Layer&physics.Pickups != 0 && slices.ContainsFunc(r.sites, prize)
}

func (r *recorder) noteLeft(e *world.Entity) {
	where := r.sites[siteAt(r.sites, e.Body.Centre())]
	if m := r.memoryOf(where.room); len(m.Left) < mostLeft {
		thing := whole(r.world, e, r.namer)
		thing.At = new(where.inner(e.Body.Pos))
		m.Left = append(m.Left, thing)
	} else {
		engine.World.PastLimit(r.world, "%s forgets a %s, as a room keeps up to %d things that are left in it",
			where.room.Room, e.Archetype(), mostLeft)
	}
}
