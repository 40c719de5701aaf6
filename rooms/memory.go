package rooms

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/digest"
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
	// Unseen is set until the players enter the room. They have only met its things at an edge.
	Unseen bool `json:"unseen,omitempty"`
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
	return &memory{m, room, digest.Text(room + string(text))}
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

// roomKeys are the keys of the rooms that a world has asked about.
var roomKeys = world.NewScratch[map[*world.Level][]string]()

// keysIn is keysOf for a level of a running world. The result is read-only.
func keysIn(w *world.World, level *world.Level) []string {
	known := roomKeys.Get(w)
	if *known == nil {
		*known = map[*world.Level][]string{}
	}
	if (*known)[level] == nil {
		(*known)[level] = keysOf(level)
	}
	return (*known)[level]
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
