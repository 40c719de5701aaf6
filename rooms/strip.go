package rooms

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/track"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// A room borrows the things that its neighbours have within reach of its edges, if a body there would feel them. They
// are whole entities, and go on as they are when the room changes.

// felt reports whether a thing stops, carries, throws or harms what meets it, and isn't a creature.
func felt(w *world.World, prefab *world.Prefab) bool {
	if c.Motor.In(prefab) != nil || c.Passage.In(prefab) != nil || c.Checkpoint.In(prefab) != nil {
		return false
	}
	body := c.Body.In(prefab)
	harms := c.Hazard.In(prefab) != nil && (body.Type == physics.Static || c.Path.In(prefab) != nil && c.Stompable.In(prefab) == nil)
	parts := c.Parts.In(prefab)
	whirls := parts != nil && body.Type == physics.Static && slices.ContainsFunc(parts.Of, func(part c.Part) bool {
		made := w.Level().Archetypes[part.Archetype]
		return made != nil && (c.Hazard.In(made) != nil || c.Body.In(made).Solid && part.Spin != 0)
	})
	return body.Solid || harms || whirls ||
		c.Zone.In(prefab) != nil || c.Spring.In(prefab) != nil || c.Prop.In(prefab) != nil || c.Chain.In(prefab) != nil
}

// candidate is a thing that may be in a strip.
type candidate struct {
	name   string
	prefab *world.Prefab
	// home is its body as it was placed.
	home physics.Body
	// area is all that it may take up by itself, and foot the lowest that it gets without swinging.
	area   physics.Box
	foot   float64
	chosen bool
}

func newCandidate(name string, prefab *world.Prefab, home physics.Vec, now physics.Box) candidate {
	body := *c.Body.In(prefab)
	body.Pos = home
	area, swing := body.Box().Union(now), 0.0
	if path := c.Path.In(prefab); path != nil {
		for _, point := range path.Points {
			area = area.Union(body.Box().Moved(point))
		}
	}
	if chain := c.Chain.In(prefab); chain != nil && c.Prop.In(prefab) != nil {
		swing = 2 * chain.Anchor.Len()
	} else if chain != nil && body.Size.Y >= body.Size.X {
		swing = body.Size.Y
	} else if chain != nil {
		swing = chain.Sag
	}
	for _, joint := range cmp.Or(c.Joints.In(prefab), &c.JointsData{}).List {
		if joint.Type == physics.PulleyJoint {
			swing = max(swing, float64(2*joint.Wheel.Len()), joint.Length)
		} else if joint.Spans() {
			swing = max(swing, joint.Anchor.Len()+max(joint.Length, joint.Anchor.Len()))
		} else {
			swing = max(swing, float64(body.Size.Len()/2)+joint.At.Len())
		}
	}
	for _, part := range cmp.Or(c.Parts.In(prefab), &c.PartsData{}).Of {
		swing = max(swing, part.Offset.Len()*float64(part.Count))
	}
	return candidate{name: name, prefab: prefab, home: body, area: area.Grown(swing), foot: area.Edge(-body.Up())}
}

// needs reports whether a thing may rest on another, or be joined to it.
func (a *candidate) needs(w *world.World, b *candidate) bool {
	const touch = 0.1
	joins := func(a, b *candidate) bool {
		joints := c.Joints.In(a.prefab)
		return joints != nil && slices.ContainsFunc(joints.List, func(j c.Joint) bool {
			return j.To != "" && (j.To == b.name || j.To == plain(b.prefab.Archetype()) && a.area.Grown(reach).Overlaps(b.area))
		})
	}
	up := a.home.Up()
	lower := up.Times(b.area.Edge(-up)-a.foot) <= 0
	return a.area.Grown(touch).Overlaps(b.area) && felt(w, b.prefab) && lower && yields(a.prefab, b.prefab) ||
		joins(a, b) || joins(b, a)
}

// rides reports whether a thing that is felt was set on another, which would otherwise move off without it.
func (a *candidate) rides(w *world.World, b *candidate) bool {
	return a.home.Type == physics.Static && b.home.Solid && a.home.RestsOn(b.home.Box()) && yields(a.prefab, b.prefab) && felt(w, a.prefab)
}

func yields(prefab, to *world.Prefab) bool {
	loose := c.Body.In(prefab).Type == physics.Dynamic || c.Chain.In(prefab) != nil
	return loose || c.Path.In(to) != nil || c.Body.In(to).Type == physics.Dynamic
}

// choose marks the things that are felt in an area, all that they need, and what rides them.
func choose(w *world.World, all []candidate, area physics.Box) {
	var fresh []*candidate
	for i := range all {
		if a := &all[i]; a.area.Overlaps(area) && felt(w, a.prefab) {
			a.chosen, fresh = true, append(fresh, a)
		}
	}
	for ; len(fresh) > 0; fresh = fresh[1:] {
		for i := range all {
			if b := &all[i]; !b.chosen && (fresh[0].needs(w, b) || b.rides(w, fresh[0])) {
				b.chosen, fresh = true, append(fresh, b)
			}
		}
	}
}

// goingTo returns the entities that go on into a neighbour with the players, in ID order.
func goingTo(w *world.World, to site) []*world.Entity {
	going := map[world.ID]bool{}
	var ties [][2]world.ID
	var all []candidate
	var owners []world.ID
	for _, e := range w.Entities() {
		hold, link := c.Attached.Get(e), c.Link.Get(e)
		switch {
		case inCompany(w, e):
			going[e.ID] = true
		case !to.alike() || !c.Alive(e):
		case hold != nil:
			ties = append(ties, [2]world.ID{hold.Parent, e.ID})
		case link != nil:
			ties = append(ties, [2]world.ID{link.Chain, e.ID})
		case e.Has(c.Projectile) && to.box.Grown(reach).Overlaps(e.Body.Box()),
			to.box.DistanceTo(e.Body.Centre()) == 0 && e.Body.Layer&physics.Enemies != 0:
			going[e.ID] = true
		default:
			all, owners = append(all, newCandidate(e.Name(), e.Prefab(), e.Home, e.Body.Box())), append(owners, e.ID)
		}
	}
	choose(w, all, to.box.Grown(reach))
	for i, id := range owners {
		going[id] = all[i].chosen
	}
	for _, joint := range c.MadeJoints.Peek(w) {
		if joint.Other != 0 {
			ties = append(ties, [2]world.ID{joint.Prop, joint.Other}, [2]world.ID{joint.Other, joint.Prop})
		}
	}
	for more := to.alike(); more; {
		more = false
		for _, tie := range ties {
			more = more || going[tie[0]] && !going[tie[1]]
			going[tie[1]] = going[tie[1]] || going[tie[0]]
		}
	}
	return slices.DeleteFunc(slices.Clone(w.Entities()), func(e *world.Entity) bool { return !going[e.ID] })
}

var tracks = inside.Side[interface {
	TrackOf(a *c.AttachedData) **track.Mark
}]()

// rebase gives everything that goes on its place in coordinates that have moved.
func rebase(w *world.World, going []*world.Entity, by physics.Vec) {
	for _, e := range going {
		engine.Physics.Rebase(e.Body, by)
		e.Home = e.Home.Add(by)
		if motor := c.Motor.GetEvenOff(e); motor != nil {
			motor.ThrowPeak += by.Y
		}
		if player := c.Player.GetEvenOff(e); player != nil && player.Ride.On() {
			player.Ride.Shared.Pos, player.Ride.Clear = player.Ride.Shared.Pos.Add(by), player.Ride.Clear.Add(by)
		}
		if mind := brain.Brain.GetEvenOff(e); mind != nil {
			mind.Target = mind.Target.Add(by)
		}
		if hold := c.Attached.Get(e); hold != nil {
			way := tracks.TrackOf(hold)
			*way = (*way).Moved(by)
		}
		brains.RebaseMemory(e, by)
	}
	brains.RebaseEvents(w, by)
	for i, joint := range c.MadeJoints.Peek(w) {
		if joint.Joint.Type == physics.PulleyJoint {
			(*c.MadeJoints.Get(w))[i].Joint.Wheels = [2]physics.Vec{joint.Joint.Wheels[0].Add(by), joint.Joint.Wheels[1].Add(by)}
		}
		if joint.Other == 0 {
			(*c.MadeJoints.Get(w))[i].Joint.Anchor = joint.Joint.Anchor.Add(by)
		}
	}
}

// loan is a placement of a neighbour, as that remembers it, and in the current room's coordinates.
type loan struct {
	world.Placement
	site  site
	from  Origin
	index int
}

// loansOf returns what a room borrows from the sites around it.
func loansOf(w *world.World, sites []site) (chosen []loan) {
	var loans []loan
	var all []candidate
	for _, s := range sites[1:] {
		keys := keysIn(w, s.room)
		for i, placed := range progresses.Get(w).memory.of(s.room.Room).placements(s.room, keys) {
			if placed.Prefab != nil {
				placed.At = s.outer(placed.At)
				now := physics.Body{Pos: placed.At, Size: c.Body.In(placed.Prefab).Size}
				loans = append(loans, loan{placed, s, Origin{s.room.Room, keys[i]}, i})
				all = append(all, newCandidate(placed.Name, placed.Prefab, s.outer(s.room.Placements[i].At), now.Box()))
			}
		}
	}
	choose(w, all, sites[0].box.Grown(reach))
	for i := range loans {
		if all[i].chosen {
			chosen = append(chosen, loans[i])
		}
	}
	return chosen
}

// borrowLeft makes what has been left in the neighbours within reach, and takes it out of their memories.
func borrowLeft(w *world.World, sites []site) {
	p := progresses.Get(w)
	for _, s := range sites[1:] {
		memory := p.memory.of(s.room.Room)
		rest := slices.DeleteFunc(slices.Clone(memory.Left), func(thing SavedEntity) bool {
			at, prefab := s.outer(thing.place()), thing.prefab(w)
			return prefab != nil && felt(w, prefab) && sites[0].box.DistanceTo(at) < reach && thing.bringBack(w, at)
		})
		if len(rest) < len(memory.Left) {
			memory.Left = rest
			p.memory = p.memory.with(s.room.Room, memory)
		}
	}
}

// renew puts back a borrowed thing that isn't remembered and has been broken or pushed, once the players who came
// near it have gone away again. So its room still starts afresh for them.
func renew(w *world.World) {
	const near, far = reach / 2, reach + 2
	for i := range *strays.Get(w) {
		s := &(*strays.Get(w))[i]
		if s.prefab == nil {
			continue
		}
		e, least := w.Find(s.ID), float64(far)
		for player := range c.Players(w) {
			if c.Alive(player) {
				least = min(least, player.Body.Pos.Sub(s.Home).Len())
				if e != nil {
					least = min(least, e.Body.Box().DistanceTo(player.Body.Centre()))
				}
			}
		}
		s.Met = s.Met || least < near
		if !s.Met || least < far || e != nil && (holder(w, e) != nil || e.Body.Box().Grown(-0.01).Overlaps(boundsOf(w.Level()))) {
			continue
		}
		if s.Met = false; e != nil && (e.Body.Type != physics.Dynamic || e.Body.Pos == s.Home) {
			continue
		}
		if fresh := engine.World.SpawnPrefab(w, s.prefab, s.Home); fresh != nil {
			if s.ID = fresh.ID; e != nil {
				w.Despawn(e)
			}
		}
	}
}

// renewable returns a prefab if what is made from it starts afresh, and can do so by itself.
func renewable(prefab *world.Prefab) *world.Prefab {
	if staysGone(prefab) || c.Joints.In(prefab) != nil || c.Chain.In(prefab) != nil {
		return nil
	}
	return prefab
}
