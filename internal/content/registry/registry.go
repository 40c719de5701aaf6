// Package registry gathers what plugins declare, and refuses at start-up what couldn't work.
package registry

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/world"
)

// Component is a registered component with its settings.
type Component struct {
	world.AnyComponent
	Settings *fields.Type

	name, plugin string
}

// Name returns what a user's YAML calls it, which has [names.Prefix] if a plugin has taken its name.
func (c Component) Name() string { return c.name }

// Registry is everything that the plugins declare, in their order.
type Registry struct {
	Plugins    []world.Plugin
	Components []Component
	Words      []decode.Word
	Events     []world.AnyEvent
	// Systems are in the order of a tick.
	Systems []world.System
	// ComponentNames and EventNames are in the order of Components and Events.
	ComponentNames, EventNames names.Set
	// Skills are those of all the components. Several may share one of SkillNames.
	Skills     []Skill
	SkillNames names.Set

	// names has a set for each kind of name: components, events, systems and each kind of word.
	names map[string]*names.Set
	// declared is Components, as the plugins gave them.
	declared []world.AnyComponent
	owners   map[string]string
	problems []error
}

// New checks and combines plugins. The first is Ledge itself, whose names make way for the others'.
// Each line of the error is a sentence for a plugin's author.
func New(plugins ...world.Plugin) (*Registry, error) {
	r := &Registry{Plugins: plugins, owners: map[string]string{}}
	r.names = map[string]*names.Set{fields.RefComponent: &r.ComponentNames, fields.RefEvent: &r.EventNames}
	r.SkillNames.Add(string(components.NoSkill))
	var waiting []pending
	for i, p := range plugins {
		by := author{p.Name, i == 0}
		if p.Name == "" {
			r.problems = append(r.problems, fmt.Errorf("plugin number %d has no name; set its Name", i))
			continue
		}
		for _, c := range p.Components {
			r.addComponent(by, c)
		}
		for _, w := range p.Words {
			r.addWord(by, w)
		}
		for _, e := range p.Events {
			if r.present(p.Name, "Events", e) && !slices.Contains(r.Events, e) && r.claim(by, fields.RefEvent, e.Name()) {
				r.Events = append(r.Events, e)
			}
		}
		for _, s := range p.Systems {
			if r.claim(by, "system", s.Name) {
				waiting = append(waiting, pending{by, s})
			}
		}
	}
	if len(plugins) > 1 {
		r.ComponentNames.Hint = " (one that is declared in Go must be listed in its Plugin)"
	}
	r.resolveNames(waiting)
	r.order(waiting)
	r.checkTogether()
	return r, errors.Join(r.problems...)
}

// Component returns the component with this name in any letter case, or nil.
func (r *Registry) Component(name string) *Component {
	name, ok := r.ComponentNames.Find(name)
	if !ok {
		return nil
	}
	return &r.Components[slices.IndexFunc(r.Components, func(c Component) bool { return c.name == name })]
}

// Decoder returns a decoder that knows the plugins' components, events and words.
func (r *Registry) Decoder(problems *diag.List) *decode.Decoder {
	return &decode.Decoder{
		Problems: problems, Words: r.Words, Hint: r.ComponentNames.Hint, Defined: r.names, Components: r.declared, Events: r.Events,
	}
}

func (r *Registry) refuse(plugin, format string, args ...any) {
	r.problems = append(r.problems, fmt.Errorf("plugin %s: %s", plugin, fmt.Sprintf(format, args...)))
}

func (r *Registry) present(plugin, list string, item any) bool {
	if item == nil || reflect.ValueOf(item).IsNil() {
		r.refuse(plugin, "its %s holds a nil; declare each as a package variable", list)
		return false
	}
	return true
}

func (r *Registry) addComponent(by author, c world.AnyComponent) {
	if !r.present(by.plugin, "Components", c) {
		return
	}
	if c.Err() != nil {
		r.refuse(by.plugin, "component %s: %v", c.Name(), c.Err())
		r.owners["component "+strings.ToLower(c.Name())] = by.plugin // so that what requires it isn't refused too
		return
	}
	if slices.Contains(r.declared, c) {
		r.refuse(by.plugin, "the component name %q is already taken by %s; list a component once",
			c.Name(), r.owners["component "+strings.ToLower(c.Name())])
	} else if r.claim(by, fields.RefComponent, c.Name()) {
		settings, _ := fields.Of(c.Type()) // Err has covered that
		r.Components = append(r.Components, Component{c, settings, c.Name(), by.plugin})
		r.declared = append(r.declared, c)
		r.addSkills(c)
	}
}

func (r *Registry) addWord(by author, w world.Word) {
	plugin := by.plugin
	if w.Type == nil || w.Of == nil {
		r.refuse(plugin, "the word %q has no type; make it with brain.NewCondition or brain.NewAction", w.Name)
		return
	}
	kind, t := strings.ToLower(w.Of.Name()), w.Type
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	settings, err := fields.Of(t)
	if err != nil {
		r.refuse(plugin, "%s %s: %v", kind, w.Name, err)
		return
	}
	for f := range t.Fields() {
		if f.Tag.Get("yaml") == "" && f.Tag.Get("hash") != "-" && f.Type.Size() > 0 {
			r.refuse(plugin, "%s %s: field %s has no yaml tag, and entities share this struct, so it can't be snapshotted; "+
				"keep state in a component", kind, w.Name, f.Name)
		}
	}
	if r.claim(by, decode.WordKind(w.Of), w.Name) {
		r.Words = append(r.Words, decode.Word{Word: w, Settings: settings})
	}
}

// checkTogether checks what can be known only when every plugin is in.
func (r *Registry) checkTogether() {
	for _, c := range r.Components {
		for _, needed := range c.Requires() {
			if r.present(c.plugin, "component "+c.Name(), needed) && r.owners["component "+strings.ToLower(needed.Name())] == "" {
				r.refuse(c.plugin, "component %s requires %s, which no plugin lists; add it to Components", c.Name(), needed.Name())
			}
		}
		r.checkDefaults(c.plugin, c.Name(), c.Settings)
	}
	for _, w := range r.Words {
		plugin := r.owners[decode.WordKind(w.Of)+" "+strings.ToLower(names.Plain(w.Name))]
		r.checkDefaults(plugin, w.Name, w.Settings)
	}
}

func (r *Registry) checkDefaults(plugin, name string, t *fields.Type) {
	// Layers are content, which isn't loaded yet.
	known := *t
	known.Fields = slices.DeleteFunc(slices.Clone(t.Fields), func(f fields.Field) bool { return f.Type.Kind == fields.Layers })
	var problems diag.List
	d := r.Decoder(&problems)
	d.Partial, d.Hint = true, ""
	d.Struct(nil, &known, reflect.New(t.Go).Elem(), name, diag.Pos{})
	for _, p := range problems {
		r.refuse(plugin, "a default tag is wrong: %s", p.Message)
	}
}
