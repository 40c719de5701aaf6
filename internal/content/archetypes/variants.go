package archetypes

import (
	"errors"
	"fmt"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// variant is what a word spawns with settings. It is built once every archetype is, to find what is wrong with those.
type variant struct {
	*decode.Variant
	built *Built
}

// Variants returns what its words spawn with settings.
func (b *Built) Variants() (all []*Built) {
	for _, e := range b.Components.Pairs() {
		for _, v := range b.decoded[e.Key].variants {
			if v.built != nil && !v.built.Faulty {
				all = append(all, v.built)
			}
		}
	}
	return all
}

func (s *Set) buildVariants(b *Built, problems *diag.List) {
	for _, e := range b.Components.Pairs() {
		for i, v := range b.decoded[e.Key].variants {
			if a := s.byName[v.Archetype]; v.built == nil && a != nil && !a.Faulty && !b.decoded[e.Key].faulty {
				b.decoded[e.Key].variants[i].built = s.vary(a, v.With, v.Components, v.Pos, problems)
			}
		}
	}
}

func (s *Set) vary(a *Archetype, with, components *source.Node, pos diag.Pos, problems *diag.List) *Built {
	before := len(*problems)
	b := s.build(a, s.CheckedComponents(components, problems), a.Given(with, problems), pos, nil, true, problems)
	b.Faulty = b.Faulty || len(*problems) > before
	return &b
}

// Variant is [engine.Atlas.Variant], with no cache. It is safe for concurrent use.
func (s *Set) Variant(archetype, settings string) (*world.Prefab, error) {
	a := s.byName[archetype]
	if a == nil {
		a = s.Find(archetype, diag.Pos{})
	}
	if a == nil || a.Abstract || a.Faulty {
		return nil, fmt.Errorf("there is no archetype %.80q to spawn", archetype)
	}
	n, err := source.Parse("settings", []byte(settings))
	if err != nil {
		return nil, err
	}
	var problems diag.List
	b := s.vary(a, n.Get("with"), n.Get("components"), diag.Pos{}, &problems)
	if problems.Failed() {
		return nil, errors.New(problems[0].Message)
	}
	engine.World.SetVariant(b.Prefab, settings)
	return b.Prefab, nil
}

func (s *Set) defaultOf(archetype, setting string) *source.Node {
	if a := s.byName[archetype]; a != nil && a.Settings.Find(setting) != nil {
		return a.Settings.Find(setting).Value
	}
	return nil
}
