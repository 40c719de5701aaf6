package rooms

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/coop"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// These are where a [SavedEntity] that is a player keeps their score.
const gemsField, deathsField = "Player.Gems", "Player.Deaths"

// absentees are the players of a journey whose seats are empty. Neither the list nor its items ever change.
type absentees []SavedEntity

// Digest stands for them in a hash.
func (all absentees) Digest() uint64 {
	text, _ := json.Marshal(all) // they were read from JSON
	return digest.Text(string(text))
}

func slotOf(e *world.Entity) int { return components.Player.GetEvenOff(e).Slot }

// seated returns the players in order of slot.
func seated(w *world.World) []*world.Entity {
	all := players(w)
	slices.SortStableFunc(all, func(a, b *world.Entity) int { return slotOf(a) - slotOf(b) })
	return all
}

// savePlayers returns every player of the journey: those who are playing, and then those who are away.
func savePlayers(w *world.World) (all []SavedEntity) {
	names := namerOf(w)
	for _, e := range seated(w) {
		if life := components.Life.GetEvenOff(e); !components.Alive(e) {
			life.ResetForRespawn()
			components.Play(w, e, "")
		}
		player := SavedEntity{Slot: slotOf(e), Carries: carriedBy(w, e, names)}
		player.keep(w, e, names)
		for _, other := range w.Entities() {
			if len(all) == 0 && follows(other) {
				player.Carries = append(player.Carries, whole(w, other, names))
				player.Carries[len(player.Carries)-1].Follows = true
			}
		}
		if usual := coop.PrefabOf(w, w.Party()[player.Slot].As); usual != nil && e.Archetype() != usual.Archetype() {
			player.Became = e.Archetype()
		}
		all = append(all, player)
	}
	return append(all, progresses.Get(w).away...)
}

// carried returns what is attached to an entity, but for its parts, which it makes by itself.
func carried(w *world.World, carrier *world.Entity) (all []*world.Entity) {
	components.Attached.Each(w, func(e *world.Entity, hold *components.AttachedData) {
		if hold.Parent == carrier.ID && !hold.Part && holder(w, e) != nil && !isPlayer(e) {
			all = append(all, e)
		}
	})
	return all
}

func carriedBy(w *world.World, carrier *world.Entity, names namer) (all []SavedEntity) {
	for _, e := range carried(w, carrier) {
		thing := whole(w, e, names)
		thing.At, thing.Carries = new(components.Attached.Get(e).Offset), carriedBy(w, e, names)
		all = append(all, thing)
	}
	return all
}

// partyNames returns what a journey calls each player and each thing that they carry, such as "player 2/armour".
func partyNames(w *world.World) map[world.ID]string {
	names, uses := map[world.ID]string{}, map[string]int{}
	var name func(e *world.Entity, as string)
	name = func(e *world.Entity, as string) {
		if uses[as]++; uses[as] > 1 {
			as += "#" + strconv.Itoa(uses[as])
		}
		names[e.ID] = as
		for _, thing := range carried(w, e) {
			name(thing, as+"/"+plain(thing.Archetype()))
		}
	}
	for _, e := range seated(w) {
		name(e, "player "+strconv.Itoa(slotOf(e)+1))
	}
	return names
}

// resumePlayers gives each player what the journey has for their seat, and returns the rest. If the journey's first
// seat is empty, a player who has nothing of their own takes it over. Any other is as one who has just joined.
func resumePlayers(w *world.World, saved []SavedEntity) (rest []SavedEntity, lost []string) {
	rest = slices.Clone(saved)
	resume := func(e *world.Entity, i int) {
		lost = append(lost, resumePlayer(w, e, &rest[i])...)
		rest = slices.Delete(rest, i, i+1)
	}
	var newcomers []*world.Entity
	for _, e := range seated(w) {
		if i := slices.IndexFunc(rest, func(t SavedEntity) bool { return t.Slot == slotOf(e) }); i >= 0 {
			resume(e, i)
		} else {
			newcomers = append(newcomers, e)
		}
	}
	if len(newcomers) > 0 && len(rest) > 0 && rest[0].Slot == saved[0].Slot {
		resume(newcomers[0], 0)
		newcomers = newcomers[1:]
	}
	for _, e := range newcomers {
		all := seated(w)
		if host := slices.IndexFunc(all, func(e *world.Entity) bool { return !slices.Contains(newcomers, e) }); host >= 0 && w.Coop() {
			brains.Inherit(w, all[host], e)
			life := components.Life.GetEvenOff(e)
			life.Health = life.MaxHealth
		}
	}
	return rest, lost
}

func resumePlayer(w *world.World, e *world.Entity, saved *SavedEntity) (lost []string) {
	if prefab := w.Level().Archetypes[saved.Became]; prefab != nil && components.Player.In(prefab) != nil {
		for _, part := range party(w) {
			if part != e && holder(w, part) == e && components.Attached.Get(part).Part {
				w.Despawn(part)
			}
		}
		old, player := e, *components.Player.GetEvenOff(e)
		e = w.Become(e, saved.Became)
		*components.Player.GetEvenOff(e) = player
		brains.Inherit(w, old, e)
		engine.World.Flush(w)
	}
	return append(saved.recall(w, e), handBack(w, e, saved.Carries)...)
}

// handBack gives an entity what it carried. A thing that its room has put back meanwhile is taken from there.
func handBack(w *world.World, carrier *world.Entity, things []SavedEntity) (lost []string) {
	for _, thing := range things {
		e := findFrom(w, thing.From)
		switch {
		case e == nil || !components.Alive(e):
			e = thing.spawn(w, carrier.Body.Pos)
		case holder(w, e) != nil:
			continue
		case plain(e.Archetype()) != plain(thing.Archetype):
			e = w.Become(e, thing.Archetype)
		}
		if e != nil && !thing.Follows {
			components.Attach(w, e, carrier, thing.place())
		}
		if e != nil {
			lost = slices.Concat(lost, thing.recall(w, e), handBack(w, e, thing.Carries))
		}
	}
	return lost
}

// setAside keeps the seats of the players who are away. What the journey may need of theirs can't wait: the first
// player gets their score and what they were given for good, and what no room would put back is set down there.
func setAside(w *world.World, away []SavedEntity) (lost []string) {
	heir, score := components.FirstPlayer(w)
	if heir == nil {
		return nil
	}
	var waiting absentees
	for _, player := range away {
		gems, _ := strconv.Atoi(player.State[gemsField]) // with none, it is 0
		deaths, _ := strconv.Atoi(player.State[deathsField])
		score.Gems, score.Deaths = score.Gems+gems, score.Deaths+deaths
		player.State = maps.Clone(player.State)
		delete(player.State, gemsField)
		delete(player.State, deathsField)
		lost = append(lost, player.bequeath(w, heir)...)
		taken, _ := components.PlayerIn(w, player.Slot)
		waits := taken == nil && !slices.ContainsFunc(waiting, func(t SavedEntity) bool { return t.Slot == player.Slot })
		player.Carries = setDownThings(w, player.Carries, heir.Body.Pos, waits)
		if waits {
			waiting = append(waiting, player)
		}
	}
	progresses.Get(w).away = waiting
	return lost
}

// bequeath gives an heir what a player was given for good, but for a shield, which is worn.
func (t *SavedEntity) bequeath(w *world.World, heir *world.Entity) (lost []string) {
	theirs := SavedEntity{Kept: world.Kept{Off: t.Off}}
	for _, g := range t.Grants {
		if g.Seconds == 0 && g.Give != "" && !slices.Contains(brains.Grants(w, heir), g) {
			theirs.Grants = append(theirs.Grants, g)
		}
	}
	if len(theirs.Grants) == 0 {
		return nil
	}
	donor := engine.World.SpawnPrefab(w, heir.Prefab(), heir.Body.Pos)
	if donor == nil {
		return nil
	}
	lost = theirs.recall(w, donor)
	brains.Inherit(w, donor, heir)
	for _, e := range party(w) {
		if holder(w, e) == donor {
			w.Despawn(e)
		}
	}
	engine.World.Flush(w)
	return lost
}

// setDownThings makes at a place those things that can't wait, and returns the rest.
func setDownThings(w *world.World, things []SavedEntity, at physics.Vec, mayWait bool) (waiting []SavedEntity) {
	for _, thing := range things {
		prefab := thing.prefab(w)
		waits := mayWait && prefab != nil && !staysGone(prefab) && !thing.gained(components.Remembered)
		thing.Carries = setDownThings(w, thing.Carries, at, waits)
		if waits {
			waiting = append(waiting, thing)
		} else if findFrom(w, thing.From) == nil {
			thing.bringBack(w, at)
		}
	}
	return waiting
}

// seat is the system that brings players in and takes them out. One who was away gets back what waited for them.
func seat(w *world.World) {
	coop.Seat(w)
	if slices.ContainsFunc(progresses.Get(w).away, func(t SavedEntity) bool { return w.Party()[t.Slot].Playing }) {
		engine.World.Later(w, func() { welcome(w, components.Alive) })
	}
}

func welcome(w *world.World, ready func(*world.Entity) bool) {
	p := progresses.Get(w)
	for _, saved := range p.away {
		if e, _ := components.PlayerIn(w, saved.Slot); e != nil && ready(e) {
			p.away = slices.DeleteFunc(slices.Clone(p.away), func(t SavedEntity) bool { return t.Slot == saved.Slot })
			resumePlayer(w, e, &saved)
			bringAlong(w)
			retie(w)
		}
	}
}
