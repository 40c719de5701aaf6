package archetypes

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Built is a set of components, decoded: an archetype's, or those of an entity that changes some.
type Built struct {
	Prefab *world.Prefab
	// Components is the merged YAML, in which each value knows where it was written.
	Components *source.Node
	// Faulty is whether it has an error, and so is unsafe to simulate.
	Faulty bool

	decoded map[string]decoded
	// broken is set when a parent is missing or a key is garbled, so that what follows from that isn't reported too.
	broken bool
}

type decoded struct {
	value    reflect.Value
	refs     []decode.Ref
	needs    []decode.Need
	variants []variant
	faulty   bool
	// filling says which settings went into it. It may be nil.
	filling *filling
}

// Refs returns the sprites, sounds and so on that its settings name.
func (b *Built) Refs() (refs []decode.Ref) {
	for _, e := range b.Components.Pairs() {
		refs = append(refs, b.decoded[e.Key].refs...)
	}
	return refs
}

// wording is a component as it is written. Heirs that leave it as it is have the same one.
type wording struct {
	source.Entry
	partial bool
}

// buildArchetypes decodes every archetype. Parents go first, so that no heir is blamed for their errors.
func (s *Set) buildArchetypes(problems *diag.List) {
	s.faults = map[diag.Pos]bool{}
	shared := map[wording]decoded{}
	all := s.All()
	slices.SortStableFunc(all, func(a, b *Archetype) int { return cmp.Compare(a.depth, b.depth) })
	for _, a := range all {
		if s.inherited > mostInherited {
			a.template, a.broken = nil, true // so that the refusal is quick
		}
		before := len(*problems)
		s.fillDefaults(a, problems)
		a.Built = s.build(a, nil, nil, a.Pos, shared, false, problems)
		for _, p := range (*problems)[before:] {
			s.faults[p.Pos] = true
		}
		if a.Abstract {
			continue
		}
		s.Prefabs[a.Name] = a.Prefab
		if a.Pos.Builtin {
			s.Prefabs[names.Prefix+a.Prefab.Archetype()] = a.Prefab
		}
	}
	for _, a := range all {
		s.buildVariants(&a.Built, problems)
	}
}

// build decodes a's components, other than those in shared, to which it adds. With changes and given settings instead
// of shared, it decodes those that they touch, and copies the rest from a. stored is [decode.Decoder.Stored].
func (s *Set) build(a *Archetype, changes *source.Node, given Settings, pos diag.Pos, shared map[wording]decoded,
	stored bool, problems *diag.List) Built {
	components, refilled := s.fillGiven(a, given, problems)
	b := Built{Components: source.Merge(components, changes), decoded: map[string]decoded{}, broken: a.broken, Faulty: a.broken}
	var kinds []world.AnyComponent
	for _, e := range b.Components.Pairs() {
		written := wording{e, a.Abstract || a.broken}
		d, known := shared[written]
		f, isRefilled := refilled[e.Key]
		if !isRefilled {
			f = a.fillings[e.Key]
		}
		switch {
		case shared == nil && changes.Entry(e.Key) == nil && !isRefilled:
			d = a.decoded[e.Key]
		case f.failed:
			d = decoded{value: reflect.New(s.Registry.Component(e.Key).Type()).Elem(), faulty: true}
		case !known:
			before, heir := len(*problems), s.heirOf(a, e, changes)
			if changes.Entry(e.Key) == nil {
				heir = f.heir(heir)
			}
			d = s.decodeComponent(written, heir, stored, problems)
			d.filling = &f
			f.nameSettings((*problems)[before:])
		}
		if shared != nil {
			shared[written] = d
		}
		kinds, b.decoded[e.Key], b.Faulty = append(kinds, s.Registry.Component(e.Key).AnyComponent), d, b.Faulty || d.faulty
	}
	before := len(*problems)
	if !a.Abstract && !a.broken {
		s.checkNeeds(&b, a, changes, pos, problems)
	}
	b.Faulty = b.Faulty || len(*problems) > before
	if b.Components.Entry(s.Registry.NameOf(world.Body)) == nil {
		kinds = append(kinds, world.Body) // so that looking for more problems is safe
	}
	b.Prefab = engine.World.NewPrefab(a.parts[0].name, kinds, func(c world.AnyComponent, value reflect.Value) {
		if d, ok := b.decoded[s.Registry.NameOf(c)]; ok {
			value.Set(d.value)
		}
	})
	return b
}

func (s *Set) decodeComponent(written wording, heir decode.Heir, stored bool, problems *diag.List) decoded {
	c, d, before := s.Registry.Component(written.Key), s.Decoder(problems), len(*problems)
	value := reflect.New(c.Type()).Elem()
	d.Partial, d.Heir, d.Stored = written.partial, heir, stored
	if written.Value.Size() > mostInComponent {
		problems.Errorf(written.Pos, "this %s holds more than the limit of %d values; make it smaller", written.Key, mostInComponent)
	} else {
		d.Struct(written.Value, c.Settings, value, written.Key, written.Pos)
	}
	for _, needed := range c.Requires() {
		d.Needs = append(d.Needs, decode.Need{By: written.Key, Component: needed, Pos: written.Pos})
	}
	var variants []variant
	for _, v := range d.Variants {
		variants = append(variants, variant{Variant: v})
	}
	return decoded{value: value, refs: d.Refs, needs: d.Needs, variants: variants, faulty: len(*problems) > before}
}

func (s *Set) checkNeeds(b *Built, a *Archetype, changes *source.Node, pos diag.Pos, problems *diag.List) {
	// The line to mend is the one that removed the component, if any did.
	lacks := func(component string, heir decode.Heir, p diag.Problem) {
		if removed, ok := a.removedAt(component); ok && changes == nil {
			p.Pos, heir = removed, decode.Heir{}
		}
		*problems = append(*problems, heir.Blame(p))
	}
	if body := s.Registry.NameOf(world.Body); b.Components.Entry(body) == nil {
		advice := "add one, extend an archetype that has one, or say abstract: true"
		if !a.Pos.Builtin && s.byName[names.Prefix+names.Fold(a.Name)] != nil {
			advice = "add patch: true to change Ledge's archetype of this name, or add a Body"
		}
		lacks(body, decode.Heir{}, diag.Errorf(pos, "%s has no Body, which every entity needs; %s", a.Name, advice))
	}
	for _, e := range b.Components.Pairs() {
		before, f, heir := len(*problems), b.decoded[e.Key].filling, s.heirOf(a, e, changes)
		if f == nil {
			continue
		}
		if changes.Entry(e.Key) == nil {
			heir = f.heir(heir)
		}
		for _, need := range b.decoded[e.Key].needs {
			name := s.Registry.NameOf(need.Component)
			if need.Component != world.AnyComponent(world.Body) && b.Components.Entry(name) == nil {
				lacks(name, heir, diag.Errorf(need.Pos, "%s needs a %s, which %s lacks; add %[2]s to its components", need.By, name, a.Name))
			}
		}
		for _, ref := range b.decoded[e.Key].refs {
			if ref.Kind == fields.RefComponent && b.Components.Entry(ref.Name) == nil && !a.hasLost(ref.Name) {
				lacks(ref.Name, heir, diag.Errorf(ref.Pos, "%s names %s, which %s lacks; add %[2]s to its components", e.Key, ref.Name, a.Name))
			}
		}
		f.nameSettings((*problems)[before:])
	}
}

// Changed returns an entity of archetype a, placed at pos, with changes that [Set.CheckedComponents] has returned
// and the settings that [Archetype.Given] has.
func (s *Set) Changed(a *Archetype, changes *source.Node, given Settings, pos diag.Pos, problems *diag.List) *Built {
	b := s.build(a, changes, given, pos, nil, false, problems)
	s.buildVariants(&b, problems)
	return &b
}

// defaults returns a prefab of every component with no setting changed. One that has a required setting isn't
// prepared, since it can't be used as it is.
func (s *Set) defaults() *world.Prefab {
	var kinds []world.AnyComponent
	for _, name := range s.Registry.ComponentNames.All {
		kinds = append(kinds, s.Registry.Component(name).AnyComponent)
	}
	return engine.World.NewPrefab("", kinds, func(kind world.AnyComponent, value reflect.Value) {
		c := s.Registry.Component(s.Registry.NameOf(kind))
		s.Decoder(new(diag.List)).Struct(nil, c.Settings, value, kind.Name(), diag.Pos{})
	})
}
