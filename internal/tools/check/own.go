package check

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/tools/wiring"
	"github.com/ledge-engine/ledge/world"
)

// checkOwn follows what is an entity's own: its variables, and its gauges.
func (s scope) checkOwn(k *wiring.Kind) {
	who := k.Prefab.Archetype()
	for i, ref := range k.Named {
		name := world.Variable(ref.Name)
		switch {
		case slices.ContainsFunc(k.Named[:i], func(old decode.Ref) bool { return old.Kind == ref.Kind && old.Name == ref.Name }):
		case ref.Kind == fields.RefSkill && s.lacksGauge(k, ref.Name):
			s.warn(k, ref.Pos, "%s reads the gauge of %s, a skill that it never has; add the component, or say whose with who", who, name)
		case !name.Own():
		case ref.Kind == fields.RefVariable && s.ends.set[ref.Name] && s.readsUnset(k, name):
			s.warn(k, ref.Pos, "%s reads its own %q, which only others set, for themselves; say whose with who", who, name)
		case ref.Kind == fields.RefAssigned && !slices.ContainsFunc(s.cast, reads(ref.Name)):
			known := slices.DeleteFunc(slices.Sorted(maps.Keys(s.ends.set)), func(other string) bool {
				return !world.Variable(other).Own() || !reads(other)(k)
			})
			if guess := diag.Guess(ref.Name, known); guess != "" && !slices.ContainsFunc(s.archetypes, reads(ref.Name)) {
				s.warn(k, ref.Pos, "%s sets %q, which nothing reads; %s", who, name, guess)
			}
		}
	}
}

// checkCounter warns of a counter that is meant for its own entity's variable, but shows the players'.
func (s scope) checkCounter(k *wiring.Kind) {
	if components.Player.In(k.Prefab) != nil {
		return
	}
	for shown := range components.Counter.In(k.Prefab).InHUD {
		if slices.Contains(k.Writes, shown.Variable) {
			pos, _ := k.Components.PosOf([]string{components.Counter.Name()})
			s.warn(k, pos, "%s changes its own %q, but the HUD shows each player's; add over: true, or use a variable without my.",
				k.Prefab.Archetype(), shown.Variable)
		}
	}
}

// checkMoves warns of a move that is asked about, and is a slip for a known one. Go code may have moves that nothing lists.
func (s scope) checkMoves(k *wiring.Kind) {
	if len(k.Doing) == 0 {
		return
	}
	known := s.moves()
	for _, move := range slices.Compact(slices.Sorted(slices.Values(k.Doing))) {
		if guess := diag.Guess(move, known); guess != "" && !slices.Contains(known, move) {
			pos, found := k.Components.PosOf([]string{brain.Rules.Name()})
			if !found || pos.Builtin {
				pos, _ = k.Components.PosOf([]string{brain.Brain.Name()})
			}
			s.warn(k, pos, "%s asks about the move %q, which nothing does; %s", k.Prefab.Archetype(), move, guess)
		}
	}
}

// moves returns those that something may do.
func (s scope) moves() []string {
	known := []string{
		string(components.Idle), string(components.Running), string(components.Jumping), string(components.Falling),
		string(components.Swimming), string(components.Carried), string(components.Riding), string(components.Flying),
	}
	for _, other := range slices.Concat(s.cast, s.archetypes) {
		for _, ref := range other.Named {
			if ref.Kind == fields.RefMove {
				known = append(known, ref.Name)
			}
		}
	}
	for _, c := range s.library.Registry.Components {
		value := reflect.New(c.Type()).Interface()
		if ability, ok := value.(components.Ability); ok {
			known = append(known, string(ability.Performs()))
		}
		if skilled, ok := value.(components.Skilled); ok {
			for _, skill := range skilled.Skills() {
				known = append(known, string(skill.Move))
			}
		}
	}
	return known
}

func reads(name string) func(*wiring.Kind) bool {
	return func(k *wiring.Kind) bool { return k.Count(fields.RefVariable, name) > 0 }
}

// readsUnset reports whether k reads a variable of its own that nothing can give it.
func (s scope) readsUnset(k *wiring.Kind, name world.Variable) bool {
	if !slices.Contains(k.Reads, name) || k.Asked != nil && slices.Contains(k.Asked.Reads, name) || k.Sets(string(name)) {
		return false
	}
	byGo := newEnds(s.library).set[string(name)]
	return !byGo && !slices.ContainsFunc(slices.Concat(s.cast, s.archetypes), func(other *wiring.Kind) bool {
		forItself := len(slices.DeleteFunc(slices.Clone(other.Writes), func(written world.Variable) bool { return written != name }))
		if own := world.Variables.In(other.Prefab); own != nil {
			if _, starts := own.First[name]; starts {
				forItself++
			}
		}
		sets := other.Count(fields.RefAssigned, string(name))
		// One kind may be another with settings, or turn into it.
		return sets > forItself || sets > 0 && other.Prefab.Archetype() == k.Prefab.Archetype() ||
			other.Becomes && other.Count(fields.RefArchetype, k.Prefab.Archetype()) > 0
	})
}

// lacksGauge reports whether k reads one of its own that no component of its has, and that nothing may give it.
func (s scope) lacksGauge(k *wiring.Kind, skill string) bool {
	if !slices.Contains(k.Gauges, skill) || k.Asked != nil && slices.Contains(k.Asked.Gauges, skill) {
		return false
	}
	for i, c := range s.library.Registry.Components {
		skilled, ok := reflect.New(c.Type()).Interface().(components.Skilled)
		if !ok || !slices.ContainsFunc(skilled.Skills(), func(s components.Skill) bool { return string(s.Name) == skill }) {
			continue
		}
		name := s.library.Registry.ComponentNames.All[i]
		gives := func(other *wiring.Kind) bool {
			return strings.Contains(other.Components.Get("Rules").YAML()+other.Components.Get("Brain").YAML(), name)
		}
		if k.Components.Entry(name) != nil || slices.ContainsFunc(s.cast, gives) {
			return false
		}
	}
	return true
}
