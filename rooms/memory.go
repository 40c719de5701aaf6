package rooms

import (
	"bytes"
	"cmp"
	"encoding/json"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// mostLeft is how many things that a room didn't place it remembers.
const mostLeft = 1000

// Memory is what one room remembers.
type Memory struct {
	// ID is the room's [world.Place.ID], by which it is found under another name.
	ID string `json:"id,omitempty"`
	// Width and Height are the room's, by which to tell later how its things have shifted.
	Width  int `json:"width"`
	Height int `json:"height"`
	// Things are what the room places, by key: the editor's own id, the name that the author gave, or else the
	// archetype and the place, as in gem@12.5,3.
	Things map[string]SavedEntity `json:"things,omitempty"`
	// Left are the things that were brought or spawned there.
	Left []SavedEntity `json:"left,omitempty"`
	// Tiles are the edits to its terrain.
	Tiles []SavedTile `json:"tiles,omitempty"`
	// Lost is set once the room has been reported as missing. It still remembers, in case it comes back.
	Lost bool `json:"lost,omitempty"`
}

// memories are in order of room. Neither the list nor its items ever change.
type memories []*memory

type memory struct {
	Memory
	room   string
	digest uint64
}

func (all memories) find(room string) (int, bool) {
	return slices.BinarySearchFunc(all, room, func(m *memory, room string) int { return cmp.Compare(m.room, room) })
}

func (all memories) of(room string) Memory {
	i, found := all.find(room)
	if !found {
		return Memory{}
	}
	return all[i].Memory
}

// with returns a copy in which a room has another memory.
func (all memories) with(room string, m Memory) memories {
	i, found := all.find(room)
	rest := all[i:]
	if found {
		rest = rest[1:]
	}
	return slices.Concat(all[:i], memories{newMemory(room, m)}, rest)
}

func memoriesOf(rooms map[string]Memory) (all memories) {
	for _, name := range slices.Sorted(maps.Keys(rooms)) {
		all = append(all, newMemory(name, rooms[name]))
	}
	return all
}

func newMemory(room string, m Memory) *memory {
	text, _ := json.Marshal(m) // it fails only on a place that isn't a number, which then has no digest
	// A name has this prefix only where a mod or plugin has taken it, which must not change a run's hashes.
	if prefix := []byte(`"ledge:`); bytes.Contains(text, prefix) {
		var plain Memory
		_ = json.Unmarshal(bytes.ReplaceAll(text, prefix, prefix[:1]), &plain) // it was just written
		text, _ = json.Marshal(plain)
	}
	digest := fnv.New64a()
	digest.Write([]byte(room))
	digest.Write(text)
	return &memory{m, room, digest.Sum64()}
}

// Digest stands for the memories in a hash.
func (all memories) Digest() (sum uint64) {
	for _, m := range all {
		sum += m.digest
	}
	return sum
}

// keysOf returns the key of each of a level's placements.
func keysOf(level *world.Level) []string {
	keys, uses := make([]string, len(level.Placements)), make(map[string]int, len(level.Placements))
	for i, p := range level.Placements {
		key := p.Key
		if key == "" {
			key = placeKey(plain(p.Prefab.Archetype()), p.At.X, p.At.Y)
		}
		uses[key]++
		if uses[key] > 1 {
			key += "#" + strconv.Itoa(uses[key])
		}
		keys[i] = key
	}
	return keys
}

func placeKey(archetype string, x, y float64) string {
	return archetype + "@" + strconv.FormatFloat(x, 'g', 10, 64) + "," + strconv.FormatFloat(y, 'g', 10, 64)
}

// plain returns an archetype's name without the prefix that it has only while a mod has taken the name.
func plain(archetype string) string { return strings.TrimPrefix(archetype, "ledge:") }

// staysGone reports whether what is made from a prefab never comes back. A gem must not, or it would count twice.
func staysGone(prefab *world.Prefab) bool {
	returns := components.Returns.In(prefab)
	return components.Remembered.In(prefab) != nil || components.Pickup.In(prefab) != nil && (returns == nil || !returns.Always)
}

func keepsState(e *world.Entity) bool {
	settings := components.Remembered.Get(e)
	return settings != nil && settings.State
}

// memorise returns the memories with what has happened since the players came in.
func memorise(w *world.World, going []*world.Entity) memories {
	level, keys, origins := w.Level(), keysOf(w.Level()), originsOf(w)
	old := progresses.Get(w).memory.of(level.Room)
	m := Memory{ID: level.Place.ID, Width: level.Grid.Width(), Height: level.Grid.Height(), Things: map[string]SavedEntity{}, Tiles: editedTiles(w)}
	for i, placed := range level.Placements {
		id := world.ID(i + 1)
		thing, worth := memorisePlaced(w, id, placed.Prefab)
		if Absent(w, id) {
			thing, worth = old.Things[keys[i]]
		}
		if worth && components.Player.In(placed.Prefab) == nil {
			m.Things[keys[i]] = thing
		}
	}
	for _, e := range w.Entities() {
		if int(e.ID) > len(keys) && !among(going, e) && staysBehind(w, e) {
			if len(m.Left) == mostLeft {
				engine.World.PastLimit(w, "%s forgot some of what was left in it, past the cap of %d things", level.Room, mostLeft)
				break
			}
			thing := whole(w, e, origins[e.ID])
			thing.At = new(e.Body.Pos)
			m.Left = append(m.Left, thing)
		}
	}
	return progresses.Get(w).memory.with(level.Room, m)
}

// memorisePlaced returns what is to be remembered of a placement, if anything is.
func memorisePlaced(w *world.World, id world.ID, prefab *world.Prefab) (SavedEntity, bool) {
	e, thing := w.Find(id), SavedEntity{Archetype: prefab.Archetype()}
	if e == nil || !components.Alive(e) || holder(w, e) != nil {
		thing.Gone, thing.Gem = true, components.Pickup.In(prefab) != nil
		return thing, staysGone(prefab) && !engine.World.IsOff(w, id, components.Remembered)
	}
	settings := components.Remembered.Get(e)
	if e.Prefab() != prefab && settings == nil {
		settings = components.Remembered.In(prefab)
	}
	if settings == nil {
		return thing, false
	}
	if settings.State {
		thing.keep(w, e)
	}
	if settings.State && e.Prefab() != prefab {
		thing.Became = e.Archetype()
	}
	if settings.Place {
		thing.At = new(e.Body.Pos)
	}
	return thing, settings.State || settings.Place
}

// staysBehind reports whether the room is to remember an entity that it didn't place.
func staysBehind(w *world.World, e *world.Entity) bool {
	hold := components.Attached.Get(e)
	if !components.Alive(e) || holder(w, e) != nil || hold != nil && hold.Part {
		return false
	}
	prize := func(p world.Placement) bool { return p.Prefab == e.Prefab() }
	return e.Has(components.Remembered) || e.Body.Layer&physics.Pickups != 0 && slices.ContainsFunc(w.Level().Prizes, prize)
}

// thing returns what is remembered under a key, unless the room now has something else there.
func (m Memory) thing(key string, placed world.Placement) (SavedEntity, bool) {
	thing, found := m.Things[key]
	return thing, found && plain(thing.Archetype) == plain(placed.Prefab.Archetype())
}

// placements returns a room's own as it remembers them. Its players, and what is gone, have no prefab.
func (m Memory) placements(room *world.Level, keys []string) []world.Placement {
	placements := slices.Clone(room.Placements)
	for i := range placements {
		p := &placements[i]
		thing, remembered := m.thing(keys[i], *p)
		switch {
		case components.Player.In(p.Prefab) != nil || remembered && thing.Gone:
			p.Prefab = nil
		case remembered:
			p.Prefab, p.At = cmp.Or(nonPlayer(room.Archetypes[thing.Became]), p.Prefab), *cmp.Or(thing.At, &p.At)
		}
	}
	return placements
}

func nonPlayer(prefab *world.Prefab) *world.Prefab {
	if prefab == nil || components.Player.In(prefab) != nil {
		return nil
	}
	return prefab
}

// recall gives the entities of a room that has just been placed their state, and adds what was left there.
func (m Memory) recall(w *world.World, keys []string, placements []world.Placement) {
	for i, placed := range w.Level().Placements {
		thing, remembered := m.thing(keys[i], placed)
		if e := w.Find(world.ID(i + 1)); remembered && e != nil && placements[i].Prefab != nil {
			thing.recall(w, e)
		}
	}
	for _, thing := range m.Left {
		if e := thing.spawn(w, *cmp.Or(thing.At, &physics.Vec{})); e != nil {
			thing.recall(w, e)
		}
	}
	engine.World.Flush(w)
}
