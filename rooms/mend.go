package rooms

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// mender fits a journey to the levels as they are now.
type mender struct {
	Journey
	first *world.Level
	// stored are the rooms as they were saved.
	stored map[string]Memory
	// grids are the terrain of the rooms that have been mended, as they remember it.
	grids map[string]*physics.Grid
	notes []po.Sentence
}

// Mend returns a copy of a journey that fits the rooms of a level as they are now, with a sentence for the player on
// each thing that has moved or no longer exists. It loads the rooms that were visited. It is an error only if the
// journey is of a later format, or holds a place that isn't a number.
func (side) Mend(first *world.Level, j Journey) (Journey, []po.Sentence, error) {
	if j.Format > Format {
		return j, nil, fmt.Errorf("this journey is in format %d, and this game reads up to %d; use a newer version", j.Format, Format)
	}
	copied, err := j.clone()
	if err != nil {
		return j, nil, fmt.Errorf("this journey is damaged: %w", err)
	}
	m := &mender{Journey: copied, first: first, stored: copied.Rooms, grids: map[string]*physics.Grid{}}
	m.Format, m.Rooms = Format, map[string]Memory{}
	for _, name := range slices.Sorted(maps.Keys(copied.Rooms)) {
		m.mendRoom(name, copied.Rooms[name])
	}
	m.mendCheckpoint(copied.Rooms[m.Checkpoint.Room])
	m.mendPlace()
	m.mendVariables()
	for i := range m.Players {
		m.mendPlayer(&m.Players[i])
	}
	return m.Journey, m.notes, nil
}

func (m *mender) note(text string, values ...string) {
	const mostNotes = 100
	if len(m.notes) < mostNotes {
		m.notes = append(m.notes, po.Sentence{Text: text, Values: values})
	}
}

// room returns the room that had a name, or nil. LDtk renames levels as others are added, so their ids come first.
// The name of a project's only room is the project's own.
func (m *mender) room(name string) *world.Level {
	names := []string{name}
	if id := m.stored[name].ID; id != "" {
		names = []string{path.Join(path.Dir(name), id), path.Join(name, id), name}
	}
	for _, name := range names {
		room, err := engine.Room(m.first, name)
		if err == nil {
			return room
		}
	}
	return nil
}

func (m *mender) mendCheckpoint(was Memory) {
	c := &m.Checkpoint
	if c.Room == "" {
		return
	}
	room := m.room(c.Room)
	if room == nil {
		m.note(po.Mark("The room \"{room}\", which had your checkpoint, is missing or broken, so you go on from the start."), c.Room)
		*c = Checkpoint{}
		return
	}
	keys := keysOf(room)
	i := slices.Index(keys, rekey(was, room, keys, []string{c.Key})[c.Key])
	if i < 0 && c.Key == "" && m.standable(room, c.At) {
		c.Room = room.Room
		return
	}
	if i < 0 {
		i = nearestCheckpoint(room, c.At)
	}
	if i < 0 {
		m.note(po.Mark("Your checkpoint in {room} no longer exists, so you go on from the start."), room.Name)
		*c = Checkpoint{}
		return
	}
	if room.Placements[i].At != c.At {
		m.note(po.Mark("Your checkpoint in {room} has moved."), room.Name)
	}
	*c = Checkpoint{Room: room.Room, Key: keys[i], At: room.Placements[i].At}
}

// nearestCheckpoint returns the index of a placement, or -1.
func nearestCheckpoint(room *world.Level, to physics.Vec) int {
	nearest := -1
	for i, p := range room.Placements {
		if components.Checkpoint.In(p.Prefab) != nil && (nearest < 0 || p.At.Sub(to).Len() < room.Placements[nearest].At.Sub(to).Len()) {
			nearest = i
		}
	}
	return nearest
}

// standable reports whether a place is in a room, and not in its walls.
func (m *mender) standable(room *world.Level, at physics.Vec) bool {
	const sky = 100
	feet := physics.Body{Pos: at, Size: physics.Vec{X: 0.1, Y: 0.5}}
	feet.Pos.Y += 0.5 // clear of a slope
	return at.Y >= 0 && at.Y <= float64(room.Grid.Height()+sky) && cmp.Or(m.grids[room.Room], room.Grid).IsOpen(feet.Box())
}

func (m *mender) mendPlace() {
	room := m.room(m.Room)
	if m.At != nil && (room == nil || !m.standable(room, *m.At)) {
		m.note(po.Mark("The place where you stood no longer exists, so you go on from your checkpoint."))
		m.At = nil
	}
	if room != nil {
		m.Room = room.Room
	}
}

func (m *mender) mendVariables() {
	for i, name := range slices.Sorted(maps.Keys(m.Variables)) {
		if name.Err() != nil || i >= world.MaxVariables {
			m.note(po.Mark("The variable \"{variable}\" can't be kept."), string(name))
			delete(m.Variables, name)
		}
	}
}

func (m *mender) mendRoom(name string, was Memory) {
	room := m.room(name)
	if room == nil {
		if !was.Lost {
			m.note(po.Mark("The room \"{room}\" is missing or broken. What you did there is kept, in case it comes back."), name)
		}
		was.Lost = true
		m.Rooms[name] = was
		return
	}
	keys, old := keysOf(room), slices.Sorted(maps.Keys(was.Things))
	now := Memory{ID: room.Place.ID, Width: room.Grid.Width(), Height: room.Grid.Height(), Things: map[string]SavedEntity{}}
	now.Unseen = was.Unseen
	now.Tiles = m.mendTiles(room, was, shiftsOf(was, room, keys))
	m.grids[room.Room] = now.terrain(room)
	newKeys, placed := rekey(was, room, keys, old), map[string]world.Placement{}
	for i, key := range keys {
		placed[key] = room.Placements[i]
	}
	for _, key := range old {
		thing := was.Things[key]
		p, found := placed[newKeys[key]]
		if !found || plain(p.Prefab.Archetype()) != plain(thing.Archetype) {
			m.forget(room, thing)
			continue
		}
		if thing.At != nil && !m.standable(room, *thing.At) {
			m.note(po.Mark("In {room}, the {thing} is back in its first place."), room.Name, plain(thing.Archetype))
			thing.At = nil
		}
		wild := func(p SavedPiece) bool { return !p.Middle.Within(limit.Tiles) || math.Abs(p.Angle) > world.MaxValue }
		if slices.ContainsFunc(thing.Rig, wild) {
			thing.Rig, thing.At = nil, nil
		}
		m.mendTies(&thing.ties)
		now.Things[newKeys[key]] = thing
	}
	now.Left = m.stillThere(was.Left[:min(len(was.Left), mostLeft)], po.Mark("The {thing} that was left in {room} no longer exists."),
		room.Name)
	for i := range now.Left {
		m.mendLeft(room, &now.Left[i])
	}
	// A deleted level's name may have gone to one that has a memory of its own.
	if _, taken := m.Rooms[room.Room]; !taken || was.ID == now.ID {
		m.Rooms[room.Room] = now
	}
}

// mendTiles returns the edits that still fit a room. Where its author has changed a tile too, theirs counts.
func (m *mender) mendTiles(room *world.Level, was Memory, shifts []physics.Vec) (kept []SavedTile) {
	for _, tile := range was.Tiles {
		if i := slices.IndexFunc(shifts, func(by physics.Vec) bool { return tile.moved(by).fits(room.Grid) }); i >= 0 {
			kept = append(kept, tile.moved(shifts[i]))
		}
	}
	if len(kept) < len(was.Tiles) {
		m.note(po.Mark("In {room}, some of the ground that you changed has been rebuilt."), room.Name)
	}
	return kept
}

// mendLeft moves what was left where there is now a wall to the nearest thing that the room places.
func (m *mender) mendLeft(room *world.Level, thing *SavedEntity) {
	if thing.At == nil || m.standable(room, *thing.At) || len(room.Placements) == 0 {
		return
	}
	nearest := slices.MinFunc(room.Placements, func(a, b world.Placement) int {
		return int(physics.SideOf(a.At.Sub(*thing.At).Len() - b.At.Sub(*thing.At).Len()))
	})
	thing.At = &nearest.At
	m.note(po.Mark("In {room}, the {thing} that was left there has moved."), room.Name, plain(thing.Archetype))
}

// forget notes that a room no longer places a thing. A gem leaves the count, which must not pass the total.
func (m *mender) forget(room *world.Level, thing SavedEntity) {
	m.note(po.Mark("In {room}, a {thing} is no longer where it was."), room.Name, plain(thing.Archetype))
	for _, player := range m.Players {
		gems, _ := strconv.Atoi(player.State[gemsField]) // with none, it is 0
		if thing.Gem && gems > 0 {
			player.State[gemsField] = strconv.Itoa(gems - 1)
			return
		}
	}
}

// stillThere leaves out, with a note, the things whose archetypes no longer exist.
func (m *mender) stillThere(things []SavedEntity, gone, room string) (kept []SavedEntity) {
	for _, thing := range things {
		far := thing.At != nil && max(math.Abs(thing.At.X), math.Abs(thing.At.Y)) > limit.Tiles
		if nonPlayer(m.first.Archetypes[thing.Archetype]) == nil || far {
			m.note(gone, plain(thing.Archetype), room)
			continue
		}
		m.mendOrigin(&thing.From)
		m.mendTies(&thing.ties)
		thing.Carries = m.stillThere(thing.Carries, gone, room)
		kept = append(kept, thing)
	}
	return kept
}

func (m *mender) mendOrigin(o *Origin) {
	if o.Room == "" {
		return
	}
	if from := m.room(o.Room); from != nil {
		old, _, _ := strings.Cut(o.Key, prizeMark)
		key := rekey(m.stored[o.Room], from, keysOf(from), []string{old})[old]
		*o = Origin{from.Room, cmp.Or(key, old) + o.Key[len(old):]}
	}
}

func (m *mender) mendTies(t *ties) {
	m.mendOrigin(&t.Maker)
	for _, trace := range [...]*savedTrace{&t.Seen, &t.Heard} {
		if *trace == (savedTrace{}) {
			continue
		}
		room, box := m.room(trace.Room), trace.Box
		if room != nil && box.Min.Within(2*limit.Tiles) && box.Max.Within(2*limit.Tiles) && box.Overlaps(box) {
			trace.Room, trace.Age = room.Room, min(max(trace.Age, 0), world.MaxValue)
		} else {
			*trace = savedTrace{}
		}
	}
}

func (m *mender) mendPlayer(player *SavedEntity) {
	m.mendTies(&player.ties)
	player.Slot = min(max(player.Slot, 0), world.MaxPlayers-1)
	prefab := m.first.Archetypes[player.Became]
	if player.Became != "" && (prefab == nil || components.Player.In(prefab) == nil) {
		m.note(po.Mark("There is no longer a {thing}, so you are as you began."), player.Became)
		player.Became = ""
	}
	player.Carries = m.stillThere(player.Carries, po.Mark("The {thing} that you carried no longer exists."), "")
}

// shiftsOf returns how far what a room remembers may have moved, likeliest first. A place moves when columns or rows
// are added to the room or taken from it: by that many, if it lay beyond them, or else not at all.
func shiftsOf(was Memory, room *world.Level, keys []string) []physics.Vec {
	shifts, known := []physics.Vec{{}}, setOf(keys)
	if was.Width > 0 {
		grown := physics.Vec{X: float64(room.Grid.Width() - was.Width), Y: float64(room.Grid.Height() - was.Height)}
		shifts = append(shifts, grown, physics.Vec{X: grown.X}, physics.Vec{Y: grown.Y})
	}
	// In a row of gems, one may lie where another did. The shift that explains the most goes first.
	explained := map[physics.Vec]int{}
	for _, shift := range shifts {
		explained[shift] = 0
		for key := range was.Things {
			if known[shifted(key, shift)] {
				explained[shift]++
			}
		}
		for _, tile := range was.Tiles {
			if t := tile.moved(shift); t.fits(room.Grid) && room.Grid.At(t.X, t.Y) == t.Was {
				explained[shift]++
			}
		}
	}
	slices.SortStableFunc(shifts, func(a, b physics.Vec) int { return explained[b] - explained[a] })
	return shifts
}

func setOf(keys []string) map[string]bool {
	set := make(map[string]bool, len(keys))
	for _, key := range keys {
		set[key] = true
	}
	return set
}

// rekey returns the key that each of some old ones has now, if it has any.
func rekey(was Memory, room *world.Level, keys, old []string) map[string]string {
	free, shifts := setOf(keys), shiftsOf(was, room, keys)
	newKeys := map[string]string{}
	for _, shift := range shifts {
		for _, key := range old {
			if moved := shifted(key, shift); newKeys[key] == "" && free[moved] {
				newKeys[key], free[moved] = moved, false
			}
		}
	}
	return newKeys
}

// shifted returns a key that is made from a place as it would be further on. Any other stays as it is.
func shifted(key string, by physics.Vec) string {
	archetype, place, _ := strings.Cut(key, "@")
	place, twin, numbered := strings.Cut(place, "#")
	first, second, _ := strings.Cut(place, ",")
	x, xErr := strconv.ParseFloat(first, 64)
	y, yErr := strconv.ParseFloat(second, 64)
	if xErr != nil || yErr != nil {
		return key
	}
	key = placeKey(archetype, x+by.X, y+by.Y)
	if numbered {
		key += "#" + twin
	}
	return key
}
