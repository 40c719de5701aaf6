// Package registry gathers what plugins declare, and refuses at start-up what couldn't work.
package registry

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/decode"
	"github.com/ledge-engine/ledge/internal/diag"
	"github.com/ledge-engine/ledge/internal/fields"
	"github.com/ledge-engine/ledge/world"
)

// Component is a registered component with its settings.
type Component struct {
	world.AnyComponent
	Settings *fields.Type
}

// Registry is everything that the plugins declare, in their order.
type Registry struct {
	Plugins    []world.Plugin
	Components []Component
	Words      []decode.Word
	Events     []world.AnyEvent
	// Systems are in the order of a tick.
	Systems        []world.System
	ComponentNames decode.Names

	owners   map[string]string
	problems []error
}

// New checks and combines plugins. Each line of the error is a sentence for a plugin's author.
func New(plugins ...world.Plugin) (*Registry, error) {
	r := &Registry{Plugins: plugins, owners: map[string]string{}}
	var waiting []pending
	for i, p := range plugins {
		if p.Name == "" {
			r.problems = append(r.problems, fmt.Errorf("plugin number %d has no name; set its Name", i))
			continue
		}
		for _, c := range p.Components {
			r.addComponent(p.Name, c)
		}
		for _, w := range p.Words {
			r.addWord(p.Name, w)
		}
		for _, e := range p.Events {
			if r.present(p.Name, "Events", e) && r.claim(p.Name, "event", e.Name()) {
				r.Events = append(r.Events, e)
			}
		}
		for _, s := range p.Systems {
			if r.claim(p.Name, "system", s.Name) {
				waiting = append(waiting, pending{p.Name, s})
			}
		}
	}
	if len(plugins) > 1 {
		r.ComponentNames.Hint = " (one that is declared in Go must be listed in its Plugin)"
	}
	r.order(waiting)
	r.checkTogether()
	return r, errors.Join(r.problems...)
}

// Component returns the component with this name in any letter case, or nil.
func (r *Registry) Component(name string) *Component {
	for i := range r.Components {
		if strings.EqualFold(r.Components[i].Name(), name) {
			return &r.Components[i]
		}
	}
	return nil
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

var identifier = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)

func (r *Registry) claim(plugin, kind, name string) bool {
	key := kind + " " + strings.ToLower(name)
	switch owner, taken := r.owners[key]; {
	case name == "" || kind != "system" && !identifier.MatchString(name):
		r.refuse(plugin, "%q can't be a %s's name; use letters, digits and underscores", name, kind)
	case taken:
		r.refuse(plugin, "the %s name %q is already taken by %s; choose another", kind, name, owner)
	default:
		r.owners[key] = plugin
		return true
	}
	return false
}

func (r *Registry) addComponent(plugin string, c world.AnyComponent) {
	if !r.present(plugin, "Components", c) || !r.claim(plugin, "component", c.Name()) {
		return
	}
	if c.Err() != nil {
		r.refuse(plugin, "component %s: %v", c.Name(), c.Err())
		return
	}
	settings, _ := fields.Of(c.Type()) // Err has covered that
	r.Components = append(r.Components, Component{c, settings})
	r.ComponentNames.Add(c.Name())
}

func (r *Registry) addWord(plugin string, w world.Word) {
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
			r.refuse(plugin, "%s %s: field %s has no yaml tag, and entities share this struct, so it can't be snapshotted; keep state in a component", kind, w.Name, f.Name)
		}
	}
	if r.claim(plugin, kind, w.Name) {
		r.Words = append(r.Words, decode.Word{Word: w, Settings: settings})
	}
}

// checkTogether checks what can be known only when every plugin is in.
func (r *Registry) checkTogether() {
	for _, c := range r.Components {
		plugin := r.owners["component "+strings.ToLower(c.Name())]
		for _, needed := range c.Requires() {
			if r.present(plugin, "component "+c.Name(), needed) && r.owners["component "+strings.ToLower(needed.Name())] == "" {
				r.refuse(plugin, "component %s requires %s, which no plugin lists; add it to Components", c.Name(), needed.Name())
			}
		}
		r.checkDefaults(plugin, c.Name(), c.Settings)
	}
	for _, w := range r.Words {
		r.checkDefaults(r.owners[strings.ToLower(w.Of.Name()+" "+w.Name)], w.Name, w.Settings)
	}
}

func (r *Registry) checkDefaults(plugin, name string, t *fields.Type) {
	// Layers are content, which isn't loaded yet.
	known := *t
	known.Fields = slices.DeleteFunc(slices.Clone(t.Fields), func(f fields.Field) bool { return f.Type.Kind == fields.Layers })
	var problems diag.List
	d := decode.Decoder{Problems: &problems, Words: r.Words, Partial: true}
	d.Struct(nil, &known, reflect.New(t.Go).Elem(), name, diag.Pos{})
	for _, p := range problems {
		r.refuse(plugin, "a default tag is wrong: %s", p.Message)
	}
}
