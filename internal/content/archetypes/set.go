// Package archetypes reads archetype files, applies their inheritance and patches, and builds their prefabs.
package archetypes

import (
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/world"
)

// RefLevel is the kind of ref that names a level.
const RefLevel = "level"

// Set is all the archetypes of the content, with the collision layers. It is read-only, and safe for concurrent use.
type Set struct {
	Registry *registry.Registry
	Actions  *actions.Table
	// Abilities are what a sign or a level can need: the skills, the actions, and the moves that archetypes have.
	Abilities names.Set
	// Layers are the names of the collision layers.
	Layers []string
	// Concrete are the names of the archetypes that can be placed, and Prefabs what each of them makes.
	Concrete names.Set
	Prefabs  map[string]*world.Prefab
	// Defaults is [world.Level.Defaults].
	Defaults *world.Prefab

	files             *packs.Overlay
	byName            map[string]*Archetype
	names, layerNames names.Set
	levelNames        *names.Set
	// defined is [decode.Decoder.Defined].
	defined map[string]*names.Set
	// writings are the components in the archetype files, by the place of their names, and faults the places of
	// the errors in them.
	writings map[diag.Pos]writing
	faults   map[diag.Pos]bool
	// used marks the entries under `settings` that something uses.
	used map[diag.Pos]bool
	// inherited counts toward [mostInherited].
	inherited int
}

// Load reads the actions, the layers and the archetypes of every pack, and then the loose files, which belong to none.
func Load(reg *registry.Registry, files *packs.Overlay, loose []string, levelNames *names.Set, problems *diag.List) *Set {
	s := &Set{Registry: reg, files: files, levelNames: levelNames, used: map[diag.Pos]bool{}}
	s.defined = maps.Clone(reg.Decoder(problems).Defined)
	s.defined[fields.RefArchetype], s.defined[fields.RefLayer] = &s.names, &s.layerNames
	s.Actions = actions.Load(reg.Plugins, files, problems)
	for _, name := range slices.Concat(reg.SkillNames.All, s.Actions.Names.All) {
		s.addAbility(name)
	}
	s.loadLayers(problems)
	all := files.Under("archetypes")
	for _, location := range loose {
		if !slices.ContainsFunc(all, func(f *packs.File) bool { return f.IsAt(location) }) {
			all = append(all, packs.Loose(location))
		}
	}
	s.loadArchetypes(all, problems)
	s.Defaults = s.defaults()
	return s
}

// Find returns the archetype that a name means where it is written, or nil.
func (s *Set) Find(name string, pos diag.Pos) *Archetype {
	name, _ = s.names.Find(s.names.Resolve(name, pos))
	return s.byName[name]
}

// PatchedBy reports whether a pack patches any archetype but its own.
func (s *Set) PatchedBy(p *packs.Pack) bool {
	return slices.ContainsFunc(s.All(), func(a *Archetype) bool {
		return a.parts[0].pack != p && slices.ContainsFunc(a.parts, func(patch part) bool { return patch.pack == p })
	})
}

// Decoder returns a decoder that knows the names of the archetypes, layers and levels.
func (s *Set) Decoder(problems *diag.List) *decode.Decoder {
	d := s.Registry.Decoder(problems)
	d.Defined, d.Default = s.defined, s.defaultOf
	d.Names = map[string]*names.Set{
		fields.RefSkill:     &s.Registry.SkillNames,
		fields.RefArchetype: &s.Concrete, fields.RefComponent: &s.Registry.ComponentNames, RefLevel: s.levelNames,
		fields.RefAction: &s.Actions.Names, fields.RefAbility: &s.Abilities,
	}
	return d
}
