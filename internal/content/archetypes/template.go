package archetypes

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
)

// A template is merged components in which $name and ${name} stand for settings, and $$ for a dollar sign.
var placeholder = regexp.MustCompile(`\$(?:\$|` + namePattern + `|\{[^{}]*\})`)

// nameIn returns the name in a placeholder.
func nameIn(mark string) string { return strings.Trim(mark, "${} ") }

func escaped(text string) string { return strings.ReplaceAll(text, "$", "$$") }

// template returns the components of one of a's parts as a template. A dollar sign is plain text to an author who
// knows of no settings.
func (s *Set) template(a *Archetype, p part, problems *diag.List) *source.Node {
	plain := p.settings == nil && len(s.SettingsKnownTo(p.pack, a)) == 0
	return rewrite(p.components, func(n *source.Node) *source.Node {
		if plain {
			changed := *n
			changed.Value = escaped(n.Value)
			return &changed
		}
		for _, mark := range placeholder.FindAllString(n.Value, -1) {
			switch setting := a.Settings.Find(nameIn(mark)); {
			case setting != nil:
				s.noteUse(setting)
			case mark != "$$" && !a.broken:
				problems.Errorf(n.Pos, "%s has no setting %.80q; %s, and $$ writes a dollar sign",
					a.Name, nameIn(mark), a.Settings.advice(nameIn(mark), "add it under settings"))
			}
		}
		return n
	})
}

func (s *Set) noteUse(setting *Setting) {
	for _, pos := range setting.declared {
		s.used[pos] = true
	}
}

// rewrite returns n with each value and key that holds a dollar sign changed. It shares all that stays the same.
func rewrite(n *source.Node, change func(text *source.Node) *source.Node) *source.Node {
	if n.Is(source.Null) || n.Is(source.Scalar) && !strings.Contains(n.Value, "$") {
		return n
	}
	if n.Is(source.Scalar) {
		return change(n)
	}
	changed := *n
	changed.Items, changed.Entries = slices.Clone(n.Items), slices.Clone(n.Entries)
	for i, item := range n.Items {
		changed.Items[i] = rewrite(item, change)
	}
	for i, e := range n.Entries {
		changed.Entries[i].Value = rewrite(e.Value, change)
		if strings.Contains(e.Key, "$") {
			key := change(source.Text(e.Key, e.Pos))
			changed.Entries[i].Key, changed.Entries[i].Pos = key.Value, key.Pos
			if !key.Is(source.Scalar) {
				changed.Entries[i].Key = key.String()
			}
		}
	}
	if slices.Equal(changed.Items, n.Items) && slices.Equal(changed.Entries, n.Entries) {
		return n
	}
	return &changed
}

// Template returns a's components as they are written, with $name where a setting goes.
func (a *Archetype) Template() *source.Node { return a.template }

// Sets reports whether one of given goes into a field of a component.
func (a *Archetype) Sets(given *source.Node, component, field string) (found bool) {
	n := a.template.Get(component)
	if n.Is(source.Map) {
		n = n.Get(field)
	}
	rewrite(n, func(text *source.Node) *source.Node {
		for _, mark := range placeholder.FindAllString(text.Value, -1) {
			found = found || given.Entry(nameIn(mark)) != nil
		}
		return text
	})
	return found
}
