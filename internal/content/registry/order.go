package registry

import (
	"slices"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/order"
	"github.com/ledge-engine/ledge/world"
)

// pending is a system that has no place in the tick yet.
type pending struct {
	author
	world.System
}

func (s pending) place() order.Place {
	return order.Place{Name: s.Name, Before: s.Before, After: s.After, Replaces: s.Replaces, Last: s.Last}
}

// order makes the tick. Systems that are replaced or removed are left out, once they have served to place the others.
func (r *Registry) order(declared []pending) {
	var names, removed []string
	for _, s := range declared {
		names = append(names, s.Name)
		if s.Run == nil {
			r.refuse(s.plugin, "system %q has no function; set its Run", s.Name)
		}
	}
	for _, p := range r.Plugins {
		for _, name := range p.Removes {
			name = r.names["system"].Resolve(name, diag.Pos{})
			if !slices.Contains(names, name) {
				r.refuse(p.Name, "there is no system %q to remove; %s", name, diag.Suggest(name, names))
			}
			removed = append(removed, name)
		}
	}
	for _, s := range order.Arrange("system", declared, pending.place, func(s pending, err error) { r.refuse(s.plugin, "%v", err) }) {
		if !s.Replaced && !slices.Contains(removed, s.Name) {
			r.Systems = append(r.Systems, s.Piece.System)
		}
	}
}
