package rooms

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/upside"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Go takes the players to an entity of a room, as a [components.Passage] with these settings does: when the tick
// ends, or at once between ticks. If there is no such room or entity it emits [components.Barred] and returns the
// cause, and they stay.
func Go(w *world.World, to, at string) error {
	room, err := Find(w.Level(), to)
	if err != nil {
		bar(w, roomIsShut, to, err)
		return err
	}
	id, err := Arrival(w.Level(), room, at)
	if err != nil {
		bar(w, placeIsShut, room.Name, err)
		return err
	}
	engine.World.Leave(w, func() {
		if !slices.ContainsFunc(players(w), components.Alive) {
			return
		}
		from, place := w.Level(), placedBody(room, id)
		if room.Room != from.Room {
			moveTo(w, room)
		}
		if e := w.Find(id); e != nil && !isPlayer(e) {
			place = e.Body
		}
		setDown(w, place)
		enter(w, from, components.ThroughPassage)
		if leader := coop.Leader(w); leader != nil {
			coop.Escort(w, leader)
		}
	})
	return nil
}

var (
	roomIsShut  = po.Mark("This way is shut, because the room \"{room}\" is missing or broken.")
	placeIsShut = po.Mark("This way is shut, because the place that it leads to in \"{room}\" is missing.")
)

func bar(w *world.World, text, room string, cause error) {
	message := po.Fill(text, text, nil, fmt.Sprintf("%.80s", room))
	if player, _ := components.FirstPlayer(w); player != nil {
		components.Barred.Emit(w, player, components.Refusal{Message: message, Problem: cause.Error(), Text: text, Room: room})
	}
}

// party returns the players and all that is attached to them, however indirectly, in ID order.
func party(w *world.World) (all []*world.Entity) {
	for _, e := range w.Entities() {
		if holder(w, e) != nil {
			all = append(all, e)
		}
	}
	return all
}

// holder returns the player that e is, or hangs from, or nil.
func holder(w *world.World, e *world.Entity) *world.Entity {
	if root := rootOf(w, e); root != nil && isPlayer(root) {
		return root
	}
	return nil
}

// rootOf returns the first player that e is or hangs from, or else what is at the end of that chain, or nil.
func rootOf(w *world.World, e *world.Entity) *world.Entity {
	const longestChain = 64 // and so the end of any loop
	for range longestChain {
		if e == nil || isPlayer(e) {
			return e
		}
		hold := components.Attached.Get(e)
		if hold == nil || !components.Alive(e) {
			return e
		}
		e = w.Find(hold.Parent)
	}
	return nil
}

// among reports whether e is in a list that is in ID order.
func among(all []*world.Entity, e *world.Entity) bool {
	_, found := slices.BinarySearchFunc(all, e.ID, func(e *world.Entity, id world.ID) int { return cmp.Compare(e.ID, id) })
	return found
}

func placedBody(room *world.Level, id world.ID) *physics.Body {
	placed := room.Placements[id-1]
	return &physics.Body{Pos: placed.At, Size: components.Body.In(placed.Prefab).Size}
}

// setDownAtCheckpoint is setDown for a place in the room and any entity that marks it. They are the way up that they reached it.
func setDownAtCheckpoint(w *world.World, at physics.Vec, flag world.ID) {
	place := &physics.Body{Pos: at}
	for _, e := range slices.Backward(players(w)) {
		upside.Put(w, e, components.Player.GetEvenOff(e).RespawnUpsideDown)
		place.Size = e.Body.Size
	}
	if flag != 0 {
		place.Size = placedBody(w.Level(), flag).Size
	}
	setDown(w, place)
}

// setDown stands every player in the place of a body, at rest.
func setDown(w *world.World, place *physics.Body) {
	for _, e := range players(w) {
		if motor := components.Motor.Get(e); motor != nil {
			motor.EndMove(w, e)
		}
		e.Body.Teleport(e.Body.PosAt(place))
		w.Grid().Settle(e.Body)
	}
}

// enter finishes an arrival, once the players are in their places.
func enter(w *world.World, from *world.Level, way components.ArrivalKind) {
	if way != components.OverEdge && len(components.MadeJoints.Peek(w)) > 0 { // a rope to the level has been left behind
		joints := components.MadeJoints.Get(w)
		*joints = slices.DeleteFunc(*joints, func(j components.MadeJoint) bool {
			return j.Character && j.Other == 0 && components.Player.GetEvenOff(w.Find(j.Prop)) != nil
		})
	}
	settle(w)
	bringFollowers(w, way == components.OverEdge)
	if from.Room != w.Level().Room {
		markCheckpoint(w)
	}
	for _, e := range players(w) {
		components.Entered.Emit(w, e, components.Arrival{Kind: way, From: from.Room, To: w.Level().Room})
		brains.Announce(w, e, components.Entered, string(way))
	}
}

// settle gets the players out of whatever they have appeared in, and brings what they carry to them.
func settle(w *world.World) {
	components.Passage.Each(w, func(_ *world.Entity, passage *components.PassageData) { passage.Armed = false })
	for _, e := range players(w) {
		// A door has yet to learn whether it is open, and must not throw anyone to its far side meanwhile.
		world.Each2(w, components.Body, brain.Rules, func(_ *world.Entity, solid *physics.Body, _ *brain.RulesData) {
			if solid.Stops(e.Body) && solid.Box().Overlaps(e.Body.Box()) {
				w.Space().WaitForRoom(solid)
			}
		})
		if components.Alive(e) {
			speed := e.Body.Vel
			w.Space().MoveClear(e.Body, nil)
			e.Body.Vel = speed
		}
	}
	bringAlong(w)
}

// bringAlong puts all that the players carry in its place.
func bringAlong(w *world.World) {
	for _, e := range party(w) {
		if !isPlayer(e) {
			follow(w, e)
		}
	}
}

// follow puts what is attached in its place, after what it hangs from.
func follow(w *world.World, e *world.Entity) {
	hold := components.Attached.Get(e)
	parent := w.Find(hold.Parent)
	if !isPlayer(parent) {
		follow(w, parent)
	}
	if hold.As == components.Ridden {
		riggers().BringMount(w, parent, e)
	} else {
		e.Body.Teleport(hold.Place(w, parent.Body, e.Body))
		*tracks.TrackOf(hold) = nil
	}
	e.Home = e.Body.Pos
}
