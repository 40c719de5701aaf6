package solve

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// thing is an entity that a room places. With no ID it is the rest of the room, and the zero thing is the player
// and whatever else belongs to no room.
type thing struct {
	// room is 1 + its index.
	room, id int32
}

func (r *room) thing(id world.ID) thing { return thing{int32(r.index + 1), int32(id)} }

func (t thing) compare(o thing) int {
	return cmp.Or(cmp.Compare(t.room, o.room), cmp.Compare(t.id, o.id))
}

// key is something about a thing that can change.
type key struct {
	thing
	field uint64
}

// The fields that the solver reads for itself.
const (
	isGone uint64 = iota + 1
	hasBecome
	hasHealth
	hasMoved
	hasTerrain
	isUnmapped
	// isLoose has the tile added to it: something to pick up has been spawned there.
	isLoose
)

// fact is one way in which a state differs from how the level was made.
type fact struct {
	key
	value uint64
	// class is the same for that field of everything of one archetype.
	class uint64
	// weight is how likely it is to open a way.
	weight uint8
	// rough is the power of two that a number has reached, which is all that counts of a continuous field.
	// rounded is whether it stands in for the value.
	rough   uint8
	rounded bool
}

// The weights.
const (
	// collected is a gem that is gone, and moving is whatever happens to something that moves.
	collected, moving, major = 1, 2, 8
)

// isTrue is the value of a fact that has no other.
const isTrue = 1

func roughly(number float64) uint8 {
	_, exponent := math.Frexp(number)
	return uint8(min(max(exponent, 0), 32))
}

// magnitude returns the number of bits in a value, with its sign.
func magnitude(value int) int { return cmp.Compare(value, 0) * bits.Len(uint(max(value, -value))) }

// factOf turns a difference into a fact. Ledge's own numbers that take many values are times, whose size means nothing.
func factOf(k key, d difference, class uint64, weight uint8) fact {
	f := fact{key: k, value: d.value, class: class, weight: weight}
	if d.tellingField == nil || !d.kept {
		f.rough = roughly(d.size)
	}
	return f
}

// noise is what has been learnt about which changes mean nothing. It changes only between batches.
type noise struct {
	coins
	// selfChanging are the keys that change by themselves. They map to whether they go round a few values.
	selfChanging map[key]bool
	// continuous are the classes that take too many values to count each, such as a clock or a charge.
	continuous map[uint64]bool
}

// reader finds the facts of a worker's world.
type reader struct {
	*noise
	facts []fact
	// rhythm digests the self-changing facts near the player that go round, as it is worth waiting for those.
	rhythm uint64
	differ differ
}

func (r *reader) add(f fact, near bool) {
	cyclic, selfChanging := r.selfChanging[f.key]
	switch {
	case selfChanging && cyclic && near:
		r.rhythm += f.digest()
	case selfChanging:
	case r.continuous[f.class]:
		f.value, f.rounded = ^uint64(f.rough), true
		fallthrough
	default:
		r.facts = append(r.facts, f)
	}
}

func (f *fact) digest() uint64 {
	return mix(mix(f.field, int(f.room), int(f.id))^f.value, int(f.value>>32))
}

// read finds the facts of the player, of the whole world and of the room, in order of thing.
func (r *reader) read(w *world.World, in *room, mapped bool, player *world.Entity) {
	r.facts, r.rhythm = r.facts[:0], 0
	r.readGlobal(w, player)
	if !mapped {
		r.add(fact{key: key{field: isUnmapped}, value: digest.Text(w.Level().Room), weight: major}, false)
		return
	}
	var terrain uint64
	for at, kind := range w.Grid().Edits().All() {
		terrain = mix(terrain, at, int(kind))
	}
	if terrain != 0 {
		r.add(fact{key: key{in.thing(0), hasTerrain}, value: terrain, weight: major}, true)
	}
	placed, spawned := split(w)
	for _, e := range spawned {
		if isLooseItem(e) {
			r.add(fact{key: key{in.thing(0), isLoose + uint64(in.under(e.Body.Centre()))}, value: isTrue, weight: collected}, false)
		}
	}
	for i, p := range in.Placements {
		var e *world.Entity
		if len(placed) > 0 && int(placed[0].ID) == i+1 {
			e, placed = placed[0], placed[1:]
		}
		if e != nil && components.Alive(e) {
			r.readThing(w, in, e, player)
		} else if components.Player.In(p.Prefab) == nil {
			r.add(fact{key: key{in.thing(world.ID(i + 1)), isGone}, value: isTrue, weight: r.weightOf(p.Prefab)}, false)
		}
	}
}

// split returns the entities that the room placed, and the others.
func split(w *world.World) (placed, spawned []*world.Entity) {
	all := w.Entities()
	firstSpawned := world.ID(len(w.Level().Placements) + 1)
	i, _ := slices.BinarySearchFunc(all, firstSpawned, func(e *world.Entity, id world.ID) int { return cmp.Compare(e.ID, id) })
	return all[:i], all[i:]
}

func isLooseItem(e *world.Entity) bool {
	return e.Body.Layer&physics.Pickups != 0 && components.Alive(e) && e.Body.Pos == e.Body.Prev && !e.Body.Falling &&
		!e.Has(components.Attached)
}

func (m coins) weightOf(prefab *world.Prefab) uint8 {
	switch {
	case components.Pickup.In(prefab) != nil || m.prefabs[prefab]:
		return collected
	case components.Body.In(prefab).Type != physics.Static || components.Stompable.In(prefab) != nil:
		return moving
	}
	return major
}

func (r *reader) readGlobal(w *world.World, player *world.Entity) {
	global := func(field uint64, d difference) { r.add(factOf(key{field: field}, d, field, major), true) }
	for name, value := range w.Variables() {
		field, d := ^digest.Text(string(name)), difference{value: uint64(value), size: float64(value)}
		r.add(factOf(key{field: field}, d, field, r.weightOfVariable(name)), true)
	}
	// The player's own, such as ammunition or a charge, are small things that count only roughly.
	for name, value := range player.Variables() {
		r.add(fact{key: key{field: digest.Text(string(name))}, value: uint64(magnitude(value)), weight: collected}, true)
	}
	for _, d := range r.differ.of(w, nil) {
		global(d.key, d)
	}
	global(hasBecome, difference{value: digest.Text(player.Archetype())})
	for _, d := range r.differ.of(w, player) {
		if !d.kept {
			global(d.key, d)
		}
	}
}

func (r *reader) readThing(w *world.World, in *room, e, player *world.Entity) {
	const sight = 24
	body, made := e.Body, in.Placements[e.ID-1].Prefab
	note := func(field uint64, d difference) {
		f := factOf(key{in.thing(e.ID), field}, d, field^digest.Text(e.Archetype()), r.weightOf(made))
		if field == hasMoved {
			f.class = 0
		}
		r.add(f, body.Pos.Sub(player.Body.Pos).Within(sight))
	}
	if e == player || e.Has(components.Player) {
		return
	}
	if e.Prefab() != made {
		note(hasBecome, difference{value: digest.Text(e.Archetype())})
	}
	if life := components.Life.Get(e); life != nil && life.Health != life.MaxHealth {
		note(hasHealth, difference{value: uint64(life.Health), size: float64(life.Health)})
	}
	if isShifted(e, in.Placements[e.ID-1].At) {
		at := tileOf(body.Centre())
		note(hasMoved, difference{value: uint64(in.tile(at.Sub(image.Pt(at.X&1, 0))))})
	}
	for _, d := range r.differ.of(w, e) {
		if !d.kept || body.Type == physics.Static && !isRedundant(d.name) {
			note(d.key, d)
		}
	}
}

// isShifted reports whether something that can be stood on or can weigh on another has left its place.
func isShifted(e *world.Entity, from physics.Vec) bool {
	body := e.Body
	if !body.Solid && body.Layer&physics.Props == 0 || body.Character || e.Has(components.Attached) {
		return false
	}
	return !body.Pos.Sub(from).Within(0.5) && (body.Type == physics.Dynamic || body.Pos == body.Prev)
}

// isRedundant reports whether a field only repeats what another says.
func isRedundant(name string) bool {
	return name == "Sprite.Playing" || name == "Rules.holding" || name == "Body.returning" || name == "Life.Health" ||
		strings.HasPrefix(name, "Scroll.Mark.")
}
