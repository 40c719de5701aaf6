package schema

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/world"
)

const introduction = `# Reference

<!-- Written by "ledge schema" from the Go structs. Change those, not this page. -->

[Components](#components) · [Conditions](#conditions) · [Actions](#actions) · [Measures](#measures) ·
[Who](#who) · [Events](#events) ·
[Input actions](#input-actions) · [Order of systems](#order-of-systems) · [Archetypes](#archetypes)

One tile is one unit, and y points up. Speeds are in units a second, and times in seconds.
A list of one item may be written as that item.
`

type page struct{ bytes.Buffer }

func (p *page) printf(format string, args ...any) { fmt.Fprintf(p, format, args...) }

func (p *page) table(heads ...string) {
	p.printf("\n| %s |\n%s|\n", strings.Join(heads, " | "), strings.Repeat("|---", len(heads)))
}

func (p *page) row(cells ...string) { p.printf("| %s |\n", strings.Join(cells, " | ")) }

var markup = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", "&lt;", "&", "&amp;", "`", "\\`", "*", `\*`, "](", `]\(`, "\n", " ")

// plain keeps a mod's or a plugin's text from being read as Markdown.
func plain(text string) string { return diag.Printable(markup.Replace(text)) }

func reference(library *content.Library) []byte {
	var p page
	reg := library.Registry
	p.WriteString(introduction)
	p.printf("\n## Components\n\n")
	var links []string
	for _, c := range reg.Components {
		links = append(links, fmt.Sprintf("[%s](#%s)", c.Name(), strings.ToLower(strings.ReplaceAll(c.Name(), ":", ""))))
	}
	p.printf("%s\n", strings.Join(links, " · "))
	for _, c := range reg.Components {
		p.printf("\n### %s\n\n%s\n", c.Name(), plain(c.Doc()+needs(reg, c.Requires())))
		if short := c.Settings.Short(); short != nil {
			p.printf("Its `%s` may be written alone, straight after `%s:`.\n", short.Name, c.Name())
		}
		if len(c.Settings.Fields) > 0 {
			p.table("Field", "Type", "Default", "Meaning")
			p.fields("", c.Settings)
		}
	}
	p.words(reg, "Condition", "For `when` in a Brain or a rule.")
	p.words(reg, "Action", "For `enter` and `do` in a Brain, and for `do` and `else` in a rule.")
	p.words(reg, "Measure", "For any number in a condition, an action or another measure: see [values](values.md).")
	p.printf("\nThese may stand beside a measure, and are applied in this order.\n")
	p.table("Field", "Type", "Default", "Meaning")
	p.fields("", decode.Formula)
	p.printf("\n## Who\n\nA setting of this type picks out entities. One word, as in `who: player`, is short for its `is`.\n")
	p.table("Field", "Type", "Default", "Meaning")
	p.fields("", SettingsOf[brain.Who]())

	p.printf("\n## Events\n\n`Feel.on` takes these names, alone or with a kind, as in `jumped.air`. `ledge sim` prints them.\n")
	p.table("Event", "Meaning")
	for i, event := range reg.Events {
		p.row("`"+reg.EventNames.All[i]+"`", plain(event.Doc()))
	}
	p.inputActions(library)
	p.printf("\n## Order of systems\n\nEach tick runs these. A plugin's system goes before or after one of them.\n\n")
	for i, s := range reg.Systems {
		p.printf("%d. %s\n", i+1, plain(s.Name))
	}
	p.archetypes(library)
	return p.Bytes()
}

// fields writes a row for each setting, and for each of the settings inside it.
func (p *page) fields(prefix string, t *fields.Type) {
	for i := range t.Fields {
		f := &t.Fields[i]
		p.row("`"+prefix+f.Name+"`", typeOf(f), defaultOf(f), plain(f.Doc))
		path, inner := prefix+f.Name, f.Type
		for ; inner.Elem != nil; inner = inner.Elem {
			if inner.Kind == fields.Map {
				path += ".NAME"
			} else {
				path += "[]"
			}
		}
		p.fields(path+".", inner)
	}
}

func (p *page) words(reg *registry.Registry, kind, use string) {
	p.printf("\n## %ss\n\n%s Write `name`, `name: {settings}`, or `name: value` for its first setting.\n", kind, use)
	p.table(kind, "Setting", "Type", "Default", "Meaning")
	for _, w := range reg.Words {
		if w.Of.Name() != kind {
			continue
		}
		var needed []world.AnyComponent
		if needer, ok := reflect.New(w.Settings.Go).Interface().(world.Needer); ok {
			needed = needer.Needs()
		}
		p.row("`"+w.Name+"`", "", "", "", plain(w.Doc+needs(reg, needed)))
		for i := range w.Settings.Fields {
			f := &w.Settings.Fields[i]
			p.row("", "`"+f.Name+"`", typeOf(f), defaultOf(f), plain(f.Doc))
			for j := 0; f.Type.Kind == fields.List && j < len(f.Type.Elem.Fields); j++ {
				inner := &f.Type.Elem.Fields[j]
				p.row("", "`"+f.Name+"[]."+inner.Name+"`", typeOf(inner), defaultOf(inner), plain(inner.Doc))
			}
		}
	}
}

func (p *page) inputActions(library *content.Library) {
	p.printf("\n## Input actions\n\nInput files, signs and settings of the type input action take these names. `actions.yaml` adds more.\n")
	p.table("Action", "Title", "Default keys", "Default buttons")
	for _, a := range library.Actions.All {
		p.row("`"+string(a.Name)+"`", plain(a.Title), strings.Join(a.Keys, ", "), strings.Join(a.Buttons, ", "))
	}
}

func (p *page) archetypes(library *content.Library) {
	p.printf("\n## Archetypes\n\n`ledge explain NAME` shows every value of one. A template can be extended, but not placed.\n")
	p.table("Archetype", "Extends", "Components")
	all := slices.SortedFunc(slices.Values(library.Archetypes()), func(a, b *content.Archetype) int { return strings.Compare(a.Name, b.Name) })
	for _, a := range all {
		name := plain(a.Name)
		if a.Abstract {
			name += " (template)"
		}
		has := slices.DeleteFunc(slices.Clone(library.Registry.ComponentNames.All), func(c string) bool { return a.Components.Entry(c) == nil })
		p.row(name, plain(strings.Join(a.Parents, ", ")), strings.Join(has, ", "))
	}
	p.settings(all)
}

func needs(reg *registry.Registry, needed []world.AnyComponent) string {
	if len(needed) == 0 {
		return ""
	}
	var names []string
	for _, c := range needed {
		names = append(names, reg.NameOf(c))
	}
	return " Needs " + strings.Join(names, " and ") + "."
}

func defaultOf(f *fields.Field) string {
	switch kind := f.Type.Kind; {
	case f.Required:
		return "required"
	case f.Default == "" && (f.Type.Optional || kind == fields.String || kind >= fields.Layers):
		return "none"
	}
	return plain(f.DefaultYAML())
}

// rangeOf returns the stated range of a setting's numbers, or nothing.
func rangeOf(f *fields.Field) string {
	if f.Min == -fields.Widest && f.Max == fields.Widest {
		return ""
	}
	return strconv.FormatFloat(f.Min, 'f', -1, 64) + " to " + strconv.FormatFloat(f.Max, 'f', -1, 64)
}

func typeOf(f *fields.Field) string {
	name := typeName(f.Type, f.Ref)
	if span := rangeOf(f); span != "" {
		name += ", " + span
	}
	return plain(name)
}

func typeName(t *fields.Type, ref string) string {
	switch {
	case t.Kind == fields.Choice:
		return strings.Join(t.Choices, ", ")
	case t.Kind == fields.List:
		return "list of " + typeName(t.Elem, ref)
	case t.Kind == fields.Map:
		return typeName(t.Elem, "") + " by name"
	case t.Kind == fields.Word || t.Kind == fields.Struct && t.Go.Name() != "":
		return wordKind(t)
	case ref == fields.RefAssigned || ref == fields.RefOwn:
		return fields.RefVariable
	case ref == fields.RefSent || ref == fields.RefHeard:
		return "signal"
	case t.Ref == fields.RefAction:
		return "input action"
	case t.Kind == fields.String && cmp.Or(t.Ref, ref) != "":
		return cmp.Or(t.Ref, ref)
	}
	return [...]string{
		fields.Bool: "true or false", fields.Int: "whole number", fields.Float: "number", fields.String: "text",
		fields.Vec: "[x, y]", fields.Side: "left (-1) or right (1)", fields.Layers: "list of layer", fields.Struct: "mapping",
		fields.Patch: "components", fields.Settings: "mapping",
	}[t.Kind]
}
