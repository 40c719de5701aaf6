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
		if anchor := cmp.Or(s.Before, s.After, s.Replaces); slices.Contains(names, anchor) {
			r.refuse(s.plugin, "system %q is to run next to %q, which itself has no place; have one of them name a built-in system", s.Name, anchor)
		} else {
			r.refuse(s.plugin, "system %q is to run next to %q, but there is no such system; %s", s.Name, anchor, diag.Suggest(anchor, names))
		}
	}
}

// place puts s in the tick, or refuses it. It reports false if the system that s names isn't placed yet.
func (r *Registry) place(s pending) bool {
	anchor := cmp.Or(s.Before, s.After, s.Replaces)
	at := slices.IndexFunc(r.Systems, func(other world.System) bool { return other.Name == anchor })
	switch {
	case s.Run == nil:
		r.refuse(s.plugin, "system %q has no function; set its Run", s.Name)
		return true
	case s.Before != "" && s.After != "":
		r.refuse(s.plugin, "system %q has both Before and After; keep one", s.Name)
		return true
	case s.Replaces != "" && anchor != s.Replaces:
		r.refuse(s.plugin, "system %q has Replaces and also Before or After; keep one", s.Name)
		return true
	case anchor == "":
		at = len(r.Systems)
		for !s.Last && at > 0 && r.Systems[at-1].Last {
			at--
		}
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

// drop takes out the systems that plugins replace or remove, once they have served to place the others.
func (r *Registry) drop(declared []pending) {
	names := make([]string, len(r.Systems))
	for i, s := range r.Systems {
		names[i] = s.Name
	}
	replacedBy := map[string]string{}
	for _, s := range declared {
		if other, taken := replacedBy[s.Replaces]; taken {
			r.refuse(s.plugin, "system %q replaces %q, which %q replaces too; have one of them replace the other", s.Name, s.Replaces, other)
		} else if s.Replaces != "" {
			replacedBy[s.Replaces] = s.Name
		}
	}
	for _, p := range r.Plugins {
		for _, name := range p.Removes {
			name = r.names["system"].Spell(name, false)
			if !slices.Contains(names, name) {
				r.refuse(p.Name, "there is no system %q to remove; %s", name, diag.Suggest(name, names))
			}
			replacedBy[name] = ""
		}
	}
	r.Systems = slices.DeleteFunc(r.Systems, func(s world.System) bool {
		_, dropped := replacedBy[s.Name]
		return dropped
	})
}
