package registry

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// author is the plugin that declares something.
type author struct {
	plugin  string
	builtin bool
}

var identifier = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)

// claim defines a name of some kind, or refuses it.
func (r *Registry) claim(by author, kind, name string) bool {
	if r.names[kind] == nil {
		r.names[kind] = &names.Set{}
	}
	key, noun := kind+" "+strings.ToLower(names.Plain(name)), strings.TrimSuffix(kind, " word")
	switch {
	case name == "" || kind != "system" && !identifier.MatchString(name):
		r.refuse(by.plugin, "%q can't be a %s's name; use letters, digits and underscores", name, noun)
	case !r.names[kind].Define(name, by.builtin):
		r.refuse(by.plugin, "the %s name %q is already taken by %s; choose another", noun, name, r.owners[key])
	default:
		r.owners[key] = by.plugin
		return true
	}
	return false
}

// resolveNames gives each name its final form, which is known once every plugin is in.
func (r *Registry) resolveNames(systems []pending) {
	for i := range r.Components {
		r.Components[i].name = r.ComponentNames.All[i]
	}
	for kind, known := range r.names {
		next := 0
		for i := range r.Words {
			if decode.WordKind(r.Words[i].Of) == kind {
				r.Words[i].Name, next = known.All[next], next+1
			}
		}
	}
	for i := range systems {
		s := &systems[i]
		for _, name := range []*string{&s.Name, &s.Before, &s.After, &s.Replaces} {
			*name = r.names["system"].Resolve(*name, diag.Pos{Builtin: s.builtin})
		}
	}
}

// NameOf returns what a user's YAML calls a component.
func (r *Registry) NameOf(c world.AnyComponent) string {
	if i := slices.Index(r.declared, c); i >= 0 {
		return r.Components[i].name
	}
	return c.Name()
}

// EventName returns what a user's YAML calls an event, given all that the plugins list. Of two with one name, the
// first is Ledge's, whose name a plugin has taken.
func EventName(listed []world.AnyEvent, event world.AnyEvent) string {
	i := slices.Index(listed, event)
	twin := func(other world.AnyEvent) bool { return strings.EqualFold(other.Name(), event.Name()) }
	if i >= 0 && slices.ContainsFunc(listed[i+1:], twin) {
		return names.Prefix + event.Name()
	}
	return event.Name()
}
