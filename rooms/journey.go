package rooms

import (
	"encoding/json"
	"maps"

	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Format is the version of a [Journey].
const Format = 2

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
	// Players are all who have a seat in it. The level says what each is, unless it has become something else.
	Players []SavedEntity `json:"players"`
	// Resources are the plugins' resources and lists.
	Resources []world.KeptResource `json:"resources,omitempty"`
	// Rooms are those that have been visited, by name.
	Rooms map[string]Memory `json:"rooms"`
}

// Save returns where a world's journey stands. It changes nothing, and shares nothing with the world. Call it between
// ticks. Of a plugin's state it holds variables, resources, lists, and the fields of components that are tagged keep:"true".
func Save(w *world.World) Journey {
	w = engine.World.Fork(w)
	brains.PlayOut(w, func() {})
	welcome(w, isPlayer)
	depart(w, company(w))
	brains.EndTalk(w)
	brains.Repay(w)
	p := progresses.Get(w)
	j := Journey{
		Format: Format, Room: w.Level().Room, Checkpoint: p.Checkpoint, Seconds: Seconds(w),
		Variables: maps.Collect(w.Variables()), Rooms: map[string]Memory{},
		Players: savePlayers(w), Resources: engine.World.KeepResources(w, partyNames(w)),
	}
	for _, m := range p.memory {
		j.Rooms[m.room] = m.Memory
	}
	if copied, err := j.clone(); err == nil { // it fails only on a place that isn't a number
		return copied
	}
	return j
}

func (j Journey) clone() (copied Journey, err error) {
	text, err := json.Marshal(j)
	if err != nil {
		return copied, err
	}
	err = json.Unmarshal(text, &copied)
	return copied, err
}

// Resume takes a world that has just started, with its players seated, to where a journey stands, but for its variables.
// The journey must have been through Mend. It returns the names of the components, resources and fields that no longer exist.
func (side) Resume(w *world.World, j *Journey) (lost []string) {
	rouse(w)
	p := progresses.Get(w)
	p.Checkpoint, p.earlier, p.memory = j.Checkpoint, j.Seconds, memoriesOf(j.Rooms)
	room, at, flag := j.Checkpoint.locate(w)
	if j.At != nil {
		here, err := engine.Room(w.Level(), j.Room)
		if err == nil {
			room, at, flag = here, *j.At, 0
		}
	}
	away, lost := resumePlayers(w, j.Players)
	arrive(w, room, companyIn(w, j), nil)
	setDownAtCheckpoint(w, at, flag)
	settle(w)
	bringFollowers(w, false)
	all := seated(w)
	if len(all) == 0 {
		return lost
	}
	for _, e := range all[1:] {
		if w.Coop() {
			coop.StandBy(w, e, all[0], nil)
		}
	}
	lost = append(lost, setAside(w, away)...)
	bringAlong(w)
	retie(w)
	markCheckpoint(w)
	names := partyNames(w)
	return append(lost, engine.World.RecallResources(w, j.Resources, names, func(name string) world.ID {
		for id, known := range names {
			if known == name {
				return id
			}
		}
		if name == "" {
			return 0
		}
		return all[0].ID // who stands in for one who is away
	})...)
}
