package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/wiring"
	"github.com/ledge-engine/ledge/world"
)

// ends are the names that some kinds of entity offer each other.
type ends struct {
	set, sent, heard map[string]bool
	// called counts the entities that a who can call by each name.
	called map[string]int
	// cast, in those of the whole content, is all that has been added.
	cast []*wiring.Kind
}

func newEnds(library *content.Library) ends {
	e := ends{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]int{}, nil}
	e.set[string(components.LivesLeft)] = true
	for _, plugin := range library.Registry.Plugins {
		for _, name := range plugin.Variables {
			e.set[string(name)] = true
		}
		for _, name := range plugin.Signals {
			e.sent[name], e.heard[name] = true, true
		}
	}
	return e
}

func (e ends) add(cast []*wiring.Kind) {
	for _, k := range cast {
		for _, ref := range k.Named {
			switch {
			case ref.Kind == fields.RefAssigned && !e.set[ref.Name] && k.Sets(ref.Name):
				e.set[ref.Name] = true
			case ref.Kind == fields.RefSent:
				e.sent[ref.Name] = true
			case ref.Kind == fields.RefHeard:
				e.heard[ref.Name] = true
			}
		}
		for _, name := range k.Names {
			e.called[name] += max(len(k.Placed), 1)
			if k.Spawned {
				e.called[name]++
			}
		}
	}
}

// circuit finds loose ends: what is named by one thing, and answered by nothing.
type circuit struct {
	library  *content.Library
	problems *diag.List
	// archetypes are all that can be placed, and anywhere the ends of those and of every level.
	archetypes []*wiring.Kind
	anywhere   *ends
	// written are those of them that users wrote.
	written ends
	// used are the archetypes that a checked level has.
	used map[string]bool
}

func newCircuit(library *content.Library, problems *diag.List) *circuit {
	c := &circuit{library: library, problems: problems, used: map[string]bool{}}
	for _, a := range library.Archetypes() {
		if !a.Abstract && !a.Faulty {
			c.archetypes = append(c.archetypes, wiring.KindOf(&a.Built))
		}
	}
	return c
}

// everywhere returns the ends of the whole content. It loads every level, so it waits until it is needed.
func (c *circuit) everywhere() *ends {
	if c.anywhere == nil {
		c.anywhere = new(newEnds(c.library))
		c.written = newEnds(c.library)
		c.gather(c.archetypes)
		for _, name := range c.library.LevelNames() {
			level, _ := c.library.Level(name)
			switch {
			case level == nil:
			case len(level.Siblings) == 0:
				c.gather(wiring.Cast(level))
			default:
				for _, room := range level.Connected() {
					c.gather(wiring.Cast(room))
				}
			}
		}
	}
	return c.anywhere
}

func (c *circuit) gather(cast []*wiring.Kind) {
	c.anywhere.add(cast)
	c.anywhere.cast = append(c.anywhere.cast, cast...)
	for _, k := range cast {
		own := *k
		own.Named = slices.DeleteFunc(slices.Clone(k.Named), func(ref decode.Ref) bool { return ref.Pos.Builtin })
		c.written.add([]*wiring.Kind{&own})
	}
}

// scope is some kinds that must answer each other.
type scope struct {
	*circuit
	cast []*wiring.Kind
	ends ends
	// level is nil for the whole content.
	level *content.Level
}

// checkRoom checks a room's variables and signals against its whole house, and its names against itself.
func (c *circuit) checkRoom(r *room) {
	s := scope{c, wiring.Cast(r.Level), newEnds(c.library), r.Level}
	s.ends.add(s.cast)
	if len(r.house.rooms) > 1 && slices.Contains(r.house.rooms, r) {
		all := c.endsOf(r.house)
		s.ends.set, s.ends.sent, s.ends.heard = all.set, all.sent, all.heard
	}
	for _, k := range s.cast {
		c.used[k.Prefab.Archetype()] = true
		s.check(k)
	}
}

func (c *circuit) endsOf(h *house) *ends {
	if h.ends == nil {
		h.ends = new(newEnds(c.library))
		for _, r := range h.rooms {
			h.ends.add(wiring.Cast(r.Level))
		}
	}
	return h.ends
}

// checkUnplaced checks users' archetypes that no level has, against all the content.
func (c *circuit) checkUnplaced() {
	for _, k := range c.archetypes {
		own := slices.ContainsFunc(k.Named, func(ref decode.Ref) bool { return !ref.Pos.Builtin && isWiring(ref) })
		if !c.used[k.Prefab.Archetype()] && own {
			scope{c, c.archetypes, *c.everywhere(), nil}.check(k)
		}
	}
}

func isWiring(ref decode.Ref) bool {
	wires := []string{fields.RefVariable, fields.RefSent, fields.RefHeard, fields.RefWho, fields.RefKind}
	return ref.Pos.Line > 0 && (slices.Contains(wires, ref.Kind) || ref.Kind == fields.RefEvent && strings.Contains(ref.Name, "."))
}

func (s scope) where() string {
	if s.level == nil {
		return "any archetype or level"
	}
	if s.level.HasWaysOut() {
		return s.level.File + " or the rooms that it is connected to"
	}
	return s.level.File
}

// warn blames the line that names something or, if that is built in, the entity that is placed.
func (s scope) warn(k *wiring.Kind, pos diag.Pos, format string, args ...any) {
	if pos.Line == 0 || pos.Builtin {
		if s.level == nil {
			return
		}
		pos = s.level.Origins[k.Maker-1].Pos
	}
	s.problems.Warnf(pos, format, args...)
}

// advice is what may have been meant by a name, or else what to do.
func (s scope) advice(name string, known map[string]bool, otherwise string) string {
	if advice := names.Suggest(name, slices.Sorted(maps.Keys(known)), *s.problems); strings.HasPrefix(advice, "did") {
		return advice
	}
	return otherwise
}

// answeredElsewhere reports whether a user's archetype names something that is answered, though not in this level.
// An archetype serves many levels, and not all of them need its every rule.
func (s scope) answeredElsewhere(ref decode.Ref) bool {
	if s.level == nil || ref.Pos.File == s.level.File || ref.Pos.File == s.level.Source || ref.Pos.Builtin || !isWiring(ref) {
		return false
	}
	s.everywhere()
	return ref.Kind == fields.RefHeard && s.written.sent[ref.Name] || ref.Kind == fields.RefSent && s.written.heard[ref.Name] ||
		ref.Kind == fields.RefVariable && s.written.set[ref.Name]
}

func (s scope) answered(ref decode.Ref) bool {
	switch name := ref.Name; ref.Kind {
	case fields.RefHeard:
		return s.ends.sent[name] || s.answeredElsewhere(ref)
	case fields.RefSent:
		return s.ends.heard[name] || s.answeredElsewhere(ref)
	case fields.RefVariable:
		return s.ends.set[name] || world.Variable(name).Lasting() && s.everywhere().set[name] || s.answeredElsewhere(ref)
	}
	return ref.Kind != fields.RefWho
}

func (s scope) check(k *wiring.Kind) {
	who, isWall := k.Prefab.Archetype(), components.Body.In(k.Prefab).Solid && components.Motor.In(k.Prefab) == nil
	for i, ref := range k.Named {
		again := func(earlier decode.Ref) bool { return earlier.Kind == ref.Kind && earlier.Name == ref.Name }
		switch name := ref.Name; {
		case s.answered(ref) || slices.ContainsFunc(k.Named[:i], again):
		case ref.Kind == fields.RefHeard:
			s.warn(k, ref.Pos, "%s waits for the signal %q, which nothing in %s sends; %s",
				who, name, s.where(), s.advice(name, s.ends.sent, "add something that says send"))
		case ref.Kind == fields.RefSent:
			s.warn(k, ref.Pos, "%s sends the signal %q, which nothing in %s hears; %s",
				who, name, s.where(), s.advice(name, s.ends.heard, "add something that says heard"))
		case ref.Kind == fields.RefVariable && isWall && slices.Contains(k.Spends, world.Variable(name)):
			s.warn(k, ref.Pos, "%s spends %q, which nothing in %s gives, so it stays locked; place a key for that channel",
				who, name, s.where())
		case ref.Kind == fields.RefVariable:
			s.warn(k, ref.Pos, "%s reads the variable %q, which is never set in %s; %s",
				who, name, s.where(), s.advice(name, s.ends.set, "place a switch for that channel, or add something that says set"))
		case ref.Kind == fields.RefWho:
			s.checkName(k, ref)
		}
	}
	s.checkOwn(k)
	s.checkCounter(k)
	s.checkMoves(k)
	s.checkKinds(k)
	for _, party := range k.Touches {
		s.checkTouch(k, party)
	}
}

func isPronoun(name string) bool {
	return engine.LayerCalled(name) != 0 || slices.Contains(engine.Pronouns, name)
}

func (s scope) checkName(k *wiring.Kind, ref decode.Ref) {
	name, others := ref.Name, s.ends.called[ref.Name]
	if slices.Contains(k.Names, name) {
		others--
	}
	switch {
	case isPronoun(name) || others > 0:
	case s.ends.called[name] == 0 && s.everywhere().called[name] == 0:
		known := slices.Concat(engine.Pronouns, []string{"enemy", "prop", "pickup", "projectile"},
			slices.Sorted(maps.Keys(s.everywhere().called)))
		s.warn(k, ref.Pos, "nothing has the name, archetype or tag %q; %s", name, names.Suggest(name, known, *s.problems))
	case s.level != nil && slices.Contains(k.Destinations, name):
		s.warn(k, ref.Pos, "%s teleports to %q, and nothing else in %s is called that; place its twin", k.Prefab.Archetype(), name, s.level.File)
	}
}

// checkTouch warns of a touch that is waited for, if the layers rule it out for everything that it could be.
func (s scope) checkTouch(k *wiring.Kind, party engine.Party) {
	body := components.Body.In(k.Prefab)
	notices := body.Mask
	if weapon := components.Weapon.In(k.Prefab); weapon != nil {
		notices |= weapon.Hurts
	}
	meant := func(other *wiring.Kind) bool { return other.Is(party) }
	candidates := s.cast
	if party == (engine.Party{}) || !slices.ContainsFunc(candidates, meant) {
		candidates = slices.Concat(s.cast, s.archetypes)
	}
	possible := slices.ContainsFunc(candidates, func(other *wiring.Kind) bool {
		theirs := components.Body.In(other.Prefab)
		return meant(other) && (notices&theirs.Layer != 0 || theirs.Mask&body.Layer != 0)
	})
	if possible || !slices.ContainsFunc(candidates, meant) {
		return
	}
	pos, _ := k.Components.PosOf([]string{components.Body.Name()})
	by := "anything"
	for _, ref := range k.Named {
		if ref.Kind == fields.RefWho && ref.Name == party.Is && (by == "anything" || pos.Builtin) {
			pos, by = ref.Pos, party.Is
		}
	}
	s.warn(k, pos, "%s can never be touched by %s, as neither has the other's layer in its mask; change its Body.layer or Body.mask",
		k.Prefab.Archetype(), by)
}
