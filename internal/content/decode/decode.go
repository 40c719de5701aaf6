// Package decode fills structs from YAML, as package fields describes them, and reports every problem at its line.
package decode

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Word is a registered word with its settings. Its name is as [names.Set.All] has it.
type Word struct {
	world.Word
	Settings *fields.Type
}

// Ref is a text that names something else.
type Ref struct {
	// Kind is one of the Ref constants of package fields.
	Kind, Name string
	Pos        diag.Pos
}

// Need is a component that a word can't work without.
type Need struct {
	By        string
	Component world.AnyComponent
	Pos       diag.Pos
}

// Decoder collects what it finds over any number of values.
type Decoder struct {
	Problems *diag.List
	Words    []Word
	// Defined holds the names that Ledge and users can both define, by kind of ref or by [WordKind].
	Defined map[string]*names.Set
	// Components and Events are in the order of their names in Defined.
	Components []world.AnyComponent
	Events     []world.AnyEvent
	// Names lists, by kind of ref, the only names allowed. Other kinds are collected but not checked.
	Names map[string]*names.Set
	// Hint, unless empty, ends the report of an unknown word.
	Hint string
	// Partial lets required settings be missing, as in an abstract archetype.
	Partial bool
	// Heir answers for settings that are sound one by one, and wrong together.
	Heir Heir

	// Default, unless nil, returns that of an archetype's setting.
	Default func(archetype, setting string) *source.Node
	// Stored is set for text that Ledge wrote, in which a number may be marked as [engine.Computed].
	Stored bool

	Refs     []Ref
	Needs    []Need
	Variants []*Variant

	holes *holes
	// spawned is the last archetype that a word has named.
	spawned struct {
		name    string
		holes   *holes
		variant *Variant
	}
}

// Struct fills into, of type t, from the mapping n. name and pos say what it is, for messages.
func (d *Decoder) Struct(n *source.Node, t *fields.Type, into reflect.Value, name string, pos diag.Pos) {
	n = unshortened(n, t)
	before, holes := len(*d.Problems), d.holeCount()
	given := d.Keys(n, name, t.Names())
	misspelt := len(*d.Problems) > before
	for i := range t.Fields {
		f := &t.Fields[i]
		at := place{name: name + "." + f.Name, field: f}
		switch e := given[i]; {
		case e != nil:
			at.pos = e.Pos
			d.within(engine.Step{Index: f.Index}, func() { d.setting(e.Value, into.Field(f.Index), at) })
		case f.Required && !d.Partial && !misspelt:
			d.Problems.Add(pos, d.Heir.Blame(diag.Errorf(pos, "%s has no %s; add it", name, f.Name)))
		default:
			d.within(engine.Step{Index: f.Index}, func() { d.useDefault(into.Field(f.Index), at) })
		}
	}
	if d.Partial || len(*d.Problems) > before {
		return
	}
	value := into.Addr().Interface()
	if needer, ok := value.(world.Needer); ok {
		for _, c := range needer.Needs() {
			d.Needs = append(d.Needs, Need{name, c, pos})
		}
	}
	if preparer, ok := value.(world.Preparer); ok {
		d.blame(preparer.Prepare(), n, pos, func(setting string) bool { // a stand-in says nothing of the true number
			f := t.Field(setting)
			return d.holeCount() > holes && f != nil && (f.Type.IsNumber() || f.Type.Kind == fields.Vec)
		})
	}
	if user, ok := value.(world.ActionUser); ok {
		for _, action := range user.UsesActions() {
			d.action(string(action), pos)
		}
	}
}

func (d *Decoder) setting(n *source.Node, into reflect.Value, at place) {
	refs, needs := len(d.Refs), len(d.Needs)
	d.value(n, at.field.Type, into, at)
	if at.field.OfOther {
		others := slices.DeleteFunc(d.Refs[refs:], func(r Ref) bool {
			return r.Kind == fields.RefComponent || r.Kind == fields.RefAnimation
		})
		d.Refs, d.Needs = d.Refs[:refs+len(others)], d.Needs[:needs]
	}
}

// Keys returns the entry of the mapping n for each of known, or nil, and reports the keys that aren't among them.
func (d *Decoder) Keys(n *source.Node, name string, known []string) []*source.Entry {
	given := make([]*source.Entry, len(known))
	if !n.Is(source.Null) && !n.Is(source.Map) {
		example := "{}"
		if len(known) > 0 {
			example = "{" + known[0] + ": ...}"
		}
		d.Problems.Errorf(n.Pos, "%s takes a mapping, not %s; write it as %s", name, n.Describe(), example)
	}
	for j, e := range n.Pairs() {
		switch i := indexFold(known, e.Key); {
		case i < 0 && strings.Contains(e.Key, ":"):
			d.Problems.Errorf(e.Pos, "%s has no field %.80q; put an ordinary space after the colon", name, e.Key)
		case i < 0 && j > 0 && e.Value.Is(source.Null) && e.Key != "" && strings.Trim(e.Key, "0123456789") == "":
			d.Problems.Errorf(e.Pos, "the comma before %.80s starts another field of %s; use a point for decimals", e.Key, name)
		case i < 0:
			d.Problems.Errorf(e.Pos, "%s has no field %.80q; %s", name, e.Key, names.Suggest(e.Key, known, *d.Problems))
		case given[i] != nil:
			d.Problems.Errorf(e.Pos, "%q is already set at %s; remove one of them", known[i], given[i].Pos)
		default:
			given[i] = &n.Entries[j]
		}
	}
	return given
}

func indexFold(names []string, name string) int {
	return slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
}

func (d *Decoder) useDefault(into reflect.Value, at place) {
	f := at.field
	at.pos = diag.Pos{File: "the default of " + at.name}
	switch {
	case f.Default != "" && f.Type.Kind != fields.String && strings.ContainsAny(f.Default, "[{"):
		n, err := source.Parse(at.pos.File, []byte(f.Default))
		d.Problems.Add(at.pos, err)
		d.value(d.resolved(n, f.Type, f.Ref), f.Type, into, at)
	case f.Default != "":
		d.value(d.resolved(source.Text(f.Default, at.pos), f.Type, f.Ref), f.Type, into, at)
	case f.Type.Kind == fields.Struct:
		d.value(nil, f.Type, into, at)
	}
}

// blame reports what Prepare returned, each at the line of the setting that it names.
func (d *Decoder) blame(err error, n *source.Node, pos diag.Pos, excused func(setting string) bool) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range joined.Unwrap() {
			d.blame(one, n, pos, excused)
		}
		return
	}
	bad, _ := errors.AsType[world.BadSetting](err)
	if len(bad.Path) > 0 && excused(bad.Path[0]) {
		return
	}
	for _, step := range bad.Path {
		if inner, at, found := n.Step(step); found {
			n, pos = inner, at
		}
	}
	if _, unused := errors.AsType[engine.Unused](err); unused && d.Heir.inherits(pos) {
		return
	}
	var found diag.List
	found.Add(pos, err)
	for _, p := range found {
		*d.Problems = append(*d.Problems, d.Heir.Blame(p))
	}
}
