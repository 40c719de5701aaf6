package archetypes

import (
	"reflect"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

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
