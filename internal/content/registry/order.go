package registry

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// pending is a system that has no place in the tick yet.
type pending struct {
	author
	world.System
}

// order places the systems. One may name another that is declared later, so it goes round until none is left.
func (r *Registry) order(waiting []pending) {
	var names []string
	for _, s := range waiting {
		names = append(names, s.Name)
	}
	for before := -1; before != len(waiting); {
		before = len(waiting)
		waiting = slices.DeleteFunc(waiting, r.place)
	}
	for _, s := range waiting {
		if anchor := cmp.Or(s.Before, s.After); slices.Contains(names, anchor) {
			r.refuse(s.plugin, "system %q is to run next to %q, which itself has no place; have one of them name a built-in system", s.Name, anchor)
		} else {
			r.refuse(s.plugin, "system %q is to run next to %q, but there is no such system; %s", s.Name, anchor, diag.Suggest(anchor, names))
		}
	}
}

// place puts s in the tick, or refuses it. It reports false if the system that s names isn't placed yet.
func (r *Registry) place(s pending) bool {
	anchor := cmp.Or(s.Before, s.After)
	at := slices.IndexFunc(r.Systems, func(other world.System) bool { return other.Name == anchor })
	switch {
	case s.Run == nil:
		r.refuse(s.plugin, "system %q has no function; set its Run", s.Name)
		return true
	case s.Before != "" && s.After != "":
		r.refuse(s.plugin, "system %q has both Before and After; keep one", s.Name)
		return true
	case anchor == "":
		at = len(r.Systems)
	case at < 0:
		return false
	case s.After != "":
		// Those that asked for the same place run in the order that they asked.
		for i := at; i < len(r.Systems); i++ {
			if r.Systems[i].After == anchor {
				at = i
			}
		}
		at++
	}
	r.Systems = slices.Insert(r.Systems, at, s.System)
	return true
}
