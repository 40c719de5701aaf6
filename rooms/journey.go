package rooms

import (
	"cmp"
	"encoding/json"
	"maps"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Format is the version of a [Journey].
const Format = 1

// Journey is where a game of connected rooms stands. It holds only names and numbers, is stored as JSON, and outlasts
// edits to the levels. [Save] takes one, and a level of package ledge starts from it with From.
type Journey struct {
	Format int `json:"format"`
	// Room is where the players were. They go on from their Checkpoint, unless At is set to a place in that room.
	Room       string       `json:"room"`
	At         *physics.Vec `json:"at,omitempty"`
	Checkpoint Checkpoint   `json:"checkpoint,omitzero"`
	// Seconds is the time played.
	Seconds   float64                `json:"seconds"`
	Variables map[world.Variable]int `json:"variables,omitempty"`
	// Players are in order. The level says what each is, unless it has become something else.
	Players []SavedEntity `json:"players"`
	// Rooms are those that have been visited, by name.
	Rooms map[string]Memory `json:"rooms"`
}

// Save returns where a world's journey stands. It changes nothing, and shares nothing with the world. Call it between
// ticks. Of a plugin's state it holds variables, and the fields of components that are tagged keep:"true".
func Save(w *world.World) Journey {
	w = engine.World.Fork(w)
	depart(w)
	brains.Repay(w)
	p := progresses.Get(w)
	j := Journey{
		Format: Format, Room: w.Level().Room, Checkpoint: p.Checkpoint, Seconds: Seconds(w),
		Variables: maps.Collect(w.Variables()), Rooms: map[string]Memory{},
	}
	for _, m := range p.memory {
		j.Rooms[m.room] = m.Memory
	}
	first := w.FirstLevel()
	for _, e := range keepers(w) {
		if life := components.Life.GetEvenOff(e); !components.Alive(e) {
			life.ResetForRespawn()
			components.Play(w, e, "")
		}
		player := SavedEntity{Carries: carriedBy(w, e)}
		player.keep(w, e)
		if start := startOf(first); start != 0 && e.Archetype() != first.Placements[start-1].Prefab.Archetype() {
			player.Became = e.Archetype()
		}
		j.Players = append(j.Players, player)
	}
	if copied, err := j.clone(); err == nil { // it fails only on a place that isn't a number
		return copied
	}
	return j
}

// keepers returns the players whom a journey holds. Of a party it is the first, with the score of them all, so that the
// journey can go on with any number.
func keepers(w *world.World) []*world.Entity {
	if !w.Coop() {
		return players(w)
	}
	first, player := components.FirstPlayer(w)
	if first == nil {
		return nil
	}
	score := components.ScoreOf(w)
	player.Gems, player.Deaths = score.Gems, score.Deaths
	return []*world.Entity{first}
}

func (j Journey) clone() (copied Journey, err error) {
	text, err := json.Marshal(j)
	if err != nil {
		return copied, err
	}
	err = json.Unmarshal(text, &copied)
	return copied, err
}

// carriedBy returns what is attached to an entity, but for its parts, which it makes by itself.
func carriedBy(w *world.World, carrier *world.Entity) (all []SavedEntity) {
	components.Attached.Each(w, func(e *world.Entity, hold *components.AttachedData) {
		if hold.Parent == carrier.ID && !hold.Part && holder(w, e) != nil && !isPlayer(e) {
			thing := whole(w, e)
			thing.At, thing.Carries = new(hold.Offset), carriedBy(w, e)
			all = append(all, thing)
		}
	})
	return all
}

// Resume takes a world that has just started to where a journey stands, but for its variables. The journey must have
// been through Mend. It returns the names of the players' components and fields that no longer exist.
func (side) Resume(w *world.World, j *Journey) (lost []string) {
	p := progresses.Get(w)
	p.Checkpoint, p.earlier, p.memory = j.Checkpoint, j.Seconds, memoriesOf(j.Rooms)
	room, at, _ := j.Checkpoint.locate(w.FirstLevel())
	if j.At != nil {
		here, err := engine.Room(w.Level(), j.Room)
		if err == nil {
			room, at = here, *j.At
		}
	}
	all := players(w)
	for i, e := range all[:min(len(all), len(j.Players))] {
		lost = append(lost, resumePlayer(w, e, &j.Players[i])...)
	}
	arrive(w, room)
	setDown(w, at)
	settle(w)
	if len(all) > 0 {
		markCheckpoint(w)
	}
	return lost
}

func resumePlayer(w *world.World, e *world.Entity, saved *SavedEntity) (lost []string) {
	if prefab := w.Level().Archetypes[saved.Became]; prefab != nil && components.Player.In(prefab) != nil {
		for _, part := range party(w) {
			if part != e && holder(w, part) == e {
				w.Despawn(part)
			}
		}
		e = w.Become(e, saved.Became)
		engine.World.Flush(w)
	}
	return append(saved.recall(w, e), handBack(w, e, saved.Carries)...)
}

// handBack makes what an entity carried, and attaches it.
func handBack(w *world.World, carrier *world.Entity, things []SavedEntity) (lost []string) {
	for _, thing := range things {
		e := thing.spawn(w)
		if e == nil {
			continue
		}
		components.Attach(w, e, carrier, *cmp.Or(thing.At, &physics.Vec{}))
		lost = append(lost, thing.recall(w, e)...)
		lost = append(lost, handBack(w, e, thing.Carries)...)
	}
	return lost
}
